//! What-ifs, and the advice that goes with them.

use rebalance_lab::import::WhatIf;
use rebalance_lab::import::advice::{Measure, differences};
use rebalance_lab::model::GroupId;
use rebalance_lab::scenario::Scenario;
use serde_json::json;

use crate::support::{draft, offsets, report, run, state, table};

fn side(scenario: &Scenario, title: &str) -> Scenario {
    scenario.with(
        &scenario
            .compare
            .iter()
            .find(|it| it.label() == title)
            .unwrap()
            .set,
    )
}

#[test]
fn every_what_if_settles_on_every_side() {
    let draft = draft(
        &[
            &offsets(),
            "session.timeout.ms=15000\npartition.assignment.strategy=RangeAssignor",
        ],
        &[],
    );
    for (what, members) in [
        (WhatIf::Crash, 2),
        (WhatIf::Deploy, 3),
        (WhatIf::ScaleOut, 4),
    ] {
        let scenario = draft.what_if(what).unwrap();
        for variant in &scenario.compare {
            let report = report(&scenario.with(&variant.set));
            let outcome = json!([
                report["state"],
                report["assignment"].as_object().unwrap().len(),
                report["violations"]
            ]);
            assert_eq!(
                outcome,
                json!(["Stable", members, []]),
                "{what:?} under {}",
                variant.label()
            );
        }
    }
}

#[test]
fn static_ids_save_a_deploy_its_rebalances_and_leave_partitions_unread() {
    let scenario = draft(&[&offsets()], &[("down", "40s"), ("every", "1m")])
        .what_if(WhatIf::Deploy)
        .unwrap();
    let found = differences(
        &run(&side(&scenario, "As it is")),
        &run(&side(&scenario, "Static ids")),
        GroupId(0),
    );
    let of = |measure| *found.iter().find(|it| it.measure == measure).unwrap();
    // Each of three consumers leaves and joins. Each of six partitions waits for its owner.
    assert_eq!(
        (
            of(Measure::Rebalances).current,
            of(Measure::Rebalances).alternative
        ),
        (6, 0)
    );
    assert!(
        !of(Measure::Unread).is_gain()
            && (240_000..241_000).contains(&of(Measure::Unread).alternative)
    );
}

#[test]
fn a_crash_revokes_nothing_from_cooperative_survivors() {
    let scenario = draft(&[&offsets()], &[]).what_if(WhatIf::Crash).unwrap();
    assert_eq!(
        scenario.events[0].action.consumer(),
        Some("consumer-1-1c9e")
    );
    let found = differences(
        &run(&side(&scenario, "As it is")),
        &run(&side(&scenario, "Cooperative")),
        GroupId(0),
    );
    let revoked = found
        .iter()
        .find(|it| it.measure == Measure::Revoked)
        .unwrap();
    assert_eq!((revoked.current, revoked.alternative), (3, 0));
}

#[test]
fn the_threads_of_a_process_go_down_together() {
    let text = table(&[
        "GROUP|CONSUMER-ID|HOST|CLIENT-ID|#PARTITIONS|ASSIGNMENT",
        "shop|t1-@0|/192.0.2.1|t1|1|a(0)",
        "shop|t1-@1|/192.0.2.2|t1|1|a(1)",
        "shop|t2-@2|/192.0.2.1|t2|1|a(2)",
        "shop|t2-@3|/192.0.2.2|t2|1|a(3)",
    ]);
    let events = |what, together| {
        let scenario = draft(&[&text], &[("together", together)])
            .what_if(what)
            .unwrap();
        json!(
            scenario
                .events
                .iter()
                .map(|it| json!([it.at / 1000, it.action.consumer()]))
                .collect::<Vec<_>>()
        )
    };
    assert_eq!(
        events(WhatIf::Crash, "true"),
        json!([[12, "t1-1c9e"], [12, "t2-a47d"]])
    );
    assert_eq!(events(WhatIf::Crash, "false"), json!([[12, "t1-1c9e"]]));
    assert_eq!(
        events(WhatIf::Deploy, "true"),
        json!([
            [12, "t1-1c9e"],
            [12, "t2-a47d"],
            [42, "t1-58a2"],
            [42, "t2-e03b"]
        ])
    );
}

#[test]
fn an_empty_group_can_only_grow() {
    let draft = draft(&[&state("", "Empty", 0)], &[]);
    assert_eq!(
        (draft.what_if(WhatIf::Crash), draft.what_if(WhatIf::Deploy)),
        (None, None)
    );
    assert_eq!(
        report(&draft.what_if(WhatIf::ScaleOut).unwrap())["state"],
        "Stable"
    );
}
