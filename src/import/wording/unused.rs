//! What is said of the lines and settings that gave no facts.

use super::listed;
use crate::import::{Facts, Reason, Skipped};
use crate::message;
use crate::wording::{Key, Message, Value};

/// More runs of lines than this are counted.
const MOST_RUNS: usize = 30;

impl Reason {
    /// Those most likely to hide a mistake come first.
    #[doc(hidden)]
    pub const ALL: [Self; 5] = [
        Self::Other,
        Self::Profile,
        Self::OtherClient,
        Self::Message,
        Self::Command,
    ];

    fn key(self) -> Key {
        match self {
            Self::Command => "import-skipped-command",
            Self::Message => "import-skipped-message",
            Self::Profile => "import-skipped-profile",
            Self::OtherClient => "import-skipped-other-client",
            Self::Other => "import-skipped-other",
        }
    }
}

impl Facts {
    /// Names the settings that are not modelled, if there are any.
    #[doc(hidden)]
    pub fn left_out_note(&self) -> Option<Message> {
        let names = Value::commas(&self.left_out);
        (!self.left_out.is_empty()).then(|| message!("import-unmodelled", names = names))
    }

    /// Lists the lines of one text, called `name`, that were skipped for one reason, if any were.
    #[doc(hidden)]
    pub fn skipped_note(&self, source: usize, name: &str, reason: Reason) -> Option<Message> {
        let is_meant = |run: &&Skipped| run.source == source && run.reason == reason;
        let runs = self.skipped.iter().filter(is_meant);
        let count: u32 = runs.clone().map(|run| run.last - run.first + 1).sum();
        let ranges: Vec<String> = runs.map(range).collect();
        let lines = listed(&ranges, MOST_RUNS);
        (count > 0).then(|| message!(reason.key(), source = name, lines = lines, n = count))
    }
}

fn range(run: &Skipped) -> String {
    match run.first == run.last {
        true => run.first.to_string(),
        false => format!("{}-{}", run.first, run.last),
    }
}
