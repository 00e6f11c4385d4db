//! Which of a partition's records to draw, when there is room for only a few.

use rebalance_lab::model::CompactSort;

/// At most `room` places, around the `marks` (which are at most `end`, and the most important
/// first). `None` stands for records that are left out.
pub fn places(marks: &[u64], end: u64, room: usize) -> Vec<Option<u64>> {
    let around = |marks: &[u64], reach: u64| {
        let near = |mark: &u64| match reach {
            0 => (*mark).min(end.saturating_sub(1))..(mark + 1).min(end),
            _ => mark.saturating_sub(reach)..(mark + reach).min(end),
        };
        let mut offsets: Vec<u64> = marks.iter().chain([&end]).flat_map(near).collect();
        offsets.compact_sort();
        offsets.dedup();
        let mut next = 0;
        let places = offsets.into_iter().flat_map(|offset| {
            let gap = (std::mem::replace(&mut next, offset + 1) < offset).then_some(None);
            gap.into_iter().chain([Some(offset)])
        });
        places.collect::<Vec<_>>()
    };
    let fitting = |kept: usize| {
        let mut choices = (0..=room as u64)
            .rev()
            .map(|reach| around(&marks[..kept], reach));
        choices.find(|places| places.len() <= room)
    };
    let found = (0..=marks.len()).rev().find_map(fitting);
    found.unwrap_or_else(|| around(&[], 0))
}

/// How many places come before the line between `offset` and the record before it, if either is drawn.
pub fn places_before(places: &[Option<u64>], offset: u64) -> Option<usize> {
    let place_of = |offset| places.iter().position(|place| *place == Some(offset));
    place_of(offset).or_else(|| Some(place_of(offset.checked_sub(1)?)? + 1))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_narrow_log_keeps_its_marks_or_does_not_point_at_them() {
        let narrow = places(&[549, 300], 1585, 6);
        assert_eq!(narrow, [None, Some(300), None, Some(549), None, Some(1584)]);
        assert_eq!(places_before(&narrow, 300), Some(1));
        assert_eq!(places_before(&narrow, 1585), Some(6));
        assert_eq!(places_before(&places(&[549, 300], 1585, 4), 300), None);
    }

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
