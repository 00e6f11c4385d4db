//! What the events cost, and which side of a comparison may win.

use rebalance_lab::assign::Assignors;
use rebalance_lab::model::{ErrorCode, GroupId};
use rebalance_lab::playback::{Measure, Run, Standing, Trouble, Underway};
use rebalance_lab::report::{ImpactReport, Report};
use rebalance_lab::scenario::Plan;
use rebalance_lab::soak;

use crate::support::{GROUP, Lab, assert_in, assert_soon_after, lab, plan};

const SIX: &str = "A: { partitions: 6, rate: 60 }";
const PROTOCOLS: [&str; 3] = ["sticky", "cooperative-sticky", "uniform"];

fn impact(lab: &Lab) -> ImpactReport {
    lab.run().group().impact.clone().expect("it has events")
}

fn of_three(settings: &str) -> Lab {
    lab(SIX, &format!("consumers: 3, {settings}"))
}

fn standings(labs: &[Lab]) -> Vec<Standing> {
    let mut sides: Vec<_> = labs
        .iter()
        .map(|it| Standing::of(&it.run().run, GROUP))
        .collect();
    Standing::judge(&mut sides);
    sides
}

fn winners(sides: &[Standing], measure: Measure) -> Vec<bool> {
    sides.iter().map(|it| it.wins(sides, measure)).collect()
}

#[test]
fn there_is_none_without_an_event_that_happens() {
    let group = of_three("strategy: range");
    assert_eq!(group.run().group().impact, None);
    let too_late = group.with("duration: 20s").at("30s", "kill, consumer: C2");
    assert_eq!(too_late.run().group().impact, None);
}

#[test]
fn a_join_costs_its_own_wait_and_moves_and_not_those_of_the_forming() {
    let join = |strategy| {
        lab(SIX, &format!("consumers: 2, strategy: {strategy}")).at("20s", "start, consumer: C3")
    };
    let (eager, server) = (impact(&join("sticky")), impact(&join("uniform")));
    // The eager stop lasts a few messages. Under KIP-848 the newcomer waits for its next heartbeat.
    assert_in(eager.max_wait_ms, 0..100);
    assert_in(server.max_wait_ms, 4_900..5_100);
    assert_eq!(
        (eager.rebalances, eager.moved, eager.cache_rebuilds),
        (1, 2, 6)
    );
    assert_eq!(
        (server.rebalances, server.moved, server.cache_rebuilds),
        (1, 2, 2)
    );
    let sides = standings(&[join("sticky"), join("uniform")]);
    assert_eq!(winners(&sides, Measure::LongestWait), [true, false]);
    assert_eq!(winners(&sides, Measure::Moves), [false, false]);
}

#[test]
fn an_event_that_harms_nobody_costs_nothing_however_early_it_comes() {
    for strategy in PROTOCOLS {
        for time in ["0s", "2s", "7s", "30s"] {
            let group = of_three(&format!("strategy: {strategy}, warm_up: 2s"));
            let it = impact(&group.at(time, "set_rate, topic: A, rate: 30"));
            let counts = [it.rebalances, it.moved, it.revoked, it.cache_rebuilds];
            let times = [it.unread_ms, it.unowned_ms, it.longest_gap_ms];
            assert_eq!((counts, times), ([0; 4], [0; 3]), "{strategy} at {time}");
        }
    }
}

#[test]
fn a_crash_while_the_group_forms_costs_a_session_under_every_protocol() {
    let crash =
        |strategy| of_three(&format!("strategy: {strategy}")).at("6100ms", "kill, consumer: C2");
    for strategy in PROTOCOLS {
        let it = impact(&crash(strategy));
        assert_in(it.longest_gap_ms, 43_000..50_000);
        assert_in(it.unread_ms, 2 * 43_000..2 * 50_000);
        assert_eq!((it.rebalances, it.recovered), (1, true), "{strategy}");
    }
    let sides = standings(&PROTOCOLS.map(crash));
    assert!(!Standing::differ(&sides, Measure::LongestWait));
}

#[test]
fn a_static_member_keeps_its_partitions_waiting_while_it_is_down() {
    let it = impact(&of_three("static: true").at("20s", "rolling_restart, down: 5s"));
    assert_soon_after(it.longest_gap_ms, 5_000);
    assert_in(it.unread_ms, 6 * 5_000..6 * 5_050);
    assert_eq!((it.rebalances, it.moved), (0, 0));
}

#[test]
fn records_that_still_wait_at_the_end_count() {
    let group = lab(SIX, "consumers: 1").with("duration: 2m");
    let it = impact(&group.at("20s", "kill, consumer: C1"));
    assert_in(it.max_wait_ms, 99_900..=100_000);
    assert_eq!((it.longest_gap_ms, it.unread_ms), (100_000, 6 * 100_000));
    assert_eq!((it.recovered, it.caught_up_ms), (false, None));
}

#[test]
fn a_new_partition_is_unread_until_the_leader_notices_it() {
    let group = of_three("config: { auto.offset.reset: earliest }");
    let it = impact(&group.at("20s", "add_partitions, topic: A"));
    // Metadata is refreshed at five minutes, and the others hear at their next heartbeat.
    assert_in(it.longest_gap_ms, 280_000..284_000);
    assert_eq!(it.unowned_ms, it.longest_gap_ms);
    // Records that are then passed over have waited as long.
    let lost = impact(&of_three("strategy: range").at("20s", "add_partitions, topic: A"));
    assert!(lost.skipped > 0);
    assert_in(lost.max_wait_ms, 279_000..284_000);
}

#[test]
fn a_backlog_comes_with_the_same_run_without_the_events() {
    // From 6 s on, each of two consumers works off 3,000 records at 100 a second.
    let group = lab(
        "A: { partitions: 2, backlog: 6000 }",
        "consumers: 2, static: true, processing: 10ms, config: { max.poll.records: 10 }",
    );
    let it = impact(&group.at("16s", "restart, consumer: C2, down: 8s"));
    let quiet = it.without_events.expect("it was behind");
    assert_in(quiet.max_wait_ms, 20_000..20_100);
    assert_in(it.max_wait_ms, 28_000..28_200);
    assert_eq!((quiet.longest_gap_ms, quiet.recovered), (0, true));
    let healthy = impact(&of_three("strategy: range").at("20s", "kill, consumer: C2"));
    assert_eq!(healthy.without_events, None);
}

#[test]
fn a_group_has_not_recovered_in_mid_rebalance_when_it_falls_behind_or_between_evictions() {
    let crash = |settings: &str, duration: &str| {
        let group = of_three(settings).with(&format!("duration: {duration}"));
        standings(&[group.at("20s", "kill, consumer: C2")])
            .remove(0)
            .troubles
    };
    assert_eq!(crash("processing: 1ms", "2m"), []);
    assert_eq!(crash("processing: 1ms", "40s"), [Trouble::NotRecovered]);
    // Three can do 75 records a second, and two only 50.
    let slow = "processing: 40ms, config: { max.poll.records: 10 }";
    assert_eq!(crash(slow, "2m"), [Trouble::FallsBehind]);
    let evicted = "processing: 30ms, config: { max.poll.interval.ms: 10000 }";
    assert_eq!(crash(evicted, "70s"), [Trouble::NotRecovered]);
}

#[test]
fn a_side_that_is_refused_or_loses_records_wins_nothing() {
    let crash = |settings: &str| {
        let group = lab(
            "A: { partitions: 2, rate: 10, backlog: 6000 }",
            &format!("consumers: 2, processing: 20ms, {settings}"),
        );
        group.with("duration: 3m").at("21s", "kill, consumer: C2")
    };
    let sides = standings(&[
        crash("commit: auto"),
        crash("commit: before-processing"),
        crash("config: { session.timeout.ms: 3600000 }"),
        crash("fresh: true"),
    ]);
    assert_eq!(sides[0].troubles, []);
    assert_eq!(sides[1].troubles, [Trouble::Loses(sides[1].impact.skipped)]);
    assert_eq!(
        sides[2].troubles,
        [
            Trouble::Refused(ErrorCode::InvalidSessionTimeout),
            Trouble::NotRecovered
        ]
    );
    assert!(matches!(sides[3].troubles[..], [Trouble::Loses(6000..)]));
    for &measure in Measure::ALL {
        assert_eq!(winners(&sides, measure)[1..], [false; 3], "{measure:?}");
    }
    assert!(sides[0].wins(&sides, Measure::Skipped));
}

#[test]
fn duplicates_that_depend_on_the_moment_of_the_crash_are_a_tie() {
    for second in 20..25 {
        let crash =
            |settings| of_three(settings).at(&format!("{second}300ms"), "kill, consumer: C2");
        let sides = standings(&[crash("strategy: sticky"), crash("strategy: uniform")]);
        assert!(
            !Standing::differ(&sides, Measure::Duplicates),
            "at {second} s"
        );
    }
    let crash = |settings| of_three(settings).at("20s", "kill, consumer: C2");
    let sides = standings(&[crash("commit: auto"), crash("commit: sync")]);
    assert_eq!(winners(&sides, Measure::Duplicates), [false, true]);
}

#[test]
fn no_figure_is_marked_above_one_that_is_not() {
    let deploy = |strategy| {
        let group = lab(
            "A: { partitions: 24, rate: 240 }",
            &format!("consumers: 6, strategy: {strategy}"),
        );
        group.at("20s", "rolling_restart, down: 10s, every: 30s")
    };
    let sides = standings(&["range", "sticky", "cooperative-sticky", "uniform"].map(deploy));
    for &measure in Measure::ALL {
        let figures = |wins| {
            let chosen = sides.iter().filter(|it| it.wins(&sides, measure) == wins);
            Vec::from_iter(chosen.map(|it| it.impact.get(measure)))
        };
        let (marked, others) = (figures(true), figures(false));
        assert!(
            marked
                .iter()
                .all(|low| others.iter().all(|high| low < high)),
            "{measure:?}"
        );
    }
    assert!(Standing::differ(&sides, Measure::Unread));
}

#[test]
fn a_run_that_is_kept_going_keeps_its_ending_and_counts_on() {
    let dead = lab(SIX, "consumers: 1").at("20s", "stop, consumer: C1");
    assert!(!dead.run().run.is_conclusive());
    let run = Underway::new(plan(&dead.yaml()), &Assignors::default()).unwrap();
    let run = run.lasting_until(200_000).finish().unwrap();
    assert_eq!(
        (run.end(), run.ending()),
        (200_000, dead.run().run.ending())
    );
    assert_in(run.impact(GROUP).longest_gap, 179_950..=180_000);
}

#[test]
fn until_recovered_waits_for_the_repeats_but_not_for_the_backlog() {
    let group = lab(
        "A: { partitions: 2, backlog: 1000000 }",
        "consumers: 2, processing: 10ms",
    );
    let outcome = group
        .with("until: recovered")
        .at("20s", "kill, consumer: C2")
        .run();
    let it = outcome.group().impact.clone().unwrap();
    assert_eq!(
        (outcome.report.ending, it.recovered, it.caught_up_ms),
        ("recovered", true, None)
    );
    // C2 had committed two batches of five seconds, and was 4 s into the third.
    assert_in(it.duplicates, 390..=400);
    assert_in(outcome.report.duration_ms, 120_000..300_000);
}

#[test]
fn the_return_of_a_member_that_was_put_out_has_the_cause_of_that() {
    let slow = "consumers: 2, commit: sync, processing: 1s";
    let polls = "max.poll.records: 20, max.poll.interval.ms: 10000";
    for (is_static, more) in [
        (false, "group.protocol: classic"),
        (false, "group.protocol: consumer"),
        (true, "session.timeout.ms: 6000"),
    ] {
        let group = lab(
            "A: { partitions: 2, backlog: 1000 }",
            &format!("{slow}, static: {is_static}, config: {{ {polls}, {more} }}"),
        );
        let outcome = group.with("duration: 3m").run();
        let later = outcome
            .group()
            .rebalances
            .iter()
            .filter(|it| it.started_ms > 5_000);
        let causes: Vec<_> = later.map(|it| it.cause).collect();
        assert!(causes.len() > 2, "{more}");
        assert_eq!(
            causes,
            vec!["poll-interval-exceeded"; causes.len()],
            "{more}"
        );
    }
    let cut_off = of_three("strategy: range")
        .at("20s", "disconnect, consumer: C2, for: 60s")
        .run();
    assert_eq!(cut_off.causes()[1..], ["session-expired"; 2]);
    assert_eq!(
        cut_off.each(|it| it.trigger)[1..],
        ["session-expired", "member-joined"]
    );
    let replaced = of_three("strategy: range")
        .at("20s", "kill, consumer: C2")
        .at("90s", "start, consumer: C2")
        .run();
    assert_eq!(replaced.causes()[1..], ["session-expired", "member-joined"]);
}

/// Frames are read off the run as it goes, and share no count with the impact.
#[test]
fn in_random_runs_it_agrees_with_the_totals_and_with_the_frames() {
    let mut with_baseline = 0;
    for seed in 1..=150 {
        let run = Run::new(plan(&soak::of_seed(seed))).unwrap();
        let (report, name) = (Report::of(&run), &run.scenario().groups[0].name);
        let (totals, group) = (report.groups[name].totals, GroupId(0));
        let Some(it) = report.groups[name].impact.clone() else {
            continue;
        };
        assert!(
            it.moved <= totals.moved as u64 && it.duplicates <= totals.duplicates,
            "{seed}"
        );
        assert!(
            it.unread_ms <= totals.unread_ms && it.max_lag <= totals.max_lag,
            "{seed}"
        );
        assert!(it.longest_gap_ms <= it.unread_ms + it.unowned_ms, "{seed}");
        assert!(
            it.max_wait_ms.max(it.longest_gap_ms) <= run.end() - it.from_ms + 100,
            "{seed}"
        );
        for at in (it.from_ms..run.end()).step_by(run.end() as usize / 20 + 1) {
            let records = run.frame(group, at).records;
            assert!(records.lag <= it.max_lag, "{seed} at {at}");
            let wait = records.wait.min(at - it.from_ms);
            assert!(wait <= it.max_wait_ms, "{seed} at {at}");
        }
        if let Some(quiet) = run.without_events(group) {
            let mut scenario = run.scenario().clone();
            (scenario.events, scenario.duration) = (Vec::new(), Some(run.end()));
            let plain = Report::of(&Run::new(Plan::new(scenario).unwrap()).unwrap());
            assert_eq!(
                Report::of(quiet).groups[name].totals,
                plain.groups[name].totals,
                "{seed}"
            );
            with_baseline += 1;
        }
    }
    assert!(with_baseline > 10);
}
