//! The stage: records come from the producer at the top, wait in partitions, and go down to the
//! consumers. The coordinator is beside or above them.

mod pods;
#[cfg(test)]
mod tests;
mod ways;

pub use pods::{PodCount, PodParts};
pub use ways::along_link;

use super::cards::{Card, full_cards, least_full_width, least_small_width, small_cards};
use super::tiles::{self, Block, HEADER};
use super::{Grid, Point, Rect};

/// The columns either side of the partitions.
const PRODUCER: f64 = 128.0;
const COORDINATOR: f64 = 150.0;
/// A coordinator that shows its states or its members has a column of its own.
const COLUMN: f64 = 224.0;
const GAP: f64 = 14.0;
/// The room for the pipe that comes down from a producer above the partitions.
const SPINE: f64 = 16.0;
const LINE: f64 = 20.0;
/// The key in one line, with its counts.
const KEY: f64 = 420.0;
/// Between the group's outline and its cards.
const OUTLINE: f64 = 9.0;

/// What a stage has besides its partitions and consumers.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Cast {
    pub coordinator: bool,
    /// The coordinator's state machine, and the names of messages.
    pub states: bool,
    /// The coordinator's countdown, which would answer a lesson's question.
    pub waits: bool,
    /// Offset bars and lag; with buttons, the event list too.
    pub offsets: bool,
    /// The group's outline and name, and the trays.
    pub group: bool,
    /// It is one of several, and leaves the producer, the topics' names and the key to the page.
    pub is_compact: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Spec {
    pub width: f64,
    /// It takes more if it must.
    pub height: f64,
    /// Each topic's number of partitions.
    pub topics: Vec<usize>,
    pub consumers: usize,
    pub pods: Option<PodCount>,
    pub most_held: usize,
    pub label_length: usize,
    /// That of the longest consumer's name.
    pub name_width: f64,
    pub cast: Cast,
    pub has_buttons: bool,
    pub is_crowd: bool,
    /// KIP-848's coordinator has a table of members.
    pub has_epochs: bool,
    /// Each card says which protocol it speaks.
    pub has_tags: bool,
    /// Every part is as low as it can be. `Stage::new` resorts to this by itself.
    pub is_tight: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Detail {
    /// Named partitions, with their records as dots.
    #[default]
    Dots,
    /// A square for each partition, and a small card for each consumer.
    Squares,
    /// Room for a picture of its own.
    Crowd,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Stage {
    pub detail: Detail,
    pub height: f64,
    pub producer: Option<Rect>,
    /// Where the pipe starts.
    pub source: Point,
    /// How far above a tile it runs.
    drop: f64,
    /// What a dot stands for.
    pub key: Option<Rect>,
    /// Its plain words.
    pub coordinator: Option<Rect>,
    /// Its states, members and events.
    pub workings: Option<Rect>,
    pub blocks: Vec<Block>,
    /// The partitions and the consumers.
    pub body: Rect,
    pub group: Option<Rect>,
    /// Or the pods that hold them.
    pub cards: Grid,
    pub pod: Option<PodParts>,
    /// The parts of each, from its corner.
    pub card: Card,
    pub has_links: bool,
}

impl Cast {
    /// For the playground, and for a slide that says no more.
    pub const USUAL: Self = Self {
        coordinator: true,
        states: false,
        waits: true,
        offsets: false,
        group: true,
        is_compact: false,
    };
}

impl Spec {
    pub(super) fn partitions(&self) -> usize {
        self.topics.iter().sum()
    }

    /// All but the coordinator's column, if it has one.
    fn body_width(&self) -> f64 {
        match self.has_workings() && self.width >= 640.0 {
            true => self.width - COLUMN - 2.0 * GAP,
            false => self.width,
        }
    }

    fn has_outline(&self) -> bool {
        self.cast.group && !self.cast.is_compact && self.consumers > 0
    }

    fn has_workings(&self) -> bool {
        self.cast.coordinator && !self.cast.is_compact && (self.cast.states || self.has_epochs)
    }
}

impl Stage {
    /// With dots, unless there are too many partitions or consumers for that in this room.
    pub fn new(spec: &Spec) -> Self {
        if spec.is_crowd {
            return Self::in_detail(spec, Detail::Crowd);
        }
        let spine = if spec.cast.is_compact { 0.0 } else { SPINE };
        let is_small = spec.partitions() <= 24 && spec.consumers <= 8 && spec.topics.len() <= 8;
        let fits = is_small && tiles::fit_one_row(spec, spec.body_width() - spine);
        let dots = fits.then(|| Self::with_dots(spec));
        // Cards in several rows would put the cause and its effect on different screens.
        let dots =
            dots.filter(|stage| stage.has_links || stage.body.bottom() <= spec.height * 1.25);
        dots.unwrap_or_else(|| Self::in_detail(spec, Detail::Squares))
    }

    /// A page can scroll, but a slide would have to shrink a stage that is too tall.
    fn with_dots(spec: &Spec) -> Self {
        let roomy = Self::in_detail(spec, Detail::Dots);
        if spec.has_buttons || spec.cast.is_compact || roomy.height <= spec.height + 0.5 {
            return roomy;
        }
        let tight = Spec {
            is_tight: true,
            ..spec.clone()
        };
        Self::in_detail(&tight, Detail::Dots)
    }

    fn in_detail(spec: &Spec, detail: Detail) -> Self {
        let mut stage = Self {
            detail,
            drop: tiles::pipe(spec) * 0.7,
            ..Self::default()
        };
        let width = spec.body_width();
        let has_column = width < spec.width;
        let has_box = spec.cast.coordinator && !has_column;
        let flanks = PRODUCER + GAP + if has_box { COORDINATOR + GAP } else { 0.0 };
        let is_flanked = stage.detail == Detail::Dots
            && !spec.cast.is_compact
            && !spec.topics.is_empty()
            && tiles::width_in_one_row(spec, width - flanks)
                >= tiles::label_width(spec.label_length).max(62.0);
        let room = match is_flanked {
            true => Rect::new(PRODUCER + GAP, 0.0, width - flanks, 0.0),
            false => stage.add_band(spec, width, has_box),
        };
        let needs_key = stage.detail == Detail::Dots && !is_flanked && !spec.cast.is_compact;
        let shares_outline = spec.has_outline() && width >= 740.0;
        let beside_producer = stage
            .producer
            .filter(|_| needs_key && has_column && !shares_outline && width >= 480.0);
        let key_line = if needs_key && !shares_outline && beside_producer.is_none() {
            LINE
        } else {
            0.0
        };
        let strip = match spec.has_workings() && !has_column {
            true if spec.has_epochs => 112.0,
            true => 66.0,
            false => 0.0,
        };
        let height = spec.height - room.y - key_line - strip;
        stage.body = Rect::new(0.0, room.y, width, height);
        let tiles_end = stage.fill_body(spec, room, is_flanked);
        if is_flanked {
            stage.add_flanks(spec, tiles_end, has_box);
        }
        let bottom = stage.body.bottom();
        if needs_key {
            stage.key = Some(
                match beside_producer.map(|it| (it.right() + 4.0, it.centre().y)) {
                    Some((x, y)) => Rect::new(x, y - 9.0, width - x, 18.0),
                    None if shares_outline => {
                        Rect::new(width - KEY - 16.0, bottom - 18.0, KEY, 18.0)
                    }
                    None => Rect::new(0.0, bottom + 2.0, width, LINE - 2.0),
                },
            );
        }
        stage.height = bottom + key_line + strip;
        if has_column {
            stage.height = stage.height.max(262.0);
            let column = Rect::new(spec.width - COLUMN, 0.0, COLUMN, 122.0);
            let rest = stage.height - column.h - 8.0;
            stage.coordinator = Some(column);
            stage.workings = Some(Rect::new(column.x, column.h + 8.0, COLUMN, rest));
        } else if strip > 0.0 {
            stage.workings = Some(Rect::new(
                0.0,
                stage.height - strip + 6.0,
                width,
                strip - 6.0,
            ));
        }
        stage
    }

    /// The producer and the coordinator in a line at the top. Gives the room for the partitions.
    fn add_band(&mut self, spec: &Spec, width: f64, has_coordinator: bool) -> Rect {
        let has_producer = self.detail == Detail::Dots && !spec.cast.is_compact;
        let height = match width {
            _ if spec.cast.is_compact => LINE,
            480.0.. => 32.0,
            _ if spec.has_workings() => 64.0,
            _ => 50.0,
        };
        let left = match (has_producer, width) {
            (false, _) => 0.0,
            (true, 480.0..) => 190.0,
            (true, _) => 104.0,
        };
        if has_producer {
            self.producer = Some(Rect::new(0.0, 0.0, left - 8.0, height));
        }
        self.coordinator = has_coordinator.then(|| Rect::new(left, 0.0, width - left, height));
        let top = match has_producer || has_coordinator {
            true => height + 2.0,
            false => 0.0,
        };
        let indent = if has_producer { SPINE } else { 0.0 };
        self.source = match has_producer {
            true => Point::new(SPINE / 2.0 - 1.0, height),
            false => Point::new(0.0, top + tiles::pipe(spec) - self.drop),
        };
        Rect::new(indent, top, width - indent, 0.0)
    }

    fn add_flanks(&mut self, spec: &Spec, tiles_end: f64, has_coordinator: bool) {
        let (width, pipe) = (self.body.w, HEADER + tiles::pipe(spec) - self.drop);
        let producer = Rect::new(0.0, pipe - 22.0, PRODUCER, 44.0);
        let below = producer.bottom() + 8.0;
        self.source = producer.point(1.0, 0.5);
        self.producer = Some(producer);
        self.key = Some(Rect::new(
            0.0,
            below,
            PRODUCER + GAP - 4.0,
            tiles_end - below,
        ));
        self.coordinator = has_coordinator
            .then(|| Rect::new(width - COORDINATOR, 0.0, COORDINATOR, tiles_end.max(122.0)));
    }

    /// Shares the body's height between the partitions, the links and the cards. Gives where the
    /// partitions end.
    fn fill_body(&mut self, spec: &Spec, room: Rect, is_flanked: bool) -> f64 {
        let body = self.body;
        if self.detail == Detail::Crowd {
            // Its cards are only the places that messages leave from.
            let is_stacked = body.w < 480.0 && spec.has_buttons;
            self.body.h = body.h.max(if is_stacked { 380.0 } else { 220.0 });
            let columns = spec.consumers.max(1);
            let cell = Rect::new(
                0.0,
                self.body.point(0.0, 0.7).y,
                body.w / columns as f64,
                0.0,
            );
            self.cards = Grid {
                cell,
                gap: 0.0,
                columns,
            };
            return body.y;
        }
        let has_outline = spec.has_outline();
        let margin = if has_outline { OUTLINE } else { 0.0 };
        // The group's name stands on the lower edge, which no link crosses.
        let around = if has_outline {
            2.0 * margin + 12.0
        } else {
            0.0
        };
        let width = body.w - 2.0 * margin;
        let gap;
        if self.detail == Detail::Dots {
            self.add_cards(spec, width, least_full_width, &full_cards);
            self.has_links = self.is_in_one_row(spec);
            let top = tiles::bottom(&tiles::named(spec, room, 0.0), room);
            let free = body.bottom() - top - around - self.cards_height(spec);
            let least = tiles::least_height(spec).max(if is_flanked && !spec.is_tight {
                76.0
            } else {
                0.0
            });
            let share = match self.has_links && spec.consumers > 0 {
                true if spec.cast.is_compact => 0.68,
                true => 0.62,
                false => 0.85,
            };
            let height = (free * share).max(least).min(least + 70.0).floor();
            self.blocks = tiles::named(spec, room, height);
            gap = match self.has_links {
                true if spec.is_tight => (free - height).max(22.0).min(130.0),
                true => (free - height).max(30.0).min(130.0),
                false => (free - height).max(12.0).min(24.0),
            };
        } else {
            self.blocks = tiles::squares(spec, room);
            let free = body.bottom() - tiles::bottom(&self.blocks, room) - around;
            let height = spec.pods.map_or(free - 10.0, |_| 0.0);
            let cards = |spec: &Spec, width| small_cards(spec, width, height);
            self.add_cards(spec, width, least_small_width, &cards);
            gap = (free - self.cards_height(spec)).max(10.0).min(30.0);
        }
        let tiles_end = tiles::bottom(&self.blocks, room);
        let (top, height) = (tiles_end + gap, self.cards_height(spec));
        self.cards = (self.cards).moved_to(self.cards.cell.x + margin, top + margin);
        let left = (self.cards.cell.x - margin)
            .max(1.0)
            .min((body.w / 2.0 - 150.0).max(1.0));
        let outline = Rect::new(left, top, body.w - 2.0 * left, height + around - 9.0);
        self.group = has_outline.then_some(outline);
        self.body.h = top + height + around - body.y;
        tiles_end
    }

    fn cards_height(&self, spec: &Spec) -> f64 {
        self.cards.height(self.cells(spec))
    }

    /// Whether its tiles can be named with so many characters.
    pub fn has_room_for_label(&self, length: usize) -> bool {
        self.detail == Detail::Dots && tiles::label_width(length) - 2.0 <= self.tile(0).w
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
        let corner = self.card_at(card).point(0.0, 0.0);
        Some(self.card.chips?.at(slot).moved_by(corner))
    }
}
