//! Scenarios in which Kafka does something that the engine does not model. docs/model.md explains
//! each. They must go on differing, and in this way, so that the list stays true.

/// A scenario, and a word of one of its differences.
pub const KNOWN_DIFFERENCES: &[(&str, &str)] = &[
    // Kafka raises the group epoch at every heartbeat of the member that asks for `range`.
    ("kip848-assignor-tie", "group-epoch"),
    // Kafka's leader retries its commit for the deleted topic, and does not rejoin meanwhile.
    ("topic-deleted-auto-commit", "metadata-changed"),
];
