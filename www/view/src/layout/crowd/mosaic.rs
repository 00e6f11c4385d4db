//! Partitions or consumers as cells, filled row by row, with the topics side by side.

use std::ops::Range;

use crate::layout::{Point, Rect};

const TOPIC_GAP: f64 = 6.0;
const SMALLEST_PITCH: usize = 4;
const LARGEST_PITCH: f64 = 44.0;
/// With less width than this for each, the topics share one block.
const NARROWEST_BLOCK: f64 = 44.0;
/// Cells shrink to this share of their size at most, to make a block without a ragged last row.
const TIDY_SHARE: f64 = 0.85;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Mosaic {
    pub blocks: Vec<Block>,
    /// How many partitions each cell stands for.
    pub stride: usize,
    pub pitch: f64,
    /// Between topics.
    pub gap: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Block {
    pub place: Rect,
    /// Places among all partitions.
    pub partitions: Range<usize>,
    columns: usize,
}

impl Mosaic {
    /// The largest cells that fit `room`, given each topic's number of partitions.
    pub fn new(topics: &[usize], room: Rect) -> Self {
        let all = [topics.iter().sum()];
        let counts = if Self::keeps_apart(topics.len(), room.w) {
            topics
        } else {
            &all
        };
        let pitches = SMALLEST_PITCH..=LARGEST_PITCH.min(room.h) as usize;
        let sizes = pitches.rev().map(|pitch| (pitch, 1));
        let strides = (2..=all[0]).map(|stride| (SMALLEST_PITCH, stride));
        let mut tried = (sizes.chain(strides))
            .map(|(pitch, stride)| Self::with(counts, room, pitch as f64, stride, TOPIC_GAP));
        let Some(tight) = tried.find(|mosaic| mosaic.extent().x <= room.right()) else {
            return Self::default();
        };
        if let ([count], 1) = (counts, tight.stride) {
            return Self::tidy(*count, room, tight.pitch).unwrap_or(tight);
        }
        // What is left over gives the topics' names more room.
        let spare = room.right() - tight.extent().x;
        let gap = (TOPIC_GAP + (spare / counts.len().max(1) as f64).floor()).min(24.0);
        Self::with(counts, room, tight.pitch, tight.stride, gap)
    }

    /// Whether there are several topics, and each gets a block of its own.
    pub fn keeps_apart(topics: usize, width: f64) -> bool {
        topics > 1 && topics as f64 * NARROWEST_BLOCK <= width
    }

    /// One block whose rows are all full, so that a hundred are ten by ten.
    fn tidy(count: usize, room: Rect, largest_pitch: f64) -> Option<Self> {
        let least = SMALLEST_PITCH.max((largest_pitch * TIDY_SHARE) as usize);
        (least..=largest_pitch as usize).rev().find_map(|pitch| {
            let rows = (1..=room.h as usize / pitch).rfind(|rows| count.is_multiple_of(*rows))?;
            let block = Rect::new(room.x, room.y, room.w, (rows * pitch) as f64);
            let mosaic = Self::with(&[count], block, pitch as f64, 1, TOPIC_GAP);
            (mosaic.extent().x <= room.right()).then_some(mosaic)
        })
    }

    fn with(counts: &[usize], room: Rect, pitch: f64, stride: usize, gap: f64) -> Self {
        let most_rows = ((room.h / pitch) as usize).max(1);
        let mut blocks = Vec::<Block>::new();
        for count in counts {
            let cells = count.div_ceil(stride);
            let columns = cells.div_ceil(most_rows).max(1);
            let rows = cells.div_ceil(columns);
            let x = blocks.last().map_or(room.x, |it| it.place.right() + gap);
            let first = blocks.last().map_or(0, |it| it.partitions.end);
            blocks.push(Block {
                place: Rect::new(x, room.y, columns as f64 * pitch, rows as f64 * pitch),
                partitions: first..first + count,
                columns,
            });
        }
        Self {
            blocks,
            stride,
            pitch,
            gap,
        }
    }

    /// The far corner of all its blocks.
    pub fn extent(&self) -> Point {
        let places = self.blocks.iter().map(|block| block.place);
        places.fold(Point::default(), |far, place| {
            Point::new(place.right(), far.y.max(place.bottom()))
        })
    }

    /// Each cell, with the places of its partitions.
    pub fn cells(&self) -> impl Iterator<Item = (Rect, Range<usize>)> {
        let size = self.pitch - (self.pitch / 7.0).floor().max(1.0);
        self.blocks.iter().flat_map(move |block| {
            let firsts = block.partitions.clone().step_by(self.stride);
            firsts.enumerate().map(move |(cell, first)| {
                let x = block.place.x + (cell % block.columns) as f64 * self.pitch;
                let y = block.place.y + (cell / block.columns) as f64 * self.pitch;
                let end = block.partitions.end.min(first + self.stride);
                (Rect::new(x, y, size, size), first..end)
            })
        })
    }

    pub fn at(&self, point: Point) -> Option<Range<usize>> {
        let is_under = |cell: &Rect| {
            (0.0..self.pitch).contains(&(point.x - cell.x))
                && (0.0..self.pitch).contains(&(point.y - cell.y))
        };
        self.cells().find(|(cell, _)| is_under(cell)).map(|it| it.1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_partition_has_one_cell_inside_the_room() {
        let topics: [&[usize]; 6] = [
            &[],
            &[1],
            &[120, 120, 100, 90, 70],
            &[500; 20],
            &[50; 2000],
            &[100_000],
        ];
        for (topics, width) in topics.into_iter().flat_map(|it| [(it, 330.0), (it, 900.0)]) {
            let room = Rect::new(0.0, 16.0, width, 80.0);
            let (mosaic, mut next) = (Mosaic::new(topics, room), 0);
            for (index, (cell, partitions)) in mosaic.cells().enumerate() {
                assert!(room.contains(cell) && cell.w >= 3.0, "{topics:?}: {cell:?}");
                assert_eq!(partitions.start, next);
                next = partitions.end;
                if index % 50 == 0 {
                    assert_eq!(mosaic.at(cell.centre()), Some(partitions));
                }
            }
            assert_eq!(next, topics.iter().sum::<usize>());
        }
    }

    #[test]
    fn a_hundred_are_ten_by_ten_in_a_room_that_is_nearly_square() {
        let mosaic = Mosaic::new(&[100], Rect::new(0.0, 0.0, 265.0, 215.0));
        assert_eq!(mosaic.extent(), Point::new(210.0, 210.0));
    }
}
