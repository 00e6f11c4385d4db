//! What is done to a consumer's process or what it runs into, and the words for that.

use rebalance_lab::model::{
    BrokerConfig, ConsumerId, ErrorCode, MigrationPolicy, Millis, Partition, Protocol,
};

use crate::runs::Side;
use crate::words::Phrase;
use crate::words::format::duration;

/// The same thing, happening to these consumers in one millisecond.
#[derive(Clone, Debug, PartialEq)]
pub struct Process {
    pub who: Vec<ConsumerId>,
    pub what: Happening,
    /// For those that are killed: what they held, and nobody reads now.
    pub unread: Vec<Partition>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Happening {
    Starts {
        by_heartbeat: bool,
    },
    StartsAsNewMember,
    StartsUnderSameId,
    StartsManual,
    Killed {
        /// Whether records are arriving in everything that it held.
        piles_up: bool,
    },
    KilledIdle,
    KilledBeforeRejoining,
    KilledUnnoticed,
    KilledOutside,
    KilledManual,
    Stops,
    StopsStatic {
        session: Millis,
    },
    StopsUnheard {
        session: Millis,
    },
    /// With nothing to say of the coordinator, which it has no way or no need to tell.
    StopsPlainly,
    StopsManual,
    Hangs {
        time: Millis,
        has_heartbeats: bool,
    },
    Resumes,
    CutOff {
        time: Millis,
        has_heartbeats: bool,
    },
    Reconnects,
    PollsLate {
        interval: Millis,
        is_static: bool,
    },
    SeesNewTopics,
    CommitWaitsForRebalance,
    /// Its commit names a deleted topic.
    RetriesCommit {
        time: Millis,
        is_before_join: bool,
    },
    CommitTimesOut,
    CommitOfOutsider,
    CommitOfEvicted,
    CommitFails(ErrorCode),
    Fails(ErrorCode),
    /// Its client keeps trying to join.
    IsRefused(ErrorCode),
    /// The same, once its reason has been told.
    IsStillRefused,
    Returns,
    Replaces {
        old: ConsumerId,
        is_fenced: bool,
    },
    IsRunningAlready,
    IsStoppingAlready,
    IsTerminating,
    IsNotRunning,
    /// To the whole group, so `who` is empty.
    Autoscaled {
        from: u32,
        to: u32,
        lag: u64,
    },
}

impl Happening {
    pub(super) fn explains_a_wait(self) -> bool {
        matches!(
            self,
            Self::Killed { .. }
                | Self::KilledManual
                | Self::Stops
                | Self::StopsStatic { .. }
                | Self::StopsUnheard { .. }
                | Self::Hangs { .. }
                | Self::CutOff { .. }
                | Self::PollsLate { .. }
                | Self::Starts { .. }
                | Self::StartsAsNewMember
                | Self::StartsUnderSameId
                | Self::SeesNewTopics
                | Self::IsRefused(_)
                | Self::IsStillRefused
                | Self::CommitOfEvicted
                | Self::CommitOfOutsider
                | Self::Autoscaled { .. }
        )
    }
}

impl Process {
    pub(super) fn worded(&self, side: &Side) -> Phrase {
        use Happening::*;
        let (who, partitions) = (side.names(&self.who), side.partitions(&self.unread));
        let (key, time) = match self.what {
            Starts { by_heartbeat: true } => ("epochs-started", 0),
            Starts { .. } => ("story-started", 0),
            StartsAsNewMember => ("story-started-again", 0),
            StartsUnderSameId => ("story-started-static", 0),
            StartsManual => ("story-started-manual", 0),
            Killed { piles_up: true } => ("story-killed", 0),
            Killed { .. } => ("story-killed-quiet", 0),
            KilledIdle => ("story-killed-idle", 0),
            KilledBeforeRejoining => ("story-killed-mid-rebalance", 0),
            KilledUnnoticed => ("story-killed-unnoticed", 0),
            KilledOutside => ("story-killed-outside", 0),
            KilledManual if self.unread.is_empty() => ("story-killed-outside", 0),
            KilledManual => ("story-killed-manual", 0),
            Stops => ("story-stopping", 0),
            StopsStatic { session } => ("story-stopping-static", session),
            StopsUnheard { session } => ("story-stopping-unheard", session),
            StopsPlainly => ("story-stopping-plainly", 0),
            StopsManual => ("story-stopping-manual", 0),
            Hangs {
                time,
                has_heartbeats,
            } if has_heartbeats => ("story-stalled", time),
            Hangs { time, .. } => ("story-stalled-plainly", time),
            Resumes => ("story-resumed", 0),
            CutOff {
                time,
                has_heartbeats,
            } if has_heartbeats => ("story-disconnected", time),
            CutOff { time, .. } => ("story-disconnected-plainly", time),
            Reconnects => ("story-reconnected", 0),
            PollsLate {
                interval,
                is_static,
            } if is_static => ("story-poll-timeout-static", interval),
            PollsLate { interval, .. } => ("story-poll-timeout", interval),
            SeesNewTopics => ("story-noticed", 0),
            CommitWaitsForRebalance => ("story-commit-rebalancing", 0),
            RetriesCommit {
                time,
                is_before_join,
            } if is_before_join => ("story-commit-retrying-join", time),
            RetriesCommit { time, .. } => ("story-commit-retrying", time),
            CommitTimesOut => ("story-commit-timed-out", 0),
            CommitOfOutsider => ("story-commit-manual", 0),
            CommitOfEvicted => ("story-commit-evicted", 0),
            Returns => ("story-returned", 0),
            IsRunningAlready => ("story-already-running", 0),
            IsStoppingAlready => ("story-already-stopping", 0),
            IsStillRefused => ("story-still-refused", 0),
            IsTerminating => ("story-already-deleted", 0),
            IsNotRunning => ("story-not-running", 0),
            CommitFails(error) => {
                return say!("story-commit-failed", who = who, error = error.name())
                    .then(why(error, side));
            }
            Fails(error) => {
                return say!("story-failed", who = who, error = error.name())
                    .then(why(error, side));
            }
            IsRefused(error) => {
                return say!("story-refused", who = who, error = error.name())
                    .then(why(error, side));
            }
            Replaces { old, is_fenced } => {
                let key = if is_fenced {
                    "story-fenced"
                } else {
                    "story-replaced"
                };
                return say!(key, who = who, old = side.name(old));
            }
            Autoscaled { from, to, lag } => {
                return say!("story-autoscaled", lag = lag, from = from, to = to);
            }
        };
        say!(
            key,
            who = who,
            partitions = partitions,
            time = duration(time)
        )
    }
}

fn why(error: ErrorCode, side: &Side) -> Phrase {
    let broker = side.run.scenario().broker.apply(BrokerConfig::default());
    let policy = broker.consumer.migration;
    say!(match error {
        ErrorCode::GroupIdNotFound if !policy.allows(Protocol::Consumer) => "error-no-upgrade",
        ErrorCode::InconsistentGroupProtocol
            if policy == MigrationPolicy::Disabled && side.lineage.is_mixed() =>
            "error-no-classic",
        ErrorCode::FencedInstanceId => "error-fenced",
        ErrorCode::InconsistentGroupProtocol => "error-no-strategy",
        ErrorCode::InvalidSessionTimeout => "error-session-timeout",
        ErrorCode::GroupMaxSizeReached => "error-group-full",
        ErrorCode::NoOffsetForPartition => "error-no-offset",
        ErrorCode::UnreleasedInstanceId => "error-id-in-use",
        ErrorCode::UnknownTopicOrPartition => "error-deleted-topic",
        ErrorCode::UnsupportedAssignor => "error-no-assignor",
        ErrorCode::GroupIdNotFound => "error-stays-classic",
        ErrorCode::UnknownServerError => "error-not-convertible",
        _ => return Phrase::default(),
    })
}
