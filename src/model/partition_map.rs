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

    pub(crate) fn forget(&mut self, topic: TopicId) {
        grown(&mut self.0, topic.index()).clear();
    }

    pub(crate) fn values_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.0.iter_mut().flatten()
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
#[inline(always)]
pub(crate) fn grown<T: Default>(list: &mut Vec<T>, index: usize) -> &mut T {
    // Apart, so that the usual case is a comparison and nothing more.
    #[cold]
    #[inline(never)]
    fn grow<T: Default>(list: &mut Vec<T>, length: usize) {
        // There can be millions of items, so the room is not doubled.
        if list.capacity() < length {
            list.reserve_exact(length + length / 8 - list.len());
        }
        list.resize_with(length, T::default);
    }
    if list.len() <= index {
        grow(list, index + 1);
    }
    &mut list[index]
}
