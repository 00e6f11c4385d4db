//! The native column of `run.js`: answers and times each case on standard input.
//! A line of output is the milliseconds, a tab and the answer.

use std::hint::black_box;
use std::time::{Duration, Instant};

use rebalance_lab::assign::case::{Case, TopicIds};
use rebalance_lab::assign::{Assignors, assignor};

const LEAST_RUNS: u32 = 4;
const LEAST_TIME: Duration = Duration::from_millis(400);

fn main() {
    for line in std::io::stdin().lines() {
        let case: Case = serde_json::from_str(&line.expect("it is text")).expect("it is a case");
        let milliseconds = fastest(&case).as_secs_f64() * 1e3;
        let answer = case.answer_as_text(&Assignors::default(), &TopicIds::default());
        println!("{milliseconds}\t{}", answer.expect("it is valid"));
    }
}

/// From a group whose topics are numbered, as Kafka's subscriptions are built beforehand.
fn fastest(case: &Case) -> Duration {
    let assignor = assignor(case.strategy.parse().expect("it is one of Kafka's"));
    let group = case.group().expect("it is valid");
    let end = Instant::now() + LEAST_TIME;
    let (mut runs, mut fastest) = (0, Duration::MAX);
    while runs < LEAST_RUNS || Instant::now() < end {
        let start = Instant::now();
        let _answer = black_box(assignor.assign(black_box(&group)));
        fastest = fastest.min(start.elapsed());
        runs += 1;
    }
    fastest
}
