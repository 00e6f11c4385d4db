//! Where a consumer starts to read. An eager rebalance tells this of every partition.

use crate::model::{Partition, Partitions};

const RESET: u64 = 1 << 63;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub partition: Partition,
    pub offset: u64,
    /// There was no committed offset, so `auto.offset.reset` chose.
    pub is_reset: bool,
}

/// A list of positions, in a third of the room.
#[derive(Debug)]
pub struct Positions {
    partitions: Partitions,
    marked_offsets: Box<[u64]>,
}

impl Positions {
    /// Shares the list of what the consumer owns, if they are of just those partitions.
    pub(crate) fn new(positions: &[Position], owned: &Partitions) -> Self {
        let partitions = positions.iter().map(|it| it.partition);
        let marked = |it: &Position| it.offset | if it.is_reset { RESET } else { 0 };
        Self {
            partitions: match partitions.clone().eq(owned.iter().copied()) {
                true => owned.clone(),
                false => Vec::from_iter(partitions).into(),
            },
            marked_offsets: Vec::from_iter(positions.iter().map(marked)).into(),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.partitions.is_empty()
    }

    pub fn iter(&self) -> impl Iterator<Item = Position> {
        let pairs = self.partitions.iter().zip(&self.marked_offsets);
        pairs.map(|(&partition, marked)| Position {
            partition,
            offset: marked & !RESET,
            is_reset: marked & RESET != 0,
        })
    }
}
