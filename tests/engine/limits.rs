//! A run that will pass a limit is refused early, and one that stops short of it is not.

use rebalance_lab::assign::Assignors;
use rebalance_lab::model::Millis;
use rebalance_lab::playback::{Keep, Limit, RunError, Underway};

use crate::support::{Lab, lab, plan};

/// The refusal and when it came, if that is by `patience`.
fn refusal(lab: &Lab, patience: Millis) -> Option<(RunError, Millis)> {
    let run = Underway::new(plan(&lab.yaml()), &Assignors::default()).unwrap();
    let mut run = run.keeping(Keep::Figures);
    while run.now() < patience {
        match run.advance() {
            Ok(None) => {}
            Ok(Some(_)) => break,
            Err(error) => return Some((error, run.now())),
        }
    }
    None
}

fn fleet() -> Lab {
    lab("A: 2000", "consumers: 1000").at("30s", "rolling_restart")
}

#[test]
fn a_long_roll_is_refused_after_a_few_of_its_restarts() {
    // 2,000 rebalances, in each of which 1,000 members send and get at least four messages.
    let (error, _) = refusal(&fleet(), 200_000).unwrap();
    assert!(matches!(
        error,
        RunError::TooLarge {
            limit: Limit::Facts,
            is_foreseen: true,
            ..
        }
    ));
    let text = error.to_string();
    assert!(
        text.starts_with("at its present pace, the run reaches a limit within "),
        "{text}"
    );
    let advice =
        " s: 5000000 traced facts. Use fewer consumers or restarts, or shorten its duration";
    assert!(text.ends_with(advice), "{text}");
}

#[test]
fn the_limit_that_comes_first_is_named() {
    // 500 rebalances use up the partitions, and have at most 20 facts for each of 400 members.
    let wide = lab("A: 100000", "consumers: 400").at("30s", "rolling_restart");
    let (error, _) = refusal(&wide, 600_000).unwrap();
    assert!(
        matches!(
            error,
            RunError::TooLarge {
                limit: Limit::Partitions,
                ..
            }
        ),
        "{error}"
    );
}

#[test]
fn a_roll_that_is_cut_short_or_made_cheaper_is_not_refused() {
    let to_static = "rolling_restart, set: { static: true }";
    for lab in [
        fleet().with("duration: 10m"),
        fleet().at("10m", "scale, to: 3"),
        lab("A: 2000", "consumers: 1000").at("30s", to_static),
    ] {
        assert_eq!(refusal(&lab, 150_000), None, "{}", lab.yaml());
    }
}

#[test]
fn a_day_of_falling_behind_is_refused_but_a_backlog_that_drains_is_not() {
    // 300 consumers poll every 10 ms: 100 million steps in under an hour.
    let group = "consumers: 300, config: { max.poll.records: 10, session.timeout.ms: 6000 }";
    let day = |topic| lab(topic, group).with("duration: 24h");
    let (error, at) = refusal(&day("A: { partitions: 300, rate: 400000 }"), 100_000).unwrap();
    assert!(
        matches!(
            error,
            RunError::TooLarge {
                limit: Limit::Steps,
                ..
            }
        ),
        "{error}"
    );
    assert!(at < 60_000);
    assert_eq!(
        refusal(&day("A: { partitions: 300, backlog: 30000000 }"), 60_000),
        None
    );
}
