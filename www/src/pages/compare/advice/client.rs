//! The client that a what-if is read for: its choice, and what it means for the figures.

use rebalance_lab::import::Client;
use rebalance_lab::import::advice::{Application, Measure, Syntax, is_known_to_differ};
use rebalance_lab::model::{ConsumerConfig, Strategy};
use ui::{Choice, Field, Input, choices, div};
use view::words::{Phrase, t};
use yew::prelude::*;

use super::rollout::client_name;
use crate::browser::Lab;
use crate::state::Message;

fn label(syntax: Syntax) -> &'static str {
    t(match syntax {
        Syntax::Properties => "advice-syntax-properties",
        Syntax::SpringYaml => "advice-syntax-spring-yaml",
        Syntax::SpringProperties => "advice-syntax-spring-properties",
        Syntax::CloudStream => "advice-syntax-cloud-stream",
        Syntax::Librdkafka => "advice-client-librdkafka",
        Syntax::KafkaJs => "advice-client-kafkajs",
        Syntax::Sarama => "advice-client-sarama",
        _ => "advice-syntax-other",
    })
}

pub(super) fn chooser(lab: &Lab, application: Application) -> Html {
    let syntaxes = Syntax::ALL.iter().map(|&syntax| Choice {
        label: label(syntax).to_owned(),
        tip: "",
        is_chosen: syntax == application.syntax,
        choose: lab.with(move |_| {
            let mut chosen = application;
            chosen.choose(syntax);
            Message::SetApplication(chosen)
        }),
    });
    let commit = lab.saving(move |text: String| {
        let mut chosen = application;
        chosen.has_own_assignor = text == "true";
        Message::SetApplication(chosen)
    });
    let own = html! { <Field label={t("advice-own-assignor")} value={application.has_own_assignor.to_string()} input={Input::Check} {commit} /> };
    div(
        "row wrap",
        [choices("advice-syntax", "segments", syntaxes), own],
    )
}

/// Whose figures they are, if not the client's own, and what to watch for with this client.
pub(super) fn caveat(application: Application, config: &ConsumerConfig) -> Phrase {
    let client = application.client();
    let whose = match (client, Client::from(config.client)) {
        (real, simulated) if real == simulated => Phrase::default(),
        (Client::Spring, Client::Java) => {
            match is_known_to_differ(client, config, Measure::Duplicates) {
                true => say!("advice-caveat-spring-revoke"),
                false => say!("advice-caveat-spring"),
            }
        }
        (Client::Other, Client::Java) => say!("advice-caveat-other"),
        (_, Client::Java) => say!("advice-caveat", client = client_name(client)),
        (_, simulated) => say!("advice-caveat-simulated", client = client_name(simulated)),
    };
    whose.then(match client {
        _ if application.commits_before_processing(config) => say!("advice-drawback-auto-commit"),
        Client::KafkaJs => say!("advice-caveat-kafkajs"),
        _ => Phrase::default(),
    })
}

/// What holds for all the advice to this client.
pub(super) fn note(client: Client, config: &ConsumerConfig) -> Option<Phrase> {
    match client {
        Client::Spring => Some(say!("advice-spring-overrides")),
        Client::KafkaJs => Some(say!("advice-lacks-kafkajs")),
        Client::Sarama if config.client.has(Strategy::CooperativeSticky) => {
            Some(say!("advice-lacks-sarama"))
        }
        Client::Sarama => Some(say!("advice-lacks-sarama").then(say!("advice-unsimulated-sarama"))),
        _ => None,
    }
}
