//! The page at `#/import`: from pasted output to a group that can be played.

mod advice;
mod assumptions;
mod client;
mod drawbacks;
mod findings;
mod group;
mod paste;
mod premises;
mod reading;
mod rollout;
mod session;
mod what_if;
mod wording;

pub use advice::Advice;
pub use premises::Premises;

use gloo::file::callbacks::{FileReader, read_as_text};
use gloo::file::{File, FileList};
use rebalance_lab::import::INPUT_BYTES;
use session::{Change, Session};
use view::words::t;
use yew::html::Scope;
use yew::prelude::*;

use super::{ToolProps, sentence};
use crate::ui::div;

pub struct Import {
    session: Session,
    /// Dropping one would cancel it.
    readers: Vec<FileReader>,
    is_dragged_over: bool,
}

pub enum Message {
    Change(Change),
    Open(Option<FileList>),
    DragOver(bool),
}

/// What the parts of the page share.
struct Form<'a> {
    session: &'a Session,
    link: &'a Scope<Import>,
}

impl Form<'_> {
    fn on<E: 'static>(&self, change: impl Fn() -> Change + 'static) -> Callback<E> {
        self.link.callback(move |_| Message::Change(change()))
    }
}

impl Component for Import {
    type Message = Message;
    type Properties = ToolProps;

    fn create(_: &Context<Self>) -> Self {
        Self {
            session: Session::resume(),
            readers: Vec::new(),
            is_dragged_over: false,
        }
    }

    fn destroy(&mut self, _: &Context<Self>) {
        std::mem::take(&mut self.session).suspend();
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Change(change) => self.session.apply(change),
            Message::Open(files) => {
                self.is_dragged_over = false;
                files
                    .iter()
                    .flat_map(|it| it.iter())
                    .for_each(|file| self.open(context, file));
            }
            Message::DragOver(is_over) => {
                return std::mem::replace(&mut self.is_dragged_over, is_over) != is_over;
            }
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (form, link) = (
            Form {
                session: &self.session,
                link: context.link(),
            },
            context.link(),
        );
        let has_files = |event: &DragEvent| {
            event
                .data_transfer()
                .is_some_and(|it| it.types().includes(&"Files".into(), 0))
        };
        let ondragover = link.batch_callback(move |event: DragEvent| {
            has_files(&event)
                .then(|| event.prevent_default())
                .map(|()| Message::DragOver(true))
        });
        let ondrop = link.batch_callback(move |event: DragEvent| {
            has_files(&event)
                .then(|| event.prevent_default())
                .map(|()| {
                    Message::Open(
                        event
                            .data_transfer()
                            .and_then(|it| it.files())
                            .map(FileList::from),
                    )
                })
        });
        let results = match (self.session.facts(), self.session.draft()) {
            (Some(facts), Some(draft)) => vec![
                what_if::panel(&context.props().lab, &form, draft),
                findings::panel(&form, draft),
                group::panel(&form, facts, draft),
                assumptions::panel(&form, draft),
            ],
            (Some(facts), None) => vec![group::refusal(&form, facts)],
            _ => vec![paste::guide()],
        };
        html! {
            <main class={classes!("import", self.is_dragged_over.then_some("dragged-over"))} {ondragover} {ondrop}
                ondragleave={link.callback(|_| Message::DragOver(false))}>
                { sentence(&self.session.draft().map_or_else(|| say!("import.invite"), |it| group::headline(it))) }
                { div("import-input", [paste::panel(&form), reading::panel(&form)]) }
                { div("import-results", results) }
            </main>
        }
    }
}

impl Import {
    fn open(&mut self, context: &Context<Self>, file: &File) {
        let name = file.name();
        self.session.apply(Change::Expect(name.clone()));
        if file.size() > INPUT_BYTES as u64 {
            let why = say!("import.too-large", n = INPUT_BYTES >> 20).to_string();
            return self.session.apply(Change::File(name, Err(why)));
        }
        let link = context.link().clone();
        self.readers.push(read_as_text(file, move |text| {
            let text = text.map_err(|_| t("import.unopened").to_owned());
            link.send_message(Message::Change(Change::File(name, text)));
        }));
    }
}

fn panel(title: &str, children: impl IntoIterator<Item = Html>) -> Html {
    html! {
        <section class="panel" aria-label={t(title)}>
            <h2>{ t(title) }</h2>
            { crate::ui::in_order(children) }
        </section>
    }
}

fn list(class: &'static str, items: impl IntoIterator<Item = Html>) -> Html {
    let items: Vec<Html> = items
        .into_iter()
        .map(|item| html! { <li>{ item }</li> })
        .collect();
    html! { if !items.is_empty() { <ul {class}>{ for items }</ul> } }
}
