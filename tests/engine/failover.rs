//! The coordinator moves to another broker, under Kafka's default timeouts. The recordings hold
//! the same rules to a real broker under short ones.

use rebalance_lab::model::GroupState;
use rebalance_lab::playback::Story;
use rebalance_lab::sim::Activity;

use crate::support::{GROUP, Lab, assert_in, assert_soon_after, lab};

const SESSION: u64 = 45_000;
const BOTH: [&str; 2] = ["range", "uniform"];

fn group(settings: &str) -> Lab {
    lab("A: { partitions: 6, rate: 60 }", settings)
}

fn two(strategy: &str) -> Lab {
    group(&format!("consumers: 2, strategy: {strategy}"))
}

#[test]
fn an_outage_that_outlasts_the_session_costs_only_lag() {
    for strategy in BOTH {
        let outcome = two(strategy)
            .at("30s", "move_coordinator, down: 100s")
            .run();
        let impact = outcome.run.impact(GROUP);
        assert_eq!(
            (impact.rebalances, impact.unread, impact.duplicates),
            (0, 0, 0)
        );
        assert_eq!(outcome.errors(), [""; 0]);
        // 100 s of records, and up to one commit interval before them.
        assert_in(impact.max_lag, 6000..=6310);
        assert_eq!(outcome.committed(30_000), outcome.committed(129_999));
        assert_in(outcome.frame(130_010).records.lag, 0..10);
    }
}

#[test]
fn a_frame_shows_no_coordinator_and_no_session_until_the_last_outage_ends() {
    let outcome = two("range")
        .at("30s", "move_coordinator, down: 10s")
        .at("35s", "move_coordinator, down: 10s")
        .at("36s", "move_coordinator, down: 1s")
        .run();
    let back = [29_999, 30_000, 44_999, 45_000].map(|at| outcome.frame(at).coordinator_back);
    assert_eq!(back, [None, Some(40_000), Some(45_000), None]);
    let session = |at| outcome.frame(at).consumers[0].session.map(|it| it.ends);
    assert_eq!(
        [44_999, 45_000].map(session),
        [None, Some(45_000 + SESSION)]
    );
    let beats = Story::of(&outcome.run, GROUP).beats;
    let later: Vec<_> = beats
        .iter()
        .map(|it| it.at)
        .filter(|at| *at >= 30_000)
        .collect();
    assert_eq!(later, [30_000, 35_000, 36_000, 45_000]);
}

#[test]
fn even_an_instant_move_restarts_the_session_of_a_crashed_member() {
    for strategy in BOTH {
        for down in [0, 20_000] {
            let outcome = two(strategy)
                .at("30s", "kill, consumer: C2")
                .at("70s", &format!("move_coordinator, down: {down}ms"))
                .run();
            assert_eq!(outcome.times("removes C2"), [70_000 + down + SESSION]);
        }
    }
}

#[test]
fn a_crash_repeats_all_that_was_read_during_the_outage() {
    for strategy in BOTH {
        let outcome = two(strategy)
            .at("30s", "move_coordinator, down: 30s")
            .at("50s", "kill, consumer: C2")
            .run();
        // Half of the records, for 20 s and up to one commit interval.
        assert_in(outcome.totals().duplicates, 600..=755);
    }
}

/// C2's batch holds the barrier from 30 s to 50 s.
fn held_barrier(strategy: &str) -> Lab {
    group(&format!("consumers: 3, strategy: {strategy}")).at("30s", "stall, consumer: C2, for: 20s")
}

#[test]
fn a_member_that_left_in_a_lost_rebalance_is_waited_for_again() {
    let outcome = held_barrier("range")
        .at("31s", "stop, consumer: C3")
        .at("40s", "move_coordinator, down: 5s")
        .run();
    let loaded = outcome.frame(45_000);
    assert_eq!((loaded.state, loaded.generation), (GroupState::Stable, 1));
    assert_eq!(outcome.times("restores C3"), [45_000]);
    assert_eq!(outcome.times("removes C3: its session"), [45_000 + SESSION]);
    // The rebalance that takes over counts as the same one.
    assert_eq!(outcome.causes(), ["member-joined", "member-left"]);
    assert_soon_after(outcome.rebalance(1).started_ms, 31_000);
    assert_soon_after(outcome.rebalance(1).ended_ms, 45_000 + SESSION);
}

#[test]
fn a_newcomer_of_a_lost_rebalance_asks_for_another_id() {
    let outcome = held_barrier("cooperative-sticky")
        .at("31s", "start, consumer: C4")
        .at("40s", "move_coordinator, down: 5s")
        .run();
    assert_eq!(outcome.times("forgets C4"), [45_000]);
    assert_soon_after(outcome.first("UNKNOWN_MEMBER_ID"), 45_000);
    assert_eq!(outcome.times("adds C4").len(), 2);
    assert_eq!(outcome.group().assignment.len(), 4);
}

#[test]
fn a_generation_that_was_not_written_is_used_again() {
    let undisturbed = two("range").at("30s", "start, consumer: C3");
    let completed = undisturbed.run().first("CompletingRebalance, generation 2");
    let outcome = undisturbed
        .at(
            &format!("{}ms", completed + 3),
            "move_coordinator, down: 1s",
        )
        .run();
    assert_eq!(outcome.times("CompletingRebalance, generation 2").len(), 2);
    assert_eq!(outcome.rebalance(1).generation, 2);
    assert_eq!(outcome.group().assignment.len(), 3);
}

#[test]
fn a_group_that_was_still_forming_waits_out_the_initial_delay_again() {
    let outcome = group("consumers: 1")
        .at("2s", "move_coordinator, down: 8s")
        .run();
    assert_eq!(outcome.frame(10_000).state, GroupState::Empty);
    assert_soon_after(outcome.rebalance(0).ended_ms, 13_000);
}

#[test]
fn a_static_member_that_came_back_keeps_its_place() {
    let outcome = group("consumers: 2, static: true")
        .at("20s", "restart, consumer: C2, down: 1s")
        .at("30s", "move_coordinator, down: 5s")
        .run();
    assert_eq!(outcome.causes(), ["member-joined"]);
    assert_eq!(outcome.errors(), [""; 0]);
}

#[test]
fn the_time_to_revoke_starts_anew() {
    // C1 is told to revoke at its heartbeat of 30 s, and its answer never arrives.
    let settings =
        "consumers: 1, strategy: uniform, wind_down: 1s, config: { max.poll.interval.ms: 20000 }";
    let cut_off = group(settings)
        .at("27s", "start, consumer: C2")
        .at("30500ms", "disconnect, consumer: C1, for: 60s");
    let removal = |lab: &Lab| lab.run().first("removes C1: it missed");
    assert_soon_after(removal(&cut_off), 50_000);
    assert_eq!(
        removal(&cut_off.at("45s", "move_coordinator, down: 10s")),
        75_000
    );
}

#[test]
fn commit_sync_stops_the_reading_and_fails_after_a_minute() {
    for strategy in BOTH {
        let outcome = group(&format!("consumers: 1, strategy: {strategy}, commit: sync"))
            .at("30s", "move_coordinator, down: 70s")
            .run();
        let (early, late) = (outcome.frame(31_000), outcome.frame(89_000));
        assert_eq!(late.consumers[0].activity, Activity::AwaitingCoordinator);
        assert_eq!(early.records.processed, late.records.processed);
        assert_soon_after(outcome.first("REQUEST_TIMED_OUT"), 90_000);
        assert_eq!(outcome.errors(), ["C1 COMMIT_FAILED"]);
        assert_eq!(outcome.totals().duplicates, 0);
    }
}

#[test]
fn commit_async_fails_in_each_outage_and_holds_nothing_up() {
    for strategy in BOTH {
        let outcome = group(&format!(
            "consumers: 1, strategy: {strategy}, commit: async"
        ))
        .at("30s", "move_coordinator, down: 10s")
        .at("50s", "move_coordinator, down: 10s")
        .run();
        assert_eq!(outcome.times("COORDINATOR_NOT_AVAILABLE").len(), 2);
        assert_eq!(outcome.run.impact(GROUP).unread, 0);
        assert_in(outcome.frame(45_000).records.lag, 0..10);
    }
}

#[test]
fn a_poll_interval_counts_only_once_there_is_a_coordinator() {
    let settings = "consumers: 2, config: { max.poll.interval.ms: 10000 }";
    let stalled = |lasting: &str| {
        let outage = group(settings).at("30s", "move_coordinator, down: 30s");
        outage
            .at("31s", &format!("stall, consumer: C2, for: {lasting}"))
            .run()
    };
    assert_eq!(stalled("25s").causes(), ["member-joined"]);

    // Its LeaveGroup waits for the poll thread, so the session can end first.
    let (long, longer) = (stalled("39s"), stalled("200s"));
    assert_eq!(long.times("C2 exceeds"), [60_000]);
    assert_soon_after(long.first("removes C2: it left"), 70_000);
    assert_eq!(longer.times("removes C2: its session"), [60_000 + SESSION]);
}

#[test]
fn close_waits_half_a_minute_for_its_commit_and_then_exits_without_leaving() {
    for strategy in BOTH {
        let stopped_during = |down: &str| {
            let outage = two(strategy).at("30s", &format!("move_coordinator, down: {down}"));
            outage.at("35s", "stop, consumer: C2").run()
        };
        let short = stopped_during("20s");
        assert_soon_after(short.first("removes C2: it left"), 50_000);
        assert_eq!(short.totals().duplicates, 0);

        let long = stopped_during("40s");
        assert_soon_after(long.first("C2 exits"), 65_000);
        assert_eq!(long.times("removes C2: its session"), [70_000 + SESSION]);
    }
}

#[test]
fn records_committed_before_a_crash_are_skipped_even_if_the_last_commit_is_lost() {
    let outcome = lab(
        "A: { partitions: 1, rate: 300 }",
        "commit: before-processing",
    )
    .at("36067ms", "kill, consumer: C1")
    .at("36069ms", "move_coordinator, down: 5s")
    .run();
    let frame = outcome.frame(40_000);
    let accounted = frame.records.processed + frame.records.skipped;
    assert!(frame.records.skipped > 0);
    assert_eq!(frame.partitions[0].committed, Some(accounted));
}

#[test]
fn another_group_keeps_its_coordinator() {
    let outcome = group("consumers: 1")
        .with("  h: { consumers: 1 }")
        .at("30s", "move_coordinator, down: 60s, group: h")
        .run();
    let frame = outcome.frame(80_000);
    assert_eq!(frame.coordinator_back, None);
    assert_in(frame.records.lag, 0..=310);
}
