//! The page at `#/keys`: which partition each key goes to, and which move when the count changes.

mod board;
mod findings;
mod shelves;
mod spread;

use std::rc::Rc;

use rebalance_lab::log::Partitioner;
use rebalance_lab::scenario::limits::PARTITIONS;
use spread::{MOST_BYTES, MOST_LINES, Question, Spread, read_keys};
use view::problems::explain;
use view::words::t;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use crate::controls::{Entry, ToolProps, errors, simulate, title, use_last_good};
use crate::store::Message;
use ui::{Choice, Measured, button, choices, paragraph, sentence};
use view::Inputs;

const FIRST_COUNT: u32 = 4;
/// A button's label, and the keys that it types.
type Sample = (&'static str, fn() -> String);

const SAMPLES: [Sample; 3] = [
    ("keys.orders", || numbered("order", 24)),
    ("keys.customers", || {
        "acme\n".repeat(20) + &numbered("shop", 20)
    }),
    ("keys.users", || numbered("user", 400)),
];

fn numbered(noun: &str, count: u32) -> String {
    (1..=count).map(|it| format!("{noun}-{it}\n")).collect()
}

fn read_count(text: &str) -> Result<u32, String> {
    let count = text
        .trim()
        .parse()
        .ok()
        .filter(|it| (1..=PARTITIONS).contains(it));
    count.ok_or_else(|| say!("keys.bad-count", most = PARTITIONS).to_string())
}

fn first_spread() -> Rc<Spread> {
    let (lines, partitioner) = (Vec::new(), Partitioner::default());
    Rc::new(Spread::new(Question {
        lines,
        partitioner,
        from: FIRST_COUNT,
        to: FIRST_COUNT,
    }))
}

#[component]
pub fn Keys(props: &ToolProps) -> Html {
    let ToolProps { inputs, send, .. } = props;
    let text = inputs.get("keys").map_or_else(SAMPLES[0].1, str::to_owned);
    let to = inputs.get("partitions").map_or(Ok(FIRST_COUNT), read_count);
    let from = inputs.get("from").map_or(to.clone(), read_count);
    let partitioner = inputs
        .get("partitioner")
        .map_or(Ok(Partitioner::default()), str::parse);
    let lines = read_keys(&text);
    let too_many = lines
        .is_none()
        .then(|| say!("keys.too-many", lines = MOST_LINES, bytes = MOST_BYTES));
    let question = (|| {
        let (from, to) = (*from.as_ref().ok()?, *to.as_ref().ok()?);
        Some(Question {
            lines: lines?,
            partitioner: *partitioner.as_ref().ok()?,
            from,
            to,
        })
    })();
    let is_current = question.is_some();
    let spread = use_last_good(question.map(|it| Rc::new(Spread::new(it))), first_spread);
    let [to, from] = counts(props, &spread.question, [to.err(), from.err()]);
    let has_changed = inputs.get("from").is_some();
    let (drawn, played) = (spread.clone(), spread.clone());
    html! {
        <main class={classes!("tool", "keys", (!is_current).then_some("stale"))}>
            { title(props, "page.keys") }
            <div class="toolbar">
                { partitioners(props, partitioner.clone().ok()) }
                <div class="row wrap counts">
                    { to.stepper(spread.question.to.into(), PARTITIONS.into()) }
                    <div hidden={!has_changed}>{ from.stepper(spread.question.from.into(), PARTITIONS.into()) }</div>
                </div>
                { simulate(send, is_current && !spread.keys.is_empty(), move || played.question.plan()) }
            </div>
            { errors(&[&to, &from][..1 + usize::from(has_changed)]) }
            { sentence(&partitioner.map_or_else(|flaw| explain(flaw).into(), |_| findings::headline(&spread))) }
            { editor(props, text, too_many.map(|it| it.to_string())) }
            <section class="panel result" aria-label={t("keys.board")}>
                <Measured draw={move |width| board::board(&drawn, width)} />
                { findings::figures(&spread) }
                { paragraph("advice", &findings::advice(&spread)) }
            </section>
            <section class="panel result wide">
                <h2>{ t("keys.working") }</h2>
                { paragraph("help", &say!("keys.working-note")) }
                { findings::working(&spread) }
            </section>
        </main>
    }
}

/// The first change makes the count on show the earlier one.
pub fn keep_earlier_count(inputs: &mut Inputs) {
    if inputs.get("from").is_none() {
        let count = inputs
            .get("partitions")
            .and_then(|text| read_count(text).ok());
        inputs.set("from", Some(count.unwrap_or(FIRST_COUNT).to_string()));
    }
}

/// The count, and the earlier one.
fn counts(props: &ToolProps, shown: &Question, [to, from]: [Option<String>; 2]) -> [Entry; 2] {
    let entry = |name: &'static str, count: u32, error| Entry {
        name,
        key: format!("keys.{name}"),
        text: props
            .inputs
            .get(name)
            .map_or(count.to_string(), str::to_owned),
        error,
        send: props.send.clone(),
    };
    [
        entry("partitions", shown.to, to),
        entry("from", shown.from, from),
    ]
}

fn partitioners(props: &ToolProps, chosen: Option<Partitioner>) -> Html {
    let choice = |it: Partitioner| Choice {
        label: t(&format!("keys.by-{it}")).to_owned(),
        tip: t(&format!("keys.by-{it}.tip")),
        is_chosen: Some(it) == chosen,
        choose: props
            .send
            .reform(move |_| Message::Type("partitioner", it.to_string())),
    };
    choices(
        "keys.partitioner",
        "segments",
        Partitioner::ALL.into_iter().map(choice),
    )
}

fn editor(ToolProps { send, .. }: &ToolProps, text: String, error: Option<String>) -> Html {
    let sample = |(key, write): Sample| {
        button(key, send.reform(move |_| Message::SampleKeys(write()))).html()
    };
    let oninput = send.reform(|event: InputEvent| {
        Message::Type(
            "keys",
            event.target_unchecked_into::<HtmlTextAreaElement>().value(),
        )
    });
    html! {
        <section class="panel typed">
            <h2><label for="keys">{ t("keys.typed") }</label></h2>
            <textarea id="keys" value={text} {oninput} wrap="off" spellcheck="false" autocapitalize="off"
                aria-invalid={error.is_some().to_string()} aria-describedby="keys-note" />
            <p id="keys-note" class={if error.is_some() { "error" } else { "help" }} aria-live="polite">
                { error.unwrap_or_else(|| t("keys.typed.help").to_owned()) }
            </p>
            <div class="row wrap" role="group" aria-label={t("keys.samples")}>{ for SAMPLES.map(sample) }</div>
        </section>
    }
}
