//! The stage: who holds what, and what is on its way.

use rebalance_lab::model::{Api, LATENCY, Partition, SortedMap};
use rebalance_lab::sim::{InFlight, PartitionFrame};
use ui::in_order;
use ui::svg::{self, group, path, placed, rect, text};
use ui::{Download, later};
use view::layout::stage::{CHIP_HEIGHT, Detail, Spec, Stage};
use view::layout::{Point, Rect, bold, chip_width, ease, text_width};
use view::runs::Scene;
use view::words::t;
use yew::prelude::*;

use super::Gestures;
use super::crowd;
use super::{cards, coordinator, topics};

/// What a stage has besides its topics and consumers.
#[derive(Clone, Copy)]
pub struct Extras {
    /// Offset bars, and the event list.
    pub details: bool,
    pub coordinator: bool,
    /// The coordinator's countdowns, which would answer a lesson's question.
    pub waits: bool,
}

/// What each part of the stage is drawn from, and into.
pub(super) struct Canvas<'a> {
    pub scene: &'a Scene,
    pub layout: &'a Stage,
    /// Without it there are no buttons.
    pub gestures: Option<&'a Gestures>,
    pub extras: Extras,
    pub controls: Vec<Html>,
}

pub fn stage(
    scene: &Scene,
    width: f64,
    height: f64,
    extras: Extras,
    gestures: Option<&Gestures>,
) -> Html {
    let frame = &scene.frame;
    let topics = frame
        .partitions
        .chunk_by(|a, b| a.partition.topic == b.partition.topic);
    let layout = &Stage::new(&Spec {
        width,
        height,
        topics: topics.map(<[_]>::len).collect(),
        consumers: frame.consumers.len(),
        most_held: scene.side.most_held,
        label_length: scene.side.labels.longest,
        has_offsets: extras.details,
        has_coordinator: extras.coordinator,
        has_buttons: gestures.is_some(),
        is_crowd: scene.side.is_crowd,
        has_epochs: frame.epochs.is_some(),
    });
    let canvas = &mut Canvas {
        scene,
        layout,
        gestures,
        extras,
        controls: Vec::new(),
    };
    if layout.detail == Detail::Crowd {
        return with_crowd(canvas, width);
    }
    let (mut shapes, mut controls) = (vec![group("", links(canvas))], Vec::new());
    for draw in [topics::draw, cards::draw, coordinator::draw] {
        shapes.push(draw(canvas));
        controls.push(in_order(canvas.controls.drain(..)));
    }
    shapes.extend([group("", chips(canvas)), group("", messages(canvas))]);
    svg::picture(
        width,
        layout.height,
        t("picture-stage").to_owned(),
        shapes,
        controls,
    )
}

/// The coordinator and the messages, over the crowd's own picture.
fn with_crowd(canvas: &mut Canvas, width: f64) -> Html {
    let shapes = vec![coordinator::draw(canvas), group("", messages(canvas))];
    let (label, controls) = (
        t("stage-coordinator").to_owned(),
        canvas.controls.split_off(0),
    );
    html! {
        <div class="layers">
            { later(Download::Rest, crowd::stage(canvas.scene, canvas.layout.body, canvas.gestures)) }
            { svg::picture(width, canvas.layout.height, label, shapes, controls) }
        </div>
    }
}

/// Where a partition's chip is in its owner's card.
fn held_place(canvas: &Canvas, partition: &PartitionFrame) -> Option<Rect> {
    let consumers = &canvas.scene.frame.consumers;
    let card = consumers
        .binary_search_by_key(&partition.owner?, |it| it.id)
        .ok()?;
    canvas.layout.chip(
        card,
        consumers[card]
            .owned
            .binary_search(&partition.partition)
            .ok()?,
    )
}

fn key(partition: Partition) -> String {
    format!("{}-{}", partition.topic.0, partition.number)
}

fn links(canvas: &Canvas) -> Vec<Html> {
    let (scene, layout) = (canvas.scene, canvas.layout);
    let links = scene.frame.partitions.iter().enumerate().filter(|_| layout.has_links).filter_map(|(place, it)| { let (owner, chip) = (it.owner?, held_place(canvas, it)?);
        let outline = svg::curve(layout.tile(place).point(0.5, 1.0), Point::new(chip.centre().x, layout.cards.cell.y), true);
        let class = classes!("link", scene.side.tone(owner).class(), (!it.is_read).then_some("paused"));
        Some(html! { <g key={format!("{} {}", key(it.partition), owner.0)}>{ path(class, outline) }</g> })
    });
    links.collect()
}

/// One chip for each partition, in its owner's card or else at home on its tile.
fn chips(canvas: &Canvas) -> Vec<Html> {
    let (scene, layout) = (canvas.scene, canvas.layout);
    let Some(grid) = layout.chips else {
        return Vec::new();
    };
    let is_labelled = layout.detail == Detail::Chips;
    let shape = Rect::around(Point::default(), grid.cell.w, grid.cell.h);
    let wanted = scene
        .frame
        .partitions
        .iter()
        .enumerate()
        .filter(|(_, it)| it.is_wanted);
    let chips = wanted.map(|(place, it)| {
        let (tile, held) = (layout.tile(place), held_place(canvas, it));
        let home = if is_labelled {
            label_place(tile, scene.side.labels.longest)
        } else {
            tile
        };
        let look = match (it.owner, held) {
            (Some(owner), Some(_)) => classes!(
                scene.side.tone(owner).class(),
                (!it.is_read).then_some("unread")
            ),
            _ if is_labelled => classes!("unread"),
            _ => classes!("gone"),
        };
        let label = is_labelled.then(|| {
            text(
                "middle",
                Point::default(),
                scene.side.labels.short(it.partition),
            )
        });
        let parts = [rect("", shape, if is_labelled { 7.0 } else { 3.0 })]
            .into_iter()
            .chain(label);
        placed(
            key(it.partition),
            classes!("chip", "travels", look),
            held.unwrap_or(home).centre(),
            parts,
        )
    });
    chips.collect()
}

/// Where a tile has its name, and so where its chip comes home to.
pub(super) fn label_place(tile: Rect, label_length: usize) -> Rect {
    let width = chip_width(label_length);
    Rect::new(
        tile.x + ((tile.w - width) / 2.0).min(6.0),
        tile.y + 6.0,
        width,
        CHIP_HEIGHT,
    )
}

/// Of many messages of one kind, only the first is labelled.
fn messages(canvas: &Canvas) -> Vec<Html> {
    let (scene, layout) = (canvas.scene, canvas.layout);
    let post = coordinator::post(canvas);
    let mut seen: SortedMap<(Api, bool), usize> = SortedMap::new();
    let flying = scene
        .frame
        .messages
        .iter()
        .filter(|it| !it.is_routine && canvas.extras.coordinator);
    // A few stand for a crowd.
    let flying = flying.clone().step_by(flying.count().div_ceil(6).max(1));
    let drawn = flying.filter_map(
        |InFlight {
             message, arrives, ..
         }| {
            let card = scene
                .frame
                .consumers
                .binary_search_by_key(&message.consumer, |it| it.id)
                .ok()?;
            let mut start = layout.cards.at(card).point(0.5, 0.0);
            if !layout.is_coordinator_beside {
                // Under every card, clear of their buttons, and with room for a label.
                start.y = layout.body.bottom() + 8.0;
                start.x = start.x.min(layout.body.right() - 56.0).max(56.0);
            }
            let (from, to) = if message.is_request {
                (start, post)
            } else {
                (post, start)
            };
            let at = from.towards(
                to,
                ease(1.0 - (*arrives as f64 - scene.time) / LATENCY as f64),
            );
            let count = seen.get_or_default((message.api, message.is_request));
            let rank = *count;
            *count += 1;
            let class = classes!(
                "message",
                scene.side.tone(message.consumer).class(),
                (!message.is_request).then_some("answer")
            );
            let name = match message.api {
                Api::ConsumerGroupHeartbeat => t("label-heartbeat"),
                other => other.name(),
            };
            let body = match name {
                _ if rank > 0 => vec![path("body", svg::circle(at, 7.0))],
                name => vec![
                    rect(
                        "body",
                        Rect::around(at, text_width(name, bold(13.0)) + 14.0, 24.0),
                        12.0,
                    ),
                    text("middle", at, name),
                ],
            };
            let trail = path("trail", svg::line(from, at));
            Some(group(class, [trail].into_iter().chain(body)))
        },
    );
    drawn.collect::<Vec<_>>().into_iter().rev().collect()
}
