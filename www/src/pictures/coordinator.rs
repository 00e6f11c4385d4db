//! The stage's coordinator: its state, what it waits for, and the list of events.

use rebalance_lab::model::{GroupState, Millis};
use rebalance_lab::sim::Frame;
use ui::phrase;
use ui::svg::{self, explained, group, path, rect, text, text_in};
use view::Shared;
use view::layout::{Point, Rect, bold, share_of, text_width};
use view::runs::Side;
use view::text::waits::{self, Gauge};
use view::text::{moments, names};
use view::words::format::clock;
use view::words::t;
use yew::prelude::*;

use super::epochs;
use super::stage::Canvas;
use super::{Gesture, Gestures};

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
const WAIT_HEIGHT: f64 = 32.0;
const EVENTS_HEIGHT: f64 = 70.0;

/// Where messages arrive and leave.
pub(super) fn post(canvas: &Canvas) -> Point {
    let place = canvas.layout.coordinator;
    if canvas.layout.is_coordinator_beside {
        // Under KIP-848 a message's label must stay clear of the members' table.
        let clearance = if canvas.scene.frame.epochs.is_some() {
            62.0
        } else {
            30.0
        };
        Point::new(place.x - clearance, place.y + 96.0)
    } else {
        place.point(0.5, 0.15)
    }
}

pub(super) fn draw(canvas: &mut Canvas) -> Html {
    if !canvas.extras.coordinator {
        return Html::default();
    }
    let (frame, place, is_beside) = (
        &canvas.scene.frame,
        canvas.layout.coordinator,
        canvas.layout.is_coordinator_beside,
    );
    let mut waits = if canvas.extras.waits {
        waits::of(canvas.scene)
    } else {
        Vec::new()
    };
    waits.truncate(if is_beside && frame.epochs.is_none() {
        2
    } else {
        1
    });
    let (states, mut top) = states(frame, place, is_beside);
    let mut shapes = vec![
        heading(frame, place, lone_state(frame, place, is_beside)),
        states,
    ];
    if let Some(epochs) = frame.epochs {
        let has_events = canvas.extras.details && is_beside && canvas.gestures.is_some();
        let kept = if has_events { EVENTS_HEIGHT } else { 0.0 }
            + if is_beside || !waits.is_empty() {
                WAIT_HEIGHT
            } else {
                0.0
            };
        let room = Rect::new(place.x, top - 4.0, place.w, place.bottom() - top - kept);
        let (members, height) = epochs::members(canvas.scene, epochs, room);
        shapes.push(members);
        top += height;
    }
    for wait in &waits {
        shapes.push(countdown(
            &wait.gauge(canvas.scene),
            Rect::new(place.x, top, place.w, WAIT_HEIGHT),
        ));
        top += WAIT_HEIGHT;
    }
    if is_beside {
        let x = place.x - 16.0;
        shapes.push(path(
            "rule",
            svg::line(Point::new(x, place.y + 4.0), Point::new(x, place.bottom())),
        ));
    }
    if let Some(gestures) = canvas
        .gestures
        .filter(|_| canvas.extras.details && is_beside)
    {
        let (side, steps) = (canvas.scene.side.clone(), &canvas.scene.side.story.steps);
        let until = steps[..steps.partition_point(|at| *at <= frame.at)]
            .last()
            .copied()
            .unwrap_or(0);
        let style = svg::over(Rect::new(
            place.x - 4.0,
            top,
            place.w + 8.0,
            place.bottom() - top,
        ));
        canvas
            .controls
            .push(html! { <EventList {side} {until} {style} gestures={gestures.clone()} /> });
    }
    group("", shapes)
}

fn heading(frame: &Frame, place: Rect, state: Option<Rect>) -> Html {
    let (counter, term) = match frame.epochs {
        Some(_) => ("epochs-counter", "term-group-epoch"),
        None => ("stage-generation", "term-generation"),
    };
    let count = say!(counter, n = frame.generation).to_string();
    let line = Rect { h: 24.0, ..place };
    let (name, figure) = match state {
        Some(pill) => line.either_side_of(pill, 4.0),
        None => line.shared_by(
            text_width(t("stage-coordinator"), bold(15.0)),
            text_width(&count, 13.0),
            8.0,
        ),
    };
    group(
        "",
        [
            explained(
                t("term-coordinator"),
                [text_in("heading", name, bold(15.0), t("stage-coordinator"))],
            ),
            explained(t(term), [text_in("small end", figure, 13.0, &count)]),
        ],
    )
}

/// Under the stage, KIP-848's members need the room, so only the present state shows, in the heading.
fn lone_state(frame: &Frame, place: Rect, is_beside: bool) -> Option<Rect> {
    let centre = Point::new(place.centre().x - 4.0, place.y + 12.0);
    (frame.epochs.is_some() && !is_beside).then(|| Rect::around(centre, 100.0, 24.0))
}

/// The group's states with the present one lit, and where the room below them starts.
fn states(frame: &Frame, place: Rect, is_beside: bool) -> (Html, f64) {
    let draw = |state: GroupState, pill: Rect| {
        let class = classes!("state", (state == frame.state).then_some("current"));
        let font = if state == frame.state {
            bold(14.0)
        } else {
            14.0.into()
        };
        let parts = [
            rect("", pill, pill.h / 2.0),
            text_in("middle", pill.inset(2.0), font, state.name()),
        ];
        explained(
            names::meaning_of_state(state).unwrap_or_default(),
            [group(class, parts)],
        )
    };
    if let Some(pill) = lone_state(frame, place, is_beside) {
        return (draw(frame.state, pill), place.y + 30.0);
    }
    let is_column = is_beside && frame.epochs.is_none();
    let half = share_of(place.w, 2, 6.0);
    let pill = |index: usize| match is_column {
        true => Rect::new(place.x, place.y + 30.0 + index as f64 * 37.0, place.w, 28.0),
        false => Rect::new(
            place.x + (index % 2) as f64 * (half + 6.0),
            place.y + 28.0 + (index / 2) as f64 * 31.0,
            half,
            26.0,
        ),
    };
    let all = if frame.epochs.is_some() {
        EPOCH_STATES
    } else {
        CLASSIC_STATES
    };
    let arrow = |index| svg::arrowhead(Point::new(place.centre().x, pill(index).y - 2.0), 0.0, 5.5);
    let arrows = is_column.then(|| path("faint", (1..all.len()).map(arrow).collect()));
    let pills = all
        .into_iter()
        .enumerate()
        .map(|(index, state)| draw(state, pill(index)));
    (
        group("", pills.chain(arrows)),
        pill(all.len() - 1).bottom() + if is_beside { 12.0 } else { 8.0 },
    )
}

fn countdown(wait: &Gauge, place: Rect) -> Html {
    let line = Rect::new(
        place.x,
        place.y,
        place.w - text_width(&wait.left, 13.0) - 4.0,
        18.0,
    );
    let bar = Rect::new(place.x, place.y + 20.0, place.w, 5.0);
    let parts = [
        text_in("small strong", line, 13.0, &wait.what),
        text(
            "small end figures",
            Point::new(place.right(), line.centre().y),
            wait.left.clone(),
        ),
        rect("track", bar, 2.5),
        rect(
            "tick",
            Rect {
                w: bar.w * wait.share,
                ..bar
            },
            2.5,
        ),
    ];
    group("", parts)
}

#[derive(PartialEq, Properties)]
struct EventListProps {
    side: Shared<Side>,
    until: Millis,
    style: String,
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
    html! { <ol class="events" style={props.style.clone()} tabindex="0" aria-label={t("stage-events")}>{ for items }</ol> }
}
