//! The values that the user has put in place of one group's assumptions.

use rebalance_lab::import::{Draft, Edits, Facts};
use rebalance_lab::scenario::Plan;
use view::problems::{describe, explain, explain_first};

#[derive(Clone, Default)]
pub struct Overrides {
    pub edits: Edits,
    /// Each stays in its field until it is mended or reset.
    pub refused: Vec<Refused>,
}

#[derive(Clone)]
pub struct Refused {
    pub key: &'static str,
    pub text: String,
    pub why: String,
}

impl Overrides {
    pub fn is_empty(&self) -> bool {
        self.edits.is_empty() && self.refused.is_empty()
    }

    pub fn set(&mut self, facts: &Facts, group: usize, key: &'static str, text: String) {
        self.refused.retain(|refused| refused.key != key);
        let earlier = std::mem::take(&mut self.refused);
        self.attempt(facts, group, key, text);
        // One value can make room for another that was refused.
        for refused in earlier {
            self.attempt(facts, group, refused.key, refused.text);
        }
    }

    fn attempt(&mut self, facts: &Facts, group: usize, key: &'static str, text: String) {
        match self.edits_with(facts, group, key, &text) {
            Ok(edits) => self.edits = edits,
            Err(why) => self.refused.push(Refused { key, text, why }),
        }
    }

    fn edits_with(
        &self,
        facts: &Facts,
        group: usize,
        key: &'static str,
        text: &str,
    ) -> Result<Edits, String> {
        let mut edits = self.edits.clone();
        edits.set(key, text).map_err(explain)?;
        let draft = Draft::new(facts, group, &edits).map_err(|problem| {
            if problem.path == key.into() {
                explain(problem.flaw)
            } else {
                describe(&problem)
            }
        })?;
        // Settings that Kafka would refuse may take more than one edit to mend.
        let was_playable =
            || Draft::new(facts, group, &self.edits).is_ok_and(|draft| obstacle(&draft).is_none());
        match obstacle(&draft) {
            Some(why) if was_playable() => Err(why),
            _ => Ok(edits),
        }
    }
}

/// Why the group cannot be played.
pub fn obstacle(draft: &Draft) -> Option<String> {
    Plan::new(draft.scenario()).err().map(explain_first)
}
