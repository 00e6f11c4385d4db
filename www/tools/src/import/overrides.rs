//! The values that the user has put in place of one group's assumptions.

use rebalance_lab::import::{Draft, Edits, Facts};
use rebalance_lab::scenario::Plan;
use view::words::Message;

use super::refusals::{Refused, attempt, reason};

#[derive(Clone, Default)]
pub struct Overrides {
    pub edits: Edits,
    pub refused: Vec<Refused>,
}

impl Overrides {
    pub fn is_empty(&self) -> bool {
        self.edits.is_empty() && self.refused.is_empty()
    }

    pub fn set(&mut self, facts: &Facts, group: usize, key: &'static str, text: String) {
        attempt(&mut self.refused, key, text, |key, text| {
            let mut edits = self.edits.clone();
            edits.set(key, text).map_err(|flaw| flaw.message())?;
            let draft = Draft::new(facts, group, &edits).map_err(|it| reason(it, key))?;
            // Settings that Kafka would refuse may take more than one edit to mend.
            let was_playable =
                || Draft::new(facts, group, &self.edits).is_ok_and(|it| obstacle(&it).is_none());
            if let Some(why) = obstacle(&draft).filter(|_| was_playable()) {
                return Err(why);
            }
            self.edits = edits;
            Ok(())
        });
    }
}

/// Why the group cannot be played.
pub fn obstacle(draft: &Draft) -> Option<Message> {
    let problems = Plan::new(draft.scenario()).err()?;
    Some(problems.into_first().flaw.message())
}
