//! What the reader of a what-if must know about the group's client.

use rebalance_lab::import::advice::{Measure, is_known_to_differ};
use rebalance_lab::import::{Client, Draft};

pub fn of_what_if(draft: &Draft) -> Vec<String> {
    let (client, mut caveats) = (draft.client(), Vec::new());
    if client != Client::Java {
        let differing: Vec<&str> = Measure::ALL
            .iter()
            .filter(|measure| is_known_to_differ(client, draft.config(), **measure))
            .map(|measure| measure.name())
            .collect();
        caveats.push(format!(
            "the results are the Java client's; for client={}, do not use these figures: {}",
            client.name(),
            differing.join(", ")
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
