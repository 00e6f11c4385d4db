//! The most that a scenario may ask for. Each is well above real use.

use crate::model::Millis;
use crate::model::time::HOUR;

/// Bytes of a file, or of a link once it is unpacked.
pub const INPUT_BYTES: usize = 2 << 20;
pub(crate) const NESTING: usize = 16;
/// YAML values once aliases are expanded.
pub const VALUES: usize = 500_000;
pub const NAME_LENGTH: usize = 249;
pub const TOPICS: usize = 2_000;
/// Over all topics.
pub const PARTITIONS: u32 = 100_000;
pub const GROUPS: usize = 20;
/// Over all groups.
pub const CONSUMERS: u32 = 5_000;
pub const EVENTS: usize = 10_000;
/// Over all rolling restarts.
pub(crate) const RESTARTS: usize = 100_000;
pub const VARIANTS: usize = 8;
/// In one consumer's list.
pub const STRATEGIES: usize = 10_000;
/// Racks of one partition.
pub(crate) const REPLICAS: usize = 10_000;
/// Bytes of the settings that each consumer needs a copy of, times the consumers of a group.
pub(crate) const SETTINGS_BYTES: u64 = 512 << 20;
pub const BACKLOG: u64 = 1_000_000_000_000;
pub const DURATION: Millis = 24 * HOUR;
