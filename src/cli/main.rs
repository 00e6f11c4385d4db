//! The `rebalance-lab` command.

mod caveats;
mod comments;
mod compare;
mod files;
mod import;
mod key;
mod size;
mod soak;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use rebalance_lab::assign::{Assignors, case};
use rebalance_lab::import::Client;
use rebalance_lab::model::{Millis, Strategy};
use rebalance_lab::playback::{Run, Underway};
use rebalance_lab::report::Report;
use rebalance_lab::scenario::{Plan, Problem, Problems, Variant, limits, link};
use rebalance_lab::transcript::Transcript;

use files::{name, read};

/// Bytes of assignor cases in one file.
const CASES_BYTES: usize = 256 << 20;

/// Simulates Kafka consumer-group rebalances. A FILE of - is standard input.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Run a scenario and print what happens
    Run {
        file: PathBuf,
        /// Start every consumer with this strategy: range, roundrobin, sticky, cooperative-sticky,
        /// uniform or server-range
        #[arg(long)]
        strategy: Option<Strategy>,
        /// Print the report instead of the transcript
        #[arg(long)]
        json: bool,
    },
    /// Run a scenario under each strategy, or under the configurations that it lists
    Compare {
        file: PathBuf,
        /// Print JSON instead of a table
        #[arg(long)]
        json: bool,
        /// Leave out the figures that would differ for this client: spring, librdkafka, kafkajs,
        /// sarama or other
        #[arg(
            long,
            default_value = "java",
            hide_default_value = true,
            conflicts_with = "json"
        )]
        client: Client,
    },
    /// Run an assignor on each line of a JSON Lines file
    Assign { file: PathBuf },
    /// Print the address fragment that opens a scenario in the page
    Link { file: PathBuf },
    /// Say which partition a key goes to
    Key(key::Key),
    /// Work out the partitions that a load needs, and what a burst leaves behind
    Size(Box<size::Size>),
    /// Make a scenario of a real group, from the output of Kafka's tools and its settings
    Import(import::Arguments),
    /// Hold random scenarios against the checker, and shrink the first that fails
    Soak(soak::Options),
}

fn main() -> ExitCode {
    let command = Arguments::parse().command;
    // A soak fails on a defect of the simulator, not on bad input.
    let failure = if matches!(command, Command::Soak(_)) {
        1
    } else {
        2
    };
    let output = match execute(command) {
        Ok(output) => output,
        Err(message) => {
            eprintln!("{message}");
            return ExitCode::from(failure);
        }
    };
    match io::stdout().write_all(output.as_bytes()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            eprintln!("cannot write the result: {error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

fn execute(command: Command) -> Result<String, String> {
    match command {
        Command::Run {
            file,
            strategy,
            json,
        } => {
            let mut plan = read_plan(&file)?;
            if let Some(strategy) = strategy {
                plan = vary(&file, &plan, &Variant::of_strategy(strategy))?;
            }
            let run = run(&file, plan, 0)?;
            Ok(if json {
                Report::of(&run).to_json() + "\n"
            } else {
                Transcript(&run).to_string()
            })
        }
        Command::Compare { file, json, client } => {
            let plan = read_plan(&file)?;
            let rows = compare_rows(&file, &plan)?;
            Ok(if json {
                compare::json(&rows)
            } else {
                eprintln!("note: {}", compare::legend(&rows));
                if client != Client::Java {
                    eprintln!("note: {}", caveats::of_comparison(client, plan.scenario()));
                }
                compare::tables(plan.scenario(), &rows, client)
            })
        }
        Command::Assign { file } => {
            let text = read(&file, CASES_BYTES)?;
            let lines = (1..).zip(text.lines());
            let answer = |(number, line)| match case::answer(line) {
                Ok(answer) => Ok(answer + "\n"),
                Err(why) => Err(format!("{}: line {number}: {why}", name(&file))),
            };
            lines
                .filter(|(_, line)| !line.trim().is_empty())
                .map(answer)
                .collect()
        }
        Command::Key(key) => Ok(key.answer()),
        Command::Size(size) => size.answer(),
        Command::Import(arguments) => import::execute(&arguments),
        Command::Link { file } => Ok(link::fragment(read_plan(&file)?.scenario()) + "\n"),
        Command::Soak(options) => soak::soak(options),
    }
}

fn read_plan(file: &Path) -> Result<Plan, String> {
    let plan = Plan::read(&read(file, limits::INPUT_BYTES)?)
        .map_err(|problems| describe(file, &problems))?;
    for note in plan.notes() {
        eprintln!("note: {}: {note}", name(file));
    }
    Ok(plan)
}

fn vary(file: &Path, plan: &Plan, variant: &Variant) -> Result<Plan, String> {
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

fn run(file: &Path, plan: Plan, least: Millis) -> Result<Run, String> {
    let run = Underway::new(plan, &Assignors::default());
    run.and_then(|run| run.lasting_until(least).finish())
        .map_err(|error| format!("{}: {error}", name(file)))
}

/// Holds one run at a time, so a side that turns out to be too short is run again.
fn compare_rows(file: &Path, plan: &Plan) -> Result<Vec<compare::Row>, String> {
    let (mut sides, mut rows) = (Vec::new(), Vec::new());
    for variant in compare::variants(plan.scenario()) {
        let plan = vary(file, plan, &variant)?;
        rows.push(compare::Row::new(&variant, &run(file, plan.clone(), 0)?));
        sides.push((variant, plan));
    }
    let end = rows
        .iter()
        .map(|it| it.report.duration_ms)
        .max()
        .unwrap_or(0);
    for (row, (variant, plan)) in rows.iter_mut().zip(sides) {
        if row.is_cut_short(end) {
            *row = compare::Row::new(&variant, &run(file, plan, end)?);
        }
    }
    Ok(rows)
}

fn describe(file: &Path, problems: &Problems) -> String {
    let line = |problem: &Problem| format!("{}: {problem}", name(file));
    problems.0.iter().map(line).collect::<Vec<_>>().join("\n")
}
