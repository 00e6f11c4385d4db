//! What an assignor does on the way to its answer, for a view that walks through the algorithm.

use super::Assignment;
use crate::model::{Partition, TopicId};

/// Members are indices into [`Group::members`](super::Group::members).
///
/// Carrying out every `Keep`, `Give`, `Move` and `Withhold` in order, from a start at which nobody
/// has anything, gives the assignor's answer. The other steps only explain.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Step {
    /// All members, in the order in which they are served.
    SortMembers(Vec<usize>),
    /// The partitions that nobody has kept, in the order in which they are considered.
    SortPartitions(Vec<Partition>),
    /// Range turns to a topic. Its subscribers get `each`, and `extra` of them one more.
    Topic {
        topic: TopicId,
        subscribers: Vec<usize>,
        each: u32,
        extra: u32,
    },
    /// Sticky, with equal subscriptions: all members get `each`, and `extra` of them one more.
    Quota { each: u32, extra: u32 },
    /// A member keeps these of its claims. They are sorted, and there is at least one.
    Keep {
        member: usize,
        partitions: Vec<Partition>,
    },
    /// A free partition gets an owner.
    Give {
        member: usize,
        partition: Partition,
        why: Why,
    },
    /// Sticky, with unequal subscriptions, evens out the loads.
    Move {
        partition: Partition,
        from: usize,
        to: usize,
    },
    /// `member` was to get the partition, but must wait until its owner has given it up.
    Withhold { partition: Partition, member: usize },
}

/// Why a partition goes to this member.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Why {
    /// It is the next of the member's block.
    Block,
    /// It is the member's turn.
    Turn,
    /// The member has fewer than everyone must get.
    BelowQuota,
    /// The partitions do not divide evenly, and the member gets one of those left over.
    Extra,
    /// No other subscriber has fewer.
    LeastLoaded,
    /// The member has room and counts as local to the partition.
    Rack,
    /// The member has the same number in a topic with the same subscribers and size.
    CoPartitioned,
    /// The assignor gave only its answer.
    Unexplained,
}

/// One step for each partition of an answer.
pub(super) fn unexplained(assignment: Assignment) -> Vec<Step> {
    let mut steps = Vec::new();
    for (member, partitions) in assignment.into_iter().enumerate() {
        steps.extend(partitions.into_iter().map(|partition| Step::Give {
            member,
            partition,
            why: Why::Unexplained,
        }));
    }
    steps
}
