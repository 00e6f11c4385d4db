//! `run`, and the reading and running of a scenario that `compare` shares with it.

use std::io::Write;
use std::path::{Path, PathBuf};

use rebalance_lab::assign::Assignors;
use rebalance_lab::model::time::{HOUR, MINUTE, SECOND};
use rebalance_lab::model::{Millis, Strategy};
use rebalance_lab::playback::{Keep, Run, RunError, Underway};
use rebalance_lab::report::Report;
use rebalance_lab::scenario::{Plan, Problem, Problems, Variant, limits};
use rebalance_lab::transcript::Transcript;

use super::files::{name, read};
use super::output::{Failure, write_json};
use super::progress::Progress;

#[derive(clap::Args)]
pub struct Arguments {
    file: PathBuf,
    /// Start every consumer with this strategy: range, roundrobin, sticky, cooperative-sticky,
    /// uniform or server-range
    #[arg(long)]
    strategy: Option<Strategy>,
    /// Print the report instead of the transcript
    #[arg(long)]
    json: bool,
    /// Leave each rebalance's before, after and target out of the report
    #[arg(long, requires = "json")]
    summary: bool,
}

pub fn execute(arguments: &Arguments, out: &mut impl Write) -> Result<(), Failure> {
    let file = &arguments.file;
    let mut plan = read_plan(file)?;
    if let Some(strategy) = arguments.strategy {
        plan = vary(file, &plan, &Variant::of_strategy(strategy))?;
    }
    let keep = if arguments.json {
        Keep::Figures
    } else {
        Keep::Trace
    };
    let run = simulate(plan, keep, 0, (&Progress::new(), ""));
    let run = run.map_err(|error| format!("{}: {error}", name(file)))?;
    match (arguments.json, arguments.summary) {
        (false, _) => write!(out, "{}", Transcript(&run))?,
        (true, false) => write_json(out, &Report::streamed(&run))?,
        (true, true) => write_json(out, &Report::summary(&run))?,
    }
    Ok(())
}

/// It lasts at least until `least`. `label` tells it from others that report their progress.
pub fn simulate(
    plan: Plan,
    keep: Keep,
    least: Millis,
    (progress, label): (&Progress, &str),
) -> Result<Run, RunError> {
    let run = Underway::new(plan, &Assignors::default())?;
    let mut run = run.keeping(keep).lasting_until(least);
    while run.advance()?.is_none() {
        progress.tell(|| {
            let now = run.now();
            let (hours, minutes, seconds) =
                (now / HOUR, now % HOUR / MINUTE, now % MINUTE / SECOND);
            format!("{label}{hours}:{minutes:02}:{seconds:02} simulated")
        });
    }
    run.finish()
}

pub fn read_plan(file: &Path) -> Result<Plan, String> {
    let plan = Plan::read(&read(file, limits::INPUT_BYTES)?)
        .map_err(|problems| describe(file, &problems))?;
    for note in plan.notes() {
        eprintln!("note: {}: {note}", name(file));
    }
    Ok(plan)
}

pub fn vary(file: &Path, plan: &Plan, variant: &Variant) -> Result<Plan, String> {
    let scenario = plan.scenario().with(&variant.set);
    let aside = scenario.set_aside();
    if !aside.is_empty() {
        eprintln!(
            "note: {}: under {}, the other protocol's settings are set aside: {}",
            name(file),
            variant.label(),
            aside.join(", ")
        );
    }
    Plan::new(scenario).map_err(|problems| describe(file, &problems))
}

fn describe(file: &Path, problems: &Problems) -> String {
    let line = |problem: &Problem| format!("{}: {problem}", name(file));
    problems.0.iter().map(line).collect::<Vec<_>>().join("\n")
}
