//! The text box and the files of Your group, and which of them are logs.

use std::rc::Rc;

use rebalance_lab::incident::Reader;
use view::words::{Message, t};

#[derive(Default)]
pub struct Given {
    pub text: Rc<str>,
    pub files: Vec<Opened>,
    /// It changes whenever the logs have to be read again.
    pub edition: u32,
    is_text_a_log: bool,
    large_pastes: usize,
}

pub struct Opened {
    pub name: String,
    size: u64,
    /// `None` until it has been read.
    pub content: Option<Content>,
}

#[derive(Default)]
pub struct Content {
    /// `None` if it is too long to hold tool output or settings.
    pub text: Option<Rc<str>>,
    pub problem: Option<Message>,
    pub is_log: bool,
}

#[derive(Clone)]
pub enum Source {
    File(String),
    TextBox,
}

impl Source {
    pub fn name(&self) -> &str {
        match self {
            Self::File(name) => name,
            Self::TextBox => t("import-pasted"),
        }
    }
}

impl Opened {
    fn may_be_log(&self) -> bool {
        self.content.as_ref().is_none_or(|content| content.is_log)
    }
}

impl Given {
    pub fn is_empty(&self) -> bool {
        self.text.trim().is_empty() && self.files.is_empty()
    }

    /// Files first.
    pub fn sources(&self) -> Vec<Source> {
        let files = self
            .files
            .iter()
            .map(|file| Source::File(file.name.clone()));
        files
            .chain((!self.text.trim().is_empty()).then_some(Source::TextBox))
            .collect()
    }

    pub fn is_unread(&self, source: &Source) -> bool {
        matches!(source, Source::File(name) if self.content(name).is_none())
    }

    pub fn is_log(&self, source: &Source) -> bool {
        match source {
            Source::File(name) => self.content(name).is_some_and(|content| content.is_log),
            Source::TextBox => self.is_text_a_log,
        }
    }

    pub fn text_of(&self, source: &Source) -> Option<&Rc<str>> {
        match source {
            Source::File(name) => self.content(name)?.text.as_ref(),
            Source::TextBox => Some(&self.text),
        }
    }

    /// Keeps a file's place while it is being read, and returns the name that it is listed under.
    /// A file replaces one of its name, but every broker's log is called `server.log`.
    pub fn expect(&mut self, name: &str, size: u64) -> String {
        let is_taken = |name: &str| {
            let mut others = self.files.iter().filter(|file| file.size != size);
            others.any(|file| file.name == name && file.may_be_log())
        };
        let numbered = (2..).map(|nth| format!("{name} ({nth})"));
        let mut names = [name.to_owned()].into_iter().chain(numbered);
        let name = names
            .find(|name| !is_taken(name))
            .expect("there is no last number");
        self.files.retain(|file| file.name != name);
        self.files.push(Opened {
            name: name.clone(),
            size,
            content: None,
        });
        self.edition += 1;
        name
    }

    pub(super) fn expect_paste(&mut self) -> String {
        self.large_pastes += 1;
        self.expect(
            &say!("import-large-paste", n = self.large_pastes).to_string(),
            0,
        )
    }

    pub(super) fn fill(&mut self, contents: Vec<(String, Content)>) {
        for (name, content) in contents {
            if let Some(file) = self.files.iter_mut().find(|file| file.name == name) {
                file.content = Some(content);
            }
        }
    }

    pub(super) fn remove(&mut self, is_unwanted: impl Fn(&str) -> bool) {
        let removed = self.files.extract_if(.., |file| is_unwanted(&file.name));
        self.edition += removed.filter(Opened::may_be_log).count() as u32;
    }

    pub(super) fn set_text(&mut self, text: &str) {
        let is_log = !text.is_empty() && Reader::is_log(text.as_bytes());
        self.edition += u32::from(is_log || self.is_text_a_log);
        (self.text, self.is_text_a_log) = (text.into(), is_log);
    }

    fn content(&self, name: &str) -> Option<&Content> {
        self.files
            .iter()
            .find(|file| file.name == name)?
            .content
            .as_ref()
    }
}
