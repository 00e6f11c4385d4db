//! All that the tools hold, and the one function that changes it.

use gloo::file::File;
use rebalance_lab::import::INPUT_BYTES;
use ui::tool_link::Signal;
use view::Inputs;

use crate::fields::Fields;
use crate::import::{self, Session};
use crate::{keys, sizing};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Keys,
    Sizing,
    Import,
}

impl Tool {
    fn path(self) -> &'static str {
        match self {
            Self::Keys => "#/keys",
            Self::Sizing => "#/sizing",
            Self::Import => "#/import",
        }
    }

    fn address(self, fields: &Fields) -> String {
        let parameters: Vec<String> = fields.accepted.parameters().collect();
        format!("{}?{}", self.path(), parameters.join("&"))
    }
}

#[derive(Default)]
pub struct Store {
    pub shown: Option<Tool>,
    pub is_embedded: bool,
    pub keys: keys::Form,
    pub sizing: Fields,
    pub import: Session,
}

pub enum Message {
    /// From the main program: the address of the tool to show, or an empty one.
    Show(String),
    Keys(keys::Change),
    Sizing(sizing::Change),
    Import(import::Change),
    /// It has been kept out of the text box. `rest` is the box's text without what was selected.
    LargePaste {
        text: String,
        rest: String,
    },
    OpenFiles(Vec<File>),
    /// Hands over the scenario in this address.
    Open(String),
    /// Why there is no scenario to hand over.
    Refuse(String),
}

pub enum Effect {
    /// To the main program.
    Tell(Signal, String),
    Read(Vec<File>),
}

impl Store {
    pub fn apply(&mut self, message: Message) -> Option<Effect> {
        match message {
            Message::Show(address) => self.show(&address),
            Message::Keys(change) => {
                let is_sample = matches!(change, keys::Change::Sample(_));
                let signal = if is_sample {
                    Signal::Replaced
                } else {
                    Signal::Typed
                };
                let before = self.keys.fields.accepted.clone();
                self.keys.apply(change);
                let has_changed = self.keys.fields.accepted != before;
                return has_changed
                    .then(|| Effect::Tell(signal, Tool::Keys.address(&self.keys.fields)));
            }
            Message::Sizing(change) => {
                sizing::apply(&mut self.sizing, change);
                return Some(Effect::Tell(
                    Signal::Typed,
                    Tool::Sizing.address(&self.sizing),
                ));
            }
            Message::Import(change) => self.import.apply(change),
            Message::LargePaste { text, rest } if self.shown == Some(Tool::Import) => {
                self.import.apply(import::Change::LargePaste { text, rest });
            }
            Message::LargePaste { .. } => self.keys.apply(keys::Change::RefusePaste),
            Message::OpenFiles(files) => return Some(Effect::Read(self.expect(files))),
            Message::Open(address) => return Some(Effect::Tell(Signal::Open, address)),
            Message::Refuse(why) => return Some(Effect::Tell(Signal::Refused, why)),
        }
        None
    }

    fn show(&mut self, address: &str) {
        let (path, query) = address.split_once('?').unwrap_or((address, ""));
        let mut given = Inputs::default();
        for (name, value) in query.split('&').filter_map(|pair| pair.split_once('=')) {
            given.read(name, value);
        }
        let tools = [Tool::Keys, Tool::Sizing, Tool::Import];
        self.shown = tools.into_iter().find(|tool| tool.path() == path);
        self.is_embedded = given.get("embed").is_some();
        given.set("embed", None);
        given.set("theme", None);
        match self.shown {
            Some(Tool::Keys) => self.keys.follow(given),
            Some(Tool::Sizing) => _ = self.sizing.follow(given),
            Some(Tool::Import) | None => {}
        }
    }

    /// Lists the files, and returns those that are small enough to read.
    fn expect(&mut self, mut files: Vec<File>) -> Vec<File> {
        let fits = |file: &File| file.size() <= INPUT_BYTES as u64;
        for file in &files {
            let change = if fits(file) {
                import::Change::Expect
            } else {
                import::Change::TooLarge
            };
            self.import.apply(change(file.name()));
        }
        files.retain(fits);
        files
    }
}
