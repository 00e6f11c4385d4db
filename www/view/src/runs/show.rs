//! A scenario, run once for each side, under one pace.

use std::cell::OnceCell;

use rebalance_lab::model::{ConsumerConfig, GroupId, Millis, Strategy};
use rebalance_lab::playback::{BeatKind, Pace};
use rebalance_lab::scenario::{GroupSpec, Plan, Problems, Scenario, Variant, limits, link};

use super::preparation::{Basis, Preparation};
use super::{Scale, Side};
use crate::Shared;

/// KIP-848 takes two heartbeats, five seconds apart, to form a group.
const FORMED: Millis = 11_000;
/// A final stretch no longer than this is left to run in real time.
const SHORT_TAIL: Millis = 10_000;

#[derive(Debug)]
pub struct Show {
    pub scenario: Scenario,
    pub group: GroupId,
    /// Never empty.
    pub sides: Vec<Shared<Side>>,
    pub pace: Pace,
    pub end: Millis,
    /// Whether the clock may run on past `end`, with nothing more happening.
    pub is_live: bool,
    /// In a playground of several groups: each of them, named.
    pub groups: Vec<Shared<Side>>,
    packed: OnceCell<String>,
    scale: OnceCell<Scale>,
}

impl Show {
    /// Computed in one go, for scenarios that are known to be small.
    pub fn new(
        plan: Plan,
        group: GroupId,
        is_comparison: bool,
        basis: &Basis,
    ) -> Result<Self, Problems> {
        let mut preparation = Preparation::new(&plan, group, is_comparison, basis)?;
        loop {
            if let Some(show) = preparation.advance()? {
                return Ok(show);
            }
        }
    }

    /// `made` has a side for each configuration, or else for each group.
    pub(super) fn of_sides(
        scenario: Scenario,
        group: GroupId,
        is_comparison: bool,
        made: Vec<Shared<Side>>,
    ) -> Self {
        let end = made.iter().map(|side| side.run.end()).max().unwrap_or(0);
        let (sides, groups) = match !is_comparison && made.len() > 1 {
            true => (vec![made[group.index()].clone()], made),
            false => (made, Vec::new()),
        };
        let stories: Vec<_> = sides.iter().map(|side| &side.story).collect();
        Self {
            pace: Pace::new(&stories, end),
            is_live: !is_comparison && sides[0].run.is_open_ended(),
            groups,
            packed: OnceCell::new(),
            scale: OnceCell::new(),
            scenario,
            group,
            sides,
            end,
        }
    }

    /// Does a little of the work of showing a time, and says whether that was the last.
    pub fn approach(&self, at: Millis) -> bool {
        (self.sides.iter()).all(|side| side.run.approach(at.min(self.limit())))
    }

    /// The scenario as a link holds it.
    pub fn packed(&self) -> &str {
        self.packed.get_or_init(|| link::pack(&self.scenario))
    }

    pub fn scale(&self) -> Scale {
        let sides = if self.groups.is_empty() {
            &self.sides
        } else {
            &self.groups
        };
        *self.scale.get_or_init(|| Scale::of(sides))
    }

    /// Whether the sides are bare strategies, as opposed to titled configurations.
    pub fn is_about_strategies(&self) -> bool {
        let is_bare = |variant: &Variant| variant.strategy().is_some() && variant.title.is_none();
        self.sides.iter().all(|side| is_bare(&side.variant))
    }

    /// The most partitions in any row of the sides' before and after, so that all draw them alike.
    pub fn most_in_view(&self, at: Millis) -> usize {
        let changes = self
            .sides
            .iter()
            .filter_map(|side| Some(side.change(side.current(at)?)));
        changes
            .filter_map(|it| {
                it.before
                    .values()
                    .chain(it.after.values())
                    .map(Vec::len)
                    .max()
            })
            .max()
            .unwrap_or(0)
    }

    /// The settings that some side does without, because its protocol has no use for them.
    pub fn set_aside(&self) -> Vec<&'static str> {
        let mut keys = Vec::new();
        for key in self
            .sides
            .iter()
            .flat_map(|side| side.run.scenario().set_aside())
        {
            keys.extend((!keys.contains(&key)).then_some(key));
        }
        keys
    }

    /// Whether the first side is the group as it is, and any others are changes to it.
    pub fn is_what_if(&self) -> bool {
        !self.scenario.compare.is_empty() && self.sides[0].variant.set.is_empty()
    }

    pub fn group_spec(&self) -> &GroupSpec {
        &self.scenario.groups[self.group.index()]
    }

    /// The strategy that the group starts with.
    pub fn strategy(&self) -> Strategy {
        first_strategy(self.group_spec())
    }

    /// The last time that the playhead can reach.
    pub fn limit(&self) -> Millis {
        if self.is_live {
            limits::DURATION - 1
        } else {
            self.end
        }
    }

    /// The time at the right-hand end of the axis, which a live playhead never quite reaches.
    pub fn horizon(&self, time: f64) -> f64 {
        let ahead = if self.is_live {
            (time - self.last_beat() as f64) * 0.2
        } else {
            0.0
        };
        (time + ahead).max(self.end as f64).max(1.0)
    }

    /// Once the group has formed. An untouched one waits until it would have under any strategy,
    /// so that what is then done to it can be replayed under another.
    pub fn opening(&self) -> Millis {
        let openings = self.sides.iter().map(|side| side.opening());
        let opening = match self.scenario.events.is_empty() {
            true => openings.fold(FORMED, Millis::max),
            false => openings.min().unwrap_or(0),
        };
        opening.min(self.end)
    }

    pub fn last_beat(&self) -> Millis {
        self.sides
            .iter()
            .filter_map(|side| side.story.beats.last())
            .map(|beat| beat.at)
            .max()
            .unwrap_or(0)
    }

    /// Just before the last thing that was done by `at`, or else the opening.
    pub fn before_last_action(&self, at: Millis) -> Millis {
        let action = self
            .scenario
            .events
            .iter()
            .map(|event| event.at)
            .filter(|time| *time <= at)
            .max();
        action.map_or(self.opening(), |time| time.saturating_sub(1))
    }

    /// Just before the first thing that is done, or else the opening.
    pub fn before_first_action(&self) -> Millis {
        let mut beats = self.sides[0].story.beats.iter();
        beats
            .find(|beat| beat.kind == BeatKind::Action && beat.at > 0)
            .map_or(self.opening(), |beat| beat.at - 1)
    }

    /// The nearest beat on one side of `at`, from the opening on.
    pub fn beat_beside(&self, at: Millis, is_forward: bool) -> Option<Millis> {
        let beats = self
            .sides
            .iter()
            .flat_map(|side| &side.story.beats)
            .map(|beat| beat.at);
        let beats = beats.filter(|time| (self.opening()..=self.end).contains(time));
        // Going back from the live end of a story skips the beat that is being told.
        let here = if self.is_live {
            at.min(self.last_beat())
        } else {
            at
        };
        if is_forward {
            beats.filter(|time| *time > at).min()
        } else {
            beats.filter(|time| *time < here).max()
        }
    }

    /// When every side has finished its first rebalance, its second, and so on.
    pub fn rebalance_ends(&self) -> Vec<Millis> {
        let end_of = |index: usize| {
            let episodes = self
                .sides
                .iter()
                .filter_map(|side| side.episodes.get(index));
            episodes.map(|it| it.reveal.end).max()
        };
        (0..).map_while(end_of).collect()
    }

    /// Where before and after starts to move, on its way to how it stands at `at`.
    pub fn reveal_start(&self, at: Millis) -> Millis {
        let start = |side: &Shared<Side>| Some(side.episodes[side.current(at)?].reveal.start);
        self.sides.iter().filter_map(start).fold(at, Millis::min)
    }

    /// The first beat of any side after `at`.
    pub fn next_beat(&self, at: Millis) -> Option<Millis> {
        self.sides.iter().filter_map(|it| it.next_beat(at)).min()
    }

    /// The time after `wall` more milliseconds at the story's pace.
    pub fn advance(&self, time: f64, wall: f64) -> f64 {
        let idle = self.idle_from();
        let paced = self.wall_between(time, idle.max(time));
        match wall < paced {
            true => self.pace.advance(time, wall),
            false => idle.max(time) + (wall - paced),
        }
    }

    /// How long it takes from one time to a later one, at the story's pace.
    pub fn wall_between(&self, start: f64, end: f64) -> f64 {
        let idle = self.idle_from();
        self.pace.wall_between(start.min(idle), end.min(idle)) + (end.max(idle) - start.max(idle))
    }

    /// From here on, time runs as it does on the wall.
    fn idle_from(&self) -> f64 {
        match self.last_beat() {
            beat if self.is_live && self.end <= beat + SHORT_TAIL => beat as f64,
            _ => self.end as f64,
        }
    }

    pub fn step_after(&self, at: Millis) -> Option<Millis> {
        let next = |side: &Shared<Side>| {
            side.story
                .steps
                .get(side.story.steps.partition_point(|it| *it <= at))
                .copied()
        };
        self.sides
            .iter()
            .filter_map(next)
            .min()
            .filter(|step| *step <= self.end)
    }

    pub fn step_before(&self, at: Millis) -> Option<Millis> {
        let last = |side: &Shared<Side>| {
            side.story.steps[..side.story.steps.partition_point(|it| *it < at)]
                .last()
                .copied()
        };
        self.sides.iter().filter_map(last).max()
    }
}

pub(super) fn first_strategy(group: &GroupSpec) -> Strategy {
    let layers = [&group.settings]
        .into_iter()
        .chain(group.consumers.first().map(|it| &it.settings));
    layers
        .fold(ConsumerConfig::default(), |config, layer| {
            layer.apply(config)
        })
        .strategies[0]
}
