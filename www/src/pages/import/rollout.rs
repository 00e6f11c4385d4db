//! In a card of advice: what a change costs whatever happens, and how to roll it out.

use gloo::utils::window;
use rebalance_lab::import::Dialect;
use rebalance_lab::import::advice::{Step, Task, rollout};
use rebalance_lab::model::{CommitMode, ConsumerConfig, Strategy};
use yew::prelude::*;

use crate::state::{Lab, Show};
use crate::text::format::duration;
use crate::text::{Phrase, t};
use crate::ui::{Choice, button, choices, paragraph};

pub(super) fn chooser(lab: &Lab, dialect: Dialect) -> Html {
    let dialects = Dialect::ALL.iter().map(|&it| Choice {
        label: t(&format!("import.dialect.{}", it.name())).to_owned(),
        tip: "",
        is_chosen: it == dialect,
        choose: lab.on(move |lab| lab.set_view(|view| view.dialect = it)),
    });
    choices("import.dialect", "segments", dialects)
}

pub(super) fn steps(
    lab: &Lab,
    from: &ConsumerConfig,
    to: &ConsumerConfig,
    dialect: Dialect,
) -> Html {
    let steps = rollout(from, to, dialect);
    html! {
        <div>
            if !steps.is_empty() {
                <h4>{ t("import.advice.rollout") }</h4>
                <ol>{ for steps.iter().map(|it| step(lab, it, dialect)) }</ol>
            }
        </div>
    }
}

/// What a change costs whatever happens, so that no one run shows it.
pub(super) fn drawbacks(show: &Show, from: &ConsumerConfig, to: &ConsumerConfig) -> Vec<Phrase> {
    let is_range =
        |it: &ConsumerConfig| matches!(it.strategies[0], Strategy::Range | Strategy::ServerRange);
    let is_server_side = |it: &ConsumerConfig| it.strategies[0].is_server_side();
    let session = if is_server_side(to) {
        ConsumerConfig::default().session_timeout
    } else {
        to.session_timeout
    };
    let is_newly_cooperative = to.is_cooperative() && !from.is_cooperative();
    let is_newly_server_side = is_server_side(to) && !is_server_side(from);
    let drawbacks = [
        (
            is_newly_server_side && from.session_timeout != session,
            "import.drawback.other-session",
        ),
        (
            is_server_side(to) && to.is_static && !(is_server_side(from) && from.is_static),
            "import.drawback.incumbent",
        ),
        (
            is_newly_cooperative && to.commit != CommitMode::Auto,
            "import.drawback.commits",
        ),
        (is_newly_cooperative, "import.drawback.two-rounds"),
        (is_newly_server_side, "import.drawback.broker-decides"),
        (
            is_range(from) && !is_range(to) && show.scenario.topics.len() > 1,
            "import.drawback.joins",
        ),
        (
            is_newly_server_side && is_range(from) && !is_range(to),
            "import.drawback.server-range",
        ),
        (is_range(to) && !is_range(from), "import.drawback.range"),
        (to.is_static && !from.is_static, "import.drawback.static"),
        (
            !is_server_side(to) && to.session_timeout > from.session_timeout,
            "import.drawback.session",
        ),
    ];
    let applying = drawbacks.into_iter().filter(|it| it.0);
    applying
        .map(|(_, key)| {
            say!(
                key,
                session = duration(session),
                own = duration(from.session_timeout)
            )
        })
        .collect()
}

/// A long line wraps to below its own start, so that YAML keeps its shape.
fn line(text: &str) -> Html {
    let indent = text.len() - text.trim_start().len() + 2;
    let words = text
        .split_inclusive(['.', ',', '='])
        .map(|word| html! { <><wbr />{ word.to_owned() }</> });
    html! { <span style={format!("--indent:{indent}ch")}>{ for words }</span> }
}

fn step(lab: &Lab, step: &Step, dialect: Dialect) -> Html {
    let key = format!("import.step.{}", step.task.name());
    let aside = match step.task {
        Task::CheckListener if dialect == Dialect::Librdkafka => {
            say!("import.step.incremental-assign")
        }
        Task::CheckVersions if dialect == Dialect::Librdkafka => {
            say!("import.step.librdkafka-version")
        }
        Task::CheckVersions => say!("import.step.java-version"),
        Task::ChooseIds if dialect.is_spring() => say!("import.step.spring-suffix"),
        _ => Phrase::default(),
    };
    let lines = step.lines.clone();
    let copy = lab.on(move |lab| {
        drop(window().navigator().clipboard().write_text(&lines));
        lab.tell(t("import.advice.copied").to_owned());
    });
    let removed = step
        .remove
        .iter()
        .map(|key| crate::text::fill(&format!("`{key}`"), &[]));
    html! {
        <li>
            { paragraph("", &say!(key).then(aside)) }
            if !step.lines.is_empty() {
                <pre>{ for step.lines.split_inclusive('\n').map(line) }</pre>
                if window().is_secure_context() { { button("import.advice.copy", copy).class("link").html() } }
            }
            if !step.remove.is_empty() { { paragraph("", &say!("import.step.remove", keys = Phrase::list(removed, ""))) } }
        </li>
    }
}
