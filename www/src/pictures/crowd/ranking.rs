//! A crowd's consumers in a table, those that most need a look first.

use ui::{Button, column_heading, div, paragraph, table};
use view::runs::{Scene, Subject};
use view::words::Label;
use view::words::format::{duration, grouped};
use yew::prelude::*;

use super::signs::{Sign, swatch};
use crate::pictures::{Gesture, Gestures};

const COLUMNS: [Label; 7] = [
    Label::plain("crowd-consumer"),
    Label::plain("crowd-state"),
    Label::plain("crowd-held"),
    with_tip!("offsets-lag"),
    with_tip!("crowd-wait"),
    with_tip!("cost-duplicates"),
    with_tip!("cost-skipped"),
];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub gestures: Gestures,
    pub scene: Scene,
    /// A few rows and columns, to stand beside the charts.
    #[prop_or_default]
    pub is_brief: bool,
}

#[component]
pub fn Ranking(
    Props {
        gestures,
        scene,
        is_brief,
    }: &Props,
) -> Html {
    let (census, (most, columns)) = (
        scene.census(),
        if *is_brief {
            (6, 4)
        } else {
            (50, COLUMNS.len())
        },
    );
    let row = |place: usize| {
        let (load, side) = (census.loads[place], scene.side.clone());
        let (id, standing) = (scene.frame.consumers[place].id, load.standing);
        let name = side.brief_name(id).into();
        let follow = gestures.on(Gesture::Follow(Some(Subject::Consumer(id))));
        let cells = [
            Button::showing(name, follow).class("link").html(),
            html! { <>{ standing.word() }{ swatch(Sign::Mark(standing)) }</> },
            grouped(load.held as u64).into(),
            grouped(load.lag).into(),
            duration(load.wait).into(),
            grouped(load.duplicates).into(),
            grouped(load.skipped).into(),
        ];
        cells[..columns].to_vec()
    };
    let head = |label: &Label| column_heading(*label);
    // The followed consumer leads a brief table, wherever it ranks.
    let followed = scene
        .followed
        .and_then(|it| scene.place(scene.consumer_of(it)?));
    let ranked = followed
        .into_iter()
        .chain(census.ranking().filter(|it| Some(*it) != followed));
    let note = match census.loads.len() {
        _ if *is_brief => Html::default(),
        all if all > most => paragraph("help", &say!("crowd-ranked", n = most, all = all)),
        _ => paragraph("help", &say!("crowd-chosen")),
    };
    div(
        "ranking",
        [
            table(
                COLUMNS[..columns].iter().map(head),
                ranked.take(most).map(row),
            ),
            note,
        ],
    )
}
