//! The offsets that a client other than Java's has stored for its next commit.

use super::Reader;
use crate::log::{Log, Work};
use crate::model::{Millis, Offsets, Partition};

impl Reader {
    /// For each lane, the first record that the application has not been given.
    pub fn handed_over(&self, log: &Log, now: Millis) -> Offsets {
        if matches!(self.work, Work::Stream(_)) {
            return self.positions(log, now);
        }
        // A simulated batch can hold several short polls, of which only one has returned.
        let (mut offsets, mut room) = (self.processed(log, now), self.pace.in_a_poll);
        for slice in self.in_hand(log, now) {
            let given = slice.first(room);
            room -= given.len();
            if let Some(index) = self.index_of(slice.partition).filter(|_| given.len() > 0) {
                offsets[index].1 = given.end;
            }
        }
        offsets
    }

    /// Whether the lane is still where a reset put it, so that nothing is stored for it.
    pub fn was_reset_to(&self, partition: Partition, offset: u64) -> bool {
        (self.index_of(partition)).is_some_and(|index| self.lanes[index].reset_to == Some(offset))
    }
}
