//! The stage's topics: their names, their buttons, and what scripts can read of each partition.

use rebalance_lab::model::TopicId;
use rebalance_lab::sim::PartitionFrame;
use ui::svg::{self, group, text_in};
use ui::{Icon, button};
use view::layout::stage::Detail;
use view::layout::{Rect, bold, text_width};
use view::runs::{Form, Scene};
use view::text::{QuickAction, records};
use view::words::t;
use yew::prelude::*;

use super::{Canvas, tile};
use crate::pictures::{Gesture, Gestures, squares};

pub(super) fn draw(canvas: &mut Canvas) -> Html {
    let (scene, layout) = (canvas.scene, canvas.layout);
    let partitions = &scene.frame.partitions;
    let topics = partitions.chunk_by(|a, b| a.partition.topic == b.partition.topic);
    let (count, headers) = (
        topics.clone().count(),
        layout.blocks.iter().map(|it| it.header),
    );
    let mut shapes = Vec::new();
    for (place, topic) in headers.flatten().zip(topics) {
        shapes.push(if layout.blocks.len() < count {
            let title = say!("stage-topics", n = count, partitions = partitions.len());
            text_in("heading", place, bold(15.0), &title.to_string())
        } else {
            header(canvas, place, topic)
        });
    }
    shapes.extend((0..partitions.len()).map(|place| partition(canvas, place)));
    group("", shapes)
}

fn header(canvas: &mut Canvas, place: Rect, partitions: &[PartitionFrame]) -> Html {
    let (scene, id) = (canvas.scene, partitions[0].partition.topic);
    let name = topic_name(canvas, id);
    let title = say!("stage-topic", name = &*name).to_string();
    let mut room = place;
    if let Some(gestures) = canvas.staging.gestures {
        let full = text_width(t("action-add-partition"), 14.0) + 30.0;
        let is_roomy = text_width(&title, bold(15.0)) + full + 8.0 <= place.w;
        let width = if is_roomy { full } else { 24.0 };
        let place = Rect::new(place.right() - width, place.y - 1.0, width, 24.0);
        let topic = scene.frame.log.topic(id).name.to_string();
        room.w -= width + 2.0;
        canvas.overlay.push(
            html! { <AddPartition {topic} {place} {is_roomy} gestures={gestures.clone()} /> },
        );
    }
    let used = text_width(&title, bold(15.0));
    // Squares have no room for a count of their own.
    let states = scene
        .census()
        .partitions
        .iter()
        .filter(|_| canvas.layout.detail == Detail::Squares);
    let piles = states.filter(|it| it.partition.topic == id && it.is_behind);
    let waiting = Some(piles.map(|it| it.waiting).sum()).filter(|count| *count > 0);
    let rest = Rect::new(room.x + used + 12.0, room.y, room.w - used - 12.0, room.h);
    let count = waiting
        .map(records::waiting)
        .filter(|words| text_width(words, bold(14.0)) <= rest.w);
    let heading = text_in(
        "heading",
        room,
        bold(15.0),
        if used <= room.w { &title } else { &name },
    );
    group(
        "",
        [heading]
            .into_iter()
            .chain(count.map(|words| text_in("alarm", rest, bold(14.0), &words))),
    )
}

/// With what its partitions call it, if that is no part of its name.
fn topic_name(canvas: &Canvas, id: TopicId) -> String {
    let name = &canvas.scene.frame.log.topic(id).name;
    let alias = canvas
        .scene
        .side
        .labels
        .alias(id)
        .filter(|_| canvas.form == Form::Short);
    alias.map_or_else(|| name.to_string(), |alias| format!("{alias}: {name}"))
}

#[derive(PartialEq, Properties)]
struct AddProps {
    topic: String,
    place: Rect,
    is_roomy: bool,
    gestures: Gestures,
}

#[component]
fn AddPartition(props: &AddProps) -> Html {
    let action = QuickAction::AddPartition;
    button(
        action.label(),
        props.gestures.on(Gesture::Act(action.on(&props.topic))),
    )
    .repeatable()
    .with_icon(Icon::Plus)
    .class(if props.is_roomy {
        "quiet"
    } else {
        "quiet bare"
    })
    .name(action.named(&props.topic))
    .style(svg::over(props.place))
    .html()
}

fn partition(canvas: &Canvas, place: usize) -> Html {
    let scene = canvas.scene;
    let partition = &scene.frame.partitions[place];
    let id = partition.partition;
    let shape = match canvas.layout.detail {
        Detail::Dots => tile::draw(canvas, place),
        _ => squares::square(
            scene,
            &scene.census().partitions[place],
            canvas.layout.tile(place),
        ),
    };
    let name = format!("{}-{}", scene.frame.log.topic(id.topic).name, id.number);
    let owner = partition
        .owner
        .map(|owner| scene.side.run.name(owner).to_string());
    html! {
        <g data-partition={name} data-owner={owner.unwrap_or_default()}
            data-waiting={partition.waiting.to_string()} data-tip={tip(scene, partition)}>{ shape }</g>
    }
}

fn tip(scene: &Scene, partition: &PartitionFrame) -> String {
    let committed = (partition.committed).map_or_else(|| say!("word-none"), view::words::phrase);
    let offsets = say!(
        "stage-tile",
        name = scene.side.labels.full(partition.partition),
        end = partition.end,
        processed = partition.processed,
        committed = committed
    );
    let racks = tile::racks(scene, partition).map(|racks| say!("stage-racks", racks = racks));
    offsets.then(racks.unwrap_or_default()).to_string()
}
