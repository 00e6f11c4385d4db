//! The vocabulary that every other module shares. It depends on none of them.

mod config;
mod heartbeat;
mod ids;
pub mod java;
mod message;
mod metadata;
mod partition_map;
mod random;
mod sorted_map;
mod strategy;
pub mod time;

pub use config::{
    BrokerConfig, CommitMode, ConsumerConfig, ConsumerGroupConfig, OffsetReset, Pattern, Protocol,
    RECORDS_IN_A_FETCH, Subscription,
};
pub(crate) use heartbeat::{HeartbeatRequest, HeartbeatResponse, Profile, Standing, Wants};
pub use heartbeat::{Holding, Progress};
pub use ids::{ConsumerId, GroupId, Partition, Partitions, TopicId};
pub(crate) use ids::{together, without};
pub use message::{Api, ErrorCode, GroupState, JoinReason, LATENCY, LeaveReason, MemberId};
pub(crate) use message::{
    CommitRequest, Identity, JoinRequest, JoinResponse, MemberInfo, MemberMetadata, Offsets,
    Request, Response, Topics,
};
pub use metadata::LeaderView;
pub(crate) use metadata::{Metadata, TopicMetadata};
pub use partition_map::PartitionMap;
pub(crate) use partition_map::grown;
pub(crate) use random::Draws;
pub use random::KnownIds;
pub(crate) use sorted_map::SortedMap;
pub use strategy::{CustomName, Strategy};
pub use time::{Micros, Millis, Rate};
