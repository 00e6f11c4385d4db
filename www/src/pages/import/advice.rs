//! Under a what-if: what each alternative gains and gives up, and how to roll it out.

use gloo::utils::document;
use rebalance_lab::import::advice::{Application, Difference, Measure, differences, obstacle};
use rebalance_lab::model::ConsumerConfig;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

use super::drawbacks::drawbacks;
use super::{client, rollout};
use crate::state::{Lab, Shared, Show, Side};
use crate::text::format::{duration, grouped};
use crate::text::{Phrase, t};
use crate::ui::{paragraph, phrase};

const HEADING: &str = "advice";

#[derive(PartialEq, Properties)]
pub struct Props {
    pub lab: Lab,
    pub show: Shared<Show>,
    pub application: Application,
}

pub(super) fn scroll_to() {
    if let Some(heading) = document().get_element_by_id(HEADING) {
        heading.scroll_into_view();
        heading.unchecked_into::<HtmlElement>().focus().ok();
    }
}

/// The first side is the group as it is.
#[component]
pub fn Advice(
    Props {
        lab,
        show,
        application,
    }: &Props,
) -> Html {
    let config = show.group_spec().settings.apply(ConsumerConfig::default());
    let may_look_cheap =
        !config.is_cooperative() && !config.uses_consumer_protocol() && config.warm_up == 0;
    let cards = show.sides[1..]
        .iter()
        .map(|side| card(lab, show, side, *application));
    html! {
        <section class="remedies" aria-labelledby={HEADING}>
            <div class="row wrap spread">
                <h2 id={HEADING} tabindex="-1">{ t("import.advice") }</h2>
                { client::chooser(lab, *application) }
            </div>
            { client::lacks(application.client()).map(|said| paragraph("", &said)) }
            if may_look_cheap && show.sides.len() > 1 { { paragraph("muted", &say!("import.advice.cheap")) } }
            <div class="advice-cards">{ for cards }</div>
        </section>
    }
}

fn card(lab: &Lab, show: &Show, side: &Side, application: Application) -> Html {
    let from = show.group_spec().settings.apply(ConsumerConfig::default());
    let (to, label) = (side.variant.set.apply(from.clone()), side.variant.label());
    let name = say!("import.advice.name", name = &*label).to_string();
    if let Some(obstacle) = obstacle(&from, &to, application) {
        let why = paragraph(
            "advice-verdict",
            &rollout::why_not(obstacle, application.client()),
        );
        return html! { <section class="panel" aria-label={name}><div><h3>{ label }</h3>{ why }</div></section> };
    }
    let is_newly_static = to.is_static && !from.is_static;
    let change = rollout::Change {
        from,
        to,
        application,
    };
    let all = differences(&show.sides[0].run, &side.run, show.group);
    let part = |title: &str, class, is_gain: bool, always: Vec<Phrase>| {
        let figures: Vec<Html> = all
            .iter()
            .filter(|it| it.is_gain() == is_gain)
            .map(figure)
            .collect();
        let nothing = figures
            .is_empty()
            .then(|| paragraph("muted", &say!("import.advice.nothing")));
        html! {
            <div {class}>
                <h4>{ t(title) }</h4>
                { nothing }
                { super::list("advice-figures", figures) }
                { super::list("import-notes", always.iter().map(phrase)) }
            </div>
        }
    };
    html! {
        <section class="panel" aria-label={name}>
            <div>
                <h3>{ label }</h3>
                <p class="advice-verdict">{ t(verdict(&all, is_newly_static)) }</p>
            </div>
            { part("import.advice.gains", "gains", true, Vec::new()) }
            { part("import.advice.losses", "losses", false, drawbacks(&show.scenario, &change)) }
            { rollout::steps(lab, &change) }
        </section>
    }
}

/// Goes by the time that nobody reads, and then by how much is disturbed.
fn verdict(all: &[Difference], is_newly_static: bool) -> &'static str {
    let gains = |measure| {
        all.iter()
            .find(|it| it.measure == measure)
            .map(Difference::is_gain)
    };
    match (gains(Measure::Unread), gains(Measure::CacheRebuilds)) {
        (Some(true), _) => "import.verdict.better",
        (None, Some(true)) => "import.verdict.calmer",
        (Some(false), Some(true)) if !is_newly_static => "import.verdict.hands-over",
        (Some(false), Some(true)) => "import.verdict.waits",
        _ if all.is_empty() => "import.verdict.same",
        _ => "import.verdict.no-better",
    }
}

fn figure(difference: &Difference) -> Html {
    let write = if difference.measure.is_time() {
        duration
    } else {
        grouped
    };
    html! {
        <>
            <span>{ t(&format!("import.measure.{}", difference.measure.name())) }{ " " }</span>
            <b>{ write(difference.alternative) }</b>
            <span class="muted">{ " " }{ say!("import.advice.instead", n = write(difference.current)).to_string() }</span>
        </>
    }
}
