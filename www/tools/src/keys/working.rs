//! The table of each key's hashes and partitions, in which any key can be found.

use rebalance_lab::log::Partitioner;
use ui::{button, paragraph, table};
use view::words::{Phrase, t};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::form::{Change, Form, ROWS_AT_ONCE};
use super::shelves::label;
use super::spread::{Key, Question, Spread};

/// Above a partitioner's [`cells`].
fn heads(partitioner: Partitioner) -> [&'static str; 3] {
    match partitioner {
        Partitioner::Crc32 => ["keys-crc", "keys-whole", "keys-librdkafka"],
        Partitioner::Fnv1a => ["keys-fnv", "keys-absolute", "keys-sarama"],
        _ => ["keys-murmur", "keys-cleared", "keys-java"],
    }
}

pub fn panel(spread: &Spread, form: &Form, change: &Callback<Change>) -> Html {
    let found = find(&spread.keys, &form.query);
    let shown = found.len().min(ROWS_AT_ONCE + form.extra_rows);
    let rows = found[..shown].iter().map(|key| row(key, &spread.question));
    let note = match found.len() - shown {
        0 if found.is_empty() && !spread.keys.is_empty() => say!("keys-found-none"),
        0 => Phrase::default(),
        hidden => say!("keys-more", n = hidden),
    };
    let oninput = change.reform(|event: InputEvent| {
        Change::Find(event.target_unchecked_into::<HtmlInputElement>().value())
    });
    let show_more = button("keys-show-more", change.reform(|_| Change::ShowMore));
    let compared = spread.question.compared().into_iter().flat_map(heads);
    let heads = ["keys-key"].into_iter().chain(compared);
    html! {
        <section class="panel result wide">
            <div class="toolbar">
                <h2>{ t("keys-working") }</h2>
                <input type="text" value={form.query.clone()} {oninput} aria-label={t("keys-find")} placeholder={t("keys-find")}
                    spellcheck="false" autocapitalize="off" autocomplete="off" />
            </div>
            { paragraph("help", &say!("keys-working-note")) }
            { table(heads.map(|head| t(head).into()), rows) }
            <div class="row wrap">
                <p class="help" aria-live="polite">{ note.to_string() }</p>
                if shown < found.len() { { show_more.class("link").html() } }
            </div>
        </section>
    }
}

/// The keys that contain the query in either case. The one that equals it comes first.
fn find<'a>(keys: &'a [Key], query: &str) -> Vec<&'a Key> {
    let query = query.trim();
    let lower = query.to_lowercase();
    let equal = keys
        .iter()
        .filter(|key| !query.is_empty() && key.name == query);
    let others = keys.iter().filter(|key| {
        query.is_empty() || (key.name != query && key.name.to_lowercase().contains(&lower))
    });
    equal.chain(others).collect()
}

fn row(key: &Key, question: &Question) -> Vec<Html> {
    let name = html! { <code>{ label(&key.name, key.records) }</code> };
    let sums = question
        .compared()
        .map(|partitioner| cells(partitioner, &key.name, question));
    [name]
        .into_iter()
        .chain(sums.into_iter().flatten())
        .collect()
}

/// The hash, the sum and the partition.
fn cells(partitioner: Partitioner, name: &str, question: &Question) -> [Html; 3] {
    let [before, after] =
        [question.from, question.to].map(|count| partitioner.partition(name, count));
    let sum = partitioner
        .dividend(name)
        .filter(|_| after.is_some())
        .map(|dividend| {
            say!("keys-remainder", dividend = dividend, count = question.to).to_string()
        });
    let place = match before.zip(after) {
        Some((from, to)) if from == to => say!("keys-place", to = to),
        Some((from, to)) => say!("keys-place-moved", from = from, to = to),
        None => say!("keys-place-random"),
    };
    [
        partitioner.hash(name).to_string().into(),
        html! { <span class="muted">{ sum }</span> },
        html! { <b>{ place.to_string() }</b> },
    ]
}
