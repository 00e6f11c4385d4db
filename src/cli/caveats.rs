//! What the reader of a what-if must know about the group's client.

use rebalance_lab::import::advice::{Measure, Obstacle, is_known_to_differ};
use rebalance_lab::import::{Client, Draft};
use rebalance_lab::model::ConsumerConfig;
use rebalance_lab::scenario::{GroupSpec, Scenario};

/// The figures that the client would not share with the one that is simulated.
pub fn left_out(client: Option<Client>, group: &GroupSpec) -> Vec<Measure> {
    let config = group.settings.apply(ConsumerConfig::default());
    let differs =
        |measure: &Measure| client.is_some_and(|real| is_known_to_differ(real, &config, *measure));
    Measure::ALL.iter().copied().filter(differs).collect()
}

/// Whose the results are, and the figures that differ. `None` if they are the client's own.
fn stand_in(client: Client, group: &GroupSpec) -> Option<(String, String)> {
    let simulated = group.settings.apply(ConsumerConfig::default()).client;
    let whose = match Client::from(simulated) {
        same if same == client => return None,
        Client::Java => "the results are the Java client's".to_owned(),
        _ => format!("the results are those of {simulated}"),
    };
    let names = left_out(Some(client), group).into_iter().map(Measure::name);
    Some((whose, names.collect::<Vec<_>>().join(", ")))
}

pub fn of_comparison(client: Client, scenario: &Scenario) -> Vec<String> {
    let stand_ins = (scenario.groups.iter()).filter_map(|group| stand_in(client, group));
    let name = client.name();
    let mut caveats = Vec::from_iter(stand_ins.map(|(whose, figures)| {
        format!("{whose}; left out, because they differ for {name}: {figures}")
    }));
    caveats.dedup();
    caveats
}

pub fn of_what_if(draft: &Draft) -> Vec<String> {
    let (client, mut caveats) = (draft.client(), Vec::new());
    let name = client.name();
    if let Some((whose, figures)) = stand_in(client, &draft.scenario().groups[0]) {
        caveats.push(format!(
            "{whose}; run compare with --client {name}, which leaves out the figures that differ: {figures}"
        ));
    }
    let (unsimulated, lacked): (Vec<_>, Vec<_>) = (draft.left_out_alternatives().into_iter())
        .partition(|(_, obstacle)| matches!(obstacle, Obstacle::NotSimulated(_)));
    for (alternatives, why) in [
        (lacked, format!("{name} does not have them")),
        (unsimulated, format!("they are not simulated for {name}")),
    ] {
        let titles: Vec<&str> = alternatives.iter().map(|(title, _)| *title).collect();
        if !titles.is_empty() {
            caveats.push(format!(
                "not compared, because {why}: {}",
                titles.join(", ")
            ));
        }
    }
    let is_own_client = Client::from(draft.config().client) == client;
    if is_own_client
        && draft
            .application()
            .commits_before_processing(draft.config())
    {
        caveats.push(
            "with auto-commit, a crash can lose the record in hand; to prevent that, store each offset yourself after processing, which --set enable.auto.offset.store=false simulates".to_owned(),
        );
    }
    if client == Client::Other {
        caveats.push("your client may not have these alternatives; see its manual".to_owned());
    }
    caveats
}
