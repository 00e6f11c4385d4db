//! Sorts the slots of a repeating cycle into buckets, so that counting records is arithmetic.
//!
//! Record `i` is in slot `i` mod the cycle's length. A bucket is a partition or a key.

#[derive(Debug)]
pub(super) struct Buckets {
    /// Every slot, by bucket and then in order.
    slots: Vec<u32>,
    /// Where each bucket begins in `slots`, and where the last one ends.
    starts: Vec<u32>,
    /// Where nearly all are empty: the others, which alone are then in `starts`.
    filled: Option<Vec<u32>>,
}

impl Buckets {
    pub fn new(count: u32, bucket_of_slot: &[u32]) -> Self {
        let mut starts = vec![0; count as usize + 1];
        for &bucket in bucket_of_slot {
            starts[bucket as usize] += 1;
        }
        for bucket in 1..starts.len() {
            starts[bucket] += starts[bucket - 1];
        }
        // Filling from the back turns each bucket's end into its start.
        let mut slots = vec![0; bucket_of_slot.len()];
        for (slot, &bucket) in bucket_of_slot.iter().enumerate().rev() {
            starts[bucket as usize] -= 1;
            slots[starts[bucket as usize] as usize] = slot as u32;
        }
        let filled = (count as usize > 4 * slots.len() + 4096).then(|| {
            let mut filled = Vec::from_iter(slots.iter().map(|it| bucket_of_slot[*it as usize]));
            filled.dedup();
            starts.dedup();
            starts.shrink_to_fit();
            filled
        });
        Self {
            slots,
            starts,
            filled,
        }
    }

    pub fn cycle_length(&self) -> u64 {
        self.slots.len() as u64
    }

    pub fn slots(&self, bucket: u32) -> &[u32] {
        let place =
            (self.filled.as_ref()).map_or(Ok(bucket as usize), |it| it.binary_search(&bucket));
        place.map_or(&[], |it| {
            &self.slots[self.starts[it] as usize..self.starts[it + 1] as usize]
        })
    }

    /// How many of the first `records` are in the bucket.
    pub fn count(&self, bucket: u32, records: u64) -> u64 {
        let (slots, length) = (self.slots(bucket), self.cycle_length());
        let begun = slots.partition_point(|&slot| u64::from(slot) < records % length);
        records / length * slots.len() as u64 + begun as u64
    }

    /// The index of the bucket's record that has `earlier` before it. `None` if it gets none.
    pub fn nth(&self, bucket: u32, earlier: u64) -> Option<u64> {
        let slots = self.slots(bucket);
        let cycles = earlier.checked_div(slots.len() as u64)?;
        let slot = slots[(earlier % slots.len() as u64) as usize];
        Some(cycles * self.cycle_length() + u64::from(slot))
    }
}
