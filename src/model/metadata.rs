//! What a client believes about the cluster's topics.

use std::rc::Rc;

use super::{Client, ConsumerId, MemberInfo, Partitions};

#[derive(Clone, Debug)]
pub(crate) struct TopicMetadata {
    pub name: Rc<str>,
    /// Zero once the topic is deleted.
    pub partitions: u32,
    pub racks: Rc<[Vec<String>]>,
}

/// Indexed by [`TopicId`](super::TopicId).
pub(crate) type Metadata = Rc<[TopicMetadata]>;

/// What a leader knew when it assigned; or, under KIP-848, the coordinator.
#[derive(Clone, Debug)]
pub struct LeaderView {
    /// Whose assignors it runs. The broker's count as Java's.
    pub client: Client,
    pub(crate) members: Rc<[Rc<MemberInfo>]>,
    pub(crate) metadata: Metadata,
    /// By topic. Only the broker's assignors know them.
    pub(crate) topic_ids: Rc<[u128]>,
    /// The answer, where the scenario gives the group's first assignment.
    pub(crate) given: Option<Rc<[(ConsumerId, Partitions)]>>,
}
