//! What the keys page says of a spread, in words and figures.

use std::cmp::Ordering;

use rebalance_lab::log::Partitioner;
use ui::div;
use view::words::{Number, Phrase, Tone, t};
use yew::prelude::*;

use super::shelves::label;
use super::spread::{Key, Question, Spread};
use crate::controls::figure;

fn percent(part: usize, whole: usize) -> String {
    let rounded = (200 * part + whole) / (2 * whole.max(1));
    // "0%" and "100%" are kept for none and all.
    let rounded = rounded.clamp(usize::from(part > 0), 100 - usize::from(part < whole));
    say!("tool-percent", n = rounded).to_string()
}

fn partition(number: usize) -> Phrase {
    Phrase::name(
        &say!("keys-partition-named", n = number).to_string(),
        Tone::nth(number),
    )
}

pub fn headline(spread: &Spread) -> Phrase {
    let Question { from, to, .. } = spread.question;
    let (keys, moved, (fullest, records)) = (spread.keys.len(), spread.moved(), spread.fullest());
    match &spread.keys[..] {
        [] => say!("keys-say-none"),
        [Key { places: None, .. }] => say!("keys-say-random"),
        [
            Key {
                name,
                places: Some((before, after)),
                ..
            },
        ] => say!(
            if before == after {
                "keys-say-one"
            } else {
                "keys-say-one-moves"
            },
            key = view::layout::fit_text(&label(name, 1), 1.0, 24.0),
            before = partition(*before as usize),
            after = partition(*after as usize),
            from = from,
            to = to
        ),
        _ if from != to => say!(
            "keys-say-moved",
            from = from,
            to = to,
            moved = moved,
            keys = keys,
            share = percent(moved, keys)
        ),
        _ => say!(
            "keys-say-spread",
            keys = keys,
            to = to,
            fullest = partition(fullest),
            share = percent(records as usize, spread.records() as usize)
        ),
    }
}

pub fn figures(spread: &Spread) -> Html {
    let (keys, Question { from, to, .. }) = (spread.keys.len(), &spread.question);
    let of = |part: usize, whole: usize| say!("count-of", n = part, all = whole).to_string();
    let empty = spread.loads.iter().filter(|it| it.records == 0).count();
    let moved = match from == to {
        true => say!("keys-moved-none"),
        false => say!("count-of", n = spread.moved(), all = keys),
    };
    let stat =
        |value, key: &'static str, note: Phrase| figure(value, t(key).to_owned(), note.to_string());
    div(
        "stats",
        [
            stat(percent(spread.moved(), keys), "keys-moved", moved),
            stat(
                say!("tool-times", n = Number::decimal(spread.skew(), 1)).to_string(),
                "keys-skew",
                say!("keys-skew-note"),
            ),
            stat(
                of(empty, spread.loads.len()),
                "keys-empty",
                say!("keys-empty-note"),
            ),
            stat(
                percent(spread.disputed(), keys),
                "keys-disputed",
                match spread.question.partitioner {
                    Partitioner::Fnv1a => say!("keys-disputed-sarama"),
                    _ => say!("keys-disputed-note"),
                },
            ),
        ],
    )
}

/// What the counts mean for order, and then anything amiss with the keys.
pub fn advice(spread: &Spread) -> Vec<Phrase> {
    let Question {
        from, to, lines, ..
    } = &spread.question;
    let order = match to.cmp(from) {
        Ordering::Less => say!("keys-advice-shrink"),
        Ordering::Equal => say!("keys-advice"),
        Ordering::Greater => say!("keys-advice-grow"),
    };
    let hottest = spread.keys.iter().map(|key| key.records).max().unwrap_or(0);
    let is_hot = hottest > 1 && u64::from(hottest) * u64::from(*to) >= 2 * lines.len() as u64;
    let hot = is_hot.then(|| {
        say!(
            "keys-advice-hot",
            share = percent(hottest as usize, lines.len())
        )
    });
    let is_list = matches!(&lines[..], [only] if only.contains([',', ';', '\t']));
    let list = is_list.then(|| say!("keys-advice-one-line"));
    [order].into_iter().chain(hot).chain(list).collect()
}
