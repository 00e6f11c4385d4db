//! What a consumer and the group coordinator say to each other.

use std::rc::Rc;

use super::{
    Client, ConsumerId, HeartbeatRequest, HeartbeatResponse, Metadata, Millis, Partition,
    Partitions, Strategy, Subscription,
};

/// How long every message takes.
pub const LATENCY: Millis = 2;

/// Stands for a member id's text, which only the leader's assignor needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct MemberId(pub u32);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum GroupState {
    #[default]
    Empty,
    PreparingRebalance,
    CompletingRebalance,
    Stable,
    /// KIP-848: the group epoch is ahead of the target assignment.
    Assigning,
    /// KIP-848: some member has yet to reach its target.
    Reconciling,
}

impl GroupState {
    pub fn name(self) -> &'static str {
        match self {
            Self::Empty => "Empty",
            Self::PreparingRebalance => "PreparingRebalance",
            Self::CompletingRebalance => "CompletingRebalance",
            Self::Stable => "Stable",
            Self::Assigning => "Assigning",
            Self::Reconciling => "Reconciling",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Api {
    JoinGroup,
    SyncGroup,
    Heartbeat,
    LeaveGroup,
    OffsetCommit,
    OffsetFetch,
    ConsumerGroupHeartbeat,
}

impl Api {
    pub fn name(self) -> &'static str {
        match self {
            Self::JoinGroup => "JoinGroup",
            Self::SyncGroup => "SyncGroup",
            Self::Heartbeat => "Heartbeat",
            Self::LeaveGroup => "LeaveGroup",
            Self::OffsetCommit => "OffsetCommit",
            Self::OffsetFetch => "OffsetFetch",
            Self::ConsumerGroupHeartbeat => "ConsumerGroupHeartbeat",
        }
    }
}

/// Kafka's protocol errors, and the two that only the client raises.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorCode {
    MemberIdRequired,
    RebalanceInProgress,
    UnknownMemberId,
    IllegalGeneration,
    FencedInstanceId,
    InconsistentGroupProtocol,
    InvalidSessionTimeout,
    GroupMaxSizeReached,
    RequestTimedOut,
    CommitFailed,
    NoOffsetForPartition,
    FencedMemberEpoch,
    StaleMemberEpoch,
    UnreleasedInstanceId,
    UnsupportedAssignor,
    UnknownTopicOrPartition,
    GroupIdNotFound,
    UnknownServerError,
    CoordinatorNotAvailable,
}

impl ErrorCode {
    pub fn name(self) -> &'static str {
        match self {
            Self::MemberIdRequired => "MEMBER_ID_REQUIRED",
            Self::RebalanceInProgress => "REBALANCE_IN_PROGRESS",
            Self::UnknownMemberId => "UNKNOWN_MEMBER_ID",
            Self::IllegalGeneration => "ILLEGAL_GENERATION",
            Self::FencedInstanceId => "FENCED_INSTANCE_ID",
            Self::InconsistentGroupProtocol => "INCONSISTENT_GROUP_PROTOCOL",
            Self::InvalidSessionTimeout => "INVALID_SESSION_TIMEOUT",
            Self::GroupMaxSizeReached => "GROUP_MAX_SIZE_REACHED",
            Self::RequestTimedOut => "REQUEST_TIMED_OUT",
            Self::CommitFailed => "COMMIT_FAILED",
            Self::NoOffsetForPartition => "NO_OFFSET_FOR_PARTITION",
            Self::FencedMemberEpoch => "FENCED_MEMBER_EPOCH",
            Self::StaleMemberEpoch => "STALE_MEMBER_EPOCH",
            Self::UnreleasedInstanceId => "UNRELEASED_INSTANCE_ID",
            Self::UnsupportedAssignor => "UNSUPPORTED_ASSIGNOR",
            Self::UnknownTopicOrPartition => "UNKNOWN_TOPIC_OR_PARTITION",
            Self::GroupIdNotFound => "GROUP_ID_NOT_FOUND",
            Self::UnknownServerError => "UNKNOWN_SERVER_ERROR",
            Self::CoordinatorNotAvailable => "COORDINATOR_NOT_AVAILABLE",
        }
    }
}

/// Why a member joins. Kafka's JoinGroup carries this as text (KIP-800).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum JoinReason {
    Starting,
    GroupIsRebalancing,
    /// The second round of a cooperative rebalance.
    PartitionsRevoked,
    MetadataChanged,
    SubscriptionChanged,
    MembershipLost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LeaveReason {
    Closing,
    PollTimeout,
}

pub(crate) type Offsets = Vec<(Partition, u64)>;

/// The topics in a member's JoinGroup. A pattern is resolved before it is sent.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Topics {
    Every,
    Named(Rc<[String]>),
}

impl Topics {
    /// Those of the existing topics that a subscription covers.
    pub fn matching(subscription: &Subscription, metadata: &Metadata) -> Self {
        let matching = metadata
            .iter()
            .filter(|it| it.partitions > 0 && subscription.covers(&it.name));
        Self::Named(matching.map(|topic| topic.name.to_string()).collect())
    }

    pub fn covers(&self, topic: &str) -> bool {
        match self {
            Self::Every => true,
            Self::Named(names) => names.iter().any(|name| name == topic),
        }
    }
}

/// What the coordinator compares, and passes to the leader unread.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct MemberMetadata {
    /// The consumer's name, for custom strategies.
    pub name: Rc<str>,
    pub client: Client,
    pub strategies: Vec<Strategy>,
    pub topics: Topics,
    pub rack: Option<String>,
    pub owned: Partitions,
    pub generation: Option<u32>,
    /// The last assignment and its generation, as Sticky or a custom strategy remembers them
    /// through revocation.
    pub remembered: Option<(Partitions, u32)>,
}

#[derive(Clone, Debug)]
pub(crate) struct Identity {
    pub member: MemberId,
    pub instance_id: Option<Rc<str>>,
    /// Under KIP-848, the member epoch.
    pub generation: u32,
}

#[derive(Clone, Debug)]
pub(crate) struct JoinRequest {
    pub member: Option<MemberId>,
    pub client_id: Rc<str>,
    pub instance_id: Option<Rc<str>>,
    pub session_timeout: Millis,
    pub rebalance_timeout: Millis,
    pub metadata: Rc<MemberMetadata>,
    pub reason: JoinReason,
}

#[derive(Clone, Debug)]
pub(crate) struct MemberInfo {
    pub member: MemberId,
    pub consumer: ConsumerId,
    pub id: Rc<str>,
    pub instance_id: Option<Rc<str>>,
    pub metadata: Rc<MemberMetadata>,
}

#[derive(Clone, Debug)]
pub(crate) struct JoinResponse {
    pub member: MemberId,
    pub generation: u32,
    pub strategy: Strategy,
    /// Only the leader is told who is in the group.
    pub members: Option<Rc<[Rc<MemberInfo>]>>,
    pub skip_assignment: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct CommitRequest {
    /// Pairs the response with this request.
    pub number: u64,
    /// `None` from a consumer that uses `assign()`: Kafka's generation -1.
    pub identity: Option<Identity>,
    pub offsets: Offsets,
    /// Set by a consumer that keeps up and commits after every poll. This one request then stands
    /// for all its commits, which trail the log end by this long, until its next request.
    pub trailing: Option<Millis>,
}

#[derive(Clone, Debug)]
pub(crate) enum Request {
    Join(Box<JoinRequest>),
    /// The leader's carries everyone's partitions.
    Sync(Identity, Vec<(MemberId, Partitions)>),
    Heartbeat(Identity),
    Leave(MemberId, LeaveReason),
    ConsumerHeartbeat(HeartbeatRequest),
    Commit(Box<CommitRequest>),
    FetchOffsets(Vec<Partition>),
}

impl Request {
    pub fn api(&self) -> Api {
        match self {
            Self::Join(_) => Api::JoinGroup,
            Self::Sync(..) => Api::SyncGroup,
            Self::Heartbeat(_) => Api::Heartbeat,
            Self::Leave(..) => Api::LeaveGroup,
            Self::ConsumerHeartbeat(_) => Api::ConsumerGroupHeartbeat,
            Self::Commit(_) => Api::OffsetCommit,
            Self::FetchOffsets(_) => Api::OffsetFetch,
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) enum Response {
    MemberIdRequired(MemberId),
    Join(Result<JoinResponse, ErrorCode>),
    Sync(Result<Partitions, ErrorCode>),
    /// With the generation that the heartbeat named, so that a late answer can be ignored.
    Heartbeat(u32, Result<(), ErrorCode>),
    ConsumerHeartbeat(u32, Result<HeartbeatResponse, ErrorCode>),
    Commit(u64, Result<(), ErrorCode>),
    Offsets(Vec<(Partition, Option<u64>)>),
}

impl Response {
    pub fn api(&self) -> Api {
        match self {
            Self::MemberIdRequired(_) | Self::Join(_) => Api::JoinGroup,
            Self::Sync(_) => Api::SyncGroup,
            Self::Heartbeat(..) => Api::Heartbeat,
            Self::ConsumerHeartbeat(..) => Api::ConsumerGroupHeartbeat,
            Self::Commit(..) => Api::OffsetCommit,
            Self::Offsets(_) => Api::OffsetFetch,
        }
    }

    pub fn error(&self) -> Option<ErrorCode> {
        match self {
            Self::MemberIdRequired(_) => Some(ErrorCode::MemberIdRequired),
            Self::Join(Err(error))
            | Self::Sync(Err(error))
            | Self::Heartbeat(_, Err(error))
            | Self::ConsumerHeartbeat(_, Err(error))
            | Self::Commit(_, Err(error)) => Some(*error),
            _ => None,
        }
    }
}
