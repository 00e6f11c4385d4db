//! One group at one instant: all that a picture needs.

use std::rc::Rc;

use super::tally::Tally;
use crate::ledger::Mark;
use crate::log::{BatchProgress, Log};
use crate::model::{
    Api, ConsumerConfig, ConsumerId, ErrorCode, GroupId, GroupState, Holding, Millis, Partition,
    Partitions, Protocol, SortedMap, Strategy,
};
use crate::trace::{Callback, Message, PodName, Shares};

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Frame {
    pub at: Millis,
    pub group: GroupId,
    pub log: Log,
    pub state: GroupState,
    /// Under KIP-848, the group epoch.
    pub generation: u32,
    /// Under KIP-848 only.
    pub epochs: Option<Epochs>,
    /// The winner of the last vote.
    pub strategy: Option<Strategy>,
    pub barrier: Option<Barrier>,
    /// While the group has no coordinator: when it will have one. Until then the state and the
    /// members are those that the old one last had, and there is no barrier and no session.
    pub coordinator_back: Option<Millis>,
    /// In order of first start, with those that are down.
    pub consumers: Vec<ConsumerFrame>,
    /// In the order of their consumers, with those that are gone.
    pub pods: Vec<Pod>,
    /// Every partition that exists, in order.
    pub partitions: Vec<PartitionFrame>,
    pub messages: Vec<InFlight>,
    pub records: Records,
    pub(crate) tally: Tally,
    pub marks: Rc<Vec<Mark>>,
    /// How many requests of each kind have been sent. The commits of a consumer that keeps up and
    /// commits after every poll count as one.
    pub requests: SortedMap<Api, u64>,
}

impl Frame {
    pub fn consumer(&self, id: ConsumerId) -> Option<&ConsumerFrame> {
        let index = self
            .consumers
            .binary_search_by_key(&id, |consumer| consumer.id)
            .ok()?;
        Some(&self.consumers[index])
    }

    pub fn pod_of(&self, consumer: ConsumerId) -> Option<&Pod> {
        let earlier = self
            .pods
            .partition_point(|it| it.name.ids.end <= consumer.0);
        self.pods.get(earlier)
    }

    pub fn partition(&self, partition: Partition) -> Option<&PartitionFrame> {
        let index = self
            .partitions
            .binary_search_by_key(&partition, |it| it.partition)
            .ok()?;
        Some(&self.partitions[index])
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pod {
    pub name: Rc<PodName>,
    /// How many rollouts came before it.
    pub revision: usize,
    pub phase: PodPhase,
    pub since: Millis,
    /// When the phase ends, at the latest.
    pub until: Option<Millis>,
    /// Those that count towards its back-off.
    pub crashes: u32,
    /// When its consumers last started.
    pub(super) started: Millis,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum PodPhase {
    Starting,
    /// Its consumers run, but a rollout does not count on it yet.
    Ready,
    Available,
    /// Deleted, and its consumers read on.
    PreStop,
    /// Its consumers have been asked to stop.
    Closing,
    Gone,
}

impl PodPhase {
    /// Whether its controller counts it.
    pub fn is_live(self) -> bool {
        self <= Self::Available
    }

    pub fn is_terminating(self) -> bool {
        matches!(self, Self::PreStop | Self::Closing)
    }
}

/// Where a group is under KIP-848.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Epochs {
    pub group: u32,
    /// The group epoch of the latest target assignment.
    pub assignment: u32,
    /// No new target is computed before this.
    pub next_target: Millis,
}

/// What the coordinator knows of a member under KIP-848.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MemberFrame {
    pub holding: Holding,
    pub target: Partitions,
    /// A static member that has left, and whose partitions are kept for it.
    pub is_away: bool,
    /// Classic while the group migrates.
    pub protocol: Protocol,
}

/// A member that a consumer was before, and that the coordinator has yet to give up.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FormerMember {
    pub session: Option<Countdown>,
    /// Under KIP-848 only.
    pub member: Option<MemberFrame>,
}

/// The join phase of a rebalance.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Barrier {
    pub waiting_for: Vec<ConsumerId>,
    pub is_initial_delay: bool,
    /// When the coordinator stops waiting.
    pub ends: Millis,
}

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ConsumerFrame {
    pub id: ConsumerId,
    pub name: Rc<str>,
    pub config: Rc<ConsumerConfig>,
    pub activity: Activity,
    /// `None` once it is down.
    pub doing: Option<Doing>,
    /// What it believes it owns; once it is down, what it owned at the end.
    pub owned: Partitions,
    /// Whether the coordinator counts the running process as a member, or it uses `assign()`.
    pub is_entitled: bool,
    pub is_leader: bool,
    pub member_id: Option<Rc<str>>,
    /// Under KIP-848, the member epoch that it knows of.
    pub generation: Option<u32>,
    /// Under KIP-848 only.
    pub member: Option<MemberFrame>,
    pub next_heartbeat: Option<Millis>,
    /// It knows of a rebalance, and joins it at its next poll.
    pub must_rejoin: bool,
    /// The coordinator's timer for it, which runs on after a crash.
    pub session: Option<Countdown>,
    /// The same for an earlier process that the coordinator still takes for a member.
    pub(crate) ghost_session: Option<Countdown>,
    /// Every such member, the oldest first.
    pub former: Vec<FormerMember>,
    /// Whether it is running, and its messages get through.
    pub is_connected: bool,
    /// Its own timer, while it is out of poll().
    pub poll: Option<Countdown>,
    /// Until the metadata refresh that will make it act, if one is due.
    pub metadata: Option<Countdown>,
    pub comes_back: Option<Millis>,
    /// While it retries a commit that names a deleted topic: when it will give up.
    pub retries_commit_until: Option<Millis>,
    /// Everyone's partitions, known only to the leader that computed them.
    pub whole_assignment: Option<Shares>,
    pub positions: Vec<(Partition, u64)>,
    /// Records returned by poll() and not yet processed.
    pub in_hand: u64,
    pub batch: Option<BatchProgress>,
    /// While it keeps up: how long after it is produced each record is done.
    pub keeps_up_within: Option<Millis>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Activity {
    Reading,
    /// A member with no partitions.
    Idle,
    Joining,
    /// Cooperative: it has rejoined, and reads on meanwhile.
    ReadingWhileJoining,
    /// The group is rebalancing, and it is not back in poll() yet.
    FinishingBatch,
    InCallback(Callback),
    /// Out of the group, and still working.
    Evicted,
    Stalled,
    Disconnected,
    Stopping,
    Killed(Millis),
    Stopped(Millis),
    Failed(ErrorCode),
    /// It reads nothing until it gives up on a commit that names a deleted topic.
    RetryingCommit,
    /// Its pod is new, and has yet to start it.
    Starting,
    /// It is in a commit, and reads nothing until there is a coordinator or the commit times out.
    AwaitingCoordinator,
}

impl Activity {
    pub fn is_running(self) -> bool {
        !matches!(
            self,
            Self::Killed(_) | Self::Stopped(_) | Self::Failed(_) | Self::Starting
        )
    }
}

/// Where the poll thread is in the application's code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Doing {
    Polling,
    Processing,
    /// A `commitAsync` takes no time, so it shows for the millisecond in which it is sent.
    Committing,
    /// Also the lost callback, which calls it.
    InRevoked,
    CommittingOnRevoke,
    InAssigned,
    Closing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Countdown {
    pub ends: Millis,
    pub length: Millis,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PartitionFrame {
    pub partition: Partition,
    /// Whether any consumer of the group has ever asked for it.
    pub is_wanted: bool,
    /// The running consumer that holds it. An entitled one comes before an evicted one.
    pub owner: Option<ConsumerId>,
    pub is_read: bool,
    pub end: u64,
    pub processed: u64,
    pub committed: Option<u64>,
    /// Records that are neither processed nor skipped; none if it is not wanted.
    pub waiting: u64,
    /// The first record that its owner has not done, once that has a position.
    pub next: Option<u64>,
    /// How many records from `next` on have been processed before.
    pub to_repeat: u64,
    /// Who last processed a record for the first time.
    pub pioneer: Option<ConsumerId>,
    pub duplicates: u64,
    pub skipped: u64,
}

impl PartitionFrame {
    pub fn lag(&self) -> u64 {
        self.end - self.committed.unwrap_or(0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct InFlight {
    pub message: Message,
    pub arrives: Millis,
    /// A heartbeat or commit that the trace leaves out.
    pub is_routine: bool,
}

/// A group's account of its records. `produced` is `processed + skipped + pending`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Records {
    pub produced: u64,
    pub processed: u64,
    pub duplicates: u64,
    pub skipped: u64,
    pub pending: u64,
    /// First processed after a later record with the same key.
    pub out_of_order: u64,
    pub lag: u64,
    pub max_lag: u64,
    /// The age of the oldest pending record.
    pub wait: Millis,
    pub max_wait: Millis,
}
