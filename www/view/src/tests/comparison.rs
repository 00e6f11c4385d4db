//! What stands over and under the sides of a comparison.

use rebalance_lab::model::GroupId;
use rebalance_lab::playback::Measure;
use rebalance_lab::scenario::Plan;

use crate::examples;
use crate::runs::{Scene, Show};
use crate::text::{costs, headline};

fn at_the_end(yaml: &str) -> Vec<Scene> {
    let show = Show::new(
        Plan::read(yaml).unwrap(),
        GroupId(0),
        true,
        &Default::default(),
    )
    .unwrap();
    let scene = |side| Scene::at(side, show.end as f64);
    show.sides.iter().map(scene).collect()
}

fn example(name: &str) -> Vec<Scene> {
    at_the_end(examples::find(name).unwrap())
}

fn headline_over(events: &str) -> String {
    let group = "topics: { A: 4 }\ngroups: { g: { consumers: 3 } }\ncompare: [range]";
    headline(&at_the_end(&format!("{group}\nevents: [{events}]"))).to_string()
}

#[test]
fn the_headline_names_every_event_that_the_figures_count() {
    let kill = |second, who| format!("{{ at: {second}s, do: kill, consumer: {who} }}");
    let start = |second| format!("{{ at: {second}s, do: start, consumer: C2 }}");
    for (events, expected) in [
        (
            vec![kill(20, "C2")],
            "Same group, same failure: C2 is killed.",
        ),
        (
            vec![kill(20, "C1"), kill(20, "C2")],
            "Same group, same failure: C1 and C2 are killed.",
        ),
        (
            vec![kill(20, "C2"), start(90)],
            "Same group, same events. At 0:20, C2 is killed. At 1:30, C2 starts.",
        ),
        (
            vec![kill(20, "C2"), start(90), kill(100, "C2"), start(200)],
            "Same group, same four events. The last of them: At 3:20, C2 starts.",
        ),
    ] {
        let said = headline_over(&events.join(", "));
        assert!(said.starts_with(expected), "{said}");
    }
}

#[test]
fn the_headline_names_a_strategy_that_a_deploy_brings_to_every_side() {
    let said =
        headline_over("{ at: 20s, do: rolling_restart, set: { strategy: [roundrobin, range] } }");
    assert!(
        said.contains("New processes use") && said.contains("roundrobin"),
        "{said}"
    );
}

#[test]
fn lag_that_only_awaits_a_commit_is_not_charged_to_the_events() {
    // 60 records a second, and an auto-commit every 5 s.
    let standing = example("third-joins")[0].standing().clone();
    assert!((295..=305).contains(&standing.before(Measure::PeakLag).unwrap()));
    assert!(
        costs::note(&standing, Measure::PeakLag)
            .to_string()
            .ends_with("before the events")
    );
    // A backlog that is gone by the event was no wait for a commit.
    let cleared = "topics: { A: { partitions: 2, rate: 10, backlog: 3000 } }\n\
        groups: { g: { consumers: 2 } }\nevents: [{ at: 1m, do: start, consumer: C3 }]";
    assert_eq!(
        at_the_end(cleared)[0].standing().before(Measure::PeakLag),
        None
    );
    // 45 s without a reader is far more than that.
    assert_eq!(
        example("classroom-crash")[0]
            .standing()
            .before(Measure::PeakLag),
        None
    );
}

#[test]
fn a_rebalance_is_not_charged_with_the_last_repeat_of_the_one_before() {
    let side = &example("slow-batch")[0].side;
    // Each of two consumers does a whole batch of 500 again, and then 5.9 s of one at 100 ms a record.
    let repeated: Vec<u64> = (0..side.episodes.len())
        .map(|it| side.harm(it).repeated)
        .collect();
    assert_eq!(repeated, [0, 1000, 1000, 118]);
}
