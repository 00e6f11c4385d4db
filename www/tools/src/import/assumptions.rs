//! Every value that the scenario rests on, with where it came from. Each can be edited.

use rebalance_lab::import::{Assumption, Client, Draft, WhatIf};
use rebalance_lab::model::Strategy;
use view::words::{Key, say, t};
use yew::prelude::*;

use super::Form;
use super::refusals::Refused;
use super::session::Change;
use crate::your_group::Message;
use ui::{Field, Input, button, div, paragraph, section};

const OF_THE_LOAD: [&str; 5] = ["rate", "processing", "warm_up", "consumers", "partitions"];
const KINDS: [&str; 2] = ["Deployment", "StatefulSet"];

pub(super) fn panel(form: &Form, draft: &Draft) -> Html {
    let part = |title: Key, is_in: &dyn Fn(&Assumption) -> bool| {
        let mut chosen = draft.assumptions().iter().filter(|it| is_in(it)).peekable();
        if chosen.peek().is_none() {
            return Html::default();
        }
        section(
            t(title),
            [html! { <div class="import-fields">{ for chosen.map(|it| field(form, it)) }</div> }],
        )
    };
    let is_of_load = |it: &Assumption| OF_THE_LOAD.contains(&it.key);
    let is_of_what_if = |it: &Assumption| WhatIf::ASSUMPTIONS.contains(&it.key);
    super::panel(
        "import-assumptions",
        [
            paragraph("muted", &say!("import-assumptions.why")),
            part("import-assumptions-load", &is_of_load),
            part("import-assumptions-settings", &|it| {
                !is_of_load(it) && !is_of_what_if(it) && !it.is_of_pods() && it.key != "client"
            }),
            part("import-assumptions-pods", &|it| {
                it.is_of_pods() && !it.is_of_autoscaler()
            }),
            part(
                "import-assumptions-autoscaler",
                &Assumption::is_of_autoscaler,
            ),
            part("import-assumptions-what-if", &is_of_what_if),
            div("row", [reset(form)]),
        ],
    )
}

/// It decides most of the others, so it stands with the group.
pub(super) fn client(form: &Form, draft: &Draft) -> Html {
    let chosen = draft.assumptions().iter().filter(|it| it.key == "client");
    html! { <div class="import-fields import-client">{ for chosen.map(|it| field(form, it)) }</div> }
}

pub(super) fn reset(form: &Form) -> Html {
    let has_nothing = form.session.overrides.is_empty();
    button("import-reset", form.on(|| Change::Reset))
        .disabled(has_nothing)
        .html()
}

/// The way back to values that were set aside, until others are typed.
pub(super) fn restore(form: &Form) -> Html {
    let session = form.session;
    html! {
        <div class="row wrap" role="status">
            if session.overrides.is_empty() && !session.set_aside.is_empty() {
                <p class="muted">{ t("import-set-aside") }</p>
                { button("import-restore", form.on(|| Change::Restore)).class("link").html() }
            }
        </div>
    }
}

/// With its tip, if it has one. One of Kafka's settings goes by its own name.
pub fn label(key: &'static str) -> (&'static str, Option<&'static str>) {
    let (label, tip) = match key {
        "rate" => ("import-key-rate", Some("import-key-rate.tip")),
        "processing" => ("import-key-processing", Some("import-key-processing.tip")),
        "warm_up" => ("import-key-warm-up", Some("import-key-warm-up.tip")),
        "client" => ("import-key-client", Some("import-key-client.tip")),
        "strategy" => ("import-key-strategy", Some("import-key-strategy.tip")),
        "static" => ("import-key-static", Some("import-key-static.tip")),
        "together" => ("import-key-together", Some("import-key-together.tip")),
        "batch" => ("import-key-batch", Some("import-key-batch.tip")),
        "consumers" => ("import-key-consumers", None),
        "partitions" => ("import-key-partitions", None),
        "subscriptions" => ("import-key-subscriptions", None),
        "commit" => ("import-key-commit", None),
        "down" => ("import-key-down", None),
        "every" => ("import-key-every", None),
        "wave" => ("import-key-wave", None),
        "add" => ("import-key-add", None),
        "pods" => ("import-key-pods", Some("import-key-pods.tip")),
        "kind" => ("import-key-kind", None),
        "replicas" => ("import-key-replicas", None),
        "threads" => ("import-key-threads", None),
        "start_up" => ("import-key-start-up", Some("import-key-start-up.tip")),
        "ready_after" => ("import-key-ready-after", Some("import-key-ready-after.tip")),
        "min_ready" => ("import-key-min-ready", Some("import-key-min-ready.tip")),
        "recreate" => ("import-key-recreate", Some("import-key-recreate.tip")),
        "parallel" => ("import-key-parallel", Some("import-key-parallel.tip")),
        "grace" => ("import-key-grace", Some("import-key-grace.tip")),
        "pre_stop" => ("import-key-pre-stop", None),
        "autoscale" => ("import-key-autoscale", Some("import-key-autoscale.tip")),
        "scale_down_window" => ("import-key-scale-down-window", None),
        "max_surge" => return ("maxSurge", None),
        "max_unavailable" => return ("maxUnavailable", None),
        "min_replicas" => return ("minReplicaCount", None),
        "max_replicas" => return ("maxReplicaCount", None),
        "lag_threshold" => return ("lagThreshold", None),
        "allow_idle" => return ("allowIdleConsumers", None),
        setting => return (setting, None),
    };
    (t(label), tip.map(t))
}

fn field(form: &Form, assumption: &Assumption) -> Html {
    let key = assumption.key;
    let commit = (form.send).reform(move |text| Message::Import(Change::Override(key, text)));
    assumption_field(
        assumption,
        &form.session.overrides.refused,
        form.origin_of(assumption),
        commit,
    )
}

pub fn assumption_field(
    assumption: &Assumption,
    refused: &[Refused],
    help: String,
    commit: Callback<String>,
) -> Html {
    let key = assumption.key;
    let commit = Callback::from(move |text| {
        commit.emit(text);
        Ok(())
    });
    let refused = refused.iter().find(|refused| refused.key == key);
    let value = refused
        .map_or(&assumption.value, |refused| &refused.text)
        .clone();
    let refusal = refused.map(|refused| AttrValue::from(say(refused.why.clone()).to_string()));
    let (label, tip) = label(key);
    let origin = assumption.origin.name();
    html! {
        <div {key} class={classes!((key == "strategy").then_some("broad"))} data-origin={origin} data-tip={tip}>
            <Field {label} {value} {refusal} input={input(assumption)} {commit} {help} />
        </div>
    }
}

fn input(assumption: &Assumption) -> Input {
    let mut options: Vec<String> = match assumption.key {
        "strategy" => Strategy::ALL
            .iter()
            .chain(Strategy::SERVER)
            .map(|it| it.name().to_owned())
            .collect(),
        "commit" => ["auto", "sync", "async", "before-processing"]
            .map(str::to_owned)
            .into(),
        "client" => {
            let option = |it: &Client| (it.name().to_owned(), say(it.title()).to_string());
            return Input::Select(Client::ALL.iter().map(option).collect());
        }
        "subscriptions" => {
            let options = [
                ("all", t("import-subscriptions-all")),
                ("own", t("import-subscriptions-own")),
            ];
            return Input::Select(options.map(|it| (it.0.to_owned(), it.1.to_owned())).into());
        }
        "kind" => return Input::Select(KINDS.map(|it| (it.to_lowercase(), it.to_owned())).into()),
        "enable.auto.offset.store"
        | "together"
        | "static"
        | "pods"
        | "recreate"
        | "parallel"
        | "autoscale"
        | "allow_idle" => {
            return Input::Check;
        }
        _ => return Input::Number,
    };
    if !options.contains(&assumption.value) {
        options.insert(0, assumption.value.clone());
    }
    Input::Select(options.into_iter().map(|it| (it.clone(), it)).collect())
}
