//! The root: owns the store, and carries out what the store asks for.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::file::File;
use gloo::file::callbacks::{FileReader, read_as_text};
use ui::tool_link;
use wasm_bindgen::JsCast;
use web_sys::HtmlTextAreaElement;
use web_sys::js_sys::JsString;
use yew::prelude::*;

use crate::keys::{self, Keys};
use crate::store::{Effect, Message, Store, Tool};
use crate::{import, sizing};

pub struct App {
    store: Store,
    /// Dropping one would cancel it.
    readers: Vec<FileReader>,
}

impl Component for App {
    type Message = Message;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let link = context.link().clone();
        let options = EventListenerOptions::enable_prevent_default();
        EventListener::new_with_options(&tool_link::root(), "beforeinput", options, move |event| {
            if let Some(paste) = large_paste(event) {
                event.prevent_default();
                link.send_message(paste);
            }
        })
        .forget();
        Self {
            store: Store::default(),
            readers: Vec::new(),
        }
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        match self.store.apply(message) {
            Some(Effect::Tell(signal, text)) => signal.send(&text),
            Some(Effect::Read(files)) => {
                let readers = files.iter().map(|file| read(context, file));
                self.readers.extend(readers);
            }
            None => {}
        }
        let paste = &self.store.import;
        tool_link::set_has_paste(!paste.text.is_empty() || !paste.files.is_empty());
        tool_link::set_pasted_group(paste.draft().map(|draft| draft.name()));
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let store = &self.store;
        let send = context.link().callback(|message| message);
        let is_embedded = store.is_embedded;
        match store.shown {
            Some(Tool::Keys) => html! { <Keys form={store.keys.clone()} {is_embedded} {send} /> },
            Some(Tool::Sizing) => sizing::page(&store.sizing, is_embedded, &send),
            Some(Tool::Import) => import::page(&store.import, &send),
            None => Html::default(),
        }
    }
}

fn read(context: &Context<App>, file: &File) -> FileReader {
    let name = file.name();
    let link = context.link().clone();
    read_as_text(file, move |text| {
        link.send_message(Message::Import(import::Change::File(name, text.ok())));
    })
}

/// A browser freezes while it lays out a very long text, so that must never reach a text box.
fn large_paste(event: &Event) -> Option<Message> {
    let area: HtmlTextAreaElement = event.target()?.dyn_into().ok()?;
    let text = event.dyn_ref::<InputEvent>()?.data()?;
    if !keys::is_too_much(&text) {
        return None;
    }
    // The selection is counted in JavaScript's units.
    let old = JsString::from(area.value());
    let before = old.slice(0, area.selection_start().ok()??);
    let after = old.slice(area.selection_end().ok()??, old.length());
    let rest = before.concat(&after).into();
    Some(Message::LargePaste { text, rest })
}
