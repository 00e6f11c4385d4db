//! Which moments are told, and how long they take to watch.

use rebalance_lab::model::GroupId;
use rebalance_lab::playback::BeatKind::{Action, Assigning, Gathering, Incident, Summary};
use rebalance_lab::playback::{BeatKind, Pace, Run, Story};

use crate::support::{lab, plan};

fn watch(strategy: &str, action: &str) -> (Story, Pace) {
    let scenario = lab("A: 4", &format!("consumers: 3, strategy: {strategy}")).at("20s", action);
    let run = Run::new(plan(&scenario.yaml())).unwrap();
    let story = Story::of(&run, GroupId(0));
    let pace = Pace::new(&[&story], run.end());
    (story, pace)
}

fn told(story: &Story) -> Vec<BeatKind> {
    story
        .beats
        .iter()
        .filter(|beat| beat.at > story.opening())
        .map(|beat| beat.kind)
        .collect()
}

#[test]
fn a_crash_is_three_beats_and_a_summary_in_about_five_seconds() {
    let (story, pace) = watch("range", "kill, consumer: C2");
    assert_eq!(told(&story), [Action, Gathering, Assigning, Summary]);
    let wall = pace.wall_between(20_000.0, story.beats.last().unwrap().at as f64);
    assert!((3000.0..5000.0).contains(&wall), "{wall}");
}

#[test]
fn the_five_minutes_until_a_metadata_refresh_make_nobody_wait() {
    let (story, pace) = watch("range", "add_partitions, topic: A, count: 1");
    assert_eq!(
        told(&story),
        [Action, Incident, Gathering, Assigning, Summary]
    );
    assert!(pace.wall_between(20_000.0, 300_000.0) < 3000.0);
}

#[test]
fn the_two_rounds_of_a_cooperative_rebalance_have_one_summary() {
    let (story, _) = watch("cooperative-sticky", "start, consumer: C4");
    assert_eq!(
        told(&story),
        [Action, Gathering, Assigning, Gathering, Assigning, Summary]
    );
}

#[test]
fn the_axis_rises_with_time_and_can_be_read_back() {
    let (story, pace) = watch("sticky", "kill, consumer: C1");
    let horizon = 600_000.0;
    let times = story
        .steps
        .iter()
        .map(|at| *at as f64)
        .chain([90_000.0, horizon]);
    let mut last = -1.0;
    for time in times {
        let position = pace.position(time, horizon);
        assert!(last < position && position <= 1.0, "{time}");
        assert!(
            (pace.time_at(position, horizon) - time).abs() < 0.01,
            "{time}"
        );
        last = position;
    }
}

#[test]
fn the_waits_of_a_gathering_get_more_time_than_its_messages() {
    // The others hear of a newcomer only with their next heartbeats.
    let (story, pace) = watch("range", "start, consumer: C4");
    let [.., gathering, assigning, _] = story.beats[..] else {
        panic!("a join has four beats");
    };
    let wall = |from: u64, to: u64| pace.wall_between(from as f64, to as f64);
    let is_wait =
        |pair: &&[u64]| (gathering.at..assigning.at).contains(&pair[0]) && pair[1] - pair[0] > 100;
    let waits = story.steps.windows(2).filter(is_wait);
    let waiting: f64 = waits.map(|pair| wall(pair[0], pair[1])).sum();
    let share = waiting / wall(gathering.at, assigning.at);
    assert!(share > 0.7, "{share}");
}
