//! Where the timeline's marks go. Those that would cover each other become one, and add up.

use super::Rect;
use rebalance_lab::model::CompactSort;

#[derive(Clone, Debug, PartialEq)]
pub struct Pill {
    pub place: Rect,
    pub repeated: u64,
    pub skipped: u64,
    /// It has room for its longer words.
    pub is_wide: bool,
    /// The places of its marks in the frame's list.
    pub marks: Vec<usize>,
}

/// `width` is what a pill with so many repeated and skipped records needs. None passes `right`.
pub fn merge(
    singles: impl Iterator<Item = Pill>,
    right: f64,
    width: impl Fn(u64, u64) -> f64,
) -> Vec<Pill> {
    let mut pills: Vec<Pill> = Vec::new();
    for mut pill in singles {
        loop {
            pill.place.w = width(pill.repeated, pill.skipped);
            pill.place.x = pill.place.x.min(right - pill.place.w);
            let Some(index) = pills.iter().position(|it| it.place.overlaps(pill.place)) else {
                break;
            };
            let mut earlier = pills.swap_remove(index);
            earlier.repeated += pill.repeated;
            earlier.skipped += pill.skipped;
            earlier.marks.append(&mut pill.marks);
            pill = earlier;
        }
        pills.push(pill);
    }
    pills.compact_sort_by_key(|it| it.marks[0]);
    pills
}

/// Gives each pill its wider `width`, unless it would then pass `right` or cover another.
pub fn widen(pills: &mut [Pill], right: f64, width: impl Fn(u64, u64) -> f64) {
    for index in 0..pills.len() {
        let pill = &pills[index];
        let wide = Rect {
            w: width(pill.repeated, pill.skipped),
            ..pill.place
        };
        // It overlaps itself.
        let covered = pills.iter().filter(|other| other.place.overlaps(wide));
        if wide.right() <= right && covered.count() == 1 {
            pills[index].place = wide;
            pills[index].is_wide = true;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn merged(singles: &[(f64, f64, u64, u64)]) -> Vec<(u64, u64, usize)> {
        let single = |(mark, &(x, y, repeated, skipped))| Pill {
            place: Rect::new(x, y, 0.0, 16.0),
            repeated,
            skipped,
            is_wide: false,
            marks: vec![mark],
        };
        let width = |repeated: u64, skipped: u64| 40.0 * (repeated.min(1) + skipped.min(1)) as f64;
        let pills = merge(singles.iter().enumerate().map(single), 500.0, width);
        let totals = |it: &Pill| (it.repeated, it.skipped, it.marks.len());
        pills.iter().map(totals).collect()
    }

    #[test]
    fn marks_that_overlap_add_up_and_others_stay_apart() {
        let singles = [
            (100.0, 0.0, 20, 0),
            (110.0, 0.0, 500, 0),
            (110.0, 20.0, 7, 0),
        ];
        assert_eq!(merged(&singles), [(520, 0, 2), (7, 0, 1)]);
    }

    #[test]
    fn only_a_pill_with_room_is_widened() {
        let mut pills = [100.0, 150.0, 450.0].map(|x| Pill {
            place: Rect::new(x, 0.0, 40.0, 16.0),
            repeated: 1,
            skipped: 0,
            is_wide: false,
            marks: Vec::new(),
        });
        widen(&mut pills, 500.0, |_, _| 90.0);
        assert_eq!(pills.map(|pill| pill.place.w), [40.0, 90.0, 40.0]);
    }

    #[test]
    fn a_pill_that_grows_takes_in_the_one_that_it_then_covers() {
        let singles = [(100.0, 0.0, 1, 0), (160.0, 0.0, 2, 0), (105.0, 0.0, 0, 4)];
        assert_eq!(merged(&singles), [(3, 4, 3)]);
    }
}
