//! The scenarios and lessons that come with the page, by the names that addresses use for them.

macro_rules! files {
    ($folder:literal: $($name:literal),* $(,)?) => {
        &[$(($name, include_str!(concat!("../../../static/", $folder, "/", $name, ".yaml")))),*]
    };
}

/// The first is what the page opens on.
pub const PRESETS: &[(&str, &str)] = files!(
    "presets": "classroom", "classroom-crash", "one-of-two-dies", "third-joins", "too-many-consumers", "hundred-partitions",
    "fifty-consumers", "thousand-consumers",
);

pub const EXAMPLES: &[(&str, &str)] = files!(
    "examples":
    "idle-under-range", "throughput-dip", "crash-and-commits", "background-loss", "cooperative-barrier", "slow-batch",
    "static-members", "rolling-restart", "three-protocols", "fencing", "new-partitions", "migration", "migration-two-rolls", "autoscaling",
    "kubernetes-rollout", "two-groups", "manual-assign", "racks",
);

pub const LESSONS: &[(&str, &str)] = files!(
    "lessons":
    "basics", "rebalance", "range", "roundrobin", "sticky", "stop-the-world", "protocol", "kip-848", "migrating", "heartbeats", "failover",
    "slow-consumer", "static", "rollout", "commits", "delivery", "clients", "groups", "describe", "avoiding", "keys", "peak",
);

pub const CHALLENGES: &[(&str, &str)] = files!(
    "challenges":
    "who-gets-what", "idle-consumer", "silent-partition", "deal-again", "find-the-dead", "keep-what-you-can", "round-in-circles",
    "stop-the-loop", "lose-nothing", "one-falls-behind", "unequal-shares", "missing-records", "survive-the-sale", "quiet-deploy",
);

/// The ready-made classes.
pub const CLASSES: &[(&str, &str)] = files!("classes": "45-minutes", "half-day");

/// What an assignor that is written in the page is scored on.
pub const TRIALS: &[(&str, &str)] = files!("trials": "crash", "scale", "mixed");

/// The examples in Kafka's Javadoc and in KIP-54.
pub const TEXTBOOK: &[(&str, &str)] = files!(
    "textbook":
    "javadoc-range", "javadoc-range-static", "javadoc-roundrobin", "javadoc-roundrobin-unequal", "javadoc-sticky-1", "javadoc-sticky-2",
    "kip-54-newcomer",
);

pub fn find(name: &str) -> Option<&'static str> {
    PRESETS
        .iter()
        .chain(EXAMPLES)
        .chain(TEXTBOOK)
        .find(|(known, _)| *known == name)
        .map(|(_, text)| *text)
}
