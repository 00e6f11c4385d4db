//! The ways on: into the playground, or into a comparison.

use std::rc::Rc;

use rebalance_lab::import::{Draft, WhatIf};
use rebalance_lab::scenario::{Plan, Scenario};
use view::runs::Show;
use view::words::t;
use yew::prelude::*;

use super::session::Change;
use super::{Form, Message};
use crate::state::{Lab, Page, View};
use crate::ui::{Button, Field, Input, button, div, paragraph};

pub(super) fn panel(lab: &Lab, form: &Form, draft: &Rc<Draft>) -> Html {
    let is_refused = form.session.refusal.is_some();
    let what_ifs = WhatIf::ALL.iter().map(|&what| {
        let (key, shared) = (format!("import.what-if.{}", what.name()), draft.clone());
        let content = html! { <><b>{ t(&key) }</b><span>{ t(&format!("{key}.how")) }</span></> };
        let play = lab.on(move |lab| {
            shared
                .what_if(what)
                .into_iter()
                .for_each(|it| open(lab, &shared, it))
        });
        let has_nobody = draft.members().is_empty() && what != WhatIf::ScaleOut;
        Button::showing(content, play)
            .name(t(&key))
            .disabled(is_refused || has_nobody)
            .html()
    });
    let shared = draft.clone();
    let play = button(
        "import.play",
        lab.on(move |lab| open(lab, &shared, shared.scenario())),
    );
    let link = form.link.clone();
    let commit = Callback::from(move |text: String| {
        link.send_message(Message::Change(Change::ReplaceNames(text == "true")));
        Ok(())
    });
    let names = html! { <Field label={t("import.replace-names")} value={form.session.replaces_names.to_string()} input={Input::Check} {commit} /> };
    let refusal = form
        .session
        .refusal
        .iter()
        .map(|why| paragraph("alarm", &say!("import.refused", why = &**why)));
    let parts = [
        html! { <div role="alert">{ for refusal }</div> },
        div("import-what-ifs", what_ifs),
        div("row wrap spread", [play.disabled(is_refused).html(), names]),
    ];
    super::panel("import.what-if", parts)
}

fn open(lab: &Lab, draft: &Draft, scenario: Scenario) {
    let view = View {
        page: Page::for_scenario(&scenario),
        group: 0,
        application: draft.application(),
        ..lab.view()
    };
    lab.report(
        Plan::new(scenario).and_then(|plan| lab.open(plan, view, Show::before_first_action)),
    );
    gloo::utils::window().scroll_to_with_x_and_y(0.0, 0.0);
}
