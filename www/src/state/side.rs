//! One group of one run, prepared for showing. Compare has several; the playground has one.

use std::cell::{OnceCell, RefCell};
use std::ops::Range;

use rebalance_lab::model::{Api, ConsumerId, GroupId, Millis, Partition};
use rebalance_lab::playback::{BeatKind, Change, History, Rebalance, Run, Story};
use rebalance_lab::scenario::Variant;
use rebalance_lab::sim::Frame;
use rebalance_lab::trace::{ConsumerFact, CoordinatorFact, Event, Fact};

use super::{Labels, Shared, Tone};
use crate::layout::Rect;
use crate::layout::timeline::Row;
use crate::text::Phrase;

#[derive(Debug)]
pub struct Side {
    pub variant: Variant,
    pub run: Shared<Run>,
    pub group: GroupId,
    pub story: Story,
    pub labels: Labels,
    pub episodes: Vec<Episode>,
    /// The most partitions that one consumer ever holds, so that cards keep their size.
    pub most_held: usize,
    consumers: Vec<ConsumerId>,
    /// How many partitions each rebalance moved.
    moves: OnceCell<Vec<u64>>,
    timeline: RefCell<Option<(Rect, Shared<Vec<Row>>)>>,
}

/// A rebalance as a person counts it: the two rounds of a cooperative one are one.
#[derive(Debug)]
pub struct Episode {
    /// Just before whatever led to it.
    pub lead_in: Millis,
    /// From the leader assigning in its last round, to its summary.
    pub reveal: Range<Millis>,
    rounds: Range<usize>,
    change: OnceCell<Shared<Change>>,
}

/// A side at the playhead.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub side: Shared<Side>,
    pub frame: Shared<Frame>,
    /// The playhead, which moves between the frame's whole milliseconds.
    pub time: f64,
}

impl Scene {
    pub fn at(side: &Shared<Side>, time: f64) -> Self {
        Self {
            side: side.clone(),
            frame: Shared::new(side.run.frame(side.group, time as Millis)),
            time,
        }
    }

    /// JoinGroup, SyncGroup and LeaveGroup requests so far.
    pub fn protocol_requests(&self) -> u64 {
        [Api::JoinGroup, Api::SyncGroup, Api::LeaveGroup]
            .iter()
            .filter_map(|api| self.frame.requests.get(api))
            .sum()
    }

    /// Partitions handed to a listener so far, each with a cache to fill.
    pub fn cache_rebuilds(&self) -> u64 {
        let so_far = self
            .side
            .history()
            .warm_ups
            .iter()
            .take_while(|(at, _)| *at <= self.frame.at);
        so_far.map(|(_, count)| u64::from(*count)).sum()
    }
}

impl Side {
    pub fn new(variant: Variant, run: Shared<Run>, group: GroupId) -> Self {
        let (story, mut episodes) = (Story::of(&run, group), Vec::<Episode>::new());
        for rounds in run.history(group).episodes() {
            let (first, ended) = (
                episodes.last().map_or(0, |it| it.rounds.end),
                rounds[rounds.len() - 1].ended,
            );
            let (earlier, later) = story
                .beats
                .split_at(story.beats.partition_point(|beat| beat.at <= ended));
            let assigning = earlier
                .iter()
                .rfind(|beat| beat.kind == BeatKind::Assigning)
                .map_or(ended, |beat| beat.at);
            let summary = later
                .first()
                .filter(|beat| beat.kind == BeatKind::Summary)
                .map_or(ended, |beat| beat.at);
            let lead_in = story
                .lead_in(rounds[0].started)
                .max(episodes.last().map_or(0, |it| it.reveal.end));
            let rounds = first..first + rounds.len();
            episodes.push(Episode {
                lead_in,
                reveal: assigning..summary,
                rounds,
                change: OnceCell::new(),
            });
        }
        let (mut consumers, mut most_held) = (Vec::new(), 1);
        for event in run
            .events()
            .iter()
            .filter(|event| event.group == Some(group))
        {
            match &event.fact {
                Fact::Consumer(id, ConsumerFact::Started { again: false, .. }) => {
                    consumers.push(*id)
                }
                Fact::Consumer(_, ConsumerFact::Reading(held)) => {
                    most_held = most_held.max(held.len())
                }
                Fact::Coordinator(CoordinatorFact::Stable { assignment, .. }) => {
                    most_held = assignment
                        .iter()
                        .map(|(_, held)| held.len())
                        .fold(most_held, usize::max);
                }
                _ => {}
            }
        }
        Self {
            labels: Labels::of(run.log()),
            variant,
            run,
            group,
            story,
            episodes,
            most_held,
            consumers,
            moves: OnceCell::new(),
            timeline: RefCell::default(),
        }
    }

    pub fn history(&self) -> &History {
        self.run.history(self.group)
    }

    /// Whether the group has only formed, and nothing else happens to it.
    pub fn is_untouched(&self) -> bool {
        self.run.scenario().events.is_empty() && self.episodes.len() <= 1
    }

    pub fn consumer_count(&self) -> usize {
        self.consumers.len()
    }

    /// The consumer at this place in the group.
    pub fn consumer(&self, place: usize) -> ConsumerId {
        self.consumers[place]
    }

    pub fn tone(&self, consumer: ConsumerId) -> Tone {
        Tone::nth(self.consumers.partition_point(|id| *id < consumer))
    }

    pub fn name(&self, consumer: ConsumerId) -> Phrase {
        Phrase::name(self.run.name(consumer), self.tone(consumer))
    }

    pub fn names(&self, consumers: &[ConsumerId]) -> Phrase {
        Phrase::list(consumers.iter().map(|id| self.name(*id)), "count.consumers")
    }

    pub fn partitions(&self, partitions: &[Partition]) -> Phrase {
        Phrase::list(
            partitions.iter().map(|it| self.labels.full(*it).into()),
            "count.partitions",
        )
    }

    pub fn events_at(&self, at: Millis) -> impl Iterator<Item = &Event> {
        let events = self.run.events();
        let from_then = events[events.partition_point(|event| event.at < at)..].iter();
        from_then
            .take_while(move |event| event.at == at)
            .filter(|event| event.group.is_none_or(|id| id == self.group))
    }

    /// The timeline's rows, laid out again only when their room changes.
    pub fn timeline(&self, plot: Rect, lay_out: impl FnOnce() -> Vec<Row>) -> Shared<Vec<Row>> {
        let mut cached = self.timeline.borrow_mut();
        cached.take_if(|(room, _)| *room != plot);
        cached
            .get_or_insert_with(|| (plot, Shared::new(lay_out())))
            .1
            .clone()
    }

    pub fn rebalances_by(&self, at: Millis) -> &[Rebalance] {
        let all = &self.history().rebalances;
        &all[..all.partition_point(|it| it.ended <= at)]
    }

    pub fn moves_by(&self, at: Millis) -> u64 {
        let each = || {
            self.history()
                .rebalances
                .iter()
                .map(|it| it.moved() as u64)
                .collect()
        };
        self.moves.get_or_init(each)[..self.rebalances_by(at).len()]
            .iter()
            .sum()
    }

    pub fn rounds(&self, episode: usize) -> &[Rebalance] {
        &self.history().rebalances[self.episodes[episode].rounds.clone()]
    }

    /// Solved when first asked for.
    pub fn change(&self, episode: usize) -> Shared<Change> {
        let solve =
            || Shared::new(Change::over(self.rounds(episode)).expect("an episode has a round"));
        self.episodes[episode].change.get_or_init(solve).clone()
    }

    /// The episode whose story is being told at `at`.
    pub fn current(&self, at: Millis) -> Option<usize> {
        let begun = self
            .episodes
            .partition_point(|episode| episode.lead_in < at.max(1));
        begun.checked_sub(1)
    }

    pub fn last_finished(&self, at: Millis) -> Option<usize> {
        self.episodes
            .partition_point(|episode| episode.reveal.end <= at)
            .checked_sub(1)
    }

    /// The partitions that a cooperative generation takes from their owners and gives to nobody yet.
    pub fn leaving_in(&self, generation: u32) -> Vec<Partition> {
        let has_it = |episode: &usize| {
            self.rounds(*episode)
                .iter()
                .rev()
                .skip(1)
                .any(|it| it.generation == generation)
        };
        let Some(change) = (0..self.episodes.len())
            .find(has_it)
            .map(|episode| self.change(episode))
        else {
            return Vec::new();
        };
        change
            .moves
            .iter()
            .filter(|it| change.after.contains_key(&it.from))
            .map(|it| it.partition)
            .collect()
    }
}
