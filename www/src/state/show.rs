//! A scenario, run once for each side, under one pace.

use std::cell::OnceCell;

use rebalance_lab::model::{ConsumerConfig, GroupId, Millis, Strategy};
use rebalance_lab::playback::{BeatKind, Pace, Run};
use rebalance_lab::scenario::{GroupSpec, Plan, Problem, Problems, Scenario, Variant, limits};

use super::{Scene, Shared, Side, custom};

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
    endings: OnceCell<Vec<Scene>>,
}

impl Show {
    pub fn new(
        plan: Plan,
        group: GroupId,
        is_comparison: bool,
        earlier: Option<&Self>,
    ) -> Result<Self, Problems> {
        let scenario = plan.scenario().clone();
        let group = if group.index() < scenario.groups.len() {
            group
        } else {
            GroupId(0)
        };
        let variants = if is_comparison {
            variants(&scenario, group)
        } else {
            vec![Variant::default()]
        };
        let like = |variant: &Variant| {
            earlier
                .iter()
                .flat_map(|show| &show.sides)
                .find(|side| side.variant.set == variant.set)
        };
        let runs = variants
            .iter()
            .map(|it| run(scenario.with(&it.set), like(it).map(|side| &side.run)));
        let runs = runs.collect::<Result<Vec<_>, _>>()?;
        let end = runs.iter().map(|run| run.end()).max().unwrap_or(0);
        let mut sides = Vec::new();
        for (variant, own) in variants.into_iter().zip(runs) {
            sides.push(Shared::new(Side::new(
                variant,
                lasting_until(end, own)?,
                group,
            )));
        }
        let pace = Pace::new(
            &sides.iter().map(|side| &side.story).collect::<Vec<_>>(),
            end,
        );
        let is_live = !is_comparison && sides[0].run.is_open_ended();
        let listed = (0..)
            .map(GroupId)
            .zip(&scenario.groups)
            .filter(|_| !is_comparison && scenario.groups.len() > 1);
        let groups = listed.map(|(id, spec)| {
            let named = Variant {
                title: Some(spec.name.clone()),
                ..Variant::default()
            };
            Shared::new(Side::new(named, sides[0].run.clone(), id))
        });
        Ok(Self {
            groups: groups.collect(),
            scenario,
            group,
            sides,
            pace,
            end,
            is_live,
            endings: OnceCell::new(),
        })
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

    /// Each side at the end of the run.
    pub fn endings(&self) -> &[Scene] {
        self.endings.get_or_init(|| {
            self.sides
                .iter()
                .map(|side| Scene::at(side, self.end as f64))
                .collect()
        })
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

    pub fn opening(&self) -> Millis {
        self.sides
            .iter()
            .map(|side| side.story.opening())
            .min()
            .unwrap_or(0)
            .min(self.end)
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

    /// The first and last time of the rebalance whose story is being told at `at`.
    pub fn film(&self, at: Millis) -> (f64, f64) {
        let episodes = || {
            self.sides
                .iter()
                .filter_map(|side| Some(&side.episodes[side.current(at)?]))
        };
        let start = episodes().map(|it| it.lead_in).min().unwrap_or(at);
        (
            start as f64,
            episodes().map(|it| it.reveal.end).max().unwrap_or(at) as f64 + 0.9,
        )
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

/// Reuses as much of an earlier run as still holds.
fn run(scenario: Scenario, earlier: Option<&Shared<Run>>) -> Result<Shared<Run>, Problems> {
    let (plan, assignors) = (Plan::new(scenario)?, custom::assignors());
    let run = match earlier.filter(|run| {
        run.assignors()
            .custom_strategies()
            .eq(assignors.custom_strategies())
    }) {
        Some(same) if *same.plan() == plan => return Ok(same.clone()),
        Some(similar) => similar.revise(plan),
        None => Run::with_assignors(plan, &assignors),
    };
    Ok(Shared::new(
        run.map_err(|error| Problem::new("", error.to_string()))?,
    ))
}

/// Sides share a playhead, so one that was cut short while still changing must run on.
fn lasting_until(end: Millis, own: Shared<Run>) -> Result<Shared<Run>, Problems> {
    if own.end() == end || own.is_open_ended() {
        return Ok(own);
    }
    let mut scenario = own.scenario().clone();
    scenario.duration = Some(end);
    run(scenario, Some(&own))
}

fn first_strategy(group: &GroupSpec) -> Strategy {
    let layers = [&group.settings]
        .into_iter()
        .chain(group.consumers.first().map(|it| &it.settings));
    layers
        .fold(ConsumerConfig::default(), |config, layer| {
            layer.apply(config)
        })
        .strategies[0]
}

/// The scenario's own list; or the eager strategies, and the group's own if it is another.
fn variants(scenario: &Scenario, group: GroupId) -> Vec<Variant> {
    if !scenario.compare.is_empty() {
        return scenario.compare.clone();
    }
    let own = first_strategy(&scenario.groups[group.index()]);
    let strategies = custom::strategies()
        .into_iter()
        .filter(|it| !it.is_cooperative() || *it == own);
    strategies.map(Variant::of_strategy).collect()
}
