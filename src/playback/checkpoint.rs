//! Copies of a run's state, from which it is looked back at or goes on differently.

use crate::check::Checker;
use crate::model::Millis;
use crate::model::time::SECOND;
use crate::sim::Simulation;

/// The spacing of the shortest runs, which divides every other.
const CLOSEST: Millis = 8 * SECOND;
const FEW: u64 = 32;
const MANY: u64 = 256;
/// Past this spacing, there are more than a few if they are small.
const QUICK_TO_REPLAY: Millis = 128 * SECOND;
/// Partitions, summed over groups and checkpoints: for more than a few of them, and for a few.
const ROOM: u64 = 128_000;
const MOST_ROOM: u64 = 640_000;

#[derive(Debug)]
pub(super) struct Checkpoint {
    pub simulation: Simulation,
    pub checker: Checker,
    /// The length of the trace.
    pub facts: usize,
}

/// Checkpoints grow sparser as a run grows longer, so their number stays bounded.
pub(super) fn spacing(length: Millis, simulation: &Simulation) -> Millis {
    let size = weight(simulation);
    let for_at_most = |count: u64| (length / SECOND / count + 1).next_power_of_two() * SECOND;
    let few = (MOST_ROOM / size).clamp(1, FEW);
    let affordable = (ROOM / size).clamp(few, MANY);
    (for_at_most(FEW).clamp(CLOSEST, QUICK_TO_REPLAY)).max(for_at_most(affordable))
}

/// For a [`Cursor`](super::cursor::Cursor).
pub(super) fn most_waypoints(simulation: &Simulation) -> usize {
    (MOST_ROOM / 2 / weight(simulation)).min(FEW / 2) as usize
}

/// In partitions. A consumer takes the room of several.
fn weight(simulation: &Simulation) -> u64 {
    (simulation.followed_partitions() + 6 * simulation.consumer_count() as u64).max(1)
}
