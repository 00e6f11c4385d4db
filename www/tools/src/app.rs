//! The root: owns the store, and carries out what the store asks for.

use gloo::file::File;
use gloo::file::callbacks::{FileReader, read_as_text};
use ui::tool_link;
use yew::prelude::*;

use crate::import::{self, Change};
use crate::keys::Keys;
use crate::sizing::Sizing;
use crate::store::{Effect, Message, Store, Tool};

#[derive(Default)]
pub struct App {
    store: Store,
    /// Dropping one would cancel it.
    readers: Vec<FileReader>,
}

impl Component for App {
    type Message = Message;
    type Properties = ();

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        match self.store.apply(message) {
            Some(Effect::Tell(signal, address)) => signal.send(&address),
            Some(Effect::Read(files)) => {
                let readers = files.iter().map(|file| read(context, file));
                self.readers.extend(readers);
            }
            None => {}
        }
        tool_link::set_pasted_group(self.store.paste.draft().map(|draft| draft.name()));
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let store = &self.store;
        let send = context.link().callback(|message| message);
        let is_embedded = store.is_embedded;
        match store.shown {
            Some(Tool::Keys) => html! { <Keys inputs={store.keys.clone()} {is_embedded} {send} /> },
            Some(Tool::Sizing) => {
                html! { <Sizing inputs={store.sizing.clone()} {is_embedded} {send} /> }
            }
            Some(Tool::Import) => import::page(&store.paste, &send),
            None => Html::default(),
        }
    }
}

fn read(context: &Context<App>, file: &File) -> FileReader {
    let name = file.name();
    let link = context.link().clone();
    read_as_text(file, move |text| {
        link.send_message(Message::Paste(Change::File(name, text.ok())));
    })
}
