//! What a finished rebalance came to.

use rebalance_lab::model::{ConsumerId, Strategy};
use rebalance_lab::playback::Change;

pub fn idle(change: &Change) -> Vec<ConsumerId> {
    change
        .after
        .iter()
        .filter(|(_, share)| share.is_empty())
        .map(|(id, _)| *id)
        .collect()
}

pub fn keeps_reading(strategy: Strategy) -> bool {
    strategy.is_cooperative() || strategy.is_server_side()
}

/// How many members had partitions before, and are still members.
pub fn survivors(change: &Change) -> usize {
    change
        .before
        .iter()
        .filter(|(id, share)| change.after.contains_key(id) && !share.is_empty())
        .count()
}
