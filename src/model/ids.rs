//! Dense indices that stand for names.

use super::CompactSort;
use std::rc::Rc;

macro_rules! dense_id {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(pub u32);

        impl $name {
            pub fn from_index(index: usize) -> Self {
                Self(u32::try_from(index).expect("limits keep every table far below 2^32"))
            }

            pub fn index(self) -> usize {
                self.0 as usize
            }
        }
    };
}

dense_id! {
    /// A topic, by its place in a list of topics. This is not the order of their names.
    TopicId
}
dense_id! {
    /// A consumer group, by its place in the scenario.
    GroupId
}
dense_id! {
    /// A named consumer of one group, in order of first start. It outlives its processes.
    ConsumerId
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Partition {
    pub topic: TopicId,
    pub number: u32,
}

/// A sorted set of partitions, shared between messages and the trace.
pub type Partitions = Rc<[Partition]>;

pub(crate) fn without(all: &[Partition], some: &[Partition]) -> Partitions {
    if std::ptr::eq(all, some) {
        return Partitions::default();
    }
    all.iter()
        .copied()
        .filter(|it| some.binary_search(it).is_err())
        .collect()
}

pub(crate) fn together(one: &[Partition], other: &[Partition]) -> Partitions {
    let mut all = [one, &without(other, one)].concat();
    all.compact_sort();
    all.into()
}
