//! What the reader of a what-if must know about the group's client.

use rebalance_lab::import::advice::{Measure, is_known_to_differ};
use rebalance_lab::import::{Client, Draft};
use rebalance_lab::model::ConsumerConfig;
use rebalance_lab::scenario::{GroupSpec, Scenario};

/// The figures that the client would not share with the Java client.
pub fn left_out(client: Client, group: &GroupSpec) -> Vec<Measure> {
    let config = group.settings.apply(ConsumerConfig::default());
    let differs = |measure: &Measure| is_known_to_differ(client, &config, *measure);
    Measure::ALL.iter().copied().filter(differs).collect()
}

fn names_left_out(client: Client, scenario: &Scenario) -> String {
    let is_left_out = |measure: &&Measure| {
        (scenario.groups.iter()).any(|group| left_out(client, group).contains(measure))
    };
    let names = Measure::ALL
        .iter()
        .filter(is_left_out)
        .map(|measure| measure.name());
    names.collect::<Vec<_>>().join(", ")
}

pub fn of_comparison(client: Client, scenario: &Scenario) -> String {
    format!(
        "the results are the Java client's; left out, because they differ for {}: {}",
        client.name(),
        names_left_out(client, scenario)
    )
}

pub fn of_what_if(draft: &Draft) -> Vec<String> {
    let (client, mut caveats) = (draft.client(), Vec::new());
    if client != Client::Java {
        caveats.push(format!(
            "the results are the Java client's; run compare with --client {}, which leaves out the figures that differ: {}",
            client.name(),
            names_left_out(client, &draft.scenario())
        ));
    }
    let left_out = draft.left_out_alternatives();
    let titles: Vec<&str> = left_out.iter().map(|(title, _)| *title).collect();
    if !titles.is_empty() {
        caveats.push(format!(
            "not compared, because {} does not have them: {}",
            client.name(),
            titles.join(", ")
        ));
    }
    if client == Client::Other {
        caveats.push("your client may not have these alternatives; see its manual".to_owned());
    }
    caveats
}
