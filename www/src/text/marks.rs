//! Why records were repeated or skipped.

use rebalance_lab::ledger::{Handover, Mark, MarkKind, Skip};

use super::Phrase;
use crate::state::Side;

pub fn label(side: &Side, mark: &Mark) -> Phrase {
    let key = if matches!(mark.kind, MarkKind::Skipped(_)) {
        "mark.skipped"
    } else {
        "mark.repeated"
    };
    say!(
        key,
        n = mark.records,
        partition = side.labels.full(mark.partition)
    )
}

pub fn explanation(side: &Side, mark: &Mark) -> Phrase {
    let (key, first, by) = match mark.kind {
        MarkKind::Repeated { by, first, why } => {
            let key = match why {
                Some(Handover::Killed) => "mark.why-killed",
                Some(Handover::Evicted) => "mark.why-evicted",
                Some(Handover::Revoked) => "mark.why-revoked",
                Some(_) => "mark.why-closed",
                None => "mark.why-overlap",
            };
            (key, Some(first), Some(by))
        }
        MarkKind::Skipped(Skip::Reset(by)) => ("mark.why-reset", None, Some(by)),
        MarkKind::Skipped(Skip::CommittedFirst(first)) => {
            ("mark.why-committed-first", Some(first), None)
        }
        MarkKind::Skipped(Skip::LeftInQueue(first)) => ("mark.why-queue", Some(first), None),
        MarkKind::Skipped(_) => ("mark.why-deleted", None, None),
    };
    let name = |id: Option<_>| id.map(|id| side.name(id)).unwrap_or_default();
    let (from, to) = (mark.offsets.start, mark.offsets.end - 1);
    say!(
        "mark.offsets",
        what = label(side, mark),
        from = from,
        to = to
    )
    .then(say!(key, first = name(first), by = name(by)))
}
