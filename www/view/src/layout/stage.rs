//! The stage: topics above, consumers below, and the coordinator beside or under them.

use super::cards::{full_cards, small_cards};
use super::{Grid, Rect, chip_width, columns_in, share_of, span};

pub const HEADER: f64 = 30.0;
pub const CHIP_HEIGHT: f64 = 30.0;
const COORDINATOR_WIDTH: f64 = 208.0;
const TOPIC_GAP: f64 = 24.0;
/// With more topics than this, they share one block.
pub const MOST_BLOCKS: usize = 16;
/// The coordinator's height, where it is under the consumers.
const STRIP: f64 = 128.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Spec {
    pub width: f64,
    /// It takes more if it must.
    pub height: f64,
    /// Each topic's number of partitions.
    pub topics: Vec<usize>,
    pub consumers: usize,
    pub most_held: usize,
    pub label_length: usize,
    pub has_offsets: bool,
    pub has_coordinator: bool,
    pub has_buttons: bool,
    pub is_crowd: bool,
    /// KIP-848's coordinator has more to show.
    pub has_epochs: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Detail {
    /// Named tiles, chips and links.
    #[default]
    Chips,
    /// A small cell for each partition, and a small card for each consumer.
    Cells,
    /// Room for a picture of its own.
    Crowd,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Stage {
    pub detail: Detail,
    pub height: f64,
    pub blocks: Vec<Block>,
    /// All but the coordinator.
    pub body: Rect,
    pub cards: Grid,
    /// Relative to a card's corner. `None` if a card has room only for their number.
    pub chips: Option<Grid>,
    pub has_links: bool,
    pub coordinator: Rect,
    pub is_coordinator_beside: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Block {
    pub header: Rect,
    pub tiles: Grid,
    pub count: usize,
}

impl Stage {
    pub fn new(spec: &Spec) -> Self {
        let is_coordinator_beside = spec.has_coordinator && spec.width >= 640.0;
        let width = spec.width
            - if is_coordinator_beside {
                COORDINATOR_WIDTH + 32.0
            } else {
                0.0
            };
        let strip = if is_coordinator_beside || !spec.has_coordinator {
            0.0
        } else if spec.has_epochs {
            STRIP + 28.0
        } else {
            STRIP
        };
        let mut stage = match spec.is_crowd {
            true => Self::of_crowd(spec, width, spec.height - strip),
            false => Self::of_cards(spec, width, spec.height - strip),
        };
        stage.is_coordinator_beside = is_coordinator_beside;
        let bottom = stage.body.bottom();
        if is_coordinator_beside {
            stage.height = bottom.max(244.0);
            stage.coordinator = Rect::new(
                spec.width - COORDINATOR_WIDTH,
                0.0,
                COORDINATOR_WIDTH,
                stage.height,
            );
        } else {
            stage.height = bottom + strip;
            stage.coordinator = Rect::new(0.0, bottom + 12.0, spec.width, strip - 12.0);
        }
        stage
    }

    /// Its cards are only the places that messages leave from.
    fn of_crowd(spec: &Spec, width: f64, height: f64) -> Self {
        let least = if width < 480.0 { 400.0 } else { 270.0 };
        let (height, columns) = (height.max(least), spec.consumers.max(1));
        Self {
            detail: Detail::Crowd,
            body: Rect::new(0.0, 0.0, width, height),
            cards: Grid {
                cell: Rect::new(0.0, height * 0.7, width / columns as f64, 0.0),
                gap: 0.0,
                columns,
            },
            ..Self::default()
        }
    }

    fn of_cards(spec: &Spec, width: f64, height: f64) -> Self {
        let partitions: usize = spec.topics.iter().sum();
        let detail = match (partitions, spec.consumers, spec.topics.len()) {
            (..=24, ..=8, ..=8) => Detail::Chips,
            _ => Detail::Cells,
        };
        let blocks = blocks(spec, detail, width);
        let top = blocks
            .iter()
            .map(|it| it.tiles.cell.y + it.tiles.height(it.count))
            .fold(HEADER, f64::max);
        let (cards, chips) = match detail {
            Detail::Chips => full_cards(spec, width),
            _ => small_cards(spec, width, height - top),
        };
        let has_links = detail == Detail::Chips
            && cards.columns >= spec.consumers
            && blocks
                .iter()
                .all(|it| it.header.y == 0.0 && it.count <= it.tiles.columns);
        let cards_height = cards.height(spec.consumers);
        let room = height - top - cards_height;
        let gap = if has_links {
            room.clamp(48.0, 190.0)
        } else {
            room.clamp(if detail == Detail::Chips { 18.0 } else { 12.0 }, 40.0)
        };
        Self {
            detail,
            blocks,
            body: Rect::new(0.0, 0.0, width, top + gap + cards_height),
            cards: cards.moved_to(cards.cell.x, top + gap),
            chips,
            has_links,
            ..Self::default()
        }
    }

    /// The tile of the partition at this place among all partitions.
    pub fn tile(&self, mut place: usize) -> Rect {
        for block in &self.blocks {
            if place < block.count {
                return block.tiles.at(place);
            }
            place -= block.count;
        }
        Rect::default()
    }

    pub fn chip(&self, card: usize, slot: usize) -> Option<Rect> {
        let (card, chip) = (self.cards.at(card), self.chips?.at(slot));
        Some(Rect {
            x: card.x + chip.x,
            y: card.y + chip.y,
            ..chip
        })
    }
}

/// Topics flow like words: side by side while they fit, each wrapping its own tiles.
fn blocks(spec: &Spec, detail: Detail, width: f64) -> Vec<Block> {
    let total: usize = spec.topics.iter().sum();
    let counts = if spec.topics.len() > MOST_BLOCKS {
        vec![total]
    } else {
        spec.topics.clone()
    };
    let (tile, gap) = if detail == Detail::Chips {
        let least = chip_width(spec.label_length) + if spec.has_offsets { 30.0 } else { 6.0 };
        let in_one_row = share_of(width - span(counts.len(), 0.0, TOPIC_GAP - 8.0), total, 8.0);
        let widest = counts.iter().copied().max().unwrap_or(1);
        let wrapped = share_of(
            width,
            widest.div_ceil(widest.div_ceil(columns_in(width, least, 8.0))),
            8.0,
        );
        let tile_width = if in_one_row >= least {
            in_one_row.min(220.0)
        } else {
            wrapped.min(least + 24.0)
        };
        let is_narrow = tile_width < chip_width(spec.label_length) + 84.0;
        let height = if !spec.has_offsets {
            42.0
        } else if is_narrow {
            78.0
        } else {
            62.0
        };
        (Rect::new(0.0, 0.0, tile_width, height), 8.0)
    } else {
        // Many cards need the room more.
        let band = if spec.consumers > 15 && spec.has_buttons {
            42.0
        } else {
            76.0
        };
        let pitch = (width * band / total.max(1) as f64)
            .sqrt()
            .clamp(5.0, 26.0)
            .floor();
        let gap = (pitch / 7.0).floor().max(1.0);
        (Rect::new(0.0, 0.0, pitch - gap, pitch - gap), gap)
    };
    let (mut blocks, mut x, mut y, mut line_bottom) = (Vec::new(), 0.0, 0.0, 0.0_f64);
    for count in counts {
        let tiles = Grid::fitting(tile, gap, width);
        let block_width = span(count.min(tiles.columns), tile.w, gap)
            .max(if detail == Detail::Chips { 0.0 } else { 96.0 });
        if x > 0.0 && x + block_width > width + 0.1 {
            (x, y) = (0.0, line_bottom + 8.0);
        }
        let tiles = tiles.moved_to(x, y + HEADER);
        blocks.push(Block {
            header: Rect::new(x, y, block_width, HEADER - 6.0),
            tiles,
            count,
        });
        (x, line_bottom) = (
            x + block_width + TOPIC_GAP,
            line_bottom.max(y + HEADER + tiles.height(count)),
        );
    }
    if y == 0.0 && detail == Detail::Chips {
        let shift = (width - (x - TOPIC_GAP)).max(0.0) / 2.0;
        for block in &mut blocks {
            block.header.x += shift;
            block.tiles.cell.x += shift;
        }
    }
    blocks
}

#[cfg(test)]
mod tests {
    use super::*;

    fn spec(width: f64, topics: &[usize], consumers: usize) -> Spec {
        Spec {
            width,
            height: 300.0,
            topics: topics.to_vec(),
            consumers,
            most_held: topics.iter().sum::<usize>().div_ceil(consumers.max(2) - 1),
            label_length: 2,
            has_offsets: consumers.is_multiple_of(2),
            has_coordinator: true,
            has_buttons: true,
            is_crowd: false,
            has_epochs: false,
        }
    }

    #[test]
    fn nothing_overlaps_or_leaves_the_stage_at_any_size() {
        let topics: [&[usize]; 8] = [
            &[],
            &[1],
            &[2, 2],
            &[8],
            &[1, 7, 3],
            &[24],
            &[100],
            &[10; 20],
        ];
        for (width, topics) in [326.0, 600.0, 810.0, 1300.0]
            .into_iter()
            .flat_map(|it| topics.map(|topics| (it, topics)))
        {
            for consumers in [0, 1, 2, 3, 5, 8, 20, 24] {
                let spec = spec(width, topics, consumers);
                let stage = Stage::new(&spec);
                let tiles = (0..topics.iter().sum()).map(|place| stage.tile(place));
                let cards = (0..consumers).map(|index| stage.cards.at(index));
                let headers = stage.blocks.iter().map(|block| block.header);
                let boxes: Vec<Rect> = tiles
                    .chain(cards)
                    .chain(headers)
                    .chain([stage.coordinator])
                    .collect();
                for (index, it) in boxes.iter().enumerate() {
                    assert!(
                        Rect::new(0.0, 0.0, width, stage.height).contains(*it),
                        "{spec:?}: {it:?}"
                    );
                    assert!(
                        !boxes[..index].iter().any(|other| other.overlaps(*it)),
                        "{spec:?}: {it:?}"
                    );
                }
                if let Some(last) = stage.chip(0, spec.most_held.max(1) - 1) {
                    assert!(stage.cards.at(0).contains(last), "{spec:?}");
                }
            }
        }
    }

    #[test]
    fn a_classroom_has_links_even_on_a_phone() {
        assert!(
            [326.0, 810.0]
                .iter()
                .all(|width| Stage::new(&spec(*width, &[2, 2], 3)).has_links)
        );
    }
}
