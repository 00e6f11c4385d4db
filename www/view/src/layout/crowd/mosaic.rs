//! Partitions as cells, filled column by column, with the topics side by side.

use std::ops::Range;

use crate::layout::{Point, Rect};

const TOPIC_GAP: f64 = 6.0;
const PITCHES: Range<usize> = 4..19;
/// With less width than this for each, the topics share one block.
const NARROWEST_BLOCK: f64 = 22.0;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Mosaic {
    pub blocks: Vec<Block>,
    /// How many partitions each cell stands for.
    pub stride: usize,
    pub pitch: f64,
    /// Between topics.
    pub gap: f64,
    rows: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Block {
    pub place: Rect,
    /// Places among all partitions.
    pub partitions: Range<usize>,
}

impl Mosaic {
    /// The largest cells that fit `room`, given each topic's number of partitions.
    pub fn new(topics: &[usize], room: Rect) -> Self {
        let all = [topics.iter().sum()];
        let is_cramped = topics.len() as f64 * NARROWEST_BLOCK > room.w;
        let counts = if is_cramped { &all } else { topics };
        let sizes = PITCHES.rev().map(|pitch| (pitch, 1));
        let strides = (2..=all[0]).map(|stride| (PITCHES.start, stride));
        let mut tried = (sizes.chain(strides))
            .map(|(pitch, stride)| Self::with(counts, room, pitch as f64, stride, TOPIC_GAP));
        let fits = |it: &Self| {
            it.blocks
                .last()
                .is_none_or(|it| it.place.right() <= room.right())
        };
        let Some(tight) = tried.find(fits) else {
            return Self::default();
        };
        // What is left over gives the topics' names more room.
        let spare = tight
            .blocks
            .last()
            .map_or(0.0, |it| room.right() - it.place.right());
        let gap = (TOPIC_GAP + (spare / counts.len().max(1) as f64).floor()).min(24.0);
        Self::with(counts, room, tight.pitch, tight.stride, gap)
    }

    fn with(counts: &[usize], room: Rect, pitch: f64, stride: usize, gap: f64) -> Self {
        let rows = ((room.h / pitch) as usize).max(1);
        let (mut x, mut first, mut blocks) = (room.x, 0, Vec::new());
        for count in counts {
            let cells = count.div_ceil(stride);
            let (across, down) = (cells.div_ceil(rows) as f64, cells.min(rows) as f64);
            let place = Rect::new(x, room.y, across * pitch, down * pitch);
            blocks.push(Block {
                place,
                partitions: first..first + count,
            });
            (x, first) = (place.right() + gap, first + count);
        }
        Self {
            blocks,
            stride,
            pitch,
            gap,
            rows,
        }
    }

    /// Each cell, with the places of its partitions.
    pub fn cells(&self) -> impl Iterator<Item = (Rect, Range<usize>)> {
        self.blocks.iter().flat_map(move |block| {
            let (all, size) = (
                block.partitions.clone(),
                self.pitch - (self.pitch / 7.0).floor().max(1.0),
            );
            all.clone()
                .step_by(self.stride)
                .enumerate()
                .map(move |(cell, first)| {
                    let x = block.place.x + (cell / self.rows) as f64 * self.pitch;
                    let y = block.place.y + (cell % self.rows) as f64 * self.pitch;
                    (
                        Rect::new(x, y, size, size),
                        first..all.end.min(first + self.stride),
                    )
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
}
