//! The what-ifs of a group whose manifests are known.

use rebalance_lab::import::advice::{Obstacle, obstacle_in_pods};
use rebalance_lab::import::{Draft, Edits, Note, Origin, WhatIf};
use rebalance_lab::model::ConsumerConfig;
use rebalance_lab::scenario::{Action, Scenario};

use crate::groups::assumed;
use crate::manifests::{APPLICATION, CHECKOUT, DESCRIBED, LIST, deployed, object};
use crate::support::{draft, members, offsets, read, report, table};

fn what_if(texts: &[&str], edits: &[(&str, &str)], what: WhatIf) -> Scenario {
    draft(texts, edits).what_if(what).unwrap()
}

fn titles(scenario: &Scenario) -> Vec<&str> {
    let titles = scenario.compare.iter().map(|side| side.title.as_deref());
    titles.flatten().collect()
}

#[test]
fn what_runs_now_beats_what_is_written() {
    let replicas = |count| object("Deployment", "a", &format!("replicas: {count}"));
    let one_host = table(&[
        "GROUP|CONSUMER-ID|HOST|CLIENT-ID|#PARTITIONS",
        "a|c-@0|/192.0.2.1|c|2",
        "a|c-@1|/192.0.2.1|c|2",
        "a|c-@2|/192.0.2.1|c|2",
        "a|c-@3|/192.0.2.1|c|2",
    ]);
    let threads = "spring.kafka.listener.concurrency=4";
    for (texts, size) in [
        ([&*replicas(2), DESCRIBED], (12, 3)),
        ([&replicas(9), &members()], (3, 1)),
        // Plain --describe would not show the idle members of five more pods.
        ([&replicas(8), &offsets()], (8, 1)),
        ([&replicas(2), &one_host], (2, 2)),
        ([&replicas(5), threads], (5, 4)),
    ] {
        let pods = deployed(&texts).pods.unwrap();
        assert_eq!((pods.replicas, pods.threads), size, "{texts:?}");
    }
    let grown = draft(&[&replicas(2), DESCRIBED], &[]);
    assert!(grown.notes().contains(&Note::OtherReplicas(2)));
    assert_eq!(assumed(&grown, "replicas").1, Origin::Guessed);
}

#[test]
fn the_group_opens_with_its_assignment_and_each_what_if_happens_to_pods() {
    let texts = [CHECKOUT, DESCRIBED, APPLICATION];
    assert_eq!(draft(&texts, &[]).scenario().groups[0].owned.len(), 36);
    assert!(draft(&[CHECKOUT], &[]).scenario().groups[0].pods.is_some());
    let [crash, deploy, scale_out] =
        [WhatIf::Crash, WhatIf::Deploy, WhatIf::ScaleOut].map(|what| what_if(&texts, &[], what));
    assert_eq!(crash.events[0].action.consumer(), Some("checkout-a1"));
    assert!(matches!(deploy.events[0].action, Action::Rollout { .. }));
    // A quarter more, which the autoscaler must not take back.
    assert_eq!(scale_out.events[0].action, Action::Scale { to: 15 });
    assert_eq!(scale_out.groups[0].autoscale, None);
    for scenario in [crash, deploy, scale_out] {
        assert_eq!(report(&scenario)["impact"]["recovered"], true);
    }
}

#[test]
fn under_recreate_nothing_is_read_while_the_new_pods_start() {
    let gap = |spec| {
        let texts = [&*object("Deployment", "shop", spec), &members()];
        let report = report(&what_if(&texts, &[("start_up", "50s")], WhatIf::Deploy));
        report["impact"]["longest_gap_ms"].as_u64().unwrap()
    };
    assert!((50_000..60_000).contains(&gap("replicas: 3, strategy: { type: Recreate }")));
    assert!(gap("replicas: 3") < 10_000);
}

#[test]
fn static_ids_are_offered_only_where_names_last() {
    let deploy = what_if(&[CHECKOUT], &[], WhatIf::Deploy);
    assert_eq!(titles(&deploy), ["As it is", "Cooperative", "KIP-848"]);
    let (from, mut to) = (ConsumerConfig::default(), ConsumerConfig::default());
    to.is_static = true;
    let obstacle =
        |it: &Scenario| obstacle_in_pods(&from, &to, it.groups[0].pods.as_ref().unwrap());
    assert_eq!(obstacle(&deploy), Some(Obstacle::NamesChange));

    let stateful = what_if(&[CHECKOUT], &[("kind", "statefulset")], WhatIf::Deploy);
    assert_eq!(obstacle(&stateful), None);
    // Twice the 40 s that a pod needs to start.
    assert_eq!(
        stateful.compare[2].set.get("session.timeout.ms"),
        Some("80000")
    );
    let edits = [
        ("kind", "statefulset"),
        ("static", "true"),
        ("session.timeout.ms", "80000"),
    ];
    let kept = what_if(&[CHECKOUT], &edits, WhatIf::Deploy);
    assert_eq!(report(&kept)["impact"]["rebalances"], 0);
}

#[test]
fn an_id_from_the_pods_name_costs_a_deployment_a_session() {
    let manifest = LIST.replace("kind: StatefulSet", "kind: Deployment");
    let deploy = what_if(&[&manifest], &[], WhatIf::Deploy);
    assert!(titles(&deploy).contains(&"No static ids"));
    // The session of 45 s runs from the last heartbeat, at most 3 s before the stop.
    assert!(
        report(&deploy)["impact"]["longest_gap_ms"]
            .as_u64()
            .unwrap()
            >= 42_000
    );
    // A container that crashes comes back in its pod, and so under its id.
    let crash = what_if(&[&manifest], &[], WhatIf::Crash);
    assert_eq!(report(&crash)["impact"]["rebalances"], 0);
}

#[test]
fn pods_are_left_out_on_request_or_where_their_ids_would_be_untrue() {
    let id = |value| format!("spring.kafka.consumer.properties.group.instance.id={value}");
    for (kind, value) in [("StatefulSet", "${random.uuid}"), ("Deployment", "fixed")] {
        let draft = draft(&[&object(kind, "a", "replicas: 1"), &id(value)], &[]);
        assert!(!draft.has_pods() && draft.notes().contains(&Note::IdNotOfPod));
    }
    for edit in [("pods", "false"), ("down", "20s")] {
        let deploy = what_if(&[CHECKOUT, DESCRIBED], &[edit], WhatIf::Deploy);
        // One restart for each member.
        assert_eq!(deploy.events.len(), 36);
    }
}

#[test]
fn an_edit_that_kubernetes_would_refuse_is_refused() {
    for (key, value, at) in [
        ("max_surge", "0", "max_unavailable"),
        ("max_replicas", "2", "min_replicas"),
    ] {
        let mut edits = Edits::default();
        edits.set(key, value).unwrap();
        let problem = Draft::new(&read(&[CHECKOUT]), 0, &edits).unwrap_err();
        assert_eq!(problem.path, at.into());
    }
}
