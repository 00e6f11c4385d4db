//! The page at `#/sizing`: the partitions that a load needs, and what a peak leaves behind.

mod burst;
mod chart;
mod needs;
mod price;
mod words;

use rebalance_lab::scenario::limits::PARTITIONS;
use rebalance_lab::scenario::{Problem, Problems};
use rebalance_lab::sizing::Workload;
use view::problems::explain;
use view::words::t;
use yew::prelude::*;

use crate::controls::{Entry, ToolProps, errors, simulate, title, use_last_good};
use ui::{Measured, paragraph, sentence};
use view::Inputs;

const DEFAULTS: [(&str, &str); 8] = [
    ("rate", "50"),
    ("processing", "50ms"),
    ("p90", "120ms"),
    ("peak", "3x"),
    ("burst-for", "5m"),
    ("max-delay", "1m"),
    ("brokers", "6"),
    ("replication-factor", "3"),
];

fn typed<'a>(inputs: &'a Inputs, name: &str) -> &'a str {
    let default = DEFAULTS.iter().find(|(known, _)| *known == name);
    inputs
        .get(name)
        .or(default.map(|it| it.1))
        .unwrap_or_default()
}

/// One field takes the peak as a rate or as a multiple. Left empty, it means that there is none.
fn read(inputs: &Inputs) -> Result<Workload, Problems> {
    let peak = typed(inputs, "peak").trim();
    let is_multiple = peak.ends_with(['x', 'X', '×']);
    Workload::read(&|name| match name {
        "peak" | "burst" => (is_multiple == (name == "burst")).then(|| peak.to_owned()),
        "burst-for" | "max-delay" if peak.is_empty() => None,
        _ => Some(typed(inputs, name).to_owned()),
    })
}

fn entry(props: &ToolProps, problems: &[Problem], name: &'static str) -> Entry {
    let is_its = |problem: &&Problem| {
        problem.path == name.into() || (name == "peak" && problem.path == "burst".into())
    };
    Entry {
        name,
        key: format!("sizing.{name}"),
        text: typed(&props.inputs, name).to_owned(),
        error: problems
            .iter()
            .find(is_its)
            .map(|problem| explain(problem.flaw.clone())),
        send: props.send.clone(),
    }
}

#[component]
pub fn Sizing(props: &ToolProps) -> Html {
    let (read, problems) = match read(&props.inputs) {
        Ok(workload) => (Some(workload), Vec::new()),
        Err(problems) => (None, problems.0),
    };
    let workload = use_last_good(read, || {
        self::read(&Inputs::default()).expect("the defaults are valid")
    });
    let entry = |name| entry(props, &problems, name);
    let fields =
        |names: &[&'static str]| names.iter().map(|it| entry(it).field()).collect::<Html>();
    let (partitions, consumers, outcome) =
        (entry("partitions"), entry("consumers"), workload.outcome());
    let drawn = outcome.clone();
    let said = if read.is_some() {
        needs::headline(&workload)
    } else {
        say!("sizing.say-stale")
    };
    html! {
        <main class={classes!("tool", "sizing", read.is_none().then_some("stale"))}>
            { title(props, "page.sizing") }
            { sentence(&said) }
            <section class="panel load">
                <h2>{ t("sizing.load") }</h2>
                { fields(&["rate", "processing", "p90"]) }
                <h2>{ t("sizing.rush") }</h2>
                { fields(&["peak", "burst-for", "max-delay"]) }
                { paragraph("help assumed", &say!("sizing.assumed")) }
            </section>
            <div class="answers">
                <section class="panel result" aria-label={t("sizing.needs")}>{ needs::needs(&props.send, &workload) }</section>
                <section class="panel" aria-label={t("sizing.trial")}>
                    <div class="toolbar">
                        <div class="row wrap counts">
                            { partitions.stepper(workload.partitions(), PARTITIONS.into()) }
                            { consumers.stepper(workload.consumers(), PARTITIONS.into()) }
                        </div>
                        { simulate(&props.send, read.is_some(), move || workload.plan()) }
                    </div>
                    { errors(&[&partitions, &consumers]) }
                    <div class="result">
                        <Measured draw={move |width| chart::chart(&workload, &drawn, width)} />
                        { burst::figures(&workload, &outcome) }
                        { burst::remarks(&workload, &outcome) }
                    </div>
                </section>
            </div>
            <section class="panel wide price">
                <div class="toolbar">
                    <h2>{ say!("sizing.price", n = workload.partitions()).to_string() }</h2>
                    <div class="row wrap counts">{ fields(&["brokers", "replication-factor"]) }</div>
                </div>
                <div class="result">
                    { workload.brokers.zip(workload.footprint()).map(|(brokers, it)| price::price(&workload, brokers, it)) }
                </div>
            </section>
        </main>
    }
}
