//! The store, with a history and a storage that do as a browser's do.

use super::*;

pub struct Window {
    pub state: State,
    pub entries: Vec<String>,
    pub place: usize,
    pub stored: Vec<drafts::Record>,
}

impl Window {
    pub fn at(fragment: &str) -> Self {
        let mut tab = Self {
            state: State::new(Drafts::default(), Framing::Window),
            entries: vec![fragment.to_owned()],
            place: 0,
            stored: Vec::new(),
        };
        tab.reload();
        tab
    }

    pub fn showing(page: &str, yaml: &str) -> Self {
        Self::at(&format!(
            "#/{page}?s={}",
            link::pack(Plan::read(yaml).unwrap().scenario())
        ))
    }

    /// Leaves long work under way.
    pub fn begin(&mut self, message: Message) {
        self.state.reduce(message).unwrap();
        for effect in self.state.take_effects() {
            match effect {
                Effect::NewEntry(left) => {
                    self.entries.truncate(self.place + 1);
                    let left = left.unwrap_or(self.entries[self.place].clone());
                    self.entries.splice(self.place.., [left.clone(), left]);
                    self.place += 1;
                }
                Effect::Remember => self.entries[self.place] = self.state.address().fragment(),
                Effect::SaveDrafts => self.stored = self.state.drafts.records(),
                _ => {}
            }
        }
    }

    pub fn send(&mut self, message: Message) {
        self.begin(message);
        while self.state.work.is_some() {
            self.begin(Message::Advance);
        }
    }

    pub fn go(&mut self, by: isize) {
        self.place = self.place.strict_add_signed(by);
        self.send(Message::Visit(self.entries[self.place].clone()));
    }

    pub fn reload(&mut self) {
        let workbench = self
            .state
            .drafts
            .workbench()
            .and_then(|it| Bookmark::read(&it.write()));
        self.state = State::new(
            Drafts::from_records(&self.stored, workbench),
            Framing::Window,
        );
        self.go(0);
    }

    pub fn kill(&mut self, consumer: &str) {
        self.send(Message::act(Action::Kill {
            consumer: consumer.to_owned(),
        }));
    }

    pub fn start(&mut self, consumer: &str) {
        let (consumer, set) = (consumer.to_owned(), Settings::default());
        self.send(Message::act(Action::Start { consumer, set }));
    }

    pub fn apply(&mut self, text: &str) {
        self.send(Message::Yaml(YamlEdit::Type(text.to_owned())));
        self.send(Message::ApplyYaml(
            text.to_owned(),
            Shared::new(Plan::read(text).unwrap()),
        ));
    }

    pub fn events(&self) -> Vec<&'static str> {
        self.state
            .show
            .scenario
            .events
            .iter()
            .map(|it| it.action.name())
            .collect()
    }

    pub fn yaml(&self) -> String {
        self.state.drafts.yaml.text_of(&self.state.show.scenario)
    }

    pub fn lessons(&self) -> Vec<&str> {
        self.state
            .class
            .iter()
            .flat_map(|it| &it.lessons)
            .map(|it| it.id())
            .collect()
    }

    pub fn take_offer(&mut self, place: usize) {
        self.send(self.state.notice.as_ref().unwrap().offers[place].1.clone());
    }
}
