//! What one run can have too much of.

/// A limit on the size of one run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Limit {
    /// Messages and timers.
    Steps,
    /// Facts of the trace.
    Facts,
    /// Partitions over all assignments.
    Partitions,
    /// Members over all assignments.
    Members,
    /// Consumers, with those of pods that are gone. It is not forecast.
    Consumers,
}

/// How much a run has used of each limit, in the order of [`Limit::ALL`].
pub(crate) type Spent = [u64; Limit::ALL.len()];

impl Limit {
    pub(crate) const ALL: [Self; 4] = [Self::Steps, Self::Facts, Self::Partitions, Self::Members];

    pub const fn most(self) -> u64 {
        [
            100_000_000,
            5_000_000,
            50_000_000,
            25_000_000,
            crate::scenario::limits::CONSUMERS as u64,
        ][self as usize]
    }

    pub(super) fn name(self) -> &'static str {
        ["steps", "facts", "partitions", "members", "consumers"][self as usize]
    }
}
