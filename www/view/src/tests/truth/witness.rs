//! The frames that a statement is held to.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use rebalance_lab::model::{ConsumerId, Millis, Partition};
use rebalance_lab::playback::{BeatKind, Run};
use rebalance_lab::sim::{ConsumerFrame, Frame};

use crate::runs::Side;

/// A group's frames, each taken once.
pub struct Film<'a> {
    pub side: &'a Side,
    frames: RefCell<BTreeMap<Millis, Rc<Frame>>>,
}

pub struct Witness<'a> {
    pub film: &'a Film<'a>,
    /// The frame that the statement stands over.
    pub now: Rc<Frame>,
    /// When the latest beat's fact happened.
    pub since: Millis,
}

impl<'a> Film<'a> {
    pub fn of(side: &'a Side) -> Self {
        let frames = RefCell::default();
        Self { side, frames }
    }

    pub fn witness(&self, at: Millis) -> Witness<'_> {
        let beat = self.side.story.beat_at(at);
        Witness {
            film: self,
            now: self.at(at),
            since: beat.map_or(0, |beat| self.side.run.events()[beat.event].at),
        }
    }

    pub fn at(&self, at: Millis) -> Rc<Frame> {
        let take = || Rc::new(self.side.run.frame(self.side.group, at));
        self.frames
            .borrow_mut()
            .entry(at)
            .or_insert_with(take)
            .clone()
    }
}

impl Witness<'_> {
    pub fn run(&self) -> &Run {
        &self.film.side.run
    }

    /// The frame before the latest beat's fact. At time 0 there is none, and it has the fact in it.
    pub fn before(&self) -> Rc<Frame> {
        self.film.at(self.since.saturating_sub(1))
    }

    /// A later frame, unless the scenario does something first or the run is over by then.
    pub fn undisturbed_until(&self, at: Millis) -> Option<Rc<Frame>> {
        let mut beats = self.film.side.story.beats.iter();
        let is_disturbed = beats
            .any(|beat| beat.kind == BeatKind::Action && (self.now.at + 1..=at).contains(&beat.at));
        (!is_disturbed && at <= self.run().end()).then(|| self.film.at(at))
    }

    /// Whether there are some, and the frame has each of them so.
    pub fn each(&self, who: &[ConsumerId], test: impl Fn(&ConsumerFrame) -> bool) -> bool {
        each(&self.now, who, test)
    }

    pub fn one(&self, who: ConsumerId, test: impl Fn(&ConsumerFrame) -> bool) -> bool {
        self.each(&[who], test)
    }

    /// Whether there are some, and they exist and nobody reads them.
    pub fn are_unread(&self, partitions: &[Partition]) -> bool {
        let is_unread = |it: &Partition| self.now.partition(*it).is_some_and(|it| !it.is_read);
        !partitions.is_empty() && partitions.iter().all(is_unread)
    }

    pub fn read_by(&self, who: ConsumerId) -> usize {
        let read = self.now.partitions.iter().filter(|it| it.is_read);
        read.filter(|it| it.owner == Some(who)).count()
    }
}

pub fn each(frame: &Frame, who: &[ConsumerId], test: impl Fn(&ConsumerFrame) -> bool) -> bool {
    !who.is_empty() && who.iter().all(|id| frame.consumer(*id).is_some_and(&test))
}

pub fn is_running(consumer: &ConsumerFrame) -> bool {
    consumer.doing.is_some()
}

pub fn is_member(consumer: &ConsumerFrame) -> bool {
    consumer.member_id.is_some()
}

/// How many members the coordinator has for a consumer.
pub fn memberships(frame: &Frame, who: ConsumerId) -> usize {
    let consumer = frame.consumer(who);
    consumer.map_or(0, |it| usize::from(is_member(it)) + it.former.len())
}
