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
    "two-groups", "manual-assign", "racks",
);

pub const LESSONS: &[(&str, &str)] = files!(
    "lessons":
    "basics", "rebalance", "range", "roundrobin", "sticky", "stop-the-world", "protocol", "kip-848", "heartbeats", "slow-consumer",
    "static", "commits", "groups", "avoiding", "keys", "peak",
);

/// The ready-made class.
pub const CLASS: &str = include_str!("../../../static/lessons/class.yaml");

pub fn find(name: &str) -> Option<&'static str> {
    PRESETS
        .iter()
        .chain(EXAMPLES)
        .find(|(known, _)| *known == name)
        .map(|(_, text)| *text)
}
