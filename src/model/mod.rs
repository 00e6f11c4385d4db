//! The vocabulary that every other module shares. It depends on none of them.

mod client;
mod config;
mod decimal;
mod heartbeat;
mod ids;
#[doc(hidden)]
pub mod java;
mod message;
mod metadata;
mod partition_map;
mod random;
mod series;
mod sort;
mod sorted_map;
mod strategy;
#[doc(hidden)]
pub mod time;

pub use client::Client;
pub use config::{CommitMode, ConsumerConfig, OffsetReset, Pattern, Protocol, Subscription};
pub use ids::{GroupId, Partition, TopicId};
pub use message::ErrorCode;
pub use strategy::{CustomName, Strategy};
#[doc(inline)]
pub use time::{Micros, Millis, Rate};

#[doc(hidden)]
pub use {
    client::{AutoCommit, BatchSize, ClientProfile, Heartbeats},
    config::{BrokerConfig, ConsumerGroupConfig, MigrationPolicy, RECORDS_IN_A_FETCH},
    heartbeat::{Holding, Progress},
    ids::{ConsumerId, Partitions},
    message::{Api, GroupState, JoinReason, LATENCY, LeaveReason, MemberId},
    metadata::LeaderView,
    random::KnownIds,
    sort::CompactSort,
    sorted_map::{SortedMap, SortedSet},
};

pub(crate) use heartbeat::{HeartbeatRequest, HeartbeatResponse, Profile, Standing, Wants};
pub(crate) use ids::{together, without};
pub(crate) use message::{
    CommitRequest, Identity, JoinRequest, JoinResponse, MemberInfo, MemberMetadata, Offsets,
    Request, Response, Topics,
};
pub(crate) use metadata::{Metadata, TopicMetadata};
pub(crate) use partition_map::{PartitionMap, grown};
pub(crate) use random::Draws;
pub(crate) use series::{Series, greatest_divisor};
pub(crate) use sort::sorted;
