//! Where Kafka races, the outcomes that it is allowed besides that of the scenario as written. A
//! take must agree in full with one of them.

use rebalance_lab::model::Millis;

pub struct Race {
    /// How the names of the scenarios that have this race begin.
    pub scenarios: &'static str,
    pub outcome: &'static str,
    pub nudge: Nudge,
}

/// The small change that leads to the outcome.
#[derive(Clone, Copy)]
pub enum Nudge {
    /// The last of the consumers that start at time 0 starts this much later.
    LateStart(Millis),
    /// Every session lasts this much longer.
    LongerSession(Millis),
    /// A process's first assigned callback is empty, and the one that the engine makes follows.
    EmptyCallbackFirst,
}

pub const RACES: &[Race] = &[
    Race {
        scenarios: "defaults-kill",
        outcome: "with a survivor's heartbeat just before the expiry",
        nudge: Nudge::LongerSession(100),
    },
    Race {
        scenarios: "no-initial-delay",
        outcome: "with the second joiner after the first one's sync",
        nudge: Nudge::LateStart(100),
    },
    Race {
        scenarios: "no-initial-delay",
        outcome: "with the second joiner before the first one's sync",
        nudge: Nudge::LateStart(5),
    },
    Race {
        scenarios: "kip848-client-pattern",
        outcome: "with the pattern matched only after the first acknowledgement",
        nudge: Nudge::LateStart(300),
    },
    Race {
        scenarios: "migration",
        outcome: "with a first assignment that arrives before the topics' names",
        nudge: Nudge::EmptyCallbackFirst,
    },
    Race {
        scenarios: "kip848",
        outcome: "with a first assignment that arrives before the topics' names",
        nudge: Nudge::EmptyCallbackFirst,
    },
];
