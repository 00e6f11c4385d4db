//! Every value that the scenario rests on, with where it came from. Each can be edited.

use rebalance_lab::import::{Assumption, Client, Draft, Edits, WhatIf};
use rebalance_lab::model::Strategy;
use view::problems::{describe, explain};
use view::words::say;
use view::words::t;
use yew::prelude::*;

use super::Form;
use super::session::{self, Change};
use crate::store::Message;
use ui::{Field, Input, button, div, paragraph, section};

const OF_THE_LOAD: [&str; 5] = ["rate", "processing", "warm_up", "consumers", "partitions"];

pub(super) fn panel(form: &Form, draft: &Draft) -> Html {
    let part = |title: &str, is_in: &dyn Fn(&str) -> bool| {
        let chosen = draft.assumptions().iter().filter(|it| is_in(it.key));
        section(
            t(title),
            [html! { <div class="import-fields">{ for chosen.map(|it| field(form, it)) }</div> }],
        )
    };
    let is_of_what_if = |key: &str| WhatIf::ASSUMPTIONS.contains(&key);
    let reset = button("import.reset", form.on(|| Change::Edits(Edits::default())))
        .disabled(form.session.edits.is_empty());
    super::panel(
        "import.assumptions",
        [
            paragraph("muted", &say!("import.assumptions.why")),
            part("import.assumptions.load", &|key| OF_THE_LOAD.contains(&key)),
            part("import.assumptions.settings", &|key| {
                !OF_THE_LOAD.contains(&key) && !is_of_what_if(key) && key != "client"
            }),
            part("import.assumptions.what-if", &is_of_what_if),
            div("row", [reset.html()]),
        ],
    )
}

/// It decides most of the others, so it stands with the group.
pub(super) fn client(form: &Form, draft: &Draft) -> Html {
    let chosen = draft.assumptions().iter().filter(|it| it.key == "client");
    html! { <div class="import-fields import-client">{ for chosen.map(|it| field(form, it)) }</div> }
}

fn field(form: &Form, assumption: &Assumption) -> Html {
    let (session, send, key) = (form.session, form.send.clone(), assumption.key);
    let (facts, group, edits) = (
        session.facts().cloned().unwrap_or_default(),
        session.group,
        session.edits.clone(),
    );
    // Settings that Kafka would refuse may take more than one edit to mend.
    let was_refused = session.refusal.is_some();
    let commit = Callback::from(move |text: String| {
        let mut edits = edits.clone();
        edits.set(key, &text).map_err(explain)?;
        let draft = Draft::new(&facts, group, &edits).map_err(|problem| {
            match problem.path == key.into() {
                true => explain(problem.flaw),
                false => describe(&problem),
            }
        })?;
        session::refusal(&draft)
            .filter(|_| !was_refused)
            .map_or(Ok(()), Err)?;
        send.emit(Message::Paste(Change::Edits(edits)));
        Ok(())
    });
    let label = Some(t(&format!("import.key.{key}")))
        .filter(|it| !it.is_empty())
        .unwrap_or(key);
    let origin = assumption.origin.name();
    html! {
        <div {key} class={classes!((key == "strategy").then_some("broad"))} data-origin={origin} data-tip={Some(t(&format!("import.key.{key}.tip"))).filter(|it| !it.is_empty())}>
            <Field {label} value={assumption.value.clone()} input={input(assumption)} {commit} help={form.origin(assumption.basis())} />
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
                ("all", t("import.subscriptions.all")),
                ("own", t("import.subscriptions.own")),
            ];
            return Input::Select(options.map(|it| (it.0.to_owned(), it.1.to_owned())).into());
        }
        "together" | "static" => return Input::Check,
        _ => return Input::Text,
    };
    if !options.contains(&assumption.value) {
        options.insert(0, assumption.value.clone());
    }
    Input::Select(options.into_iter().map(|it| (it.clone(), it)).collect())
}
