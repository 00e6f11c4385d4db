//! What the user has typed or built that the address on show does not hold. It outlives the panel
//! that it was typed in, and a reload. A paste in Your group is never here: it may hold secrets.

mod comments;
mod opened_side;
mod script;
mod yaml;

pub(super) use opened_side::OpenedSide;
pub use script::{Caption, Script, ScriptEdit};
pub use yaml::{YamlDrafts, YamlEdit};

use std::rc::Rc;

use rebalance_lab::model::Millis;
use view::runs::Show;

use super::{Address, Inputs, Page};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Drafts {
    pub yaml: Rc<YamlDrafts>,
    pub script: Rc<Script>,
    /// The comparison whose card was last opened in the playground.
    pub(super) opened_side: Option<OpenedSide>,
    /// The user's scenario, while a lesson or a tool is on show.
    workbench: Option<Bookmark>,
    tools: Vec<(Page, Inputs)>,
}

/// A packed scenario, and a playhead in it.
#[derive(Clone, Debug, PartialEq)]
pub struct Bookmark {
    pub packed: String,
    pub at: Millis,
}

impl Bookmark {
    pub fn write(&self) -> String {
        format!("{} {}", self.at, self.packed)
    }

    pub fn read(text: &str) -> Option<Self> {
        let (at, packed) = text.split_once(' ')?;
        Some(Self {
            packed: packed.to_owned(),
            at: at.parse().ok()?,
        })
    }
}

/// As drafts are stored: its kind, and then its fields.
pub type Record = Vec<String>;

fn record(kind: &str, fields: &[&dyn ToString]) -> Record {
    let fields = fields.iter().map(|field| field.to_string());
    [kind.to_owned()].into_iter().chain(fields).collect()
}

impl Drafts {
    pub fn inputs_of(&self, tool: Page) -> Inputs {
        let kept = self.tools.iter().find(|(page, _)| *page == tool);
        kept.map(|(_, inputs)| inputs.clone()).unwrap_or_default()
    }

    pub(super) fn keep_inputs(&mut self, tool: Page, inputs: Inputs) {
        self.tools.retain(|(page, _)| *page != tool);
        self.tools
            .extend((inputs != Inputs::default()).then_some((tool, inputs)));
    }

    pub fn workbench(&self) -> Option<&Bookmark> {
        self.workbench.as_ref()
    }

    pub(super) fn keep_workbench(&mut self, bookmark: Option<Bookmark>) {
        self.workbench = bookmark;
    }

    pub(super) fn edit_yaml(&mut self, edit: YamlEdit, show: &Show) {
        Rc::make_mut(&mut self.yaml).edit(edit, show);
    }

    pub(super) fn yaml_is_applied(&mut self, text: String, before: &Show, after: &Show) {
        Rc::make_mut(&mut self.yaml).applied(text, before, after);
    }

    pub(super) fn follow_change(&mut self, before: &Show, after: &Show) {
        if let Some(opened) = &mut self.opened_side {
            opened.follow_change(before.packed(), after.packed());
        }
        Rc::make_mut(&mut self.yaml).carry_comments(&before.scenario, &after.scenario);
    }

    pub(super) fn edit_script(&mut self, edit: ScriptEdit) {
        Rc::make_mut(&mut self.script).edit(edit);
    }

    /// All but the workbench.
    pub fn records(&self) -> Vec<Record> {
        let mut records = self.yaml.records();
        records.extend(self.script.records());
        records.extend(self.opened_side.iter().map(OpenedSide::record));
        for (page, inputs) in &self.tools {
            records.push(record(
                "tool",
                &[
                    &page.name(),
                    &inputs.parameters().collect::<Vec<_>>().join("&"),
                ],
            ));
        }
        records
    }

    /// A record that this version does not know is passed over.
    pub fn from_records(records: &[Record], workbench: Option<Bookmark>) -> Self {
        let mut drafts = Self {
            workbench,
            ..Self::default()
        };
        for record in records {
            drafts.read(&record.iter().map(String::as_str).collect::<Vec<_>>());
        }
        drafts
    }

    fn read(&mut self, record: &[&str]) -> Option<()> {
        match *record {
            ["side", comparison, place, ref lineage @ ..] => {
                self.opened_side = OpenedSide::read(comparison, place, lineage);
            }
            ["tool", page, query] => self.keep_inputs(
                Page::named(page)?,
                Address::parse(&format!("#/{page}?{query}")).ok()?.inputs,
            ),
            _ => {
                Rc::make_mut(&mut self.yaml).read(record);
                Rc::make_mut(&mut self.script).read(record);
            }
        }
        Some(())
    }
}
