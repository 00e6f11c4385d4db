//! What the keys page says of a spread, in words and figures.

use rebalance_lab::log::Partitioner;
use view::words::Tone;
use view::words::format::grouped;
use view::words::{Phrase, t};
use yew::prelude::*;

use super::shelves::label;
use super::spread::{Key, Question, Spread};
use crate::controls::figure;
use ui::{div, paragraph, table};

const MOST_ROWS: usize = 200;

fn percent(part: usize, whole: usize) -> String {
    let rounded = (200 * part + whole) / (2 * whole.max(1));
    // "0%" and "100%" are kept for none and all.
    let rounded = rounded.clamp(usize::from(part > 0), 100 - usize::from(part < whole));
    say!("tool.percent", n = rounded).to_string()
}

fn skew(spread: &Spread) -> String {
    format!("{}.{}", grouped(spread.skew() / 10), spread.skew() % 10)
}

fn partition(number: usize) -> Phrase {
    Phrase::name(
        &say!("keys.partition-named", n = number).to_string(),
        Tone::nth(number),
    )
}

pub fn headline(spread: &Spread) -> Phrase {
    let Question { from, to, .. } = spread.question;
    let (keys, moved, (fullest, records)) = (spread.keys.len(), spread.moved(), spread.fullest());
    match &spread.keys[..] {
        [] => say!("keys.say-none"),
        [Key { places: None, .. }] => say!("keys.say-random"),
        [
            Key {
                name,
                places: Some((before, after)),
                ..
            },
        ] => say!(
            if before == after {
                "keys.say-one"
            } else {
                "keys.say-one-moves"
            },
            key = view::layout::fit_text(&label(name, 1), 1.0, 24.0),
            before = partition(*before as usize),
            after = partition(*after as usize),
            from = from,
            to = to
        ),
        _ if from != to => say!(
            "keys.say-moved",
            from = from,
            to = to,
            moved = moved,
            keys = keys,
            share = percent(moved, keys)
        ),
        _ => say!(
            "keys.say-spread",
            keys = keys,
            to = to,
            fullest = partition(fullest),
            share = percent(records as usize, spread.records() as usize)
        ),
    }
}

pub fn figures(spread: &Spread) -> Html {
    let (keys, Question { from, to, .. }) = (spread.keys.len(), &spread.question);
    let of = |part: usize, whole: usize| say!("tool.of", n = part, all = whole).to_string();
    let empty = spread.loads.iter().filter(|it| it.records == 0).count();
    let moved = match from == to {
        true => say!("keys.moved-none"),
        false => say!("keys.moved-note", n = spread.moved(), all = keys),
    };
    let stat = |value, key: &str, note: Phrase| figure(value, t(key).to_owned(), note.to_string());
    div(
        "stats",
        [
            stat(percent(spread.moved(), keys), "keys.moved", moved),
            stat(
                say!("tool.times", n = skew(spread)).to_string(),
                "keys.skew",
                say!("keys.skew-note"),
            ),
            stat(
                of(empty, spread.loads.len()),
                "keys.empty",
                say!("keys.empty-note"),
            ),
            stat(
                percent(spread.disputed(), keys),
                "keys.disputed",
                say!("keys.disputed-note"),
            ),
        ],
    )
}

/// What follows from the change, or from the keys if there is none.
pub fn advice(spread: &Spread) -> Phrase {
    let Question {
        from, to, lines, ..
    } = &spread.question;
    let hottest = spread
        .keys
        .iter()
        .max_by_key(|it| it.records)
        .filter(|it| it.records > 1);
    match hottest.filter(|it| u64::from(it.records) * u64::from(*to) >= 2 * lines.len() as u64) {
        _ if matches!(&lines[..], [only] if only.contains([',', ';', '\t'])) => {
            say!("keys.advice-one-line")
        }
        _ if to < from => say!("keys.advice-shrink"),
        Some(hot) => say!(
            "keys.advice-hot",
            share = percent(hot.records as usize, lines.len())
        ),
        None if to > from => say!("keys.advice-grow"),
        None => say!("keys.advice"),
    }
}

pub fn working(spread: &Spread) -> Html {
    let Question { from, to, .. } = spread.question;
    let row = |key: &Key| {
        let cells = Partitioner::ALL.into_iter().flat_map(|partitioner| {
            let [before, after] = [from, to].map(|count| partitioner.partition(&key.name, count));
            let (sum, place) = match (partitioner.dividend(&key.name), before, after) {
                (Some(dividend), Some(before), Some(after)) => (
                    say!(
                        "keys.remainder",
                        dividend = dividend.to_string(),
                        count = to.to_string()
                    ),
                    say!(
                        if before == after {
                            "keys.place"
                        } else {
                            "keys.place-moved"
                        },
                        from = before,
                        to = after
                    ),
                ),
                _ => (Phrase::default(), say!("keys.place-random")),
            };
            let sum = html! { <span class="muted">{ sum.to_string() }</span> };
            [
                partitioner.hash(&key.name).to_string().into(),
                sum,
                html! { <b>{ place.to_string() }</b> },
            ]
        });
        [html! { <code>{ label(&key.name, key.records) }</code> }]
            .into_iter()
            .chain(cells)
            .collect()
    };
    let heads = [
        "keys.key",
        "keys.murmur",
        "keys.cleared",
        "keys.java",
        "keys.crc",
        "keys.whole",
        "keys.librdkafka",
    ];
    let more = spread.keys.len().saturating_sub(MOST_ROWS);
    html! {
        <>
            { table(heads.map(|key| t(key).into()), spread.keys.iter().take(MOST_ROWS).map(row)) }
            if more > 0 { { paragraph("help", &say!("keys.more", n = more)) } }
        </>
    }
}
