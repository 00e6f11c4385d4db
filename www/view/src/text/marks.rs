//! Why records were repeated or skipped.

use rebalance_lab::ledger::{Handover, Mark, MarkKind, Skip};
use rebalance_lab::model::SortedSet;

use crate::runs::Side;
use crate::words::Phrase;

pub fn is_skip(mark: &Mark) -> bool {
    matches!(mark.kind, MarkKind::Skipped(_))
}

/// What one mark, or several that are shown as one, add up to.
pub fn label<'a>(side: &Side, marks: impl Iterator<Item = &'a Mark> + Clone) -> Phrase {
    let total = |of_skips| -> u64 {
        let alike = marks.clone().filter(|it| is_skip(it) == of_skips);
        alike.map(|it| it.records).sum()
    };
    let (repeated, skipped) = (total(false), total(true));
    let partitions: SortedSet<_> = marks.map(|it| it.partition).collect();
    let key = match (repeated > 0, skipped > 0, partitions.len()) {
        (true, true, _) => return say!("mark-both", repeated = repeated, skipped = skipped),
        (true, false, 1) => "mark-repeated",
        (true, false, _) => "mark-repeated-in-several",
        (false, _, 1) => "mark-skipped",
        (false, ..) => "mark-skipped-in-several",
    };
    let first = partitions.first().map(|it| side.labels.full(*it));
    say!(
        key,
        n = repeated + skipped,
        partition = first.unwrap_or_default(),
        count = partitions.len()
    )
}

pub fn explanation(side: &Side, marks: &[Mark]) -> Phrase {
    let largest = marks.iter().max_by_key(|it| it.records);
    let why = largest.map(|it| explain(side, it)).unwrap_or_default();
    match marks.len() {
        ..=1 => why,
        count => say!(
            "mark-largest",
            what = label(side, marks.iter()),
            count = count
        )
        .then(why),
    }
}

fn explain(side: &Side, mark: &Mark) -> Phrase {
    let (key, first, by) = match mark.kind {
        MarkKind::Repeated { by, first, why } => {
            let key = match why {
                Some(Handover::Killed) => "mark-why-killed",
                Some(Handover::Evicted) => "mark-why-evicted",
                Some(Handover::Revoked) => "mark-why-revoked",
                Some(_) => "mark-why-closed",
                None => "mark-why-overlap",
            };
            (key, Some(first), Some(by))
        }
        MarkKind::Skipped(Skip::Reset(by)) => ("mark-why-reset", None, Some(by)),
        MarkKind::Skipped(Skip::CommittedFirst(first)) => {
            ("mark-why-committed-first", Some(first), None)
        }
        MarkKind::Skipped(Skip::LeftInQueue(first)) => ("mark-why-queue", Some(first), None),
        MarkKind::Skipped(_) => ("mark-why-deleted", None, None),
    };
    let name = |id: Option<_>| id.map(|id| side.name(id)).unwrap_or_default();
    let (from, to) = (mark.offsets.start, mark.offsets.end - 1);
    say!(
        "mark-offsets",
        what = label(side, std::iter::once(mark)),
        from = from,
        to = to
    )
    .then(say!(key, first = name(first), by = name(by)))
}
