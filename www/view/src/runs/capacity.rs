//! How much a consumer can process.

use rebalance_lab::sim::ConsumerFrame;

/// In thousandths of a record each second, over all that it holds.
pub fn capacity(consumer: &ConsumerFrame) -> u64 {
    let threads = match consumer.config.profile().reads_partitions_in_parallel {
        true => consumer.owned.len().max(1) as u64,
        false => 1,
    };
    consumer.config.capacity().saturating_mul(threads)
}
