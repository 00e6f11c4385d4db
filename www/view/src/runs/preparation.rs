//! Makes a [`Show`] in small steps: each side's run, and then the side.

use rebalance_lab::assign::Assignors;
use rebalance_lab::model::time::MINUTE;
use rebalance_lab::model::{GroupId, Millis, Strategy};
use rebalance_lab::playback::{Run, Underway};
use rebalance_lab::scenario::{Plan, Problem, Problems, Scenario, Variant};
use rebalance_lab::sim::RunError;

use super::show::first_strategy;
use super::{Show, Side};
use crate::Shared;

/// What a new show is made with, besides its scenario.
#[derive(Clone, Default)]
pub struct Basis {
    /// Kafka's, and any that a hosting page has registered.
    pub assignors: Assignors,
    /// Its runs are reused as far as they still hold.
    pub earlier: Option<Shared<Show>>,
}

impl Basis {
    pub fn after(&self, earlier: &Shared<Show>) -> Self {
        Self {
            assignors: self.assignors.clone(),
            earlier: Some(earlier.clone()),
        }
    }
}

/// Kafka's strategies, and then the host's.
pub fn strategies(assignors: &Assignors) -> Vec<Strategy> {
    let kafkas = Strategy::ALL.iter().chain(Strategy::SERVER).copied();
    kafkas.chain(assignors.custom_strategies()).collect()
}

pub struct Preparation {
    scenario: Scenario,
    group: GroupId,
    is_comparison: bool,
    /// The sides that are done, and then the others, last first.
    done: Vec<(Variant, Shared<Run>)>,
    waiting: Vec<(Variant, Leg)>,
    made: Vec<Shared<Side>>,
}

enum Leg {
    Underway(Box<Underway>),
    Done(Shared<Run>),
}

impl Preparation {
    pub fn new(
        plan: &Plan,
        group: GroupId,
        is_comparison: bool,
        basis: &Basis,
    ) -> Result<Self, Problems> {
        let scenario = plan.scenario().clone();
        let is_known = group.index() < scenario.groups.len();
        let group = if is_known { group } else { GroupId(0) };
        let variants = match is_comparison {
            true => variants(&scenario, group, &basis.assignors),
            false => vec![Variant::default()],
        };
        let mut waiting = Vec::new();
        for variant in variants {
            let mut sides = basis.earlier.iter().flat_map(|show| &show.sides);
            let like = sides.find(|side| side.variant.set == variant.set);
            let leg = Leg::new(
                scenario.with(&variant.set),
                like.map(|side| &side.run),
                &basis.assignors,
            )?;
            waiting.insert(0, (variant, leg));
        }
        Ok(Self {
            scenario,
            group,
            is_comparison,
            done: Vec::new(),
            waiting,
            made: Vec::new(),
        })
    }

    pub fn into_scenario(self) -> Scenario {
        self.scenario
    }

    /// The simulated time that has been reached, and an estimate of the share of the work done.
    pub fn progress(&self) -> (Millis, f64) {
        let now = match self.waiting.last() {
            Some((_, Leg::Underway(run))) => run.now(),
            Some((_, Leg::Done(run))) => run.end(),
            None => return (self.done[0].1.end(), 1.0),
        };
        let last_event = self.scenario.events.iter().map(|it| it.at).max();
        // Without a duration the end is not known, so the bar slows down as it nears its own.
        let end =
            (self.scenario.duration).unwrap_or(now.max(last_event.unwrap_or(0)) + now / 8 + MINUTE);
        let sides = (self.done.len() + self.waiting.len()) as f64;
        let share = (self.done.len() as f64 + now as f64 / end.max(1) as f64) / sides;
        (now, share)
    }

    /// Does a little more, and gives the show once it is ready.
    pub fn advance(&mut self) -> Result<Option<Show>, Problems> {
        match self.waiting.pop() {
            Some((variant, Leg::Underway(mut run))) => {
                let leg = match run.advance().map_err(refusal)? {
                    Some(_) => Leg::Done(Shared::new(run.finish().map_err(refusal)?)),
                    None => Leg::Underway(run),
                };
                self.waiting.push((variant, leg));
            }
            Some((variant, Leg::Done(run))) => self.done.push((variant, run)),
            None if self.lengthen_short_sides()? || self.make_a_side() => {}
            None => {
                let (scenario, made) = (self.scenario.clone(), self.made.clone());
                return Ok(Some(Show::of_sides(
                    scenario,
                    self.group,
                    self.is_comparison,
                    made,
                )));
            }
        }
        Ok(None)
    }

    /// Sides share a playhead, so one that was cut short while still changing must run on.
    fn lengthen_short_sides(&mut self) -> Result<bool, Problems> {
        let end = self
            .done
            .iter()
            .map(|(_, run)| run.end())
            .max()
            .unwrap_or(0);
        let is_short = |run: &Run| run.end() < end && !run.is_conclusive();
        while self.done.iter().any(|(_, run)| is_short(run))
            && let Some((variant, run)) = self.done.pop()
        {
            let leg = if is_short(&run) {
                let again = Underway::revising(&run, run.plan().clone()).map_err(refusal)?;
                Leg::Underway(Box::new(again.lasting_until(end)))
            } else {
                Leg::Done(run)
            };
            self.waiting.push((variant, leg));
        }
        Ok(!self.waiting.is_empty())
    }

    /// One at a time, since each takes several passes over the whole trace.
    fn make_a_side(&mut self) -> bool {
        let (place, groups) = (self.made.len(), &self.scenario.groups);
        let next = match !self.is_comparison && groups.len() > 1 {
            true => groups.get(place).map(|spec| {
                let named = Variant {
                    title: Some(spec.name.clone()),
                    ..Variant::default()
                };
                (named, self.done[0].1.clone(), GroupId::from_index(place))
            }),
            false => {
                (self.done.get(place).cloned()).map(|(variant, run)| (variant, run, self.group))
            }
        };
        let side = next.map(|(variant, run, group)| Shared::new(Side::new(variant, run, group)));
        self.made.extend(side);
        self.made.len() > place
    }
}

impl Leg {
    /// Reuses as much of an earlier run as still holds.
    fn new(
        scenario: Scenario,
        earlier: Option<&Shared<Run>>,
        assignors: &Assignors,
    ) -> Result<Self, Problems> {
        let plan = Plan::new(scenario)?;
        let has_same_assignors = |run: &&Shared<Run>| run.assignors().is_same(assignors);
        let run = match earlier.filter(has_same_assignors) {
            Some(same) if *same.plan() == plan && !same.is_prolonged() => {
                return Ok(Self::Done(same.clone()));
            }
            Some(similar) => Underway::revising(similar, plan),
            None => Underway::new(plan, assignors),
        };
        Ok(Self::Underway(Box::new(run.map_err(refusal)?)))
    }
}

fn refusal(error: RunError) -> Problem {
    Problem::new("", error)
}

/// The scenario's own list; or the eager strategies, and the group's own if it is another.
pub fn variants(scenario: &Scenario, group: GroupId, assignors: &Assignors) -> Vec<Variant> {
    if !scenario.compare.is_empty() {
        return scenario.compare.clone();
    }
    let own = first_strategy(
        scenario
            .groups
            .get(group.index())
            .unwrap_or(&scenario.groups[0]),
    );
    let mut strategies = strategies(assignors);
    // A migration is compared from the protocol that it starts with: the other would undo it.
    let is_rollback = own.is_server_side() && scenario.migration(group.index()).is_some();
    strategies.retain(|it| !it.is_cooperative() && it.is_server_side() == is_rollback);
    strategies.retain(|it| scenario.offers(*it));
    if !strategies.contains(&own) {
        strategies.insert(strategies.partition_point(|it| !it.is_custom()), own);
    }
    strategies.into_iter().map(Variant::of_strategy).collect()
}
