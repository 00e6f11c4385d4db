//! The text in the YAML editor, which outlives the editor so that closing it loses nothing.

use rebalance_lab::scenario::Scenario;

#[derive(Debug, Default)]
pub struct Draft {
    text: String,
    /// The scenario that the text stands for, unless it has changes that are not applied.
    source: Option<Scenario>,
    has_changes: bool,
}

impl Draft {
    /// The user's own text, comments and all, for as long as it describes the scenario.
    pub fn for_scenario(&mut self, scenario: &Scenario) -> String {
        if !self.has_changes && self.source.as_ref() != Some(scenario) {
            self.text = scenario.to_yaml();
            self.applied_as(scenario);
        }
        self.text.clone()
    }

    pub fn edit(&mut self, text: String) {
        (self.text, self.has_changes) = (text, true);
    }

    pub fn applied_as(&mut self, scenario: &Scenario) {
        (self.source, self.has_changes) = (Some(scenario.clone()), false);
    }
}
