//! The page at `#/import`: from pasted output to a group that can be played.

mod assumptions;
mod findings;
mod group;
mod overrides;
mod paste;
mod reading;
mod session;
mod what_if;
mod wording;

pub use session::{Change, Session};

use gloo::file::FileList;
use ui::{div, sentence};
use view::words::{Key, t};
use yew::prelude::*;

use crate::store::Message;

/// What the parts of the page share.
struct Form<'a> {
    session: &'a Session,
    send: &'a Callback<Message>,
}

impl Form<'_> {
    fn on<E: 'static>(&self, change: impl Fn() -> Change + 'static) -> Callback<E> {
        self.send.reform(move |_| Message::Import(change()))
    }
}

pub fn page(session: &Session, send: &Callback<Message>) -> Html {
    let form = Form { session, send };
    let results = match (session.facts(), session.draft()) {
        (Some(facts), Some(draft)) => vec![
            what_if::panel(&form, draft),
            findings::panel(&form, draft),
            group::panel(&form, facts, draft),
            assumptions::panel(&form, draft),
        ],
        (Some(facts), None) => vec![group::refusal(&form, facts)],
        _ => vec![paste::guide()],
    };
    let headline = match session.draft() {
        _ if session.is_busy() => say!("import-reading"),
        Some(draft) => group::headline(draft),
        None => say!("import-invite"),
    };
    html! {
        <DropZone dropped={send.reform(open_files)}>
            { sentence(&headline) }
            { div("import-input", [paste::panel(&form), reading::panel(&form)]) }
            <div class="import-results" aria-busy={session.is_busy().to_string()}>{ ui::in_order(results) }</div>
        </DropZone>
    }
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

fn panel(title: Key, children: impl IntoIterator<Item = Html>) -> Html {
    html! {
        <section class="panel" aria-label={t(title)}>
            <h2>{ t(title) }</h2>
            { ui::in_order(children) }
        </section>
    }
}
