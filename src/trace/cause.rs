//! Why things happen.

use crate::model::LeaveReason;

/// What made the coordinator start a rebalance.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cause {
    MemberJoined,
    MemberRemoved(Removal),
    MemberRejoined,
    StaticMemberReturned,
    MetadataChanged,
    SubscriptionChanged,
    /// The second round of a cooperative rebalance.
    PartitionsRevoked,
    /// KIP-848: one member asks for `range` and one for `uniform`, and the first has heartbeated.
    AssignorTie,
}

impl Cause {
    /// The value of `cause` in a report.
    pub fn name(self) -> &'static str {
        match self {
            Self::MemberJoined => "member-joined",
            Self::MemberRemoved(removal) => removal.name(),
            Self::MemberRejoined => "member-rejoined",
            Self::StaticMemberReturned => "static-member-returned",
            Self::MetadataChanged => "metadata-changed",
            Self::SubscriptionChanged => "subscription-changed",
            Self::PartitionsRevoked => "partitions-revoked",
            Self::AssignorTie => "assignor-tie",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Removal {
    Left,
    PollTimeout,
    SessionExpired,
    /// It had not rejoined, synced or given up its partitions when the rebalance timeout passed.
    RebalanceTimeout,
    GroupFull,
}

impl From<LeaveReason> for Removal {
    fn from(reason: LeaveReason) -> Self {
        match reason {
            LeaveReason::Closing => Self::Left,
            LeaveReason::PollTimeout => Self::PollTimeout,
        }
    }
}

impl Removal {
    pub fn name(self) -> &'static str {
        match self {
            Self::Left => "member-left",
            Self::PollTimeout => "poll-interval-exceeded",
            Self::SessionExpired => "session-expired",
            Self::RebalanceTimeout => "rebalance-timeout",
            Self::GroupFull => "group-full",
        }
    }
}

/// When a rebalance listener is called.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Occasion {
    BeforeJoin,
    AfterSync,
    Closing,
    /// KIP-848: a heartbeat brought a new assignment.
    Reconciling,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CommitKind {
    AutoInPoll,
    AutoBeforeJoin,
    AutoOnClose,
    Sync,
    Async,
    OnRevoke,
    AutoBeforeReconciling,
}

impl CommitKind {
    /// The client makes these by itself, and only logs their failure.
    pub fn is_automatic(self) -> bool {
        matches!(
            self,
            Self::AutoInPoll
                | Self::AutoBeforeJoin
                | Self::AutoOnClose
                | Self::AutoBeforeReconciling
        )
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NoEffect {
    NotRunning,
    AlreadyRunning,
    /// Its pod has been deleted already.
    Terminating,
}
