//! The page at `#/keys`: which partition each key goes to, and which move when the count changes.

mod board;
mod findings;
mod form;
mod shelves;
mod spread;
mod working;

pub use form::{Change, Form};
pub use spread::is_too_much;

use rebalance_lab::log::Partitioner;
use rebalance_lab::scenario::limits::PARTITIONS;
use ui::{Choice, Measured, button, choices, div, paragraph, sentence};
use view::words::{Key, t};
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use self::form::{empty_question, keys_text, numbered, orders, question, read_count};
use self::spread::{MOST_BYTES, MOST_LINES, Spread};
use crate::controls::{Entry, errors, simulate, title};
use crate::store::Message;

/// A button's label, and the keys that it types.
type Sample = (Key, fn() -> String);

const SAMPLES: [Sample; 3] = [
    ("keys-orders", orders),
    ("keys-customers", || {
        "acme\n".repeat(20) + &numbered("shop", 20)
    }),
    ("keys-users", || numbered("user", 400)),
];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub form: Form,
    pub is_embedded: bool,
    pub send: Callback<Message>,
}

#[component]
pub fn Keys(
    Props {
        form,
        is_embedded,
        send,
    }: &Props,
) -> Html {
    let change = send.reform(Message::Keys);
    let typed = &form.fields.typed;
    let spread = use_memo(form.fields.accepted.clone(), |accepted| {
        Spread::new(question(accepted).unwrap_or_else(empty_question))
    });
    let is_current = question(typed).is_some();
    let (earlier, count) = (spread.question.from, spread.question.to);
    let count_entry = entry(
        form,
        &change,
        "partitions",
        "keys-partitions",
        count.to_string(),
    );
    let earlier_entry = entry(form, &change, "from", "keys-from", String::new());
    let step = change.reform(Change::Step);
    let partitioner = typed
        .get("partitioner")
        .map_or(Ok(Partitioner::default()), str::parse);
    let headline = match &partitioner {
        Ok(_) => findings::headline(&spread),
        Err(flaw) => view::problems::explain(flaw.clone()).into(),
    };
    let (drawn, played) = (spread.clone(), spread.clone());
    html! {
        <main class={classes!("tool", "keys", (!is_current).then_some("stale"))}>
            { title(*is_embedded, t("page-keys")) }
            <div class="toolbar">
                { partitioners(&change, partitioner.ok()) }
                <div class="row wrap counts">
                    { count_entry.stepper(count.into(), ["keys-partitions.fewer", "keys-partitions.more"], &step) }
                    { earlier_entry.stepper(earlier.into(), ["keys-from.fewer", "keys-from.more"], &step) }
                </div>
                { simulate(send, is_current && !spread.keys.is_empty(), move || played.question.plan()) }
            </div>
            { errors(&[&count_entry, &earlier_entry]) }
            { sentence(&headline) }
            { editor(form, &change) }
            <section class="panel result" aria-label={t("keys-board")}>
                <Measured draw={move |width| board::board(&drawn, width)} />
                { findings::figures(&spread) }
                { div("advice", findings::advice(&spread).iter().map(|said| paragraph("", said))) }
            </section>
            { working::panel(&spread, form, &change) }
        </main>
    }
}

/// A partition count, which shows `untyped` until it is typed in.
fn entry(
    form: &Form,
    change: &Callback<Change>,
    name: &'static str,
    label: Key,
    untyped: String,
) -> Entry {
    let typed = form.fields.typed.get(name);
    let is_refused = typed.is_some_and(|text| read_count(text).is_none());
    Entry {
        name,
        label,
        text: typed.map_or(untyped, str::to_owned),
        error: is_refused.then(|| say!("keys-bad-count", most = PARTITIONS).to_string()),
        typed: change.reform(move |text| Change::Type(name, text)),
    }
}

fn partitioners(change: &Callback<Change>, chosen: Option<Partitioner>) -> Html {
    let choice = |(partitioner, label, tip): (Partitioner, Key, Key)| Choice {
        label: t(label).to_owned(),
        tip: t(tip),
        is_chosen: Some(partitioner) == chosen,
        choose: change.reform(move |_| Change::Type("partitioner", partitioner.to_string())),
    };
    let all = [
        (
            Partitioner::Murmur2,
            "keys-by-murmur2",
            "keys-by-murmur2.tip",
        ),
        (Partitioner::Crc32, "keys-by-crc32", "keys-by-crc32.tip"),
        (Partitioner::Fnv1a, "keys-by-fnv1a", "keys-by-fnv1a.tip"),
    ];
    choices("keys-partitioner", "segments", all.into_iter().map(choice))
}

fn editor(form: &Form, change: &Callback<Change>) -> Html {
    let sample = |(label, write): Sample| {
        button(label, change.reform(move |_| Change::Sample(write()))).html()
    };
    let oninput = change.reform(|event: InputEvent| {
        Change::Type(
            "keys",
            event.target_unchecked_into::<HtmlTextAreaElement>().value(),
        )
    });
    let text = keys_text(&form.fields.typed);
    let is_refused = is_too_much(&text);
    let limits = say!("keys-limits", lines = MOST_LINES, bytes = MOST_BYTES);
    let (class, note) = if form.has_refused_paste {
        ("error", say!("keys-not-pasted").then(limits))
    } else if is_refused {
        ("error", limits)
    } else {
        ("help", say!("keys-typed.help"))
    };
    html! {
        <section class="panel typed">
            <h2><label for="keys">{ t("keys-typed") }</label></h2>
            <textarea id="keys" value={text} {oninput} wrap="off" spellcheck="false" autocapitalize="off"
                aria-invalid={is_refused.to_string()} aria-describedby="keys-note" />
            <p id="keys-note" {class} aria-live="polite">{ note.to_string() }</p>
            <div class="row wrap" role="group" aria-label={t("keys-samples")}>{ for SAMPLES.map(sample) }</div>
        </section>
    }
}
