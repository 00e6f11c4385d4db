//! The coordinator's workings: its state machine, its members under KIP-848, and the list of events.

use rebalance_lab::model::{GroupState, Millis};
use rebalance_lab::sim::Frame;
use ui::svg::{self, explained, group, path, rect, text_in};
use ui::{Download, Later, later, phrase};
use view::Shared;
use view::layout::{Grid, Point, Rect, bold, share_of};
use view::runs::{Scene, Side};
use view::text::{moments, names};
use view::words::format::clock;
use view::words::t;
use wasm_split_helpers::wasm_split;
use yew::prelude::*;

use super::Canvas;
use crate::pictures::{Gesture, Gestures, epochs};

const CLASSIC_STATES: [GroupState; 4] = [
    GroupState::Empty,
    GroupState::PreparingRebalance,
    GroupState::CompletingRebalance,
    GroupState::Stable,
];
const EPOCH_STATES: [GroupState; 4] = [
    GroupState::Empty,
    GroupState::Assigning,
    GroupState::Reconciling,
    GroupState::Stable,
];
const EVENTS_HEIGHT: f64 = 70.0;

/// Under the stage, KIP-848's members need the room.
pub(super) fn has_states(canvas: &Canvas) -> bool {
    let has_room = |place: Rect| place.x > 0.0 || canvas.scene.frame.epochs.is_none();
    canvas.staging.cast.states && canvas.layout.workings.is_some_and(has_room)
}

pub(super) fn draw(canvas: &mut Canvas) -> Html {
    let (scene, cast) = (canvas.scene, canvas.staging.cast);
    let Some(place) = canvas.layout.workings else {
        return Html::default();
    };
    let is_column = place.x > 0.0;
    let listing = (canvas.staging.gestures).filter(|_| cast.offsets && is_column);
    let (mut shapes, mut top) = (Vec::new(), place.y);
    if has_states(canvas) {
        let (pills, bottom) = states(&scene.frame, place, is_column);
        shapes.push(pills);
        top = bottom + 8.0;
    }
    if let Some(epochs) = scene.frame.epochs {
        let kept = listing.map_or(0.0, |_| EVENTS_HEIGHT);
        let room = Rect::new(place.x, top, place.w, place.bottom() - top - kept);
        let (members, height) = epochs::members(scene, epochs, room);
        shapes.push(members);
        top += height;
    }
    canvas.overlay.extend(listing.map(|gestures| {
        let room = Rect::new(place.x - 4.0, top, place.w + 8.0, place.bottom() - top);
        html! { <div class="event-place" style={svg::over(room)}>{ later(Download::Rest, events(scene, gestures)) }</div> }
    }));
    group("", shapes)
}

/// The group's states with the present one lit, and where they end.
fn states(frame: &Frame, place: Rect, is_column: bool) -> (Html, f64) {
    let all = match frame.epochs {
        Some(_) => EPOCH_STATES,
        None => CLASSIC_STATES,
    };
    let has_arrows = is_column && frame.epochs.is_none();
    let (columns, gap) = if has_arrows { (1, 9.0) } else { (2, 5.0) };
    let cell = Rect::new(place.x, place.y, share_of(place.w, columns, gap), 26.0);
    let pills = Grid { cell, gap, columns };
    let pill = |(index, state): (usize, GroupState)| {
        let (place, is_current) = (pills.at(index), state == frame.state);
        let font = if is_current { bold(14.0) } else { 14.0.into() };
        let parts = [
            rect("", place, place.h / 2.0),
            text_in("middle", place.inset(2.0), font, state.name()),
        ];
        let meaning = names::meaning_of_state(state).unwrap_or_default();
        explained(
            meaning,
            [group(
                classes!("state", is_current.then_some("current")),
                parts,
            )],
        )
    };
    let arrow = |index| {
        svg::arrowhead(
            Point::new(place.centre().x, pills.at(index).y - 2.0),
            0.0,
            5.5,
        )
    };
    let arrows = has_arrows.then(|| path("faint", (1..all.len()).map(arrow).collect()));
    let shapes = all.into_iter().enumerate().map(pill).chain(arrows);
    (group("", shapes), pills.at(all.len() - 1).bottom())
}

#[wasm_split(rest, fallible)]
fn events(scene: &Scene, gestures: &Gestures) -> Later {
    let steps = &scene.side.story.steps;
    let past = &steps[..steps.partition_point(|at| *at <= scene.frame.at)];
    let until = past.last().copied().unwrap_or(0);
    Ok(html! { <EventList side={scene.side.clone()} {until} gestures={gestures.clone()} /> })
}

#[derive(PartialEq, Properties)]
struct EventListProps {
    side: Shared<Side>,
    until: Millis,
    gestures: Gestures,
}

/// Newest first in the document and last on the screen, so that it stays scrolled to the end.
#[component]
fn EventList(props: &EventListProps) -> Html {
    let moments = moments::recent(&props.side, props.until, 120);
    let lines = moments
        .iter()
        .rev()
        .filter_map(|moment| Some((moment.at, moment.line(&props.side)?)));
    let items = lines.map(|(at, line)| {
        html! { <li onclick={props.gestures.on(Gesture::PauseAt(at))}><time>{ clock(at, 1) }</time><span>{ phrase(&line) }</span></li> }
    });
    html! { <ol class="events" tabindex="0" aria-label={t("stage-events")}>{ for items }</ol> }
}
