//! What a what-if comes to under each alternative, and why.

use rebalance_lab::import::WhatIf;
use rebalance_lab::import::advice::{Delay, Outcome, Verdict};
use rebalance_lab::model::GroupId;
use rebalance_lab::playback::{Run, Trouble};
use rebalance_lab::scenario::Scenario;

use crate::support::{draft, offsets, run};

const GROUP: GroupId = GroupId(0);

fn side(scenario: &Scenario, title: &str) -> Run {
    let variant = scenario.compare.iter().find(|it| it.label() == title);
    run(&scenario.with(&variant.unwrap().set))
}

fn verdict(scenario: &Scenario, title: &str) -> Verdict {
    Verdict::of(&side(scenario, "As it is"), &side(scenario, title), GROUP)
}

#[test]
fn a_crash_takes_longer_under_kip_848_because_of_the_brokers_session() {
    let group = draft(&[&offsets(), "session.timeout.ms=10000"], &[]);
    let found = verdict(&group.what_if(WhatIf::Crash).unwrap(), "KIP-848");
    let session = Delay::Session {
        current: 10_000,
        alternative: 45_000,
    };
    assert_eq!(found.outcome, Outcome::WaitsLonger(Some(session)));
    assert_eq!(found.disturbs_less, Some(true));
}

#[test]
fn with_the_same_session_a_crash_takes_as_long_under_every_alternative() {
    let crash = draft(&["group.id=sorting"], &[])
        .what_if(WhatIf::Crash)
        .unwrap();
    for title in ["Cooperative", "Static ids", "KIP-848"] {
        assert_eq!(
            verdict(&crash, title).outcome,
            Outcome::WaitsAlike,
            "{title}"
        );
    }
}

#[test]
fn a_deploy_waits_for_static_members_and_a_scale_out_for_heartbeats() {
    let group = draft(&["group.id=sorting"], &[]);
    let deploy = verdict(&group.what_if(WhatIf::Deploy).unwrap(), "Static ids");
    assert_eq!(
        deploy.outcome,
        Outcome::WaitsLonger(Some(Delay::KeptForOwner))
    );
    let scale_out = verdict(&group.what_if(WhatIf::ScaleOut).unwrap(), "KIP-848");
    assert_eq!(
        scale_out.outcome,
        Outcome::WaitsLonger(Some(Delay::Heartbeats))
    );
}

#[test]
fn a_what_if_outlasts_its_incident_however_long_the_batches_are() {
    let edits = [("processing", "200ms"), ("rate", "30")];
    let crash = draft(&["group.id=sorting"], &edits)
        .what_if(WhatIf::Crash)
        .unwrap();
    for variant in &crash.compare {
        let side = side(&crash, &variant.label());
        let frame = side.frame(GROUP, side.end());
        assert!(
            frame.partitions.iter().all(|it| it.is_read),
            "{}",
            variant.label()
        );
        let later = side.frame(GROUP, side.end() + 600_000);
        assert_eq!(later.records.duplicates, frame.records.duplicates);
    }
    // Two consumers do ten records a second.
    assert_eq!(
        verdict(&crash, "Cooperative").outcome,
        Outcome::NoCure(Trouble::FallsBehind)
    );
}
