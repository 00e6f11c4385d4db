//! The coordinator: whom it waits for and how long, in plain words, with Kafka's name for its state.

use rebalance_lab::model::GroupState;
use ui::{Button, Icon, icon, phrase, svg};
use view::layout::{Rect, text_width};
use view::text::waits::{self, Gauge};
use view::text::{names, records};
use view::words::t;
use yew::prelude::*;

use super::{Canvas, workings};
use crate::pictures::{Gesture, Gestures};

pub(super) fn draw(canvas: &mut Canvas) -> Html {
    let (scene, staging) = (canvas.scene, canvas.staging);
    let Some(place) = canvas.layout.coordinator else {
        return Html::default();
    };
    let frame = &scene.frame;
    let counter = match frame.epochs {
        Some(_) => ("epochs-counter", "term-group-epoch"),
        None => ("stage-generation", "term-generation"),
    };
    let counter = (canvas.layout.workings).map(|_| {
        (
            say!(counter.0, n = frame.generation).to_string(),
            t(counter.1),
        )
    });
    let has_count = staging.cast.is_compact && !scene.side.is_crowd;
    let unread = has_count.then(|| records::unread_share(scene)).flatten();
    let is_lost = frame.coordinator_back.is_some();
    let words = html! {
        <Coordinator {unread} {place} {counter} {is_lost} state={(!is_lost && !workings::has_states(canvas)).then_some(frame.state)}
            gauge={staging.cast.waits.then(|| waits::gauge(scene))}
            is_compact={staging.cast.is_compact} is_unfolded={staging.cast.states}
            gestures={staging.gestures.cloned()} />
    };
    canvas.overlay.push(words);
    Html::default()
}

#[derive(PartialEq, Properties)]
struct Props {
    place: Rect,
    /// Unless the state machine shows it.
    state: Option<GroupState>,
    /// The generation or the group epoch, and what that means.
    counter: Option<(String, &'static str)>,
    gauge: Option<Gauge>,
    /// Side by side, this is what differs most.
    unread: Option<String>,
    is_lost: bool,
    is_compact: bool,
    is_unfolded: bool,
    gestures: Option<Gestures>,
}

#[component]
fn Coordinator(props: &Props) -> Html {
    let shape = match props.place.h {
        _ if props.unread.is_some() && props.place.w < 330.0 => "bare brief",
        _ if props.is_compact => "bare",
        90.0.. => "boxed",
        50.0.. => "two-lines",
        _ => "one-line",
    };
    let gauge = props.gauge.as_ref();
    let countdown = gauge.and_then(|gauge| gauge.countdown.as_ref());
    // Its title, its state and the countdown need the rest.
    let then = gauge
        .and_then(|it| it.then)
        .filter(|_| props.place.h >= 150.0);
    let lines = ((props.place.h - 80.0 - then.map_or(0.0, |_| 30.0)) / 17.0).floor();
    let is_wordy = gauge.is_some_and(|it| {
        let is_long =
            countdown.is_some_and(|(left, _)| text_width(left, 16.0) > props.place.w - 6.0);
        is_long || text_width(&it.what.to_string(), 14.0) > lines * (props.place.w - 36.0)
    });
    let unfold = props.gestures.as_ref().map(|gestures| {
        let shape = if props.is_unfolded {
            Icon::Up
        } else {
            Icon::Down
        };
        Button::showing(icon(shape), gestures.on(Gesture::ToggleDetails))
            .repeatable()
            .class("icon quiet")
            .name(t("stage-details"))
            .tip(t("stage-details.tip"))
            .pressed(props.is_unfolded)
            .html()
    });
    let state = (props.state)
        .map(|it| html! { <small data-tip={names::meaning_of_state(it)}>{ it.name() }</small> });
    let counter = (props.counter.clone())
        .map(|(count, meaning)| html! { <small data-tip={meaning}>{ count }</small> });
    html! {
        <div class={classes!("coordinator", shape, countdown.map(|_| "counting"), is_wordy.then_some("wordy"), props.is_lost.then_some("lost"))} style={svg::over(props.place)}>
            if !props.is_compact {
                <b data-tip={t("term-coordinator")}>{ t("stage-coordinator") }</b>
            } else if let Some(unread) = props.unread.clone() {
                <b class="alarm">{ unread }</b>
            }
            <p data-tip={props.is_compact.then(|| t("term-coordinator"))}>
                <span>{ gauge.map(|gauge| phrase(&gauge.what)) }</span>
                if let Some((left, _)) = countdown { { " " }<strong class={classes!((left.len() > 13).then_some("long"))}>{ left.clone() }</strong> }
                if let Some((_, percent @ 1..)) = countdown { <span class="gauge"><i style={format!("width:{percent}%")} /></span> }
                if let Some(then) = then { <small class="muted">{ then }</small> }
            </p>
            if !props.is_compact {
                <div>
                    { state }{ counter }
                </div>
            }
            { unfold }
        </div>
    }
}
