//! All that the tools hold, and the one function that changes it.

use gloo::file::File;
use rebalance_lab::import::INPUT_BYTES;
use ui::tool_link::Signal;
use view::Inputs;

use crate::import::{Change, Session};
use crate::keys;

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
}

#[derive(Default)]
pub struct Store {
    pub shown: Option<Tool>,
    pub is_embedded: bool,
    pub keys: Inputs,
    pub sizing: Inputs,
    pub paste: Session,
}

pub enum Message {
    /// From the main program: the address of the tool to show, or an empty one.
    Show(String),
    /// New text for the input of this name.
    Type(&'static str, String),
    /// One less or one more. `shown` stands in for a field that holds no number.
    Step {
        name: &'static str,
        by: i64,
        shown: u64,
        most: u64,
    },
    SampleKeys(String),
    /// Sizing's trial, with this many partitions and as many consumers.
    TryPartitions(u64),
    Paste(Change),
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
            Message::Show(address) => {
                self.show(&address);
                None
            }
            Message::Type(name, text) => self.type_in(name, text),
            Message::Step {
                name,
                by,
                shown,
                most,
            } => {
                let typed = self.inputs()?.get(name);
                let count = typed.and_then(|text| text.trim().parse().ok());
                let stepped = count.unwrap_or(shown).saturating_add_signed(by);
                self.type_in(name, stepped.clamp(1, most).to_string())
            }
            Message::SampleKeys(text) => {
                self.keys.set("keys", Some(text));
                self.tell(Signal::Replaced)
            }
            Message::TryPartitions(count) => {
                self.sizing.set("consumers", None);
                self.type_in("partitions", count.to_string())
            }
            Message::Paste(change) => {
                self.paste.apply(change);
                None
            }
            Message::OpenFiles(mut files) => {
                let fits = |file: &File| file.size() <= INPUT_BYTES as u64;
                for file in &files {
                    let change = if fits(file) {
                        Change::Expect
                    } else {
                        Change::TooLarge
                    };
                    self.paste.apply(change(file.name()));
                }
                files.retain(fits);
                Some(Effect::Read(files))
            }
            Message::Open(address) => Some(Effect::Tell(Signal::Open, address)),
            Message::Refuse(why) => Some(Effect::Tell(Signal::Refused, why)),
        }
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
        if let Some(inputs) = self.inputs() {
            *inputs = given;
        }
    }

    /// Those of the tool on show.
    fn inputs(&mut self) -> Option<&mut Inputs> {
        match self.shown? {
            Tool::Keys => Some(&mut self.keys),
            Tool::Sizing => Some(&mut self.sizing),
            Tool::Import => None,
        }
    }

    fn type_in(&mut self, name: &str, text: String) -> Option<Effect> {
        if self.shown == Some(Tool::Keys) && name == "partitions" {
            keys::keep_earlier_count(&mut self.keys);
        }
        self.inputs()?.set(name, Some(text));
        self.tell(Signal::Typed)
    }

    fn tell(&mut self, signal: Signal) -> Option<Effect> {
        let query = self.inputs()?.parameters().collect::<Vec<_>>().join("&");
        Some(Effect::Tell(
            signal,
            format!("{}?{query}", self.shown?.path()),
        ))
    }
}
