//! `run`, and the reading and running of a scenario that `compare` shares with it.

use std::io::{self, IsTerminal, Write};
use std::mem::take;
use std::path::{Path, PathBuf};

use rebalance_lab::assign::Assignors;
use rebalance_lab::model::time::{HOUR, MINUTE, SECOND};
use rebalance_lab::model::{Millis, Strategy};
use rebalance_lab::playback::{Keep, Run, RunError, Underway};
use rebalance_lab::report::Report;
use rebalance_lab::scenario::{Plan, Problem, Problems, Variant, limits};
use rebalance_lab::transcript::{self, Closing, Lines};

use super::files::{name, read};
use super::output::{Failure, write_json};
use super::progress::Progress;

/// Facts of a transcript that are held back, so that a run of ordinary size that fails prints none.
const MOST_HELD: usize = 50_000;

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
    let refusal = |error: RunError| format!("{}: {error}", name(file));
    if !arguments.json {
        return transcribe(plan, out, &refusal);
    }
    let run = simulate(plan, 0, &Progress::new(), "").map_err(refusal)?;
    match arguments.summary {
        false => write_json(out, &Report::streamed(&run))?,
        true => write_json(out, &Report::summary(&run))?,
    }
    Ok(())
}

/// It lasts at least until `least`. `label` tells it from others that report their progress.
pub fn simulate(
    plan: Plan,
    least: Millis,
    progress: &Progress,
    label: &str,
) -> Result<Run, RunError> {
    let run = Underway::new(plan, &Assignors::default())?;
    let mut run = run.keeping(Keep::Figures).lasting_until(least);
    while run.advance()?.is_none() {
        progress.tell(|| format!("{label}{}", simulated(&run)));
    }
    run.finish()
}

fn transcribe(
    plan: Plan,
    out: &mut impl Write,
    refusal: &dyn Fn(RunError) -> String,
) -> Result<(), Failure> {
    let mut heading = transcript::heading(plan.scenario());
    let run = Underway::new(plan, &Assignors::default()).map_err(refusal)?;
    let (mut run, mut progress) = (run.keeping(Keep::Trace), Some(Progress::new()));
    while run.advance().map_err(refusal)?.is_none() {
        progress.iter().for_each(|it| it.tell(|| simulated(&run)));
        let (simulation, facts) = run.trace();
        if facts.len() >= MOST_HELD {
            // On a terminal the lines show how far it has got, and would garble any other sign.
            progress.take_if(|_| io::stdout().is_terminal());
            write!(out, "{}{}", take(&mut heading), Lines(simulation, facts))?;
            facts.clear();
        }
    }
    drop(progress);
    let run = run.finish().map_err(refusal)?;
    let lines = Lines(run.outcome(), run.events());
    Ok(write!(out, "{heading}{lines}{}", Closing(&run))?)
}

fn simulated(run: &Underway) -> String {
    let now = run.now();
    let (hours, minutes, seconds) = (now / HOUR, now % HOUR / MINUTE, now % MINUTE / SECOND);
    format!("{hours}:{minutes:02}:{seconds:02} simulated")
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
            "note: {}: under {}, settings that go with the file's own protocol are set aside: {}",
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
