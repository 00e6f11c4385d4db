//! What a client believes about the cluster's topics.

use std::rc::Rc;

use super::MemberInfo;

#[derive(Clone, Debug)]
pub(crate) struct TopicMetadata {
    pub name: Rc<str>,
    /// Zero once the topic is deleted.
    pub partitions: u32,
    pub racks: Rc<[Vec<String>]>,
}

/// Indexed by [`TopicId`](super::TopicId).
pub(crate) type Metadata = Rc<[TopicMetadata]>;

/// What a leader knew when it assigned.
#[derive(Clone, Debug)]
pub struct LeaderView {
    pub(crate) members: Rc<[MemberInfo]>,
    pub(crate) metadata: Metadata,
}
