//! Which of a partition's records to draw, when there is room for only a few.

use rebalance_lab::model::CompactSort;

/// At most `room` places, around the `marks` (which are at most `end`). `None` stands for records
/// that are left out.
pub fn places(marks: &[u64], end: u64, room: usize) -> Vec<Option<u64>> {
    let around = |reach: u64| {
        let near = marks
            .iter()
            .chain([&end])
            .flat_map(|mark| mark.saturating_sub(reach)..(mark + reach).min(end));
        let mut offsets: Vec<u64> = near.collect();
        offsets.compact_sort();
        offsets.dedup();
        let mut next = 0;
        let places = offsets.into_iter().flat_map(|offset| {
            let gap = (std::mem::replace(&mut next, offset + 1) < offset).then_some(None);
            gap.into_iter().chain([Some(offset)])
        });
        places.collect::<Vec<_>>()
    };
    (1..=room as u64)
        .rev()
        .map(around)
        .find(|places| places.len() <= room)
        .unwrap_or_else(|| {
            // Without room for the marks, the newest records.
            let newest = end.saturating_sub(room.max(2) as u64 - 1)..end;
            [None].into_iter().chain(newest.map(Some)).collect()
        })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_short_log_is_whole_and_a_long_one_keeps_its_marks_and_its_end() {
        assert_eq!(places(&[0], 3, 8), [Some(0), Some(1), Some(2)]);
        assert_eq!(places(&[3, 5], 6, 3), [None, Some(4), Some(5)]);
        let long = places(&[50], 900, 8);
        assert_eq!(
            long,
            [
                None,
                Some(48),
                Some(49),
                Some(50),
                Some(51),
                None,
                Some(898),
                Some(899)
            ]
        );
    }
}
