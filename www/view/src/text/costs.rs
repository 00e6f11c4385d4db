//! The words for each cost, and for what keeps a side from winning.

use rebalance_lab::playback::{Measure, Standing, Trouble};
use rebalance_lab::sim::Since;

use crate::runs::Contest;
use crate::words::format::{clock, duration, grouped};
use crate::words::{Key, Phrase, t};

pub struct Words {
    pub title: &'static str,
    pub tip: &'static str,
    note: Key,
}

#[rustfmt::skip]
pub fn words(measure: Measure) -> Words {
    let (title, tip, note) = match measure {
        Measure::LongestWait => ("cost-wait", "cost-wait.tip", "cost-wait.note"),
        Measure::Duplicates => ("cost-duplicates", "cost-duplicates.tip", "cost-duplicates.note"),
        Measure::Skipped => ("cost-skipped", "cost-skipped.tip", "cost-skipped.note"),
        Measure::OutOfOrder => ("cost-out-of-order", "cost-out-of-order.tip", "cost-out-of-order.note"),
        Measure::LongestGap => ("cost-gap", "cost-gap.tip", "cost-gap.note"),
        Measure::Unread => ("cost-unread", "cost-unread.tip", "cost-in-all"),
        Measure::PeakLag => ("cost-lag", "cost-lag.tip", "cost-lag.note"),
        Measure::Errors => ("cost-errors", "cost-errors.tip", "cost-in-all"),
        Measure::Rebalances => ("cost-rebalances", "cost-rebalances.tip", "cost-in-all"),
        Measure::Moves => ("cost-moves", "cost-moves.tip", "cost-in-all"),
        Measure::Revoked => ("cost-revoked", "cost-revoked.tip", "cost-in-all"),
        Measure::CacheRebuilds => ("cost-caches", "cost-caches.tip", "cost-in-all"),
        Measure::Requests => ("cost-requests", "cost-requests.tip", "cost-in-all"),
    };
    Words { title: t(title), tip: t(tip), note }
}

/// Under a large figure, the title agrees with it.
pub fn label(measure: Measure, value: u64) -> String {
    let key = match measure {
        Measure::Duplicates => "cost-duplicates.counted",
        Measure::Errors => "cost-errors.counted",
        Measure::Rebalances => "cost-rebalances.counted",
        Measure::Moves => "cost-moves.counted",
        Measure::CacheRebuilds => "cost-caches.counted",
        Measure::Requests => "cost-requests.counted",
        _ => return words(measure).title.to_owned(),
    };
    say!(key, n = value).to_string()
}

/// A few words under a large figure.
pub fn note(standing: &Standing, measure: Measure) -> Phrase {
    let (key, other) = match (standing.anyway(measure), standing.before(measure)) {
        (Some(anyway), _) if measure == Measure::LongestWait => ("cost-wait-anyway", anyway),
        (Some(anyway), _) => ("cost-anyway", anyway),
        (None, Some(before)) => ("cost-before", before),
        (None, None) => return say!(words(measure).note, n = standing.impact.get(measure)),
    };
    say!(key, n = figure(measure, other))
}

/// The same, in a table's cell.
pub fn remark(standing: &Standing, measure: Measure) -> Option<Phrase> {
    let said = |key, other| say!(key, n = figure(measure, other));
    let anyway = standing
        .anyway(measure)
        .map(|it| said("cost-anyway-short", it));
    anyway.or_else(|| Some(said("cost-before-short", standing.before(measure)?)))
}

pub fn figure(measure: Measure, value: u64) -> String {
    match measure.is_time() {
        true => duration(value),
        false => grouped(value),
    }
}

/// Beside a side's name.
pub fn trouble_label(trouble: Trouble) -> Phrase {
    match trouble {
        Trouble::Refused(_) => say!("trouble-refused.label"),
        Trouble::Loses(_) => say!("trouble-loses.label"),
        Trouble::NotRecovered => say!("trouble-not-recovered.label"),
        Trouble::FallsBehind => say!("trouble-falls-behind.label"),
    }
}

pub fn trouble(trouble: Trouble) -> Phrase {
    match trouble {
        Trouble::Refused(error) => say!("trouble-refused", error = error.name()),
        Trouble::Loses(count) => say!("trouble-loses", n = count),
        Trouble::NotRecovered => say!("trouble-not-recovered"),
        Trouble::FallsBehind => say!("trouble-falls-behind"),
    }
}

/// On a card, whose own sentence goes on to say why the group stands as it does.
pub fn trouble_in_brief(trouble: Trouble) -> Phrase {
    match trouble {
        Trouble::NotRecovered | Trouble::FallsBehind => say!("trouble-in-brief"),
        Trouble::Refused(_) | Trouble::Loses(_) => self::trouble(trouble),
    }
}

/// How to read a table of these costs. A slide has room only for what could mislead.
pub fn key(contest: &Contest, measures: &[Measure], is_brief: bool) -> Phrase {
    let has_backlog = contest.scenes[0].side.run.scenario().has_backlog();
    let since = match contest.now[0].impact.since {
        Since::FirstEvent(at) => say!("cost-since-event", time = clock(at, 0)),
        Since::Formed(_) if has_backlog => say!("cost-since-backlog"),
        Since::Formed(_) => say!("cost-since-formed"),
        Since::Start => say!("cost-nothing-yet"),
    };
    let any_cell = |holds: &dyn Fn(usize, Measure) -> bool| {
        (0..contest.now.len()).any(|side| measures.iter().any(|it| holds(side, *it)))
    };
    let has_anyway = any_cell(&|side, measure| contest.now[side].anyway(measure).is_some());
    let has_old_waits = any_cell(&|side, measure| {
        measure == Measure::LongestWait && contest.now[side].anyway(measure).is_some()
    });
    let has_before = any_cell(&|side, measure| contest.now[side].before(measure).is_some());
    let has_marks = any_cell(&|side, measure| contest.wins(side, measure));
    let has_troubles = (0..contest.now.len()).any(|side| contest.troubles(side).next().is_some());
    let is_rivalry = contest.has_winners && contest.now.len() > 1 && !is_brief;
    let sentences = [
        (measures.contains(&Measure::Unread), "cost-key-sum"),
        (has_old_waits && is_brief, "cost-key-wait"),
        (has_anyway, "cost-key-anyway"),
        (has_before, "cost-key-before"),
        (is_rivalry && has_marks, "cost-key-marks"),
        (is_rivalry && has_troubles, "cost-key-troubles"),
    ];
    let applying = sentences.into_iter().filter(|it| it.0);
    let first = if is_brief { Phrase::default() } else { since };
    applying.fold(first, |said, (_, key)| said.then(say!(key)))
}
