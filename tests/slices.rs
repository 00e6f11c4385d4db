//! A run that is computed in slices, or looked at out of order, is the same run.

use rebalance_lab::assign::Assignors;
use rebalance_lab::model::GroupId;
use rebalance_lab::model::time::{HOUR, SECOND};
use rebalance_lab::playback::{Ending, Run, Underway};
use rebalance_lab::report::Report;
use rebalance_lab::scenario::Plan;

fn plan(more: &str) -> Plan {
    let group = "topics: { A: { partitions: 4, rate: 40 } }\ngroups: { g: { consumers: 3 } }";
    Plan::read(&format!(
        "{group}\nevents: [{{ at: 20s, do: kill, consumer: C2 }}]\n{more}"
    ))
    .unwrap()
}

#[test]
fn a_run_advances_a_second_or_a_rest_at_a_time_and_stops_at_its_end() {
    let mut underway = Underway::new(plan("duration: 90500ms"), &Assignors::default()).unwrap();
    let mut stops = vec![0];
    while underway.advance() == Ok(None) {
        stops.push(underway.now());
    }
    assert!(stops.is_sorted_by(|a, b| a < b) && stops.iter().all(|at| at % SECOND == 0));
    // The group forms second by second. C2's session is over by 65 s, and then all is at rest.
    assert!(stops.starts_with(&[0, SECOND, 2 * SECOND]) && stops.contains(&(20 * SECOND)));
    assert!(stops.iter().all(|at| *at < 75 * SECOND));
    for _ in 0..2 {
        assert_eq!(
            (underway.advance(), underway.now()),
            (Ok(Some(Ending::Duration)), 90_500)
        );
    }
    let runs = [underway.finish(), Run::new(plan("duration: 90500ms"))];
    let [sliced, whole] =
        runs.map(|run| serde_json::to_string(&Report::of(&run.unwrap())).unwrap());
    assert_eq!(sliced, whole);
}

#[test]
fn frames_past_the_end_are_those_of_a_run_that_lasts_so_long() {
    let (short, long) = (
        Run::new(plan("")).unwrap(),
        Run::new(plan("duration: 2h")).unwrap(),
    );
    for at in [2 * HOUR, HOUR + 1, 30 * SECOND, HOUR / 3, 2 * HOUR - 1] {
        let [a, b] = [&short, &long].map(|run| run.frame(GroupId(0), at));
        assert_eq!((a.at, a.records.produced), (at, at * 40 / SECOND));
        assert_eq!((a.partitions, a.consumers), (b.partitions, b.consumers));
    }
}
