//! A set of offsets, kept as ranges.

use std::ops::Range;

/// Usually one range from 0, which needs no allocation.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct OffsetSet {
    end: u64,
    /// Below `end`, in order, and never touching each other.
    holes: Box<[Range<u64>]>,
}

impl OffsetSet {
    /// One past the highest offset in the set.
    pub fn end(&self) -> u64 {
        self.end
    }

    pub fn count(&self) -> u64 {
        self.count_from(0)
    }

    pub fn count_from(&self, offset: u64) -> u64 {
        let above = |range: &Range<u64>| range.end.saturating_sub(range.start.max(offset));
        above(&(0..self.end)) - self.holes.iter().map(above).sum::<u64>()
    }

    pub fn first_missing(&self) -> u64 {
        self.holes.first().map_or(self.end, |hole| hole.start)
    }

    pub fn has_all_below(&self, offset: u64) -> bool {
        offset <= self.end && self.holes.first().is_none_or(|hole| offset <= hole.start)
    }

    /// Splits a range into pieces, and says of each whether it is in the set.
    pub fn pieces(&self, range: Range<u64>) -> Vec<(Range<u64>, bool)> {
        let (mut pieces, mut from) = (Vec::new(), range.start);
        let first = self.holes.partition_point(|hole| hole.end <= range.start);
        for hole in self.holes[first..].iter().chain([&(self.end..u64::MAX)]) {
            for (boundary, is_in) in [(hole.start, true), (hole.end, false)] {
                let to = boundary.clamp(from, range.end);
                pieces.extend((from < to).then_some((from..to, is_in)));
                from = to;
            }
            if from == range.end {
                break;
            }
        }
        pieces
    }

    pub fn missing(&self, range: Range<u64>) -> impl Iterator<Item = Range<u64>> + use<> {
        self.pieces(range)
            .into_iter()
            .filter(|(_, is_in)| !is_in)
            .map(|(piece, _)| piece)
    }

    pub fn insert(&mut self, range: Range<u64>) {
        if range.is_empty() {
            return;
        }
        if range.start > self.end {
            let mut holes = std::mem::take(&mut self.holes).into_vec();
            holes.reserve_exact(1);
            holes.push(self.end..range.start);
            self.holes = holes.into();
        } else if self.holes.last().is_some_and(|last| range.start < last.end) {
            let rests = self.holes.iter().flat_map(|hole| {
                [
                    hole.start..hole.end.min(range.start),
                    hole.start.max(range.end)..hole.end,
                ]
            });
            self.holes = Vec::from_iter(rests.filter(|rest| !rest.is_empty())).into();
        }
        self.end = self.end.max(range.end);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Draws;

    #[test]
    fn agrees_with_one_flag_for_each_offset() {
        for seed in 0..300 {
            let mut draws = Draws::new(seed, &[], 0);
            let (mut set, mut flags) = (OffsetSet::default(), [false; 70]);
            for _ in 0..12 {
                let start = draws.between(0, 60);
                let range = start..start + draws.between(0, 9);
                set.insert(range.clone());
                range.for_each(|offset| flags[offset as usize] = true);
                let from = draws.between(0, 69);
                let pieces = set.pieces(from..70).into_iter();
                let listed: Vec<bool> = pieces
                    .flat_map(|(piece, is_in)| piece.map(move |_| is_in))
                    .collect();
                assert_eq!(listed, flags[from as usize..]);
                assert_eq!(
                    set.count_from(from),
                    listed.iter().filter(|it| **it).count() as u64
                );
                assert_eq!(
                    set.has_all_below(from),
                    flags[..from as usize].iter().all(|it| *it)
                );
            }
        }
    }
}
