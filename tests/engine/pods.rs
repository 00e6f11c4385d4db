//! Pods under Kubernetes' rules. Where a test names a page of Kubernetes' docs, its numbers are
//! those of that page's example.

use rebalance_lab::model::Millis;
use rebalance_lab::scenario::{Plan, Pods};
use rebalance_lab::sim::PodPhase;

use crate::support::{Lab, Outcome, assert_in, assert_soon_after, lab, plan};

fn pods(fields: &str) -> Lab {
    lab("A: 12", &format!("pods: {{ {fields} }}"))
}

fn spec(fields: &str) -> Pods {
    let plan = plan(&pods(fields).yaml());
    plan.scenario().groups[0].pods.clone().unwrap()
}

/// The pods of each revision that are not deleted.
fn sizes(outcome: &Outcome, at: Millis) -> Vec<usize> {
    let pods = outcome.frame(at).pods;
    let revisions = 0..=pods.iter().map(|it| it.revision).max().unwrap();
    let live = || pods.iter().filter(|it| it.phase.is_live());
    (revisions.map(|revision| live().filter(|it| it.revision == revision).count())).collect()
}

fn live(outcome: &Outcome, at: Millis) -> usize {
    sizes(outcome, at).iter().sum()
}

impl Outcome {
    /// The topic's comes first.
    fn creations(&self) -> Vec<Millis> {
        self.times("is created").split_off(1)
    }
}

fn refusal(lab: &Lab) -> String {
    Plan::read(&lab.yaml()).unwrap_err().to_string()
}

#[test]
fn surge_rounds_up_and_unavailability_down() {
    let usual = spec("");
    let limits = [3, 4, 10].map(|it| (usual.surge(it), usual.unavailable(it)));
    assert_eq!(limits, [(1, 0), (1, 1), (3, 2)]);
    let neither = spec("max_surge: 0, max_unavailable: 10%");
    assert_eq!((neither.surge(5), neither.unavailable(5)), (0, 1));
}

/// Deployments, "Updating a Deployment": never fewer than 3 available, nor more than 4 pods.
#[test]
fn three_replicas_are_replaced_one_at_a_time() {
    let outcome = pods("replicas: 3, start_up: 10s")
        .at("20s", "rollout")
        .run();
    let steps = [20_000, 30_000, 40_000, 50_000].map(|at| sizes(&outcome, at));
    assert_eq!(steps, [[3, 1], [2, 2], [1, 3], [0, 3]]);
    assert_eq!(
        outcome.assignment(),
        "g-b1 A0 A1 A2 A3; g-b2 A4 A5 A6 A7; g-b3 A8 A9 A10 A11"
    );
    assert!(outcome.group().impact.as_ref().unwrap().recovered);
}

/// Deployments, "Max Unavailable" and "Max Surge": at once down to 70%, and up to 130% in all.
#[test]
fn thirty_percent_each_way() {
    let limits = "replicas: 10, start_up: 10s, max_surge: 30%, max_unavailable: 30%";
    let outcome = pods(limits).at("20s", "rollout").run();
    assert_eq!(sizes(&outcome, 20_000), [7, 6]);
}

/// Deployments, "Proportional scaling". Its new pods never get ready, and ours not for an hour.
#[test]
fn scaling_in_a_rollout_is_shared_in_proportion() {
    let outcome = pods("replicas: 10, start_up: 1h, max_surge: 3, max_unavailable: 2")
        .with("duration: 1m")
        .at("20s", "rollout")
        .at("30s", "scale, to: 15")
        .run();
    assert_eq!(sizes(&outcome, 20_000), [8, 5]);
    assert_eq!(sizes(&outcome, 30_000), [11, 7]);
}

/// Deployments, "Rollover".
#[test]
fn a_second_rollout_does_not_wait_for_the_first() {
    let outcome = pods("replicas: 5, start_up: 30s")
        .at("20s", "rollout")
        .at("25s", "rollout")
        .run();
    assert_eq!(sizes(&outcome, 20_000), [4, 3]);
    assert_eq!(sizes(&outcome, 25_000), [4, 0, 3]);
    assert!(outcome.never("g-b1 starts"));
    assert_eq!(sizes(&outcome, outcome.run.end()), [0, 0, 5]);
}

#[test]
fn recreate_waits_until_the_last_old_pod_is_gone() {
    let outcome = pods("replicas: 3, recreate: true, pre_stop: 7s")
        .at("20s", "rollout")
        .run();
    assert_eq!(outcome.times("is deleted"), [20_000; 3]);
    let gone = *outcome.times("is gone").last().unwrap();
    assert_soon_after(gone, 27_000);
    assert_eq!(outcome.creations(), [gone; 3]);
}

#[test]
fn a_pod_counts_once_it_has_been_ready_for_min_ready() {
    let outcome = pods("replicas: 1, start_up: 10s, min_ready: 5s")
        .at("20s", "rollout")
        .run();
    assert_eq!(outcome.first("g-b1 starts"), 30_000);
    assert_eq!(outcome.first("pod g-a1 is deleted"), 35_000);
}

#[test]
fn a_terminating_pod_is_not_counted_and_reads_on() {
    let outcome = pods("replicas: 1, max_surge: 0, max_unavailable: 1, pre_stop: 20s")
        .at("20s", "rollout")
        .run();
    let frame = outcome.frame(35_000);
    assert_eq!(frame.pods[0].phase, PodPhase::PreStop);
    assert!(frame.consumers.iter().all(|it| it.owned.len() == 6));
    assert_soon_after(outcome.first("pod g-a1 is gone"), 40_000);
}

/// StatefulSets, "Rolling Updates".
#[test]
fn a_stateful_set_is_replaced_from_the_highest_ordinal_down() {
    let outcome = pods("kind: statefulset, replicas: 3, start_up: 10s")
        .at("20s", "rollout")
        .run();
    let mut ready = 20_000;
    for name in ["g-2", "g-1", "g-0"] {
        assert_eq!(outcome.first(&format!("pod {name} is deleted")), ready);
        let gone = outcome.first(&format!("pod {name} is gone"));
        assert_eq!(outcome.first(&format!("pod {name} is created")), gone);
        ready = gone + 10_000;
    }
    assert_eq!(outcome.first("the rollout is complete"), ready);
}

/// StatefulSets, "Deployment and Scaling Guarantees" and "Parallel Pod Management".
#[test]
fn a_stateful_set_scales_in_order_unless_it_is_parallel() {
    let scaled = |policy| {
        pods(&format!(
            "kind: statefulset, start_up: 10s, pre_stop: 5s, {policy}"
        ))
        .at("20s", "scale, to: 3")
        .at("60s", "scale, to: 1")
        .run()
    };
    let ordered = scaled("");
    assert_eq!(ordered.creations(), [20_000, 30_000]);
    assert_eq!(
        ordered.first("g-1 is deleted"),
        ordered.first("g-2 is gone")
    );
    let parallel = scaled("parallel: true");
    assert_eq!(parallel.creations(), [20_000; 2]);
    assert_eq!(parallel.times("is deleted"), [60_000; 2]);
}

#[test]
fn a_stateful_sets_unavailability_rounds_up() {
    let outcome = pods("kind: statefulset, replicas: 5, start_up: 10s, max_unavailable: 25%")
        .at("20s", "rollout")
        .run();
    let deleted = outcome.times("is deleted");
    assert_eq!(deleted[..2], [20_000; 2]);
    // Two came back one after the other.
    assert_in(deleted[2], 40_000..40_100);
}

/// A batch of 50 s begins as the group has formed, at 3 s.
fn in_a_long_batch(fields: &str) -> Outcome {
    let group = format!("pods: {{ {fields} }}, processing: 1s, commit: sync");
    lab("A: { partitions: 1, backlog: 50 }", &group)
        .at("10500ms", "stop, consumer: g-a1")
        .run()
}

#[test]
fn a_batch_that_outlasts_the_grace_period_is_a_crash() {
    let killed = in_a_long_batch("grace: 30s, pre_stop: 10s");
    assert_eq!(killed.first("SIGKILL"), 40_500);
    assert_eq!(killed.totals().duplicates, 37);
    assert!(killed.never("g-a1 exits"));

    let clean = in_a_long_batch("grace: 60s");
    assert!(clean.never("SIGKILL"));
    assert_eq!(clean.totals().duplicates, 0);
}

/// Pod Lifecycle, "Termination of Pods".
#[test]
fn a_hook_that_overruns_earns_two_seconds_and_no_grace_kills_at_once() {
    assert_eq!(
        in_a_long_batch("grace: 5s, pre_stop: 20s").first("SIGKILL"),
        17_500
    );
    assert_eq!(in_a_long_batch("grace: 0s").first("SIGKILL"), 10_500);
}

/// Pod Lifecycle, "Container restarts".
#[test]
fn a_pod_dies_as_one_and_is_restarted_with_a_back_off() {
    let mut group = pods("replicas: 2, threads: 3, start_up: 4s");
    for at in ["20s", "40s", "60s", "20m"] {
        group = group.at(at, "kill, consumer: g-a2-1");
    }
    let outcome = group.run();
    for name in ["g-a2-0", "g-a2-2"] {
        let starts = outcome.times(&format!("{name} starts"));
        assert_eq!(starts, [0, 24_000, 54_000, 84_000, 1_204_000]);
    }
    assert_eq!(outcome.times("g-a1-0 starts"), [0]);
}

/// The killed member holds its instance id until its session ends, 45 s after its last heartbeat.
#[test]
fn a_consumer_that_fails_takes_its_pod_down_unless_it_is_springs() {
    let killed = |client| {
        let pods = "pods: { kind: statefulset, replicas: 3, start_up: 10s }";
        let group = format!("{pods}, client: {client}, strategy: uniform, static: true");
        lab("A: 6", &group).at("20s", "kill, consumer: g-1").run()
    };
    let java = killed("java");
    let starts = java.times("g-1 starts").into_iter().map(|at| at / 1000);
    assert_eq!(Vec::from_iter(starts), [0, 30, 50, 80]);
    assert_eq!(java.errors(), ["g-1 UNRELEASED_INSTANCE_ID"; 2]);
    assert_eq!(java.group().assignment.len(), 3);
    let spring = killed("spring");
    assert_eq!(spring.times("g-1 starts"), [0, 30_000]);
    assert_eq!(spring.group().assignment.len(), 2);
}

#[test]
fn a_probes_delay_parts_the_new_pods_rebalance_from_the_old_ones() {
    let rebalances = |probe| {
        let group = pods(&format!("replicas: 3, start_up: 20s, ready_after: {probe}"));
        let outcome = group.at("20s", "rollout").run();
        outcome.group().impact.as_ref().unwrap().rebalances
    };
    assert_eq!(["0s", "5s"].map(rebalances), [3, 6]);
}

#[test]
fn static_ids_help_only_where_names_are_stable() {
    for strategy in ["range", "cooperative-sticky", "uniform"] {
        let rolled = |kind| {
            let pods = format!("kind: {kind}, replicas: 3, threads: 2, start_up: 10s");
            let group = format!("pods: {{ {pods} }}, static: true, strategy: {strategy}");
            let outcome = lab("A: 12", &group).at("30s", "rollout").run();
            outcome.group().impact.clone().unwrap()
        };
        let (stable, fresh) = (rolled("statefulset"), rolled("deployment"));
        assert_eq!(stable.moved, 0, "{strategy}");
        assert_in(stable.longest_gap_ms, 10_000..10_100);
        // A stopped static member keeps its partitions for its session, and nobody comes for them.
        assert_in(fresh.longest_gap_ms, 40_000..);
    }
}

#[test]
fn a_rollout_can_change_the_protocol() {
    let outcome = pods("replicas: 4, start_up: 20s")
        .at("20s", "rollout, set: { strategy: uniform }")
        .run();
    assert_eq!(outcome.group().protocol, "consumer");
    assert_eq!(outcome.group().conversions[0].at_ms / 1000, 40);
}

#[test]
fn an_old_pod_that_crashes_comes_back_with_its_old_settings() {
    let outcome = pods("replicas: 2, start_up: 5s, min_ready: 1m")
        .at("20s", "rollout, set: { processing: 7ms }")
        .at("21s", "kill, consumer: g-a1")
        .run();
    let frame = outcome.frame(27_000);
    let times = frame.consumers.iter().map(|it| it.config.processing);
    assert_eq!(Vec::from_iter(times), [1_000, 1_000, 7_000]);
}

/// Nothing is committed before the backlog's last minute, so the lag stays what it is.
fn with_lag(partitions: u32, lag: u64, replicas: u32, rule: &str) -> Outcome {
    let topic = format!("A: {{ partitions: {partitions}, backlog: {lag} }}");
    let group = format!(
        "pods: {{ replicas: {replicas}, start_up: 1h }}, processing: 1h, commit: sync, \
         autoscale: {{ lag_per_consumer: 100, {rule} }}"
    );
    lab(&topic, &group).with("duration: 6m").run()
}

/// Horizontal Pod Autoscaling, "Algorithm details": 200m against 100m doubles, 50m halves.
#[test]
fn the_autoscaler_follows_the_ratio_outside_a_tenth() {
    let at_the_end = |lag| live(&with_lag(50, lag, 10, "max: 50"), 360_000);
    assert_eq!([2000, 500].map(at_the_end), [20, 5]);
    assert_eq!([899, 900, 1100, 1101].map(at_the_end), [9, 10, 10, 12]);
}

/// Horizontal Pod Autoscaling, "Default behavior".
#[test]
fn it_adds_four_pods_or_doubles_and_removes_none_for_five_minutes() {
    let rising = with_lag(50, 5000, 1, "max: 50");
    let steps = [15, 30, 45, 60, 75].map(|at| live(&rising, at * 1000));
    assert_eq!(steps, [5, 10, 20, 40, 50]);
    // It first acts once the group has formed.
    let eager = with_lag(50, 5000, 1, "max: 50, every: 5s");
    assert_eq!([15, 25, 30].map(|at| live(&eager, at * 1000)), [5, 5, 10]);
    let falling = with_lag(50, 200, 10, "max: 50");
    assert_eq!([299_000, 300_000].map(|at| live(&falling, at)), [10, 2]);
}

#[test]
fn it_goes_down_to_the_highest_recommendation_of_its_window() {
    // Two partitions hold the cap at 2, and then four at 4. The window began with 8.
    let group = "pods: { replicas: 8 }, processing: 1h, commit: sync, \
                 autoscale: { lag_per_consumer: 1, cooldown: 1m }";
    let outcome = lab("A: { partitions: 2, backlog: 90 }, B: 2", group)
        .with("duration: 3m")
        .at("40s", "delete_topic, topic: B")
        .run();
    let steps = [59, 60, 89, 90].map(|at| live(&outcome, at * 1000));
    assert_eq!(steps, [8, 4, 4, 2]);
}

#[test]
fn it_does_not_act_on_the_lag_of_the_groups_forming() {
    let group =
        "pods: 12, strategy: uniform, autoscale: { min: 12, max: 24, lag_per_consumer: 500 }";
    let outcome = lab("A: { partitions: 96, rate: 1000 }", group).with("duration: 2m");
    assert!(outcome.run().never("autoscaler"));
}

#[test]
fn keda_stops_at_the_partition_count_unless_idle_consumers_are_allowed() {
    assert_eq!(live(&with_lag(6, 9000, 2, "max: 20"), 360_000), 6);
    let allowed = with_lag(6, 9000, 2, "max: 20, allow_idle: true");
    assert_eq!(live(&allowed, 360_000), 20);
}

#[test]
fn keda_sleeps_without_lag_and_wakes_with_one_pod() {
    let outcome = lab("A: 4", "pods: 1, autoscale: { min: 0, cooldown: 1m }")
        .with("duration: 3m")
        .at("100s", "set_rate, topic: A, rate: 1")
        .run();
    let steps = [59, 60, 104, 105].map(|at| live(&outcome, at * 1000));
    assert_eq!(steps, [1, 0, 0, 1]);
}

#[test]
fn the_checker_allows_for_pods_that_were_on_their_way_when_a_rollout_began() {
    let stateful = pods("kind: statefulset, replicas: 2")
        .at("6s", "stall, consumer: g-0, for: 50s")
        .at("7s", "stop, consumer: g-0")
        .at("8s", "scale, to: 1");
    let unavailable = pods("start_up: 4s, min_ready: 5s").at("6s", "stop, consumer: g-a1");
    for group in [stateful, unavailable] {
        let outcome = group.at("12s", "rollout").at("13s", "rollout").run();
        assert_eq!(outcome.group().assignment.len(), 1);
    }
}

#[test]
fn what_does_not_fit_is_refused_with_the_way_to_do_it() {
    let group = pods("replicas: 2, threads: 2");
    for (lab, expected) in [
        (group.clone().at("1s", "rolling_restart"), "Use rollout"),
        (lab("A: 1", "").at("1s", "rollout"), "use rolling_restart"),
        (lab("A: 1", "pods: 2, consumers: 2"), "not both"),
        (pods("max_surge: 0%, max_unavailable: 0"), "never begin"),
        (pods("max_surge: half"), "such as 1 or 25%"),
        (pods("replicas: 3000").at("1s", "rollout"), "5000"),
    ] {
        let said = refusal(&lab).replace("5,000", "5000");
        assert!(said.contains(expected), "{said}");
    }
    for name in ["C1", "g-b1", "g-a0", "g-a1-2", "g-a01"] {
        let said = refusal(&group.clone().at("1s", &format!("kill, consumer: {name}")));
        assert!(said.contains("The first pod is g-a1"), "{said}");
    }
}

#[test]
fn pods_are_written_as_they_were_read() {
    let fields = "kind: statefulset, name: web, replicas: 3, threads: 2, start_up: 40s, \
                  min_ready: 1s, max_unavailable: 50%, parallel: true, grace: 1m, pre_stop: 5s";
    for fields in [fields, "max_surge: 2, recreate: true", "replicas: 0"] {
        let read = plan(&pods(fields).at("1m", "rollout").yaml());
        assert_eq!(plan(&read.scenario().to_yaml()), read);
        assert_eq!(plan(&read.scenario().to_json()), read);
    }
}
