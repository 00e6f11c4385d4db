//! The `soak` command.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::panic;

use rebalance_lab::soak::{self, Fault};

use super::parallel;

/// A line of progress goes to standard error after this many runs.
const PROGRESS: u64 = 50_000;
const COLUMNS: [&str; 3] = ["classic", "consumer", "both"];

#[derive(clap::Args)]
pub struct Options {
    /// How many scenarios to run
    #[arg(long, default_value_t = 10_000, value_parser = clap::value_parser!(u64).range(1..))]
    runs: u64,
    /// The seed of the first; the others count up from it
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// How many runs reached each thing, or else the first failing seed with its scenario shrunk.
pub fn soak(Options { runs, seed: first }: Options) -> Result<String, String> {
    // Shrinking repeats a panic hundreds of times.
    panic::set_hook(Box::new(|_| {}));
    let mut counts: BTreeMap<&str, [u64; 3]> = BTreeMap::new();
    for done in (0..runs).step_by(PROGRESS as usize) {
        let seeds =
            Vec::from_iter((done..runs.min(done + PROGRESS)).map(|it| first.wrapping_add(it)));
        let reached = parallel::each(&seeds, usize::MAX, |&seed| {
            let text = soak::of_seed(seed);
            let report = soak::examine(&text).map_err(|fault| failure(seed, &text, &fault))?;
            Ok::<_, String>(soak::reached(&report))
        })?;
        for (name, protocol) in reached.into_iter().flatten() {
            let column = COLUMNS.iter().position(|it| *it == protocol);
            counts.entry(name).or_default()[column.expect("every protocol has a column")] += 1;
        }
        if done + PROGRESS <= runs {
            eprintln!("{} of {runs}", done + PROGRESS);
        }
    }
    let [classic, consumer, both] = COLUMNS;
    let heading = "runs that reached";
    let mut table = format!("{heading:<28}{classic:>10}{consumer:>10}{both:>10}\n");
    for (name, [classic, consumer, both]) in counts {
        _ = writeln!(table, "{name:<28}{classic:>10}{consumer:>10}{both:>10}");
    }
    Ok(table + &format!("\nNo fault in {runs} from seed {first}.\n"))
}

/// A scenario file, with the fault as a comment.
fn failure(seed: u64, text: &str, fault: &Fault) -> String {
    let fails_alike = |text: &str| soak::examine(text).is_err_and(|it| it.kind == fault.kind);
    let small = soak::shrunk(text, fails_alike);
    let fault = soak::examine(&small).err().unwrap_or(fault.clone());
    let fault = fault.to_string().replace('\n', "\n# ");
    format!("# Seed {seed} fails with {fault}\n{small}")
}
