//! A square for each partition, in a few paths however many there are.

use std::ops::Range;

use ui::svg::{self, group, path, text_in};
use view::layout::Rect;
use view::layout::crowd::Mosaic;
use view::runs::census::{Look, PartitionState, is_holder};
use view::runs::moves::Blend;
use view::runs::{Scene, Subject};
use yew::prelude::*;

use super::counts::Count;
use super::look;
use super::signs::Sign;
use crate::pictures::squares;

/// The height of the topics' names.
const NAMES: f64 = 18.0;

/// Squares of one size.
#[derive(Default)]
pub struct Squares {
    sides: String,
    /// By look.
    outlines: [String; Look::ALL.len()],
    dots: String,
    unread_piles: String,
    read_piles: String,
    spots: String,
}

impl Squares {
    /// `pile` is asked about each cell's places. The cells with a place in `spotted` are outlined.
    pub fn of(
        mosaic: &Mosaic,
        looks: &[Look],
        spotted: &[usize],
        pile: &dyn Fn(Range<usize>) -> f64,
    ) -> Html {
        let (mut squares, mut blend) = (Self::default(), Blend::default());
        for (cell, places) in mosaic.cells() {
            let next = spotted.get(spotted.partition_point(|it| *it < places.start));
            if next.is_some_and(|place| places.contains(place)) {
                squares.spots += &squares::outline(cell.inset(-0.5));
            }
            squares.add(cell, blend.next_cell(&looks[places.clone()]), pile(places));
        }
        squares.draw()
    }

    pub fn add(&mut self, place: Rect, look: Look, pile: f64) {
        if self.sides.is_empty() {
            self.sides = squares::sides(place);
        }
        self.outlines[look as usize] += &(squares::start(place) + &self.sides);
        if look == Look::HadToMove {
            self.dots += &svg::circle(place.centre(), (place.w * 0.18).max(0.7));
        }
        match look {
            Look::Unread => self.unread_piles += &squares::pile(place, pile),
            _ => self.read_piles += &squares::pile(place, pile),
        }
    }

    pub fn draw(self) -> Html {
        let [unread, needed, needless, new, plain] = self.outlines;
        let painted = |of: Look, class, outline| group(look(of.name()), [path(class, outline)]);
        let shapes = [
            painted(Look::Plain, "solid", plain),
            painted(Look::New, "struck", new),
            painted(Look::MovedNeedlessly, "solid", needless),
            painted(Look::HadToMove, "solid", needed),
            path("backlog", self.read_piles),
            path("backing", self.dots),
            squares::unread(unread, self.unread_piles),
            path("spot", self.spots),
        ];
        group("squares", shapes)
    }
}

/// The partitions that the group asks for, laid out at the playhead.
pub struct Partitions<'a> {
    scene: &'a Scene,
    pub states: Vec<&'a PartitionState>,
    looks: Vec<Look>,
    pub mosaic: Mosaic,
}

impl<'a> Partitions<'a> {
    /// Several topics have their names above them.
    pub fn new(scene: &'a Scene, room: Rect) -> Self {
        let states: Vec<_> = scene.census().wanted().collect();
        let topics = states.chunk_by(|a, b| a.partition.topic == b.partition.topic);
        let counts: Vec<usize> = topics.map(<[_]>::len).collect();
        let top = if Mosaic::keeps_apart(counts.len(), room.w) {
            NAMES
        } else {
            0.0
        };
        Self {
            scene,
            looks: states.iter().map(|state| state.look()).collect(),
            mosaic: Mosaic::new(&counts, Rect::new(0.0, top, room.w, room.h - top)),
            states,
        }
    }

    pub fn count(&self, look: Look) -> usize {
        self.looks.iter().filter(|it| **it == look).count()
    }

    pub fn title(&self) -> String {
        title(self.states.len(), &self.mosaic)
    }

    /// For those who cannot see it.
    pub fn description(&self) -> String {
        let moved = self.count(Look::HadToMove) + self.count(Look::MovedNeedlessly);
        let unread = self.count(Look::Unread);
        say!("crowd-mosaic", unread = unread, moved = moved).to_string()
    }

    /// What is unread, waiting or moved, if anything is.
    pub fn counts(&self) -> Vec<Count> {
        let of_look = |look| Count::of_look(look, self.count(look));
        let holder = match self.count(Look::Unread) {
            0 => Look::Plain,
            _ => Look::Unread,
        };
        let waiting = self.scene.census().piled_up();
        let counts = [
            of_look(Look::Unread),
            Count::new(
                Sign::Pile(holder),
                waiting,
                say!("crowd-waiting", n = waiting),
            )
            .tip("crowd-waiting.tip"),
            of_look(Look::HadToMove),
            of_look(Look::MovedNeedlessly),
        ];
        counts.into_iter().filter(Count::is_any).collect()
    }

    pub fn draw(&self, spotted: Option<Subject>) -> Vec<Html> {
        let fullest = |places: Range<usize>| {
            let piles = self.states[places].iter().map(|state| state.pile);
            piles.fold(0.0, f64::max)
        };
        let spotted = spotted.map_or_else(Vec::new, |it| self.places_of(it));
        let squares = Squares::of(&self.mosaic, &self.looks, &spotted, &fullest);
        vec![squares, group("", self.names())]
    }

    fn names(&self) -> Vec<Html> {
        let (side, log) = (&self.scene.side, &self.scene.frame.log);
        let blocks = &self.mosaic.blocks;
        let named = blocks.iter().filter(|_| blocks.len() > 1).map(|block| {
            let topic = log.topic(self.states[block.partitions.start].partition.topic);
            let name = side.labels.brief_topic(&topic.name);
            let width = block.place.w + self.mosaic.gap - 4.0;
            // Less would be too little to go by.
            let is_legible = width >= 28.0 || name.len() <= 3;
            let room = Rect::new(block.place.x, 0.0, width, 14.0);
            text_in("note", room, 14.0, if is_legible { name } else { "" })
        });
        named.collect()
    }

    /// Of the partition itself, or of those that the consumer holds.
    fn places_of(&self, subject: Subject) -> Vec<usize> {
        let place = |partition: &_| {
            let found = (self.states).binary_search_by_key(partition, |state| state.partition);
            found.ok()
        };
        match subject {
            Subject::Partition(partition) => Vec::from_iter(place(&partition)),
            Subject::Consumer(id) => {
                let holder = self.scene.frame.consumer(id).filter(|it| is_holder(it));
                let held = holder.iter().flat_map(|it| it.owned.iter());
                held.filter_map(place).collect()
            }
        }
    }
}

pub fn title(partitions: usize, mosaic: &Mosaic) -> String {
    match mosaic.stride {
        ..=1 => say!("crowd-partitions", n = partitions),
        stride => say!("crowd-shared-squares", n = partitions, each = stride),
    }
    .to_string()
}
