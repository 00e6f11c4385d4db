//! Marks an attempt at a task by the run, and says what the learner got wrong.

use rebalance_lab::assign::{self, assignor};
use rebalance_lab::lesson::{Cause, Fix, Goal, Knob, Prediction};
use rebalance_lab::model::{Millis, Partition, Strategy};
use rebalance_lab::problem::Flaw;
use rebalance_lab::scenario::{Plan, Problems};

use super::board::Board;
use super::{Course, Mark};
use crate::runs::{Basis, Deal, Show, Side};
use crate::text::dealing;
use crate::words::format::{duration, grouped};
use crate::words::{self, Phrase, Value, t};

impl Course {
    /// With the moment at which the truth is read off.
    pub fn board(&self, prediction: &Prediction, show: &Show) -> Result<(Board, Millis), Flaw> {
        let side = &show.sides[0];
        let later = prediction.time(self.current(), &side.run)?;
        Ok((Board::between(side, self.told.at, later), later))
    }

    pub fn mark_prediction(
        &self,
        prediction: &Prediction,
        show: &Show,
        guess: &[usize],
    ) -> Result<Mark, Flaw> {
        let (side, (board, later)) = (&show.sides[0], self.board(prediction, show)?);
        let wrong = board
            .chips
            .iter()
            .zip(guess)
            .filter(|(chip, row)| chip.after != **row);
        let wrong = Vec::from_iter(wrong.map(|(chip, _)| chip.partition));
        let all = board.chips.len();
        if wrong.is_empty() {
            return Ok(Mark {
                is_right: true,
                why: say!("predict-all-right"),
            });
        }
        let deal = side
            .current(later)
            .and_then(|episode| Deal::of(side, episode));
        let reasons = deal.map(|deal| {
            let (rule, first_slip) = first_slip(side, &deal, &wrong);
            way_of_thinking(&board, &deal, guess)
                .unwrap_or(rule)
                .then(first_slip)
        });
        let why = say!("predict-some-wrong", n = wrong.len(), all = all);
        Ok(Mark {
            is_right: false,
            why: why.then(reasons.unwrap_or_default()),
        })
    }

    /// The step's scenario under the learner's settings.
    pub fn run_with(&self, fix: &Fix, picks: &[usize], basis: &Basis) -> Result<Show, Problems> {
        let step = self.current();
        Show::new(
            Plan::new(fix.scenario(step, picks))?,
            step.group,
            false,
            basis,
        )
    }

    /// `show` is the run with these picks.
    pub fn mark_fix(&self, fix: &Fix, picks: &[usize], show: &Show) -> Result<Mark, Flaw> {
        let (step, run) = (self.current(), &show.sides[0].run);
        let figures = fix.figures(step, run, run.end())?;
        let missed = (fix.goals.iter().zip(figures)).find(|((_, limit), figure)| figure > limit);
        let Some((&(goal, limit), figure)) = missed else {
            return Ok(Mark {
                is_right: true,
                why: say!("fix-met", changes = changes(fix, picks)),
            });
        };
        let foreseen = fix
            .mistake_in(step, run, picks)
            .map(|it| self.say(&it.say, show, run.end()));
        let plain = || {
            say!(
                "fix-missed",
                goal = goal_name(goal),
                figure = goal_figure(goal, figure),
                limit = goal_figure(goal, limit)
            )
        };
        Ok(Mark {
            is_right: false,
            why: foreseen.filter(|it| !it.is_empty()).unwrap_or_else(plain),
        })
    }

    /// One of those with the fewest changes.
    pub fn solution(&self, fix: &Fix) -> Option<Vec<usize>> {
        let passes = |picks: &Vec<usize>| {
            let show = self.run_with(fix, picks, &Basis::default());
            show.is_ok_and(|show| fix.is_met(self.current(), &show.sides[0].run) == Ok(true))
        };
        fix.every_setting().into_iter().find(passes)
    }

    pub fn mark_diagnosis(&self, cause: &Cause, show: &Show) -> Result<Mark, Flaw> {
        let at = self.told.at;
        Ok(Mark {
            is_right: self.current().bears_out(&cause.claim, &show.runs(), at)?,
            why: self.say(&cause.say, show, at),
        })
    }
}

/// What the guess would have been right for.
fn way_of_thinking(board: &Board, deal: &Deal, guess: &[usize]) -> Option<Phrase> {
    let is_answer_of = |other: Strategy| {
        let shares = assignor(other).assign(&deal.group).unwrap_or_default();
        let owner =
            |partition| Some(deal.consumers[shares.iter().position(|it| it.contains(partition))?]);
        (board.chips.iter().zip(guess))
            .all(|(chip, row)| board.rows[*row].consumer == owner(&chip.partition))
    };
    let forgetful = [Strategy::Range, Strategy::RoundRobin];
    let strategy = deal.strategy.title();
    if let Some(other) = forgetful
        .into_iter()
        .find(|it| *it != deal.strategy && is_answer_of(*it))
    {
        return Some(say!(
            "predict-like-another",
            other = other.title(),
            strategy = strategy
        ));
    }
    let moved = |placement: &[usize]| {
        (board.chips.iter().zip(placement))
            .filter(|(chip, row)| chip.before != **row)
            .count()
    };
    let has_spared = moved(guess) < moved(&board.truth());
    (forgetful.contains(&deal.strategy) && has_spared)
        .then(|| say!("predict-no-memory", strategy = strategy))
}

/// The rule that the assignor is following when it first places a wrong partition, and that step.
fn first_slip(side: &Side, deal: &Deal, wrong: &[Partition]) -> (Phrase, Phrase) {
    use assign::Step::*;
    let places_one = |step: &assign::Step| match step {
        Give { partition, .. } | Move { partition, .. } => wrong.contains(partition),
        Keep { partitions, .. } => partitions.iter().any(|it| wrong.contains(it)),
        _ => false,
    };
    let slip = deal.steps.iter().position(places_one);
    let rule = deal.steps[..slip.unwrap_or(0)]
        .iter()
        .rposition(|it| matches!(it, Topic { .. } | Quota { .. }));
    let caption = |step: Option<usize>| step.map(|step| dealing::caption(side, deal, step + 1));
    (
        caption(rule).unwrap_or_default(),
        caption(slip).unwrap_or_default(),
    )
}

/// The settings that differ from the start. Kafka's own are as they would be written.
pub fn changes(fix: &Fix, picks: &[usize]) -> Phrase {
    let changed = fix
        .knobs
        .iter()
        .zip(picks)
        .filter(|(knob, pick)| knob.start != **pick);
    let written = |(knob, pick): (&Knob, &usize)| {
        let value = &knob.values[*pick];
        match knob_title(knob) {
            Some(title) => say!("knob-set", title = title, value = knob_value(knob, value)),
            None => Phrase::code(format!("{}={value}", knob.name)),
        }
    };
    words::phrase(Value::and(changed.map(written)))
}

/// Plain words for what is no setting of Kafka's, and so has no name that a learner should know.
pub fn knob_title(knob: &Knob) -> Option<&'static str> {
    Some(t(match &*knob.name {
        "consumers" => "knob-consumers",
        "partitions" => "knob-partitions",
        "strategy" => "knob-strategy",
        "processing" => "knob-processing",
        "commit" => "knob-commit",
        "commit_on_revoke" => "knob-commit-on-revoke",
        "warm_up" => "knob-warm-up",
        "wind_down" => "knob-wind-down",
        "background" => "knob-background",
        "static" => "knob-static",
        _ => return None,
    }))
}

/// A time is easier to read with its unit.
pub fn knob_value(knob: &Knob, value: &str) -> String {
    match (value, value.parse()) {
        (_, Ok(millis)) if knob.name.ends_with(".ms") => duration(millis),
        ("true", _) if knob_title(knob).is_some() => t("knob-yes").to_owned(),
        ("false", _) if knob_title(knob).is_some() => t("knob-no").to_owned(),
        _ => value.to_owned(),
    }
}

pub fn goal_name(goal: Goal) -> &'static str {
    t(match goal {
        Goal::Duplicates => "goal-duplicates",
        Goal::Skipped => "goal-skipped",
        Goal::OutOfOrder => "goal-out-of-order",
        Goal::Rebalances => "goal-rebalances",
        Goal::Moves => "goal-moves",
        Goal::LongestWait => "goal-longest-wait",
        Goal::LongestGap => "goal-longest-gap",
        Goal::Lag => "goal-lag",
        Goal::Idle => "goal-idle",
        Goal::Consumers => "goal-consumers",
    })
}

pub fn goal_figure(goal: Goal, figure: u64) -> String {
    if goal.is_time() {
        duration(figure)
    } else {
        grouped(figure)
    }
}
