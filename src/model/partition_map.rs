//! A value for each partition.

use super::{Partition, TopicId};

/// Grows as partitions are first written to.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PartitionMap<T>(Vec<Vec<T>>);

impl<T: Default> PartitionMap<T> {
    pub fn get(&self, partition: Partition) -> Option<&T> {
        self.0
            .get(partition.topic.index())?
            .get(partition.number as usize)
    }

    pub fn entry(&mut self, partition: Partition) -> &mut T {
        let values = grown(&mut self.0, partition.topic.index());
        grown(values, partition.number as usize)
    }

    pub fn iter(&self) -> impl Iterator<Item = (Partition, &T)> {
        self.0.iter().enumerate().flat_map(|(index, values)| {
            let topic = TopicId::from_index(index);
            (0..)
                .map(move |number| Partition { topic, number })
                .zip(values)
        })
    }
}

/// The item at `index`, after filling the list with defaults up to it.
pub(crate) fn grown<T: Default>(list: &mut Vec<T>, index: usize) -> &mut T {
    if list.len() <= index {
        list.resize_with(index + 1, T::default);
    }
    &mut list[index]
}
