//! What the peak leaves behind, in figures and with the working.

use rebalance_lab::sizing::{Fraction, Outcome, Share, Workload};
use view::words::{Key, Phrase, t};
use yew::prelude::*;

use super::words::{micros, millis, number, records, seconds};
use crate::controls::figure;
use ui::{div, paragraph};

pub fn figures(workload: &Workload, outcome: &Outcome) -> Html {
    let (busiest, is_even) = (&outcome.shares[0], outcome.shares.len() == 1);
    let lasting = millis(workload.burst.map_or(0, |it| it.lasting));
    let stat = |value: Phrase, key: Key, note: Phrase| {
        figure(value.to_string(), t(key).to_owned(), note.to_string())
    };
    let working = |key: Key| match (busiest.backlog.is_zero(), is_even) {
        (true, _) => Phrase::default(),
        (false, true) => of_share(key, busiest, &lasting),
        (false, false) => say!("sizing-see-below"),
    };
    let capacity = say!(
        "sizing-capacity-sum",
        n = workload.working(),
        each = micros(workload.processing)
    );
    let (drain, why) = match outcome.drain {
        Some(drain) => (seconds(drain).into(), working("sizing-drain-sum")),
        None if busiest.normal == busiest.capacity => {
            (say!("sizing-never"), say!("sizing-no-headroom"))
        }
        None => (say!("sizing-never"), say!("sizing-overloaded")),
    };
    let a_second = |rate| say!("sizing-a-second", n = number(rate));
    let mut stats = vec![stat(
        a_second(outcome.capacity),
        "sizing-capacity",
        capacity,
    )];
    if workload.burst.is_some() {
        let wait = seconds(outcome.wait).into();
        stats.extend([
            stat(
                records(outcome.backlog),
                "sizing-backlog",
                working("sizing-backlog-sum"),
            ),
            stat(drain, "sizing-drain", why),
            stat(wait, "sizing-wait", working("sizing-wait-sum")),
        ]);
    } else {
        let gaps = outcome
            .shares
            .iter()
            .map(|it| it.normal.beyond(it.capacity));
        let (key, rate) = match gaps.fold(Fraction::ZERO, |sum, it| sum + it) {
            none if none.is_zero() => ("sizing-headroom", outcome.capacity.beyond(workload.rate)),
            shortfall => ("sizing-shortfall", shortfall),
        };
        stats.push(stat(a_second(rate), key, Phrase::default()));
    }
    div("stats", stats)
}

fn of_share(key: Key, share: &Share, lasting: &str) -> Phrase {
    say!(
        key,
        n = share.consumers,
        each = share.partitions_each,
        peak = number(share.peak),
        normal = number(share.normal),
        capacity = number(share.capacity),
        backlog = number(share.backlog),
        left = records(share.backlog),
        lasting = lasting
    )
}

pub fn remarks(workload: &Workload, outcome: &Outcome) -> Html {
    let lasting = millis(workload.burst.map_or(0, |it| it.lasting));
    let uneven = (outcome.shares.len() > 1).then(|| {
        let key = if workload.burst.is_some() {
            "sizing-share-in-peak"
        } else {
            "sizing-share"
        };
        let shares = outcome.shares.iter().map(|it| of_share(key, it, &lasting));
        shares.fold(say!("sizing-uneven"), Phrase::then)
    });
    let shortcut = workload
        .burst
        .zip(workload.shortcut())
        .filter(|(_, it)| !it.backlog.is_zero());
    let shortcut = shortcut.map(|(burst, it)| {
        say!(
            "sizing-shortcut",
            peak = number(burst.peak),
            normal = number(workload.rate),
            lasting = lasting.as_str(),
            backlog = records(it.backlog),
            work = seconds(it.work)
        )
    });
    div(
        "",
        [uneven, shortcut]
            .iter()
            .flatten()
            .map(|it| paragraph("advice", it)),
    )
}
