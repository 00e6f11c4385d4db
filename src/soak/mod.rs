//! Random scenarios held against the checker, to find defects of the simulator.

mod clients;
mod dice;
mod events;
mod generate;
mod pods;
mod settings;
mod shrink;

pub use dice::Dice;
pub use generate::{scenario, scenario_of_other_clients};
pub use shrink::shrunk;

use std::collections::BTreeSet;
use std::fmt;
use std::panic::{self, AssertUnwindSafe};

use crate::model::Strategy;
use crate::playback::Run;
use crate::report::{GroupReport, Report};
use crate::scenario::Plan;

/// A defect that a scenario shows.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fault {
    /// The same for two scenarios that fail in the same way.
    pub kind: &'static str,
    pub detail: String,
}

impl Fault {
    fn new(kind: &'static str, detail: impl ToString) -> Self {
        let detail = detail.to_string();
        Self { kind, detail }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}: {}", self.kind, self.detail)
    }
}

/// Lower seeds have only the Java client, for tests that need it.
pub const FIRST_WITH_CLIENTS: u64 = 10_000;

/// The scenario that the `soak` command runs for a seed. One in ten runs until it settles, which
/// can take an hour; the others end up to two minutes after their last event. From
/// [`FIRST_WITH_CLIENTS`] on, every other seed has other clients than Java's.
pub fn of_seed(seed: u64) -> String {
    let tails = [1, 5, 3_000, 20_000, 60_000, 60_000, 120_000];
    let dice = &mut Dice::new(seed, "tail");
    let tail = dice.percent(90).then(|| dice.one_of(&tails));
    match seed >= FIRST_WITH_CLIENTS && seed.is_multiple_of(2) {
        true => scenario_of_other_clients(seed, tail),
        false => scenario(seed, tail),
    }
}

/// Reads and runs a scenario, and checks the run and its report.
pub fn examine(text: &str) -> Result<Report, Fault> {
    unless_it_panics(|| {
        let plan = Plan::read(text).map_err(|problems| Fault::new("refused", problems))?;
        let run = Run::new(plan).map_err(|error| Fault::new("unfinished", error))?;
        if let Some(violation) = run.violations().first() {
            return Err(Fault::new(violation.kind.name(), format!("{violation:?}")));
        }
        let report = Report::of(&run);
        report.groups.values().try_for_each(is_coherent)?;
        Ok(report)
    })?
}

fn unless_it_panics<T>(work: impl FnOnce() -> T) -> Result<T, Fault> {
    panic::catch_unwind(AssertUnwindSafe(work)).map_err(|payload| {
        let owned = payload.downcast_ref::<String>().map(String::as_str);
        let message = owned.or(payload.downcast_ref::<&str>().copied());
        Fault::new("panic", message.unwrap_or("no message"))
    })
}

fn is_coherent(group: &GroupReport) -> Result<(), Fault> {
    let mut previous = None;
    for rebalance in &group.rebalances {
        let given: usize = rebalance
            .after
            .values()
            .flatten()
            .map(|it| it.1.len())
            .sum();
        // A target can be reached at once, and its cause can come while the last is still in force.
        let (least, after_last) = match rebalance.target {
            Some(_) => (0, rebalance.ended_ms),
            None => (1, rebalance.started_ms),
        };
        let follows = previous.is_none_or(|(generation, ended)| {
            let mut conversions = group.conversions.iter();
            // A conversion starts the count again, or cuts a target short for a classic rebalance.
            conversions.any(|it| (ended..=rebalance.ended_ms).contains(&it.at_ms))
                || (generation < rebalance.generation && ended <= after_last)
        });
        if !follows || rebalance.started_ms + least > rebalance.ended_ms || rebalance.moved > given
        {
            return Err(Fault::new("incoherent-report", format!("{rebalance:?}")));
        }
        previous = Some((rebalance.generation, rebalance.ended_ms));
    }
    Ok(())
}

/// What a run got to: its ending, errors, findings and causes of rebalances by their names in the
/// report, and `duplicates` and `skipped`. Each comes with the `group.protocol` of its group, or
/// `both` if that changed.
pub fn reached(report: &Report) -> BTreeSet<(&'static str, &'static str)> {
    let mut reached = BTreeSet::new();
    for group in report.groups.values() {
        let Some(first) = group.rebalances.first() else {
            continue;
        };
        let protocol = match first.strategy.parse().map(Strategy::protocol) {
            Ok(protocol) if group.conversions.is_empty() => protocol.name(),
            _ => "both",
        };
        let mut names = vec![report.ending];
        names.extend(group.errors.iter().map(|it| it.error));
        names.extend(group.findings.iter().map(|it| it.kind));
        names.extend(group.rebalances.iter().map(|it| it.cause));
        names.extend((group.totals.duplicates > 0).then_some("duplicates"));
        names.extend((group.totals.skipped > 0).then_some("skipped"));
        names.extend((group.totals.out_of_order > 0).then_some("out-of-order"));
        reached.extend(names.into_iter().map(|name| (name, protocol)));
    }
    reached
}
