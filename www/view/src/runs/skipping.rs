//! Where a rebalance has its result, for skipping ahead and for the end of a film.

use std::ops::Range;

use rebalance_lab::model::Millis;
use rebalance_lab::model::time::SECOND;

use super::{Pile, Scene, Show, Side};

/// Catching up that takes longer is a story of its own.
const SOON: Millis = 30 * SECOND;
/// A pile's time is an estimate, so it is looked at again, at most this often.
const MOST_LOOKS: u32 = 8;
/// A film shows the group at work for this long before anything happens to it.
const PRELUDE: Millis = 2500;

impl Show {
    /// The result of the rebalance that is being told, or else just before the next beat.
    pub fn skip_from(&self, at: Millis) -> Option<Millis> {
        // Skipping from just before a cause takes in what it causes.
        let next = at + 1;
        let result = self.sides.iter().map(|side| result(side, next)).max();
        let result = result.filter(|result| *result > next);
        let later = result.or_else(|| self.next_halt(at))?;
        Some(later.min(self.limit())).filter(|later| *later > at)
    }

    /// Whether there is anything to skip, without the frames that it takes to find out how far.
    pub fn can_skip(&self, at: Millis, mut scenes: impl Iterator<Item = Scene>) -> bool {
        let drains_soon = |scene: Scene| scene.pile().is_some_and(|pile| pile.drains_in < SOON);
        at < self.limit() && (self.next_halt(at).is_some() || scenes.any(drains_soon))
    }

    /// Just before the next beat, or the end of a run that has one.
    fn next_halt(&self, at: Millis) -> Option<Millis> {
        let before_beat = self.next_beat(at + 1).map(|beat| beat - 1);
        before_beat.or((!self.is_live).then_some(self.end))
    }

    /// The rebalance that is being told at `at`, from shortly before its cause to its result.
    pub fn film(&self, at: Millis) -> Range<Millis> {
        let span = |side: &Side| {
            let episode = &side.episodes[side.current(at)?];
            let last_beat = side.story.beat_at(episode.lead_in).map_or(0, |it| it.at);
            let is_calm = last_beat + 2 * PRELUDE <= episode.lead_in;
            let start = match is_calm {
                true => episode.lead_in - PRELUDE,
                false => episode.lead_in + 1,
            };
            Some(start..caught_up(side, episode.reveal.end))
        };
        let spans = self.sides.iter().filter_map(|side| span(side));
        let all = spans.reduce(|all, one| all.start.min(one.start)..all.end.max(one.end));
        all.map_or(at..at, |all| all.start..all.end.min(self.limit()))
    }
}

/// No later than `at`, if the side has nothing under way.
fn result(side: &Side, at: Millis) -> Millis {
    let summary = side.current(at).map(|it| side.episodes[it].reveal.end);
    caught_up(side, summary.unwrap_or(0).max(at))
}

/// When the repeats are done and the piles are gone, as far as that is soon and nothing comes between.
fn caught_up(side: &Side, from: Millis) -> Millis {
    let next_beat = side.next_beat(from).unwrap_or(Millis::MAX);
    let latest = (from + SOON).min(next_beat - 1);
    let mut at = from;
    for look in 0..MOST_LOOKS {
        let frame = side.run.frame(side.group, at);
        let is_repeating = frame.partitions.iter().any(|it| it.to_repeat > 0);
        let leeway = 50 << look;
        let next = match Pile::slowest(&frame) {
            Some(pile) if pile.drains_in < latest - at => at + pile.drains_in + leeway,
            _ if is_repeating && at < latest => at + leeway,
            _ => break,
        };
        at = next.min(latest);
    }
    at
}
