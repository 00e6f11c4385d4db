//! Why nobody reads some partitions, outside the course of a rebalance.

use rebalance_lab::model::{CompactSort, ConsumerId, GroupState, Partition, SortedMap, SortedSet};
use rebalance_lab::sim::{Activity, ConsumerFrame, Frame, PartitionFrame};

use super::Member;
use super::member::those;
use crate::runs::{Scene, Side};
use crate::text::epochs;
use crate::words::Phrase;

#[derive(Clone, Debug, PartialEq)]
pub enum Unread {
    Held {
        partitions: Vec<Partition>,
        by: Vec<ConsumerId>,
        holder: Holder,
    },
    /// They have never been assigned, and this consumer's next refresh will start that.
    Unseen {
        partitions: Vec<Partition>,
        by: ConsumerId,
    },
    Unowned(Vec<Partition>),
    /// They are read, but the commits of these consumers are refused, so their lag grows too.
    Uncommitted(Vec<ConsumerId>),
}

/// Why the member that has a partition does not read it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Holder {
    Former,
    Down,
    Evicted,
    CutOff,
    Stalled,
    RetryingCommit,
}

pub(super) fn of(scene: &Scene) -> Option<Unread> {
    let frame = &scene.frame;
    let is_unread = |partition: &&PartitionFrame| partition.is_wanted && !partition.is_read;
    let unread: Vec<_> = frame.partitions.iter().filter(is_unread).collect();
    if unread.is_empty() {
        return uncommitted(frame);
    }
    let holders = holders(scene);
    let mut held = SortedMap::<Holder, (Vec<Partition>, SortedSet<ConsumerId>)>::new();
    let mut unowned = Vec::new();
    for partition in unread {
        match holders.get(&partition.partition) {
            Some(member) => {
                if let Some(holder) = hindrance(frame, *member, partition.partition) {
                    let (partitions, by) = held.get_or_default(holder);
                    partitions.push(partition.partition);
                    by.insert(member.id);
                }
            }
            None if partition.owner.is_none() => unowned.push(partition.partition),
            None => {}
        }
    }
    if let Some((holder, (partitions, by))) = held.into_iter().next() {
        return Some(Unread::Held {
            partitions,
            by: Vec::from_iter(by),
            holder,
        });
    }
    let is_at_rest =
        matches!(frame.state, GroupState::Stable | GroupState::Empty) || epochs::is_stranded(frame);
    (is_at_rest && !unowned.is_empty()).then(|| without_owner(scene, unowned))
}

/// The member that the coordinator keeps each partition for.
fn holders(scene: &Scene) -> SortedMap<Partition, Member> {
    let (frame, mut holders) = (&scene.frame, Vec::new());
    for epochs::Row { who, member } in epochs::rows(frame) {
        let held = member
            .holding
            .assigned
            .iter()
            .chain(member.holding.revoking.iter());
        holders.extend(held.map(|partition| (*partition, who)));
    }
    let rounds = &scene.side.history().rebalances;
    let last = rounds[..rounds.partition_point(|round| round.ended <= frame.at)].last();
    let in_force = last.filter(|_| frame.epochs.is_none() && frame.state == GroupState::Stable);
    let mut shares = in_force.map_or_else(Vec::new, |round| round.after.to_vec());
    // A consumer that is a member twice has two shares, the older first.
    shares.compact_sort_by_key(|(id, _)| *id);
    for (place, (id, share)) in shares.iter().enumerate() {
        let is_former = shares.get(place + 1).is_some_and(|(next, _)| next == id);
        // Another consumer may have taken its place, and its partitions with it.
        if frame.consumer(*id).is_some_and(|it| it.member_id.is_some()) {
            holders.extend(
                share
                    .iter()
                    .map(|partition| (*partition, Member { id: *id, is_former })),
            );
        }
    }
    SortedMap::from_iter(holders)
}

/// `None` if the member is only about to read it.
fn hindrance(frame: &Frame, member: Member, partition: Partition) -> Option<Holder> {
    let consumer = frame.consumer(member.id)?;
    match consumer.activity {
        _ if member.is_former => Some(Holder::Former),
        activity if !activity.is_running() => Some(Holder::Down),
        Activity::Evicted if consumer.owned.contains(&partition) => Some(Holder::Evicted),
        Activity::Disconnected => Some(Holder::CutOff),
        Activity::Stalled => Some(Holder::Stalled),
        Activity::RetryingCommit => Some(Holder::RetryingCommit),
        _ => None,
    }
}

fn without_owner(scene: &Scene, partitions: Vec<Partition>) -> Unread {
    let frame = &scene.frame;
    let is_new = |partition: &Partition| {
        let first_read = scene.side.history().spans(*partition).next();
        first_read.is_none_or(|span| span.start > frame.at)
    };
    let unseen: Vec<_> = partitions.iter().copied().filter(is_new).collect();
    let will_look = |consumer: &&ConsumerFrame| {
        let covers = |it: &Partition| {
            consumer
                .config
                .subscription
                .covers(&frame.log.topic(it.topic).name)
        };
        consumer.is_connected
            && consumer.metadata.is_some()
            && !consumer.config.is_manual()
            && (consumer.is_leader || unseen.iter().all(covers))
    };
    let watcher = frame
        .consumers
        .iter()
        .filter(will_look)
        .min_by_key(|it| it.metadata.map(|refresh| refresh.ends));
    match watcher.map(|consumer| consumer.id) {
        Some(by) if !unseen.is_empty() => Unread::Unseen {
            partitions: unseen,
            by,
        },
        _ => Unread::Unowned(partitions),
    }
}

fn uncommitted(frame: &Frame) -> Option<Unread> {
    let outsiders = those(frame, |it| {
        it.config.is_manual() && it.activity == Activity::Reading
    });
    (frame.state != GroupState::Empty && !outsiders.is_empty())
        .then_some(Unread::Uncommitted(outsiders))
}

impl Unread {
    pub(super) fn worded(&self, side: &Side) -> Phrase {
        match self {
            Self::Held {
                partitions,
                by,
                holder,
            } => {
                let key = match holder {
                    Holder::Former => "unread-former",
                    Holder::Down => "unread-down",
                    Holder::Evicted => "unread-evicted",
                    Holder::CutOff => "unread-cut-off",
                    Holder::Stalled => "unread-stalled",
                    Holder::RetryingCommit => "unread-retrying",
                };
                say!(
                    key,
                    partitions = side.partitions(partitions),
                    who = side.names(by)
                )
            }
            Self::Unseen { partitions, by } => say!(
                "unread-unseen",
                partitions = side.partitions(partitions),
                who = side.name(*by)
            ),
            Self::Unowned(partitions) => {
                say!("unread-unowned", partitions = side.partitions(partitions))
            }
            Self::Uncommitted(who) => say!("story-commit-manual", who = side.names(who)),
        }
    }
}
