//! The ways on: into the playground, or into a comparison.

use std::rc::Rc;

use rebalance_lab::import::{Draft, WhatIf};
use rebalance_lab::scenario::{Scenario, link};
use ui::{Button, Field, Input, button, div, paragraph};
use view::words::{Key, Phrase, t};
use yew::prelude::*;

use super::Form;
use super::assumptions::label;
use super::session::{Change, Session};
use crate::store::{Message, Signal};

/// Each with its title, how it happens, and how it happens to pods.
const WHAT_IFS: [(WhatIf, Key, Key, Key); 3] = [
    (
        WhatIf::Crash,
        "import-what-if-crash",
        "import-what-if-crash.how",
        "import-what-if-crash.pods",
    ),
    (
        WhatIf::Deploy,
        "import-what-if-deploy",
        "import-what-if-deploy.how",
        "import-what-if-deploy.pods",
    ),
    (
        WhatIf::ScaleOut,
        "import-what-if-scale-out",
        "import-what-if-scale-out.how",
        "import-what-if-scale-out.pods",
    ),
];

pub(super) fn panel(form: &Form, draft: &Rc<Draft>) -> Html {
    let refusals = refusals(form.session);
    // While a text is being read, the draft is of the one before, perhaps with its real names.
    let is_unplayable = !refusals.is_empty() || form.session.is_busy();
    let what_ifs = WHAT_IFS.map(|(what, title, how, in_pods)| {
        let how = if draft.has_pods() { in_pods } else { how };
        let shared = draft.clone();
        let content = html! { <><b>{ t(title) }</b><span>{ t(how) }</span></> };
        let send = form.send.clone();
        let play = Callback::from(move |_| {
            if let Some(scenario) = shared.what_if(what) {
                send.emit(open(&shared, &scenario));
            }
        });
        let has_nobody = draft.members().is_empty() && what != WhatIf::ScaleOut;
        Button::showing(content, play)
            .name(t(title))
            .disabled(is_unplayable || has_nobody)
            .html()
    });
    let shared = draft.clone();
    let play = button(
        "import-play",
        form.send.reform(move |_| open(&shared, &shared.scenario())),
    );
    let send = form.send.clone();
    let commit = Callback::from(move |text: String| {
        send.emit(Message::Import(Change::ReplaceNames(text == "true")));
        Ok(())
    });
    let names = html! { <Field label={t("import-replace-names")} value={form.session.replaces_names.to_string()} input={Input::Check} {commit} /> };
    let parts = [
        html! { <div role="alert">{ for refusals.iter().map(|said| paragraph("alarm", said)) }</div> },
        super::assumptions::restore(form),
        div("import-what-ifs", what_ifs),
        div(
            "row wrap spread",
            [play.disabled(is_unplayable).html(), names],
        ),
    ];
    super::panel("import-what-if", parts)
}

/// Nothing is played without a value that the user has typed.
fn refusals(session: &Session) -> Vec<Phrase> {
    let of_group = session
        .refusal
        .iter()
        .map(|why| say!("import-refused", why = why));
    let of_fields = session.overrides.refused.iter();
    let of_fields =
        of_fields.map(|refused| say!("import-refused-field", field = label(refused.key).0));
    of_group.chain(of_fields).collect()
}

fn open(draft: &Draft, scenario: &Scenario) -> Message {
    let application = draft.application();
    Message::Tell(Signal::Open(format!(
        "{}&config={}&own-assignor={}",
        link::fragment(scenario),
        application.syntax.name(),
        application.has_own_assignor
    )))
}
