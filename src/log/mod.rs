//! Topics and the records in them. A log's end is arithmetic on time, whatever the rate.

mod buckets;
mod keyed;
mod keys;
mod partitioner;
mod production;
mod routing;
mod work;

use std::rc::Rc;

pub use keyed::KeyRecords;
pub use keys::Keys;
pub use partitioner::Partitioner;
#[doc(hidden)]
pub use work::BatchProgress;

pub(crate) use keyed::Keyed;
pub(crate) use work::{Batch, Slice, Stream, Work};

use crate::model::{Metadata, Millis, Partition, Rate, TopicId, TopicMetadata};
use keys::Cycle;
use production::Production;

/// Every topic that a run has had. One that is deleted and created again is a new topic.
#[derive(Clone, Debug, Default)]
pub struct Log {
    topics: Vec<Rc<Topic>>,
    metadata: Metadata,
}

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Topic {
    pub name: Rc<str>,
    pub partitions: u32,
    pub is_deleted: bool,
    pub racks: Rc<[Vec<String>]>,
    pub(crate) producer_delay: Millis,
    production: Production,
}

impl Topic {
    pub(crate) fn new(name: &str, partitions: u32, backlog: u64, now: Millis) -> Self {
        Self {
            name: name.into(),
            partitions,
            is_deleted: false,
            racks: Rc::default(),
            producer_delay: 0,
            production: Production::new(now, partitions, backlog, None),
        }
    }

    /// Gives a new topic's records their keys.
    pub(crate) fn set_keys(&mut self, keys: &Keys, partitioner: Partitioner, now: Millis) {
        let cycle = Some(Cycle::new(keys, partitioner));
        self.production = Production::new(now, self.partitions, self.produced(now), cycle);
    }

    /// Gives a new topic without keys a backlog for each of its partitions.
    pub(crate) fn set_backlogs(&mut self, backlogs: &[u64], now: Millis) {
        self.production = Production::with_backlogs(now, backlogs);
    }

    pub fn rate(&self) -> Rate {
        self.production.rate()
    }

    /// After this long, records come to the partitions in the same pattern again.
    pub(crate) fn period(&self) -> Millis {
        self.production.period()
    }

    /// Records over all partitions, the backlog included.
    pub fn produced(&self, at: Millis) -> u64 {
        self.production.total(at)
    }
}

impl Log {
    pub fn topic(&self, topic: TopicId) -> &Topic {
        &self.topics[topic.index()]
    }

    /// Deleted topics too.
    pub fn topics(&self) -> impl Iterator<Item = (TopicId, &Topic)> {
        (0..).map(TopicId).zip(self.topics.iter().map(Rc::as_ref))
    }

    pub fn find(&self, name: &str) -> Option<TopicId> {
        let found = self
            .topics()
            .find(|(_, topic)| !topic.is_deleted && *topic.name == *name);
        found.map(|(id, _)| id)
    }

    pub fn partitions(&self, topic: TopicId) -> impl Iterator<Item = Partition> + use<> {
        (0..self.topic(topic).partitions).map(move |number| Partition { topic, number })
    }

    pub fn exists(&self, partition: Partition) -> bool {
        !self.topic(partition.topic).is_deleted
    }

    /// Whether no partition has this one's name any more, not even in a topic created since.
    pub(crate) fn is_unknown(&self, partition: Partition) -> bool {
        let has_namesake = || {
            let namesake = self.find(&self.topic(partition.topic).name);
            namesake.is_some_and(|topic| partition.number < self.topic(topic).partitions)
        };
        !self.exists(partition) && !has_namesake()
    }

    /// The offset that the partition's next record will get.
    pub fn end(&self, partition: Partition, at: Millis) -> u64 {
        self.topic(partition.topic)
            .production
            .end(partition.number, at)
    }

    /// [`end`](Self::end) for many partitions at one time, with each topic looked at once.
    pub(crate) fn ends(&self, at: Millis) -> impl FnMut(Partition) -> u64 {
        let mut last = None;
        move |Partition { topic, number }| {
            last.take_if(|(known, _)| *known != topic);
            let (_, end_of) = last.get_or_insert_with(|| {
                let (routing, total) = self.topic(topic).production.routed_by(at);
                (topic, routing.ends(total))
            });
            end_of(number)
        }
    }

    /// When a record was produced, or will be if the rate holds.
    pub fn produced_at(&self, partition: Partition, offset: u64) -> Option<Millis> {
        self.topic(partition.topic)
            .production
            .time_of(partition.number, offset)
    }

    /// A partition's share of its topic's rate, rounded up, in the unit of [`Rate::thousandths`].
    pub fn inflow(&self, partition: Partition) -> u64 {
        self.topic(partition.topic)
            .production
            .share(partition.number)
    }

    /// The offsets within a slice at which the partition's rate changed.
    pub(crate) fn rate_changes(&self, slice: Slice) -> impl Iterator<Item = u64> {
        let production = &self.topic(slice.partition.topic).production;
        production.turning_points(slice.partition.number, slice.start, slice.end)
    }

    pub(crate) fn metadata(&self) -> &Metadata {
        &self.metadata
    }

    pub(crate) fn create(&mut self, topics: impl IntoIterator<Item = (Topic, Rate)>, now: Millis) {
        for (mut topic, rate) in topics {
            topic.production.set_rate(now, rate);
            self.topics.push(Rc::new(topic));
        }
        self.publish();
    }

    pub(crate) fn add_partitions(&mut self, topic: TopicId, count: u32) {
        self.topic_mut(topic).partitions += count;
        self.publish();
    }

    /// Producers start to use the first `partitions` partitions.
    pub(crate) fn spread(&mut self, topic: TopicId, partitions: u32, now: Millis) {
        self.topic_mut(topic).production.spread(now, partitions);
    }

    pub(crate) fn set_rate(&mut self, topic: TopicId, rate: Rate, now: Millis) {
        self.topic_mut(topic).production.set_rate(now, rate);
    }

    pub(crate) fn delete(&mut self, topic: TopicId, now: Millis) {
        self.set_rate(topic, Rate::default(), now);
        self.topic_mut(topic).is_deleted = true;
        self.publish();
    }

    fn topic_mut(&mut self, topic: TopicId) -> &mut Topic {
        Rc::make_mut(&mut self.topics[topic.index()])
    }

    fn publish(&mut self) {
        let topics = self.topics.iter().map(|topic| TopicMetadata {
            name: topic.name.clone(),
            partitions: if topic.is_deleted {
                0
            } else {
                topic.partitions
            },
            racks: topic.racks.clone(),
        });
        self.metadata = topics.collect();
    }
}
