//! Which of a rebalance's moves were needed.

use rebalance_lab::model::{CompactSort, ConsumerId};
use rebalance_lab::playback::{Change, Move};

/// What a rebalance does with a partition.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Fate {
    HadToMove,
    MovedNeedlessly,
    /// Also one that gets its first owner.
    #[default]
    Stayed,
}

/// One for each of the change's moves. The engine knows how many were needed, but a balance can be
/// reached in many ways, so these are the ones with the best reasons.
pub fn fates(change: &Change) -> Vec<Fate> {
    let reasons = change
        .moves
        .iter()
        .map(|moved| reason(change, moved) as u64);
    let mut ranked: Vec<u64> = (0..).zip(reasons).map(|(at, why)| why << 32 | at).collect();
    ranked.compact_sort();
    let mut fates = vec![Fate::MovedNeedlessly; ranked.len()];
    for key in ranked.into_iter().take(change.fewest_moves as usize) {
        fates[key as u32 as usize] = Fate::HadToMove;
    }
    fates
}

/// The best first.
enum Reason {
    OwnerIsGone,
    TakerHadNothing,
    OwnerEndsWithFewer,
    None,
}

fn reason(change: &Change, moved: &Move) -> Reason {
    let had = |consumer: ConsumerId| change.before.get(&consumer).map_or(0, Vec::len);
    match change.after.get(&moved.from) {
        None => Reason::OwnerIsGone,
        Some(_) if had(moved.to) == 0 => Reason::TakerHadNothing,
        Some(kept) if kept.len() < had(moved.from) => Reason::OwnerEndsWithFewer,
        Some(_) => Reason::None,
    }
}
