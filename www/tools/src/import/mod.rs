//! The page at `#/import`: from pasted output to a group that can be played, and from logs to
//! why it rebalanced.

mod assumptions;
mod findings;
mod group;
mod overrides;
mod paste;
mod reading;
pub mod refusals;
mod session;
mod what_if;
mod wording;

pub use assumptions::{assumption_field, label};
pub use session::{Change, Content, Given, Session, Source};

use gloo::file::FileList;
use ui::{Field, Input, button, div, sentence};
use view::words::{Key, Phrase, t};
use yew::prelude::*;

use crate::logs::{self, Case, Logs, Stage};
use crate::your_group::Message;

/// What the parts of the page share.
struct Form<'a> {
    session: &'a Session,
    logs: &'a Logs,
    send: &'a Callback<Message>,
}

impl Form<'_> {
    fn on<E: 'static>(&self, change: impl Fn() -> Change + 'static) -> Callback<E> {
        self.send.reform(move |_| Message::Import(change()))
    }

    /// Whether the results are of less than has been given.
    fn is_behind(&self) -> bool {
        self.session.is_busy() || matches!(self.logs.stage, Stage::Reading(_))
    }

    fn names_switch(&self) -> Html {
        let send = self.send.clone();
        let commit = Callback::from(move |text: String| {
            send.emit(Message::Import(Change::ReplaceNames(text == "true")));
            Ok(())
        });
        html! { <Field label={t("import-replace-names")} value={self.session.replaces_names.to_string()} input={Input::Check} {commit} /> }
    }

    fn results(&self) -> Vec<Html> {
        match (self.session.facts(), self.session.draft()) {
            (Some(facts), Some(draft)) => vec![
                what_if::panel(self, draft),
                findings::panel(self, draft),
                group::panel(self, facts, draft),
                assumptions::panel(self, draft),
            ],
            (Some(facts), None) => vec![group::refusal(self, facts)],
            _ => vec![paste::guide()],
        }
    }

    fn headline(&self, case: Option<&Case>) -> Phrase {
        match (case, self.session.draft()) {
            (Some(case), _) => case.headline(),
            _ if self.is_behind() => say!("import-reading"),
            (None, Some(draft)) => group::headline(draft),
            (None, None) => say!("import-invite"),
        }
    }
}

pub fn page(session: &Session, logs: &Logs, send: &Callback<Message>) -> Html {
    let form = Form {
        session,
        logs,
        send,
    };
    let has_facts = session.facts().is_some();
    let case = logs.shown(has_facts);
    let (results, read) = match case {
        Some(case) => (case.grounds(form.names_switch(), send), Html::default()),
        None => (form.results(), reading::panel(&form)),
    };
    let views = (has_facts && logs.case.is_some()).then(|| logs::views(case, send));
    let diagnosis = case.map(|case| case.diagnosis(form.names_switch(), send));
    // Every part keeps its place, so that the text box keeps the focus.
    let parts = [
        div(
            "import-top",
            [sentence(&form.headline(case)), views.unwrap_or_default()],
        ),
        logs.stage.html(send),
        diagnosis.unwrap_or_default(),
        div("import-input", [paste::panel(&form), read]),
        html! { <div class="import-results" aria-busy={form.is_behind().to_string()}>{ ui::in_order(results) }</div> },
    ];
    html! { <DropZone dropped={send.reform(open_files)}>{ ui::in_order(parts) }</DropZone> }
}

fn open_files(files: web_sys::FileList) -> Message {
    Message::OpenFiles(FileList::from(files).to_vec())
}

#[derive(PartialEq, Properties)]
struct DropZoneProps {
    dropped: Callback<web_sys::FileList>,
    children: Html,
}

/// The whole page takes files. Dragged text is left to the browser.
#[component]
fn DropZone(props: &DropZoneProps) -> Html {
    let is_over = use_state_eq(|| false);
    let with_files = |event: &DragEvent| {
        let transfer = event.data_transfer()?;
        let has_files = transfer.types().includes(&"Files".into(), 0);
        has_files.then(|| event.prevent_default())?;
        Some(transfer)
    };
    let [over, left, ended] = [(); 3].map(|()| is_over.setter());
    let dropped = props.dropped.clone();
    let ondrop = move |event: DragEvent| {
        ended.set(false);
        if let Some(files) = with_files(&event).and_then(|transfer| transfer.files()) {
            dropped.emit(files);
        }
    };
    html! {
        <main class={classes!("import", is_over.then_some("dragged-over"))} {ondrop}
            ondragover={move |event: DragEvent| over.set(with_files(&event).is_some())}
            ondragleave={move |_| left.set(false)}>
            { props.children.clone() }
        </main>
    }
}

pub fn progress(label: Key, share: f64, cancel: Callback<MouseEvent>) -> Html {
    html! {
        <div class="row wrap import-searching">
            <span role="status">{ t(label) }</span>
            <progress value={ui::svg::factor(share)} aria-label={t(label)} />
            { button("work-cancel", cancel).html() }
        </div>
    }
}

pub fn panel(title: Key, children: impl IntoIterator<Item = Html>) -> Html {
    html! {
        <section class="panel" aria-label={t(title)}>
            <h2>{ t(title) }</h2>
            { ui::in_order(children) }
        </section>
    }
}
