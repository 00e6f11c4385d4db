//! Messages on their way between consumers and the coordinator.

use rebalance_lab::model::{Api, LATENCY, SortedSet};
use rebalance_lab::sim::InFlight;
use ui::svg::{self, group, path, rect, text};
use view::layout::{Point, Rect, bold, ease, text_width};
use view::words::t;
use yew::prelude::*;

use super::Canvas;

/// A few stand for a crowd.
const MOST: usize = 6;

/// Where the states are shown, the first of each kind is named.
pub(super) fn draw(canvas: &Canvas) -> Html {
    let (scene, layout, cast) = (canvas.scene, canvas.layout, canvas.staging.cast);
    let Some(coordinator) = layout.coordinator.filter(|_| !cast.is_compact) else {
        return Html::default();
    };
    let post = match coordinator.x >= layout.body.right() {
        true => Point::new(coordinator.x - 60.0, coordinator.bottom()),
        false => Point::new(coordinator.centre().x, coordinator.bottom() + 12.0),
    };
    let flying = scene.frame.messages.iter().filter(|it| !it.is_routine);
    let flying = flying.clone().step_by(flying.count().div_ceil(MOST).max(1));
    let mut named = SortedSet::new();
    let drawn = flying.filter_map(
        |InFlight {
             message, arrives, ..
         }| {
            let consumers = &scene.frame.consumers;
            let card = (consumers.binary_search_by_key(&message.consumer, |it| it.id)).ok()?;
            let start = layout.cards.at(card).point(0.5, 0.0);
            let start = Point::new(start.x.min(layout.body.right() - 56.0).max(56.0), start.y);
            let (from, to) = match message.is_request {
                true => (start, post),
                false => (post, start),
            };
            let at = from.towards(
                to,
                ease(1.0 - (*arrives as f64 - scene.time) / LATENCY as f64),
            );
            let is_named = cast.states && named.insert((message.api, message.is_request));
            let body = if is_named {
                pill(message.api, at)
            } else {
                envelope(at)
            };
            let tone = scene.side.tone(message.consumer).class();
            let class = classes!("message", tone, (!message.is_request).then_some("answer"));
            Some(group(
                class,
                [path("trail", svg::line(from, at))].into_iter().chain(body),
            ))
        },
    );
    group("", drawn.collect::<Vec<_>>().into_iter().rev())
}

fn pill(api: Api, at: Point) -> [Html; 2] {
    let name = match api {
        Api::ConsumerGroupHeartbeat => t("label-heartbeat"),
        other => other.name(),
    };
    let place = Rect::around(at, text_width(name, bold(13.0)) + 14.0, 24.0);
    [rect("body", place, 12.0), text("middle", at, name)]
}

/// Not round, since a dot is records.
fn envelope(at: Point) -> [Html; 2] {
    let place = Rect::around(at, 22.0, 16.0);
    let fold = place.point(0.5, 0.6);
    let flap = svg::line(place.point(0.18, 0.28), fold) + &svg::line(fold, place.point(0.82, 0.28));
    [rect("body", place, 3.0), path("flap", flap)]
}
