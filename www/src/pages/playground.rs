//! One group to act on: the stage, the latest rebalance, and the past.

use ui::{Download, Later, later};
use ui::{Measured, button, div};
use view::runs::Scene;
use view::text::narration;
use view::words::t;
use wasm_split_helpers::wasm_split;
use yew::prelude::*;

use super::{group_choice, sentence};
use crate::browser::Lab;
use crate::panels;
use crate::pictures::crowd::Ranking;
use crate::pictures::{self, Charts, Extras, Gestures, Track, TrackProps};
use crate::state::{Drawer, Message, State, Tab};

/// The height of everything but the stage and the timeline.
const SURROUND: f64 = 228.0;
/// That of the transport bar, and of the edges between it, the stage and the timeline.
const BETWEEN: f64 = 72.0;

pub fn playground(lab: &Lab, state: &State, scene: &Scene, window_height: f64) -> Html {
    let (side, room) = (&scene.side, window_height - SURROUND);
    let (stage_height, past_height) = (
        (room * 0.68).clamp(280.0, 460.0),
        (room * 0.32).clamp(130.0, 200.0),
    );
    let needed = if side.is_crowd {
        0.0
    } else {
        panels::rebalance_height(side.consumer_count())
    };
    let is_tall = needed > stage_height && side.consumer_count() > 8;
    let (stage_height, change_height) = match is_tall {
        true => (
            stage_height,
            needed.max(stage_height + BETWEEN + past_height - 20.0),
        ),
        false => (stage_height.max(needed), stage_height.max(needed)),
    };
    let draw_stage = {
        let (gestures, scene) = (lab.gestures(), scene.clone());
        let extras = Extras {
            details: state.options.has_details,
            coordinator: true,
            waits: true,
        };
        move |width| pictures::stage(&scene, width, stage_height, extras, Some(&gestures))
    };
    let groups: Vec<Scene> = state
        .show
        .groups
        .iter()
        .map(|side| state.scene(side).still())
        .collect();
    let controls = [
        panels::transport(lab, state),
        panels::clock_readout(lab, state),
        panels::tabs(lab, state.options.tab, Tab::ALL),
    ];
    html! {
        <main class={classes!("playground", side.is_crowd.then_some("crowded"), is_tall.then_some("tall"))}>
            { toolbar(lab, state, scene) }
            <Sentence scene={scene.still()} is_paused={!state.player.is_playing} />
            { panels::finder(lab, scene) }
            <section class="panel stage" aria-label={t("picture-stage")}><Measured draw={Callback::from(draw_stage)} /></section>
            { panels::rebalance(lab, &state.show, scene, change_height) }
            { div("transport", controls) }
            <section class="panel past" aria-label={t("play-time")}>
                { past(lab, state, scene, past_height) }
            </section>
            if !groups.is_empty() { { later(Download::Rest, group_costs(groups)) } }
        </main>
    }
}

#[derive(PartialEq, Properties)]
struct SentenceProps {
    scene: Scene,
    is_paused: bool,
}

#[component]
fn Sentence(props: &SentenceProps) -> Html {
    sentence(&narration::sentence(&props.scene, props.is_paused))
}

#[wasm_split(rest, fallible)]
fn group_costs(groups: Vec<Scene>) -> Later {
    Ok(html! { <GroupCosts {groups} /> })
}

#[derive(PartialEq, Properties)]
struct GroupCostsProps {
    groups: Vec<Scene>,
}

#[component]
fn GroupCosts(GroupCostsProps { groups }: &GroupCostsProps) -> Html {
    html! { <section class="panel groups" aria-label={t("cost-title")}><h2>{ t("cost-by-group") }</h2>{ panels::group_costs(groups) }</section> }
}

fn toolbar(lab: &Lab, state: &State, scene: &Scene) -> Html {
    // A deploy can change the strategy, and then the vote says which is in use.
    let is_redeployed = state
        .show
        .scenario
        .events
        .iter()
        .any(|event| event.action.set().is_some_and(|set| !set.is_empty()));
    let current = scene
        .frame
        .strategy
        .filter(|_| is_redeployed)
        .unwrap_or(state.show.strategy());
    let open = |key, drawer| button(key, lab.on(Message::Toggle(drawer))).html();
    let details = button(with_tip!("stage-details"), lab.on(Message::ToggleDetails));
    let buttons = [
        panels::add_consumer(lab, scene),
        open(with_tip!("drawer-actions"), Drawer::Actions),
        open(with_tip!("drawer-settings"), Drawer::Settings),
        details
            .repeatable()
            .pressed(state.options.has_details)
            .html(),
    ];
    div(
        "toolbar",
        [
            div(
                "row wrap",
                [
                    panels::strategy_choice(lab, &state.assignors, current),
                    group_choice(lab, state),
                ],
            ),
            div(
                "row wrap",
                panels::history_buttons(lab, state)
                    .into_iter()
                    .chain(buttons),
            ),
        ],
    )
}

fn past(lab: &Lab, state: &State, scene: &Scene, height: f64) -> Html {
    let (gestures, show, scene) = (lab.gestures(), state.show.clone(), scene.clone());
    let tab = state.options.tab;
    let height = if tab == Tab::Charts {
        height.max(210.0)
    } else {
        height
    };
    let draw = move |width| {
        let track = Track {
            show: &show,
            scene: &scene,
            width,
            height,
            is_framed: true,
            gestures: Some(&gestures),
        };
        match tab {
            Tab::Reads => pictures::who_reads(track),
            Tab::Charts => later(Download::Rest, charts(track, &gestures)),
            Tab::Offsets => later(Download::Rest, offsets(&scene, &gestures)),
            Tab::Messages => {
                html! { <Messages ..Track { scene: &scene.still(), ..track }.props() /> }
            }
        }
    };
    html! { <Measured draw={Callback::from(draw)} /> }
}

#[wasm_split(rest, fallible)]
fn charts(track: Track<'_>, gestures: &Gestures) -> Later {
    if !track.scene.side.is_crowd || track.width <= 1000.0 {
        return Ok(html! { <Charts ..track.props() /> });
    }
    let width = track.width - 360.0;
    Ok(html! {
        <div class="charted">
            <Charts ..Track { width, ..track }.props() />
            <Ranking gestures={gestures.clone()} scene={track.scene.still()} is_brief=true />
        </div>
    })
}

#[wasm_split(rest, fallible)]
fn offsets(scene: &Scene, gestures: &Gestures) -> Later {
    Ok(html! { <panels::Offsets gestures={gestures.clone()} scene={scene.still()} /> })
}

#[component]
fn Messages(props: &TrackProps) -> Html {
    let track = props.track();
    html! { <>{ pictures::sequence(Track { height: track.height - 22.0, ..track }) }{ panels::resources(track.scene) }</> }
}
