//! The stage's dots, against arithmetic done by hand and against the report.

use rebalance_lab::model::{GroupId, Millis};
use rebalance_lab::scenario::Plan;
use rebalance_lab::soak;

use crate::runs::dots::{Dot, Dots};
use crate::runs::{Scene, Show};
use crate::text::records::{self, Trend};
use crate::text::status::{self, Pace};
use crate::text::waits::{self, Until, Wait};

fn show(text: &str) -> Show {
    Show::new(
        Plan::read(text).unwrap(),
        GroupId(0),
        false,
        &Default::default(),
    )
    .unwrap()
}

fn at(show: &Show, time: Millis) -> (Scene, Dots) {
    let scene = Scene::at(&show.sides[0], time as f64);
    let dots = Dots::of(&scene, show.scale());
    (scene, dots)
}

/// Two partitions of ten records a second each, and one consumer for each.
fn pair(settings: &str, events: &str) -> Show {
    show(&format!(
        "topics: {{ A: {{ partitions: 2, rate: 20 }} }}
groups: {{ g: {{ consumers: 2, strategy: range, {settings} }} }}
events: [{events}]"
    ))
}

const KILL: &str = "{ at: 20s, do: kill, consumer: C2 }";

fn summary(show: &Show) -> Millis {
    show.sides[0].episodes.last().unwrap().reveal.end
}

fn ringed(dots: impl Iterator<Item = Dot>) -> usize {
    dots.filter(|dot| matches!(dot, Dot::Again(_))).count()
}

/// The partitions whose records are on their way to a consumer.
fn flowing(dots: &Dots) -> Vec<usize> {
    let streams = dots.streams.iter().filter(|it| !it.dots.is_empty());
    streams.map(|it| it.partition).collect()
}

fn pace(scene: &Scene, card: usize) -> Option<Pace> {
    status::pace(scene, &scene.frame.consumers[card], true)
}

#[test]
fn a_crash_stops_one_stream_and_its_pile_grows_by_a_dot_a_second() {
    let show = pair("", KILL);
    assert_eq!(show.scale().records, 10);
    let (_, before) = at(&show, 19_500);
    assert_eq!(flowing(&before), [0, 1]);
    assert!(before.lanes.iter().all(|lane| lane.pile.is_empty()));
    for seconds in [5, 17, 40] {
        let (scene, dots) = at(&show, 20_000 + seconds * 1000 + 20);
        assert_eq!(flowing(&dots), [0]);
        assert!(scene.frame.partitions[1].waiting.abs_diff(seconds * 10) <= 1);
        assert!((dots.lanes[1].pile.len() as u64).abs_diff(seconds) <= 1);
        assert!(!dots.lanes[1].coming.is_empty());
    }
}

#[test]
fn what_a_crash_strands_comes_again_ringed_and_is_what_the_report_counts() {
    let show = pair("", KILL);
    let repeated = show.sides[0].standing().impact.duplicates;
    // Commits are five seconds apart.
    assert!((10..=50).contains(&repeated));
    let (_, outage) = at(&show, 40_000);
    let tray = &outage.trays[1];
    assert!(tray.is_stranded && !outage.trays[0].is_stranded);
    assert_eq!(tray.records, repeated);
    assert_eq!(tray.dots.len() as u64, (repeated + 5) / 10);

    for later in [0, 15, 30, 60, 600] {
        let (_, dots) = at(&show, summary(&show) + later);
        let on_links = dots
            .streams
            .iter()
            .flat_map(|it| &it.dots)
            .map(|(_, dot)| *dot);
        let everywhere = on_links
            .chain(dots.lanes[1].pile.clone())
            .chain(dots.trays[0].dots.clone());
        assert_eq!(ringed(everywhere), tray.dots.len(), "{later} ms on");
        assert!(dots.trays[1].dots.is_empty());
        let is_repeating = later < repeated;
        assert_eq!(
            dots.trays[1].being_repeated > 0,
            is_repeating,
            "{later} ms on"
        );
    }
    let (_, after) = at(&show, summary(&show) + 600);
    assert_eq!(after.trays[0].repeated, repeated);
}

#[test]
fn a_clean_stop_strands_nothing() {
    let show = pair("", "{ at: 20s, do: stop, consumer: C2 }");
    let (_, dots) = at(&show, 20_500);
    assert_eq!(dots.trays[1].records, 0);
}

#[test]
fn records_that_are_committed_and_never_done_are_crossed_out() {
    let show = show(
        "topics: { A: { partitions: 1, backlog: 1000 } }
groups: { g: { consumers: 1, commit: before-processing, processing: 100ms, config: { max.poll.records: 200 } } }
events: [{ at: 10s, do: kill, consumer: C1 }]",
    );
    let (scene, dots) = at(&show, 11_000);
    let (partition, each) = (scene.frame.partitions[0], show.scale().records);
    // Of the first 200, those that it had not got to.
    assert_eq!(partition.skipped, 200 - partition.processed);
    assert_eq!(partition.waiting, 800);
    assert_eq!(dots.lanes[0].lost as u64, partition.skipped.div_ceil(each));
    assert_eq!(dots.lanes[0].pile.len() as u64, 800 / each);
    assert_eq!(dots.trays[0].dots, vec![Dot::Lost; dots.lanes[0].lost]);
    assert_eq!(
        records::tray_captions(&dots.trays[0]).next().unwrap(),
        format!("{} committed, not done", partition.skipped)
    );
}

#[test]
fn an_eager_protocol_stops_every_stream_and_the_others_only_those_that_move() {
    for (strategy, fewest) in [("sticky", 0), ("cooperative-sticky", 4), ("uniform", 4)] {
        let show = show(&format!(
            "topics: {{ A: {{ partitions: 6, rate: 60 }} }}
groups: {{ g: {{ consumers: 2, strategy: {strategy} }} }}
events: [{{ at: 22s, do: start, consumer: C3 }}]"
        ));
        let steps = show.sides[0]
            .story
            .steps
            .iter()
            .filter(|time| **time >= 22_000);
        let streams = steps.map(|time| flowing(&at(&show, *time).1).len());
        assert_eq!(streams.min(), Some(fewest), "{strategy}");
    }
}

#[test]
fn work_that_can_no_longer_be_committed_does_not_shrink_a_pile() {
    // A batch of 500 takes 40 s, and is given 30. The group forms after about 6 s.
    let evicted = show(
        "topics: { A: { partitions: 1, rate: 2, backlog: 2000 } }
groups: { g: { consumers: 1, processing: 80ms, commit: sync, config: { max.poll.interval.ms: 30s } } }",
    );
    let trend = |time| records::trend(&at(&evicted, time).0, 0);
    assert_eq!(trend(20_000), Some(Trend::Draining));
    assert_eq!(trend(40_000), None);
}

#[test]
fn a_slow_consumer_a_long_batch_a_hot_key_and_a_kept_place_each_look_their_own() {
    let slow = pair("processing: 150ms, config: { max.poll.records: 5 }", "");
    let (scene, dots) = at(&slow, 60_000);
    assert_eq!(
        pace(&scene, 0),
        Some(Pace::TooSlow {
            gets: 10_000,
            does: 6_666
        })
    );
    assert_eq!(records::trend(&scene, 0), Some(Trend::Growing));
    assert!(flowing(&dots) == [0, 1] && !dots.lanes[0].pile.is_empty());

    let long = show(
        "topics: { A: { partitions: 1, backlog: 500 } }
groups: { g: { consumers: 1, processing: 1s } }",
    );
    let (scene, _) = at(&long, 104_000);
    assert_eq!(pace(&scene, 0), Some(Pace::TooLate));
    let batch = status::long_batch(&scene.frame.consumers[0], scene.frame.at).unwrap();
    // Five minutes are 300 of the 500 seconds, of which about 100 have gone.
    assert!((batch.in_time.unwrap() - 0.6).abs() < 0.01 && (batch.finished - 0.2).abs() < 0.01);

    let hot = show(
        "topics: { A: { partitions: 3, rate: 30, keys: { US: 4, DE: 1, FR: 1 } } }
groups: { g: { consumers: 3 } }",
    );
    let (scene, dots) = at(&hot, 30_000);
    let is_hot = |place: &usize| {
        records::hot_share(&scene.frame, &scene.frame.partitions[*place]) == Some(67)
    };
    let (hot, usual): (Vec<usize>, Vec<usize>) = (0..3).partition(is_hot);
    let coming = |place: &usize| dots.lanes[*place].coming.len();
    assert!(hot.len() == 1 && usual.iter().all(|it| 2 * coming(it) <= coming(&hot[0])));

    let away = pair(
        "static: true",
        "{ at: 20s, do: restart, consumer: C2, down: 10s }",
    );
    let (scene, dots) = at(&away, 25_000);
    assert_eq!(
        waits::gauge(&scene).what.to_string(),
        "Keeps a place for C2"
    );
    assert_eq!(flowing(&dots), [0]);
    let kept = status::kept_for(&scene, &scene.frame.consumers[1]);
    assert_eq!(kept, [scene.frame.partitions[1].partition]);
}

#[test]
fn the_scale_fits_one_record_a_minute_and_a_million_a_second() {
    for (rate, each, production) in [
        ("0.017", 1, "1 a minute"),
        ("3", 1, "3 a second"),
        ("2400", 1000, "2,400 a second"),
        ("1000000", 500_000, "1M a second"),
    ] {
        let show = show(&format!(
            "topics: {{ A: {{ partitions: 2, rate: {rate} }} }}
groups: {{ g: {{ consumers: 2, strategy: range, processing: 0ms }} }}
events: [{{ at: 100s, do: kill, consumer: C2 }}]"
        ));
        assert_eq!(show.scale().records, each, "{rate}");
        let (scene, dots) = at(&show, 140_000);
        assert_eq!(records::production(&scene.frame), production);
        assert!(
            (1..=show.scale().pile).contains(&dots.lanes[1].pile.len()),
            "{rate}"
        );
    }
}

#[test]
fn the_coordinator_says_whom_it_waits_for_and_how_long() {
    let said = |show: &Show, time| {
        let gauge = waits::gauge(&at(show, time).0);
        let left = gauge.countdown.map(|(left, _)| left).unwrap_or_default();
        format!("{}: {left}", gauge.what).replace('\u{a0}', " ")
    };
    // Heartbeats are three seconds apart from 6 s on, so the last was at 18 s.
    let crash = pair("", KILL);
    assert_eq!(said(&crash, 19_000), "Hears from every member: ");
    assert_eq!(said(&crash, 57_000), "Waits to hear from C2: 6 s more");
    let join = pair("", "{ at: 19s, do: start, consumer: C3 }");
    assert_eq!(
        said(&join, 19_100),
        "Waits for C1 and C2 to rejoin: about 2 s"
    );
    let stuck = pair(
        "",
        "{ at: 18.5s, do: stall, consumer: C2, for: 1m }, { at: 19s, do: start, consumer: C3 }",
    );
    assert_eq!(
        said(&stuck, 29_000),
        "Waits for C2 to rejoin: up to 4 min 50 s"
    );
}

#[test]
fn a_wait_that_is_said_to_take_about_so_long_does() {
    for event in [KILL, "{ at: 19s, do: start, consumer: C3 }"] {
        for strategy in ["roundrobin", "cooperative-sticky"] {
            let show = show(&format!(
                "topics: {{ A: 6 }}
groups: {{ g: {{ consumers: [C1, C2, C4], strategy: {strategy} }} }}
events: [{event}]"
            ));
            let mut promised = Vec::new();
            let span = &show.sides[0].episodes.last().unwrap();
            for time in span.lead_in.max(summary(&show) - 6000)..=summary(&show) {
                match waits::of(&Scene::at(&show.sides[0], time as f64)).first() {
                    Some(Wait::Barrier { until, .. }) => promised.push(*until),
                    _ => {
                        for until in promised.drain(..) {
                            let is_kept =
                                matches!(until, Until::About(end) if end.abs_diff(time) < 100);
                            assert!(is_kept, "{strategy}, {event}: {until:?} ended at {time}");
                        }
                    }
                }
            }
        }
    }
}

#[test]
fn in_random_runs_the_piles_add_up_to_the_report_and_depend_on_the_time_alone() {
    for seed in 0..60 {
        let show = show(&soak::of_seed(seed));
        let (side, scale) = (&show.sides[0], show.scale());
        let beats = side.story.beats.iter().map(|beat| beat.at + 1);
        let times = Vec::from_iter(beats.take(25).chain([side.run.end()]));
        let forwards = Vec::from_iter(times.iter().map(|time| at(&show, *time).1));
        for (time, earlier) in times.iter().zip(forwards).rev() {
            let (scene, dots) = at(&show, *time);
            let (frame, place) = (&scene.frame, format!("seed {seed} at {time}"));
            assert_eq!(dots, earlier, "{place}");
            let waiting: u64 = frame.partitions.iter().map(|it| it.waiting).sum();
            // A consumer can still have records of a deleted topic in hand.
            let has_deleted = frame.log.topics().any(|(_, it)| it.is_deleted);
            let in_hand = frame.consumers.iter().map(|it| it.in_hand);
            let most = waiting + in_hand.filter(|_| has_deleted).sum::<u64>();
            assert!((waiting..=most).contains(&frame.records.pending), "{place}");
            for (partition, lane) in frame.partitions.iter().zip(&dots.lanes) {
                let whole = (partition.waiting + partition.to_repeat) / scale.records;
                assert!(lane.pile.len() as u64 <= whole + 2, "{place}");
                if partition.owner.is_none() {
                    assert!(
                        lane.pile.len() as u64 >= whole.min(scale.pile as u64),
                        "{place}"
                    );
                }
            }
            let shares = dots.streams.iter().flat_map(|it| &it.dots);
            assert!(
                shares
                    .into_iter()
                    .all(|(share, _)| (0.0..=1.0).contains(share)),
                "{place}"
            );
        }
    }
}
