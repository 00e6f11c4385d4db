//! Above a what-if: the assumptions that its figures rest on, read back from its scenario.

use rebalance_lab::import::advice::Application;
use rebalance_lab::model::ConsumerConfig;
use rebalance_lab::scenario::{Action, Pods, Scenario, Workload};
use ui::{button, list, paragraph, phrase};
use view::Shared;
use view::runs::Show;
use view::words::format::{duration, fine_duration, rate};
use view::words::{Phrase, t};
use yew::prelude::*;

use crate::browser::Lab;
use crate::state::{Drawer, Message, Page};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub lab: Lab,
    pub show: Shared<Show>,
    pub application: Application,
    /// Someone who opened a link has no paste to go back to.
    pub is_pasted: bool,
}

#[component]
pub fn Premises(
    Props {
        lab,
        show,
        application,
        is_pasted,
    }: &Props,
) -> Html {
    let config = show.group_spec().settings.apply(ConsumerConfig::default());
    let thousandths: u64 = show
        .scenario
        .topics
        .iter()
        .map(|it| it.rate.thousandths())
        .sum();
    let premises = [
        Some(say!("advice-premise-rate", n = rate(thousandths))),
        Some(say!(
            "advice-premise-processing",
            time = fine_duration(config.processing)
        )),
        Some(say!(
            if config.warm_up > 0 {
                "advice-premise-warm-up"
            } else {
                "advice-premise-no-warm-up"
            },
            time = duration(config.warm_up)
        )),
        (!show
            .scenario
            .events
            .iter()
            .any(|it| matches!(it.action, Action::Stall { .. })))
        .then(|| say!("advice-premise-no-stall")),
        restarts(&show.scenario).map(|(down, every)| match every {
            Some(every) => say!(
                "advice-premise-deploy",
                down = duration(down),
                every = duration(every)
            ),
            None => say!("advice-premise-down", down = duration(down)),
        }),
        (!show.group_spec().owned.is_empty()).then(|| say!("advice-premise-assignment")),
    ];
    let edit = match is_pasted {
        true => Message::GoTo(Page::Import),
        false => Message::Toggle(Drawer::Settings),
    };
    let caveat = super::client::caveat(*application, &config);
    html! {
        <section class="premises" aria-label={t("advice-premises")}>
            <span class="muted">{ t("advice-premise-title") }</span>
            { list("", premises.iter().flatten().chain(&of_pods(show)).map(phrase)) }
            { button("advice-premise-edit", lab.on(edit)).class("link").html() }
            { button("advice-premise-advice", Callback::from(|_| super::scroll_to())).class("link").html() }
            if !caveat.parts.is_empty() { { paragraph("caveat", &caveat) } }
        </section>
    }
}

fn of_pods(show: &Show) -> Vec<Phrase> {
    let group = show.group_spec();
    let Some(pods) = &group.pods else {
        return Vec::new();
    };
    let mut events = show.scenario.events.iter();
    let has_rollout = events.any(|event| matches!(event.action, Action::Rollout { .. }));
    let premises = [
        Some(say!(
            "advice-premise-pods",
            n = pods.replicas,
            threads = pods.threads
        )),
        Some(say!(
            "advice-premise-start-up",
            time = duration(pods.start_up)
        )),
        has_rollout.then(|| pace(pods)),
        has_rollout.then(|| say!("advice-premise-grace", time = duration(pods.grace))),
        (group.autoscale)
            .map(|rule| say!("advice-premise-autoscale", least = rule.min, n = rule.max)),
    ];
    premises.into_iter().flatten().collect()
}

/// How far a rollout may go at once, at the size that the group starts with.
fn pace(pods: &Pods) -> Phrase {
    let unavailable = pods.unavailable(pods.replicas);
    match pods.kind {
        Workload::StatefulSet => say!("advice-premise-stateful-set", n = unavailable),
        Workload::Deployment if pods.recreate => say!("advice-premise-recreate"),
        Workload::Deployment => say!(
            "advice-premise-rollout",
            n = pods.surge(pods.replicas),
            unavailable = unavailable
        ),
    }
}

/// How long a restart takes, and the time from one to the next.
fn restarts(scenario: &Scenario) -> Option<(u64, Option<u64>)> {
    scenario.events.iter().find_map(|event| match event.action {
        Action::RollingRestart { down, every, .. } => Some((down, Some(every))),
        Action::Restart { down, .. } => {
            let is_next = |it: &&rebalance_lab::scenario::Event| {
                it.at > event.at && matches!(it.action, Action::Restart { .. })
            };
            Some((
                down,
                scenario
                    .events
                    .iter()
                    .find(is_next)
                    .map(|next| next.at - event.at),
            ))
        }
        _ => None,
    })
}
