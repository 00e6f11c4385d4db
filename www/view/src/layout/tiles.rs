//! The stage's partitions: topics flow like words, and each wraps its own tiles.

use super::stage::Spec;
use super::{Grid, Point, Rect, chip_width, columns_in, share_of, span};

/// A topic's name, and under it the room for the pipe.
pub const HEADER: f64 = 24.0;
pub const PIPE: f64 = 24.0;
/// With more topics than this, they share one block.
const MOST_BLOCKS: usize = 16;
const GAP: f64 = 8.0;
const LINE: f64 = 17.0;
/// The lag, and the offset bar.
const OFFSETS: f64 = 36.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Block {
    pub header: Option<Rect>,
    pub tiles: Grid,
    /// From one row to the next, which leaves room for a pipe.
    pub row_gap: f64,
    pub count: usize,
}

/// The parts of a named tile.
pub struct Tile {
    pub label: Rect,
    pub count: Rect,
    pub is_count_beside: bool,
    pub pile: Rect,
    /// The lag, and the offset bar.
    pub offsets: Option<(Rect, Rect)>,
}

/// Places for dots, filled row by row from the bottom.
#[derive(Clone, Copy)]
pub struct Heap {
    first: Point,
    pub pitch: f64,
    pub columns: usize,
    pub room: usize,
}

impl Block {
    pub fn tile(&self, index: usize) -> Rect {
        let row = (index / self.tiles.columns) as f64;
        let shift = Point::new(0.0, row * (self.row_gap - self.tiles.gap));
        self.tiles.at(index).moved_by(shift)
    }
}

impl Tile {
    pub fn within(tile: Rect, label_length: usize, has_offsets: bool, highest_count: u64) -> Self {
        // What "390 waiting" needs, or "1,234 waiting".
        let for_words = if highest_count < 1000 { 86.0 } else { 99.0 };
        let padding = if tile.w < 70.0 { 2.0 } else { 5.0 };
        let inner = Rect::new(
            tile.x + padding,
            tile.y + 4.0,
            tile.w - 2.0 * padding,
            tile.h - 10.0,
        );
        let name = Rect {
            w: (label_width(label_length) - 8.0).min(inner.w),
            h: 20.0,
            ..inner
        };
        let beside = inner.either_side_of(name, 0.0).1;
        // A second line is taken only if it lets the figure have its word, and the pile can spare it.
        let is_worth_a_line = beside.w < for_words && inner.w >= for_words && tile.h >= 76.0;
        let is_count_beside = !is_worth_a_line && beside.w >= for_words - 54.0;
        let (label, count) = match is_count_beside {
            true => (
                name,
                Rect {
                    h: name.h,
                    ..beside
                },
            ),
            false => (
                Rect { w: inner.w, ..name },
                Rect::new(inner.x, name.bottom(), inner.w, LINE),
            ),
        };
        let floor = inner.bottom() - if has_offsets { OFFSETS } else { 0.0 };
        let offsets = (
            Rect::new(inner.x, floor + 1.0, inner.w, LINE),
            Rect::new(inner.x + 3.0, inner.bottom() - 13.0, inner.w - 6.0, 9.0),
        );
        Self {
            label,
            count,
            is_count_beside,
            pile: Rect::new(
                inner.x,
                count.bottom() + 1.0,
                inner.w,
                floor - count.bottom() - 1.0,
            ),
            offsets: has_offsets.then_some(offsets),
        }
    }
}

impl Heap {
    /// With dots as large as leaves room for so many.
    pub fn new(place: Rect, dots: usize) -> Self {
        let pitches = (8..=30).rev().map(|halves| f64::from(halves) / 2.0);
        let roomy = pitches
            .map(|pitch| Self::at_pitch(place, pitch))
            .find(|heap| heap.room >= dots);
        roomy.unwrap_or_else(|| Self::at_pitch(place, 4.0))
    }

    /// Dots shrink only so far that a ring can still be made out.
    pub fn in_a_row(place: Rect, dots: usize) -> Self {
        Self::at_pitch(place, (place.w / dots as f64).clamp(10.0, place.h))
    }

    fn at_pitch(place: Rect, pitch: f64) -> Self {
        let columns = columns_in(place.w, pitch, 0.0);
        let rows = columns_in(place.h, pitch, 0.0);
        let first = match rows {
            1 => Point::new(place.x + pitch / 2.0, place.centre().y),
            _ => Point::new(
                place.centre().x - (columns - 1) as f64 * pitch / 2.0,
                place.bottom() - pitch / 2.0,
            ),
        };
        Self {
            first,
            pitch,
            columns,
            room: columns * rows,
        }
    }

    /// Row by row from the top.
    pub fn hanging_at(&self, index: usize) -> Point {
        let (column, row) = (index % self.columns, index / self.columns);
        self.at(self.room - (row + 1) * self.columns + column)
    }

    pub fn at(&self, index: usize) -> Point {
        let (column, row) = (index % self.columns, index / self.columns);
        Point::new(
            self.first.x + column as f64 * self.pitch,
            self.first.y - row as f64 * self.pitch,
        )
    }
}

fn label_width(length: usize) -> f64 {
    length as f64 * 8.4 + 12.0
}

fn gaps(spec: &Spec) -> (f64, f64) {
    match spec.width < 400.0 {
        true => (4.0, 8.0),
        false => (GAP, 20.0),
    }
}

fn least_width(spec: &Spec) -> f64 {
    label_width(spec.label_length) + if spec.cast.offsets { 30.0 } else { 4.0 }
}

fn width_in_one_row(spec: &Spec, width: f64) -> f64 {
    let (gap, topic_gap) = gaps(spec);
    let between_topics = spec.topics.len().saturating_sub(1) as f64 * (topic_gap - gap);
    share_of(width - between_topics, spec.topics.iter().sum(), gap)
}

/// Whether all tiles fit side by side, none narrower than `least`.
pub(super) fn fit_one_row(spec: &Spec, width: f64, least: f64) -> bool {
    width_in_one_row(spec, width) >= least_width(spec).max(least)
}

pub(super) fn least_height(spec: &Spec) -> f64 {
    match spec.cast {
        cast if cast.offsets => 62.0 + OFFSETS,
        cast if cast.is_compact => 58.0,
        _ => 70.0,
    }
}

/// The room above each row of named tiles.
pub(super) fn pipe(spec: &Spec) -> f64 {
    if spec.cast.is_compact {
        PIPE * 0.6
    } else {
        PIPE
    }
}

pub(super) fn named(spec: &Spec, room: Rect, height: f64) -> Vec<Block> {
    let (gap, least) = (gaps(spec).0, least_width(spec));
    let is_one_row = fit_one_row(spec, room.w, 0.0);
    let width = if is_one_row {
        width_in_one_row(spec, room.w).min(190.0)
    } else {
        let widest = spec.topics.iter().copied().max().unwrap_or(1);
        let rows = widest.div_ceil(columns_in(room.w, least.max(44.0), gap));
        share_of(room.w, widest.div_ceil(rows), gap).min(chip_width(spec.label_length) + 50.0)
    };
    let mut blocks = flow(
        spec,
        room,
        Rect::new(0.0, 0.0, width, height),
        gap,
        pipe(spec),
    );
    if let Some(last) = blocks.last().filter(|_| is_one_row) {
        let spare = room.right() - last.tile(last.count - 1).right();
        let shift = Point::new(spare.max(0.0) / 2.0, 0.0);
        for block in &mut blocks {
            block.header = block.header.map(|header| header.moved_by(shift));
            block.tiles.cell = block.tiles.cell.moved_by(shift);
        }
    }
    blocks
}

pub(super) fn squares(spec: &Spec, room: Rect) -> Vec<Block> {
    // Many cards need the room more.
    let band = if spec.consumers > 15 && spec.has_buttons {
        52.0
    } else {
        76.0
    };
    let total: usize = spec.topics.iter().sum();
    let pitch = (room.w * band / total.max(1) as f64)
        .sqrt()
        .clamp(5.0, 40.0)
        .floor();
    let gap = (pitch / 7.0).floor().max(1.0);
    flow(
        spec,
        room,
        Rect::new(0.0, 0.0, pitch - gap, pitch - gap),
        gap,
        0.0,
    )
}

fn flow(spec: &Spec, room: Rect, tile: Rect, gap: f64, pipe: f64) -> Vec<Block> {
    let counts = match spec.topics.len() > MOST_BLOCKS {
        true => vec![spec.topics.iter().sum()],
        false => spec.topics.clone(),
    };
    let has_headers = !spec.cast.is_compact;
    let above = pipe + if has_headers { HEADER } else { 0.0 };
    let least = if pipe == 0.0 && has_headers {
        96.0
    } else {
        0.0
    };
    let mut blocks = Vec::new();
    let mut corner = room.point(0.0, 0.0);
    for count in counts {
        let tiles = Grid::fitting(tile, gap, room.w);
        let width = span(count.min(tiles.columns), tile.w, gap).max(least);
        if corner.x > room.x && corner.x + width > room.right() + 0.1 {
            corner = Point::new(room.x, bottom(&blocks, room) + 4.0);
        }
        blocks.push(Block {
            header: has_headers.then(|| Rect::new(corner.x, corner.y, width, HEADER - 2.0)),
            tiles: tiles.moved_to(corner.x, corner.y + above),
            row_gap: gap.max(pipe),
            count,
        });
        corner.x += width + gaps(spec).1;
    }
    blocks
}

pub(super) fn bottom(blocks: &[Block], room: Rect) -> f64 {
    let ends = blocks
        .iter()
        .map(|block| block.tile(block.count - 1).bottom());
    ends.fold(room.y, f64::max)
}

/// How many tiles there are from top to bottom.
pub(super) fn rows(blocks: &[Block]) -> usize {
    let lines = blocks.chunk_by(|a, b| a.tiles.cell.y == b.tiles.cell.y);
    let rows_of = |block: &Block| block.count.div_ceil(block.tiles.columns);
    let rows = lines.filter_map(|line| line.iter().map(rows_of).max());
    rows.sum::<usize>().max(1)
}
