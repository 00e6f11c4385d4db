//! The page at `#/sizing`: the partitions that a load needs, and what a peak leaves behind.

mod burst;
mod chart;
mod form;
mod needs;
mod price;
mod words;

pub use form::{Change, apply};

use rebalance_lab::scenario::Problem;
use rebalance_lab::sizing::Workload;
use ui::{Measured, paragraph, sentence};
use view::Inputs;
use view::problems::explain;
use view::words::{Key, t};
use yew::prelude::*;

use crate::controls::{Entry, errors, simulate, title};
use crate::fields::Fields;
use crate::store::Message;

/// What the parts of the page share.
struct Page<'a> {
    typed: &'a Inputs,
    problems: Vec<Problem>,
    /// The last one that could be read, so that a half-typed field does not blank the screen.
    workload: Workload,
    send: &'a Callback<Message>,
}

pub fn page(fields: &Fields, is_embedded: bool, send: &Callback<Message>) -> Html {
    let page = Page {
        typed: &fields.typed,
        problems: form::workload(&fields.typed)
            .err()
            .map_or_else(Vec::new, |problems| problems.0),
        workload: form::workload(&fields.accepted)
            .or_else(|_| form::workload(&Inputs::default()))
            .expect("the defaults are valid"),
        send,
    };
    let is_stale = !page.problems.is_empty();
    let said = if is_stale {
        say!("sizing-say-stale")
    } else {
        needs::headline(&page.workload)
    };
    let needs = needs::needs(&send.reform(Message::Sizing), &page.workload);
    html! {
        <main class={classes!("tool", "sizing", is_stale.then_some("stale"))}>
            { title(is_embedded, t("page-sizing")) }
            { sentence(&said) }
            { page.load() }
            <div class="answers">
                <section class="panel result" aria-label={t("sizing-needs")}>{ needs }</section>
                { page.trial() }
            </div>
            { page.price() }
        </main>
    }
}

impl Page<'_> {
    fn entry(&self, name: &'static str, label: Key) -> Entry {
        let is_its = |problem: &&Problem| {
            problem.path == name.into() || (name == "peak" && problem.path == "burst".into())
        };
        let problem = self.problems.iter().find(is_its);
        Entry {
            name,
            label,
            text: form::text(self.typed, name).to_owned(),
            error: problem.map(|problem| explain(problem.flaw.clone())),
            typed: self
                .send
                .reform(move |text| Message::Sizing(Change::Type(name, text))),
        }
    }

    fn load(&self) -> Html {
        html! {
            <section class="panel load">
                <h2>{ t("sizing-load") }</h2>
                { self.entry("rate", "sizing-rate").field(Some("sizing-rate.help")) }
                { self.entry("processing", "sizing-processing").field(Some("sizing-processing.help")) }
                { self.entry("p90", "sizing-p90").field(Some("sizing-p90.help")) }
                <h2>{ t("sizing-rush") }</h2>
                { self.entry("peak", "sizing-peak").field(Some("sizing-peak.help")) }
                { self.entry("burst-for", "sizing-burst-for").field(None) }
                { self.entry("max-delay", "sizing-max-delay").field(Some("sizing-max-delay.help")) }
                { paragraph("help assumed", &say!("sizing-assumed")) }
            </section>
        }
    }

    fn trial(&self) -> Html {
        let workload = self.workload;
        let outcome = workload.outcome();
        let drawn = outcome.clone();
        let partitions = self.entry("partitions", "sizing-partitions");
        let consumers = self.entry("consumers", "sizing-consumers");
        let step = self.send.reform(|step| Message::Sizing(Change::Step(step)));
        html! {
            <section class="panel" aria-label={t("sizing-trial")}>
                <div class="toolbar">
                    <div class="row wrap counts">
                        { partitions.stepper(workload.partitions(), ["sizing-partitions.fewer", "sizing-partitions.more"], &step) }
                        { consumers.stepper(workload.consumers(), ["sizing-consumers.fewer", "sizing-consumers.more"], &step) }
                    </div>
                    { simulate(self.send, self.problems.is_empty(), move || workload.plan()) }
                </div>
                { errors(&[&partitions, &consumers]) }
                <div class="result">
                    <Measured draw={move |width| chart::chart(&workload, &drawn, width)} />
                    { burst::figures(&workload, &outcome) }
                    { burst::remarks(&workload, &outcome) }
                </div>
            </section>
        }
    }

    fn price(&self) -> Html {
        let workload = &self.workload;
        let cluster = workload.brokers.zip(workload.footprint());
        html! {
            <section class="panel wide price">
                <div class="toolbar">
                    <h2>{ say!("sizing-price", n = workload.partitions()).to_string() }</h2>
                    <div class="row wrap counts">
                        { self.entry("brokers", "sizing-brokers").field(None) }
                        { self.entry("replication-factor", "sizing-replication-factor").field(None) }
                    </div>
                </div>
                <div class="result">{ cluster.map(|(brokers, footprint)| price::price(workload, brokers, footprint)) }</div>
            </section>
        }
    }
}
