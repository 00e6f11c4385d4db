//! What has been typed into the YAML editor and the lesson maker. It outlives them, so that
//! closing one loses nothing.

use rebalance_lab::scenario::Scenario;

use crate::panels::Script;

#[derive(Debug, Default)]
pub struct Draft {
    text: String,
    /// The scenario that the text stands for, unless it has changes that are not applied.
    source: Option<Scenario>,
    has_changes: bool,
    script: Option<(Scenario, Script)>,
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

    /// The captions for a scenario, which start afresh when it changes.
    pub fn script_for(
        &mut self,
        scenario: &Scenario,
        first: impl FnOnce() -> Script,
    ) -> &mut Script {
        self.script.take_if(|(about, _)| about != scenario);
        &mut self
            .script
            .get_or_insert_with(|| (scenario.clone(), first()))
            .1
    }

    pub fn edit(&mut self, text: String) {
        (self.text, self.has_changes) = (text, true);
    }

    pub fn applied_as(&mut self, scenario: &Scenario) {
        (self.source, self.has_changes) = (Some(scenario.clone()), false);
    }
}
