//! Messages on their way between consumers and the coordinator.

use rebalance_lab::model::{Api, ConsumerId, GroupState, LATENCY, SortedSet};
use rebalance_lab::sim::InFlight;
use ui::svg::{self, group, path, rect, text};
use view::layout::{Point, Rect, bold, ease, text_width};
use view::words::t;
use yew::prelude::*;

use super::Canvas;

/// A few stand for a crowd.
const MOST: usize = 6;

/// How long before it is sent a routine heartbeat is drawn on its way. Its real flight is too short to see.
const HEARTBEAT_FLIGHT: f64 = 1000.0;

struct Flight {
    consumer: ConsumerId,
    api: Api,
    is_request: bool,
    /// Of its way.
    share: f64,
}

/// Where the states are shown, the first of each kind is named.
pub(super) fn draw(canvas: &Canvas) -> Html {
    let (scene, layout, cast) = (canvas.scene, canvas.layout, canvas.staging.cast);
    let Some(coordinator) = layout.coordinator.filter(|_| !cast.is_compact) else {
        return Html::default();
    };
    let is_column = coordinator.x >= layout.body.right();
    let below_tiles = layout.cards.cell.y - 26.0;
    let post = match is_column {
        true => Point::new(coordinator.x - 60.0, below_tiles),
        false => Point::new(coordinator.centre().x, coordinator.bottom() + 12.0),
    };
    let flights = flights(canvas);
    let mut named = SortedSet::new();
    let drawn = flights.iter().step_by(flights.len().div_ceil(MOST).max(1));
    let drawn = drawn.filter_map(|flight| {
        let consumers = &scene.frame.consumers;
        let card = (consumers.binary_search_by_key(&flight.consumer, |it| it.id)).ok()?;
        let start = layout.card_at(card).point(0.5, 0.0);
        let start = Point::new(start.x.min(layout.body.right() - 56.0).max(56.0), start.y);
        let (from, to) = match flight.is_request {
            true => (start, post),
            false => (post, start),
        };
        let at = from.towards(to, ease(flight.share));
        let is_named = cast.states && named.insert((flight.api, flight.is_request));
        let body = if is_named {
            pill(flight.api, at)
        } else {
            envelope(at)
        };
        let tone = scene.side.tone(flight.consumer).class();
        let class = classes!("message", tone, (!flight.is_request).then_some("answer"));
        Some(group(
            class,
            [path("trail", svg::line(from, at))].into_iter().chain(body),
        ))
    });
    let drawn = Vec::from_iter(drawn);
    let wire = (is_column && !drawn.is_empty()).then(|| wire(post, coordinator));
    group(
        "",
        [wire.unwrap_or_default(), group("", drawn.into_iter().rev())],
    )
}

/// Where the protocol is the subject and nothing else is said, the routine heartbeats are drawn.
fn flights(canvas: &Canvas) -> Vec<Flight> {
    let (scene, cast) = (canvas.scene, canvas.staging.cast);
    let frame = &scene.frame;
    let flying = frame.messages.iter().filter(|it| !it.is_routine);
    let mut flights = Vec::from_iter(flying.map(
        |InFlight {
             message, arrives, ..
         }| Flight {
            consumer: message.consumer,
            api: message.api,
            is_request: message.is_request,
            share: 1.0 - (*arrives as f64 - scene.time) / LATENCY as f64,
        },
    ));
    if flights.is_empty() && cast.states && !cast.offsets && frame.state == GroupState::Stable {
        let connected = frame.consumers.iter().filter(|it| it.is_connected);
        flights.extend(connected.filter_map(|it| {
            let share = 1.0 - (it.next_heartbeat? as f64 - scene.time) / HEARTBEAT_FLIGHT;
            (share > 0.0).then_some(Flight {
                consumer: it.id,
                api: Api::Heartbeat,
                is_request: true,
                share,
            })
        }));
    }
    flights
}

/// It leads around the partitions, to a coordinator that stands beside them.
fn wire(post: Point, coordinator: Rect) -> Html {
    let end = coordinator.point(0.0, 0.5);
    let corners = [
        post,
        Point::new(end.x - 14.0, post.y),
        Point::new(end.x - 14.0, end.y),
        end,
    ];
    let legs = corners.windows(2).map(|leg| svg::line(leg[0], leg[1]));
    group("message wire", [path("trail", legs.collect())])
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
