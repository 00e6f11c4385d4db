//! All that the tools hold, and the one function that changes it.

use gloo::file::File;
use rebalance_lab::import::INPUT_BYTES;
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

/// The tool on show, as the address has it.
#[derive(Clone, Debug, PartialEq)]
pub struct Shown {
    pub tool: Tool,
    pub inputs: Inputs,
}

/// What the tools tell the page.
pub enum Signal {
    /// Of the tool on show. The browser's Back undoes a new entry.
    Inputs { inputs: Inputs, is_new_entry: bool },
    /// The name of the group whose paste Your group now holds.
    Pasted(Option<String>),
    /// Open the scenario in this address.
    Open(String),
    /// Why the inputs cannot be simulated.
    Refused(String),
}

#[derive(Default)]
pub struct Store {
    pub shown: Option<Tool>,
    pub keys: keys::Form,
    pub sizing: Fields,
    pub import: Session,
}

pub enum Message {
    Keys(keys::Change),
    Sizing(sizing::Change),
    Import(import::Change),
    /// It has been kept out of the text box. `rest` is the box's text without what was selected.
    LargePaste {
        text: String,
        rest: String,
    },
    /// The page has had its turn, so the work on a long text can go on.
    ContinueImport,
    OpenFiles(Vec<File>),
    Tell(Signal),
}

pub enum Effect {
    Tell(Signal),
    Read(Vec<File>),
}

impl Store {
    pub fn apply(&mut self, message: Message) -> Option<Effect> {
        let tell_inputs = |fields: &Fields, is_new_entry| {
            let inputs = fields.accepted.clone();
            Effect::Tell(Signal::Inputs {
                inputs,
                is_new_entry,
            })
        };
        match message {
            Message::Keys(change) => {
                let is_sample = matches!(change, keys::Change::Sample(_));
                let before = self.keys.fields.accepted.clone();
                self.keys.apply(change);
                let has_changed = self.keys.fields.accepted != before;
                has_changed.then(|| tell_inputs(&self.keys.fields, is_sample))
            }
            Message::Sizing(change) => {
                sizing::apply(&mut self.sizing, change);
                Some(tell_inputs(&self.sizing, false))
            }
            Message::Import(change) => self.change_import(change),
            Message::LargePaste { text, rest } if self.shown == Some(Tool::Import) => {
                self.change_import(import::Change::LargePaste { text, rest })
            }
            Message::LargePaste { .. } => {
                self.keys.apply(keys::Change::RefusePaste);
                None
            }
            Message::ContinueImport => {
                self.import.work();
                self.tell_group()
            }
            Message::OpenFiles(files) => Some(Effect::Read(self.expect(files))),
            Message::Tell(signal) => Some(Effect::Tell(signal)),
        }
    }

    pub fn show(&mut self, shown: Option<Shown>) {
        self.shown = shown.as_ref().map(|shown| shown.tool);
        match shown {
            Some(Shown {
                tool: Tool::Keys,
                inputs,
            }) => self.keys.follow(inputs),
            Some(Shown {
                tool: Tool::Sizing,
                inputs,
            }) => _ = self.sizing.follow(inputs),
            Some(Shown {
                tool: Tool::Import, ..
            })
            | None => {}
        }
    }

    fn change_import(&mut self, change: import::Change) -> Option<Effect> {
        self.import.apply(change);
        self.tell_group()
    }

    fn tell_group(&self) -> Option<Effect> {
        let group = self.import.draft().map(|draft| draft.name().to_owned());
        (!self.import.is_busy()).then_some(Effect::Tell(Signal::Pasted(group)))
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
