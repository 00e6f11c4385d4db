//! Records that have piled up, and that their consumers are now working off.

use rebalance_lab::model::Millis;
use rebalance_lab::model::time::SECOND;
use rebalance_lab::sim::{ConsumerFrame, Frame};

/// Records that arrived within this time are only on their way.
const IN_TRANSIT: Millis = 2 * SECOND;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pile {
    /// How long its records took to arrive, at the present rate.
    pub depth: Millis,
    /// About how long until it is gone.
    pub drains_in: Millis,
}

impl Pile {
    /// The one that will take longest, of those that shrink.
    pub(super) fn slowest(frame: &Frame) -> Option<Self> {
        let piles = frame.consumers.iter().filter_map(|it| Self::of(frame, it));
        piles.max_by_key(|pile| pile.drains_in)
    }

    fn of(frame: &Frame, consumer: &ConsumerFrame) -> Option<Self> {
        let (mut records, mut repeats, mut arriving) = (0, 0, 0);
        for partition in consumer.owned.iter().filter_map(|it| frame.partition(*it)) {
            if partition.is_read && partition.owner == Some(consumer.id) {
                // However slow the topic, one record may be in hand.
                records += partition.waiting.saturating_sub(1) + partition.to_repeat;
                repeats += partition.to_repeat;
                arriving += frame.log.inflow(partition.partition);
            }
        }
        // Rates are in thousandths of a record each second.
        let time_at = |rate: u64| records.saturating_mul(1000 * SECOND).div_ceil(rate.max(1));
        let spare = super::capacity(frame, consumer).saturating_sub(arriving);
        let pile = Self {
            depth: time_at(arriving),
            drains_in: time_at(spare),
        };
        (spare > 0 && (repeats > 0 || pile.depth > IN_TRANSIT)).then_some(pile)
    }
}
