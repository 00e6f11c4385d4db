//! How much a consumer can process.

use rebalance_lab::sim::{ConsumerFrame, Frame, PartitionFrame};

/// In thousandths of a record each second, over all that it holds. With a thread for each
/// partition, those that keep up cannot help those that do not.
pub fn capacity(frame: &Frame, consumer: &ConsumerFrame) -> u64 {
    let each = consumer.config.capacity();
    if !consumer.config.profile().reads_partitions_in_parallel {
        return each;
    }
    let held = || consumer.owned.iter().filter_map(|it| frame.partition(*it));
    let inflow = |it: &PartitionFrame| frame.log.inflow(it.partition);
    let is_busy = |it: &PartitionFrame| inflow(it) >= each || it.waiting > inflow(it) / 500 + 1;
    let is_any_busy = held().any(is_busy);
    let pace = |it| match is_any_busy && !is_busy(it) {
        true => inflow(it),
        false => each,
    };
    held().map(pace).reduce(u64::saturating_add).unwrap_or(each)
}
