//! What each side has cost up to the playhead. Where the sides differ, the lowest is marked.

use yew::prelude::*;

use crate::state::Scene;
use crate::text::format::{duration, grouped};
use crate::text::t;
use crate::ui::{div, table};

type Cost = (&'static str, fn(&Scene) -> u64, fn(u64) -> String);

const COSTS: [Cost; 9] = [
    (
        "cost.rebalances",
        |it| it.side.rebalances_by(it.frame.at).len().saturating_sub(1) as u64,
        grouped,
    ),
    ("cost.moves", |it| it.side.moves_by(it.frame.at), grouped),
    (
        "cost.unread",
        |it| it.side.history().unread(it.frame.at),
        duration,
    ),
    ("cost.lag", |it| it.frame.records.max_lag, grouped),
    ("cost.wait", |it| it.frame.records.max_wait, duration),
    ("stat.duplicates", |it| it.frame.records.duplicates, grouped),
    ("stat.skipped", |it| it.frame.records.skipped, grouped),
    ("total.joins", Scene::protocol_requests, grouped),
    ("total.caches", Scene::cache_rebuilds, grouped),
];

/// With `is_upright` there is a row for each cost, which suits a slide; otherwise one for each side.
pub fn costs(scenes: &[Scene], is_upright: bool) -> Html {
    let label = |scene: &Scene| {
        if scenes.len() > 1 {
            scene.side.variant.label()
        } else {
            t("cost.so-far").to_owned()
        }
    };
    let sides = [t("cost.configuration").to_owned()]
        .into_iter()
        .chain(scenes.iter().map(label))
        .map(Html::from)
        .collect();
    let lines: Vec<Vec<Html>> = [sides]
        .into_iter()
        .chain(COSTS.iter().map(|cost| line(cost, scenes)))
        .collect();
    let across = |index: usize| lines.iter().map(|line| line[index].clone()).collect();
    let mut rows = if is_upright {
        lines.clone()
    } else {
        (0..=scenes.len()).map(across).collect()
    };
    div("costs", [table(rows.remove(0), rows)])
}

fn line((key, measure, show): &Cost, scenes: &[Scene]) -> Vec<Html> {
    let values: Vec<u64> = scenes.iter().map(measure).collect();
    let best = show(values.iter().copied().min().unwrap_or(0));
    let shown: Vec<String> = values.into_iter().map(show).collect();
    let differ = shown.iter().any(|it| *it != best);
    let cells = shown.into_iter().map(|it| {
        if differ && it == best {
            html! { <mark>{ it }</mark> }
        } else {
            it.into()
        }
    });
    [html! { <span data-tip={t(&format!("{key}.tip"))}>{ t(key) }</span> }]
        .into_iter()
        .chain(cells)
        .collect()
}
