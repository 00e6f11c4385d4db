//! What happened in a run, as typed facts. Sentences are made from them elsewhere.

mod cause;
mod pods;
mod positions;

use std::ops::Range;
use std::rc::Rc;

pub use cause::{Cause, CommitKind, NoEffect, Occasion, Removal};
pub use pods::{PodFact, PodName};
pub use positions::{Position, Positions};

use crate::model::{
    Api, ConsumerConfig, ConsumerId, ErrorCode, GroupId, Holding, LeaderView, Millis, Partition,
    Partitions, Protocol, Rate, Strategy, TopicId,
};
use crate::sim::Limit;

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Event {
    pub at: Millis,
    /// `None` for what happens to a topic.
    pub group: Option<GroupId>,
    pub fact: Fact,
}

#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Fact {
    Topic(TopicId, TopicFact),
    Consumer(ConsumerId, ConsumerFact),
    Coordinator(CoordinatorFact),
    Message(Message),
    Pods(PodFact),
    /// The autoscaler changed the number of consumers, or of pods.
    Autoscaled {
        from: u32,
        to: u32,
        lag: u64,
    },
    /// The event at this place in [`Plan::events`](crate::scenario::Plan::events) found nothing to do.
    Ignored {
        event: usize,
        why: NoEffect,
    },
}

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum TopicFact {
    Created { partitions: u32 },
    PartitionsAdded { count: u32, total: u32 },
    RateSet(Rate),
    Deleted,
}

#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum ConsumerFact {
    Started {
        config: Rc<ConsumerConfig>,
        again: bool,
    },
    Killed,
    /// It was asked to stop, and will once its batch is done.
    Stopping,
    Exited,
    Stalled {
        until: Millis,
    },
    Resumed,
    Disconnected {
        until: Millis,
    },
    Reconnected,
    /// Its polls were further apart than `max.poll.interval.ms`.
    PollTimeout,
    /// Its metadata shows other topics or partitions than those it was assigned from.
    NoticedChange,
    /// As leader, it ran the assignor.
    Assigned {
        strategy: Strategy,
        view: Rc<LeaderView>,
    },
    Callback {
        callback: Callback,
        partitions: Partitions,
        occasion: Occasion,
    },
    /// Where it will start reading partitions that it has just been given.
    Positioned(Rc<Positions>),
    /// All that it is now entitled and ready to read.
    Reading(Partitions),
    /// Only the first of a series with the same reason is told.
    /// Its commit names a deleted topic. The client sends it again and again, until this time.
    CommitRetrying {
        kind: CommitKind,
        until: Millis,
    },
    CommitRefused {
        kind: CommitKind,
        reason: ErrorCode,
    },
    /// The coordinator will not let it join, and it keeps trying. Only the first refusal is told.
    JoinRefused(ErrorCode),
    /// An error that ends the process.
    Failed(ErrorCode),
    /// Routine: it has processed these records by now.
    Processed(Partition, Range<u64>),
}

/// The methods of a rebalance listener.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Callback {
    Revoked,
    Assigned,
    Lost,
}

#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum CoordinatorFact {
    MemberAdded(ConsumerId),
    /// A static member's new process took the old one's place.
    MemberReplaced {
        old: ConsumerId,
        new: ConsumerId,
    },
    MemberRemoved(ConsumerId, Removal),
    /// The group entered PreparingRebalance.
    RebalanceStarted {
        cause: Cause,
        by: ConsumerId,
        from_empty: bool,
    },
    /// The barrier opened, and the group entered CompletingRebalance.
    JoinCompleted {
        generation: u32,
        leader: ConsumerId,
        strategy: Strategy,
        absent: Rc<[ConsumerId]>,
    },
    Stable {
        generation: u32,
        assignment: Shares,
    },
    /// Under KIP-848, `generation` is the group epoch.
    Empty {
        generation: u32,
        protocol: Protocol,
    },
    /// KIP-848: the group needs a new target assignment.
    EpochRaised {
        epoch: u32,
        cause: Cause,
        by: ConsumerId,
    },
    /// KIP-848: the coordinator ran the assignor.
    TargetAssigned {
        epoch: u32,
        strategy: Strategy,
        view: Rc<LeaderView>,
        target: Shares,
    },
    /// KIP-848: a member's heartbeat took it a step towards its target.
    MemberAdvanced(ConsumerId, Holding),
    /// KIP-848: a static member left, and its partitions are kept for it.
    MemberAway(ConsumerId),
    /// KIP-848: every member has its target, and the group is Stable.
    TargetReached {
        epoch: u32,
    },
    /// The group changed its protocol, and goes on from this generation or epoch.
    Converted {
        to: Protocol,
        generation: u32,
        /// Whose arrival or departure brought it about.
        by: ConsumerId,
        /// What its members take along. An empty group starts afresh.
        assignment: Shares,
    },
    /// The coordinator's broker is gone, and the group has none until this time.
    Lost {
        until: Millis,
    },
    /// A new coordinator has read what the old one wrote, and every session starts anew.
    Loaded {
        /// Under KIP-848, the group epoch.
        generation: u32,
        /// A classic group was rebalancing, and is now as it was before that began.
        is_rebalance_lost: bool,
        /// Members that the lost rebalance had removed, and that are members again.
        restored: Rc<[ConsumerId]>,
        /// Members that it had added, and that must join again.
        forgotten: Rc<[ConsumerId]>,
    },
}

/// Each member's partitions.
pub type Shares = Rc<[(ConsumerId, Partitions)]>;

/// A message that has just been sent. It takes [`LATENCY`](crate::model::LATENCY) to arrive.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Message {
    pub consumer: ConsumerId,
    pub api: Api,
    pub is_request: bool,
    pub error: Option<ErrorCode>,
    /// Of a ConsumerGroupHeartbeat request that is not routine.
    pub purpose: Option<Purpose>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Purpose {
    Join,
    Acknowledge,
    Leave,
}

impl Event {
    /// Routine facts are shown to observers but not kept.
    pub fn is_routine(&self) -> bool {
        matches!(self.fact, Fact::Consumer(_, ConsumerFact::Processed(..)))
    }
}

/// Is told every fact as it happens, except for heartbeats and commits that change nothing else.
pub trait Observer {
    fn observe(&mut self, event: Event);

    /// Ends the run, if it has no room for more.
    fn passed_limit(&self) -> Option<Limit> {
        None
    }
}

impl Observer for () {
    fn observe(&mut self, _: Event) {}
}

impl Observer for Vec<Event> {
    fn observe(&mut self, event: Event) {
        self.push(event);
    }
}
