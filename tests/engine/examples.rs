//! Each example shows what its title says.

use rebalance_lab::scenario::Plan;

use crate::support::{
    GROUP, Outcome, assert_in, assert_soon_after, path, plan, read, scenarios_in, shares,
};

fn example(name: &str) -> Plan {
    plan(&read(&path(&format!("static/examples/{name}.yaml"))))
}

fn single(name: &str) -> Outcome {
    Outcome::of(example(name))
}

fn pair(name: &str) -> [Outcome; 2] {
    let scenario = example(name).scenario().clone();
    let side = |index: usize| Plan::new(scenario.with(&scenario.compare[index].set)).unwrap();
    [0, 1].map(side).map(Outcome::of)
}

#[test]
fn every_example_has_a_short_title_and_nothing_that_is_left_out() {
    let files = scenarios_in("static/examples");
    assert!(!files.is_empty());
    for file in files {
        let plan = plan(&read(&file));
        assert!(
            plan.scenario()
                .title
                .as_ref()
                .is_some_and(|it| it.len() <= 50),
            "{file:?}"
        );
        assert_eq!(plan.notes(), []);
    }
}

#[test]
fn a_crash_repeats_under_auto_commit_and_loses_when_committing_first() {
    let [auto, first] = pair("crash-and-commits");
    // Batches take 2 s from 6 s on, so the polls at 12 s and 18 s commit. By 21 s it has done 3 s
    // more, at 50 records a second.
    assert_in(auto.totals().duplicates, 148..=150);
    assert_eq!(auto.totals().skipped, 0);
    // The batch of 100 that began just after 20 s is less than half done.
    assert_in(first.totals().skipped, 50..=55);
    assert_eq!(first.totals().duplicates, 0);
}

#[test]
fn work_done_behind_a_cooperative_barrier_repeats_unless_it_is_committed_on_revoke() {
    let [plain, careful] = pair("cooperative-barrier");
    // C1 rejoins at 24 s and reads on at 10 records a second in each partition. C2 wakes at 45 s,
    // and takes a batch of 0.5 s while its commit is under way.
    let (early, late) = (plain.frame(25_000), plain.frame(44_000));
    assert_eq!(
        late.partitions[4].processed - early.partitions[4].processed,
        190
    );
    assert_eq!(late.partitions[4].committed, Some(240));
    assert_in(plain.frame(60_000).partitions[4].duplicates, 214..=216);
    assert_eq!(
        (careful.totals().duplicates, careful.totals().skipped),
        (0, 0)
    );
}

#[test]
fn a_batch_that_outlasts_the_poll_interval_loops_until_it_is_smaller() {
    let [large, small] = pair("slow-batch");
    // Nothing is ever committed, so each consumer never gets past its first 500 records.
    assert_eq!(
        (large.totals().processed, large.committed(180_000)),
        (1000, vec![Some(0); 2])
    );
    // A lap is 6 s of joining and 50 s of work: three fit, for each of two consumers.
    assert_eq!(
        large
            .errors()
            .iter()
            .filter(|it| it.ends_with("COMMIT_FAILED"))
            .count(),
        6
    );
    assert_eq!(large.findings().len(), 6);
    assert_eq!(
        (small.totals().processed, small.totals().duplicates),
        (2000, 0)
    );
    assert_eq!((small.causes().len(), small.errors().len()), (1, 0));
}

#[test]
fn a_rolling_restart_costs_two_rebalances_a_consumer_or_none() {
    let [dynamic, fixed] = pair("rolling-restart");
    assert_eq!(
        dynamic.causes()[1..],
        ["member-left", "member-joined"].repeat(3)
    );
    assert_eq!(fixed.causes(), ["member-joined"]);
    // The price: six partitions go unread for the 8 s that their owner is down.
    assert_in(fixed.totals().unread_ms, 48_000..48_200);
}

#[test]
fn new_partitions_skip_records_under_latest_only() {
    let [latest, earliest] = pair("new-partitions");
    // Half of 20 records a second go to the new partitions, from 30 s until the refresh at 300 s.
    assert_in(latest.totals().skipped, 2700..=2730);
    assert_eq!(earliest.totals().skipped, 0);
    assert_in(earliest.totals().max_wait_ms, 270_000..274_000);
}

#[test]
fn one_roll_to_cooperative_sticky_works_only_from_the_default_list() {
    let [range, default] = pair("migration");
    assert_eq!(
        range.errors(),
        [
            "C1 INCONSISTENT_GROUP_PROTOCOL",
            "C2 INCONSISTENT_GROUP_PROTOCOL"
        ]
    );
    assert_eq!(Vec::from_iter(range.group().assignment.keys()), ["C3"]);
    assert_eq!(
        (default.errors().len(), default.group().assignment.len()),
        (0, 3)
    );
    assert_eq!(
        default.each(|it| it.strategy).last(),
        Some(&"cooperative-sticky")
    );
}

#[test]
fn two_rolls_to_cooperative_sticky_work() {
    let outcome = single("migration-two-rolls");
    assert_eq!(
        (outcome.errors().len(), outcome.group().assignment.len()),
        (0, 2)
    );
    assert_eq!(outcome.rebalance(0).strategy, "range");
    // Only members that are cooperative need a second round.
    assert_eq!(outcome.causes().last(), Some(&"partitions-revoked"));
}

#[test]
fn scaling_on_lag_rebalances_under_load_and_lags_more_than_scaling_ahead() {
    let report = single("autoscaling").report;
    let (on_lag, ahead) = (&report.groups["on-lag"], &report.groups["ahead"]);
    let in_burst = |name: &str| {
        let rebalances = report.groups[name].rebalances.iter();
        rebalances
            .filter(|it| (45_000..135_000).contains(&it.started_ms))
            .count()
    };
    assert!(in_burst("on-lag") > 0 && in_burst("ahead") == 0);
    // Ahead, lag is only what 300 records a second add between two auto-commits.
    assert_in(ahead.totals.max_lag, 1500..1600);
    // The fourth consumer is asked for only once lag has passed 3000.
    assert!(on_lag.assignment.len() == 4 && on_lag.totals.max_lag > 3000);
}

#[test]
fn range_leaves_a_consumer_idle() {
    let [range, round_robin] = pair("idle-under-range");
    assert_eq!(range.assignment(), "C1 A0 B0; C2");
    assert_eq!(round_robin.assignment(), "C1 A0; C2 B0");
}

#[test]
fn background_threads_lose_what_was_committed_and_still_queued() {
    let [plain, background] = pair("background-loss");
    assert_eq!(plain.totals().skipped, 0);
    // The playground runs it as it stands, under a title that promises a loss.
    assert!(single("background-loss").totals().skipped > 0);
    // The commit at 16 s covers the log's 1580 records, and by 21 s 15 s of work have done 750.
    assert_in(background.totals().skipped, 829..=832);
}

#[test]
fn a_static_member_is_waited_for_one_session_timeout() {
    let outcome = single("static-members");
    assert_eq!(
        outcome.causes(),
        ["member-joined", "session-expired", "member-joined"]
    );
    // Its commit on closing at 60 s is the last that the coordinator hears of it.
    assert_soon_after(outcome.rebalance(1).started_ms, 105_000);
    assert_soon_after(outcome.rebalance(2).started_ms, 130_000);
}

#[test]
fn the_newcomer_fences_the_process_whose_id_it_shares() {
    let outcome = single("fencing");
    assert_eq!(outcome.errors(), ["C2 FENCED_INSTANCE_ID"]);
    assert_eq!(
        outcome.assignment(),
        "C1 orders0 orders1; C3 orders2 orders3"
    );
    assert_eq!(outcome.findings(), ["C2 evicted-still-processing"]);
    assert_eq!(outcome.causes().len(), 1);
}

#[test]
fn groups_rebalance_alone_and_only_the_pattern_takes_the_new_topic() {
    let report = single("two-groups").report;
    let (billing, audit) = (&report.groups["billing"], &report.groups["audit"]);
    let causes =
        [billing, audit].map(|it| Vec::from_iter(it.rebalances[1..].iter().map(|it| it.cause)));
    assert_eq!(causes, [["member-left"], ["metadata-changed"]]);
    assert_soon_after(audit.rebalances[1].started_ms, 6_000 + 60_000);
    assert!(
        shares(&audit.assignment).contains("us-") && !shares(&billing.assignment).contains("us-")
    );
    let us_orders = (report.duration_ms - 40_000) * 20 / 1000;
    assert_eq!(audit.totals.produced, billing.totals.produced + us_orders);
}

#[test]
fn nobody_takes_over_from_a_consumer_that_uses_assign() {
    let outcome = single("manual-assign");
    assert_eq!(
        (outcome.group().state, outcome.causes().len()),
        ("Empty", 0)
    );
    // Two partitions, from 22 s to 90 s; and the 2 s since the commit at 20 s repeat.
    assert_soon_after(outcome.totals().unread_ms, 136_000);
    assert_in(outcome.totals().duplicates, 39..=41);
}

#[test]
fn range_gives_each_consumer_the_partitions_in_its_rack() {
    assert_eq!(
        single("racks").assignment(),
        "C1 orders1 orders3 orders5; C2 orders0 orders2 orders4"
    );
}

#[test]
fn throughput_stops_under_eager_and_only_dips_under_cooperative() {
    let lowest = pair("throughput-dip").map(|outcome| {
        let samples = outcome.run.samples(GROUP, 60_000);
        assert_eq!(samples[39].throughput, 1000.0);
        samples[40..]
            .iter()
            .map(|it| it.throughput as u64)
            .min()
            .unwrap()
    });
    // Cooperatively, four partitions of six never stop.
    assert_eq!(lowest[0], 0);
    assert_in(lowest[1], 660..=670);
}
