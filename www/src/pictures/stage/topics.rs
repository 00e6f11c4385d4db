//! The stage's topics and their partitions, each with its pile.

use std::iter::repeat_n;

use rebalance_lab::model::TopicId;
use rebalance_lab::sim::PartitionFrame;
use ui::svg::{self, group, rect, text, text_in};
use ui::{Icon, button};
use view::layout::stage::Detail;
use view::layout::tiles::{Heap, PIPE, Tile};
use view::layout::{Rect, bold, text_width};
use view::runs::dots::Dot;
use view::runs::{Form, Scene};
use view::text::{QuickAction, records};
use view::words::format::compact;
use view::words::t;
use yew::prelude::*;

use super::{Canvas, dots};
use crate::pictures::{Gesture, Gestures, offset_bar, squares};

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
    let (scene, tile) = (canvas.scene, canvas.layout.tile(place));
    let partition = &scene.frame.partitions[place];
    let id = partition.partition;
    let shape = match canvas.layout.detail {
        Detail::Dots => named(canvas, place, tile),
        _ => squares::square(scene, &scene.census().partitions[place], tile),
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
    let racks = racks(scene, partition).map(|racks| say!("stage-racks", racks = racks));
    offsets.then(racks.unwrap_or_default()).to_string()
}

fn racks(scene: &Scene, partition: &PartitionFrame) -> Option<String> {
    let racks = &scene.frame.log.topic(partition.partition.topic).racks;
    let place = (partition.partition.number as usize).checked_rem(racks.len())?;
    Some(racks[place].join("+"))
}

fn named(canvas: &Canvas, place: usize, whole: Rect) -> Html {
    let (scene, labels) = (canvas.scene, &canvas.scene.side.labels);
    let (partition, lane) = (&scene.frame.partitions[place], &canvas.dots.lanes[place]);
    let tile = canvas.tile_parts(place);
    // Before any consumer has come, nothing is wrong.
    let is_unread = partition.is_wanted && !partition.is_read && !scene.frame.consumers.is_empty();
    let has_pile = scene.census().partitions[place].is_behind;
    let name = labels.in_form(partition.partition, canvas.form);
    let label = text("label middle", tile.label.centre(), name);
    let outlet = Rect::around(whole.point(0.5, 1.0), whole.w - 16.0, 10.0);
    let heap = Heap::new(tile.pile, canvas.staging.show.scale().pile);
    let lost = repeat_n(Dot::Lost, lane.lost.min(heap.room / 2));
    let piled = lost.chain(lane.pile.iter().copied()).take(heap.room);
    let mut pile = piled.enumerate().map(|(index, dot)| (heap.at(index), dot));
    let mut parts = vec![
        rect("tile", whole, 8.0),
        label,
        count(scene, &tile, partition, has_pile, is_unread),
        is_unread
            .then(|| rect("hatched barrier", outlet, 3.0))
            .unwrap_or_default(),
        dots::draw(&scene.side, heap.pitch * 0.78, &mut pile),
    ];
    let beside_pipe = Rect::new(
        whole.centre().x + 8.0,
        whole.y - PIPE * 0.6,
        whole.w / 2.0 - 4.0,
        14.0,
    );
    let is_hot = beside_pipe.w >= 44.0 && records::is_hot(&scene.frame, partition);
    parts.extend(is_hot.then(|| text_in("small alarm", beside_pipe, bold(13.0), t("stage-hot"))));
    if let Some((line, bar)) = tile.offsets.filter(|_| partition.is_wanted) {
        let lag = say!("stage-lag", n = compact(partition.lag())).to_string();
        parts.push(text_in("small middle", line, 13.0, &lag));
        parts.push(offset_bar(scene, bar, partition));
    }
    group(
        classes!(
            "partition",
            is_unread.then_some("stuck"),
            has_pile.then_some("piled")
        ),
        parts,
    )
}

/// What waits in it, or else what is worth knowing of it.
fn count(
    scene: &Scene,
    tile: &Tile,
    partition: &PartitionFrame,
    has_pile: bool,
    is_unread: bool,
) -> Html {
    let only = |words: &str| [words.to_owned(), String::new()];
    let (class, [words, brief]) = match partition {
        it if has_pile => ("count", [records::waiting(it.waiting), compact(it.waiting)]),
        _ if is_unread => ("count", only(t("stage-unread"))),
        it if it.skipped > 0 => ("count alarm", records::lost_in_tile(it.skipped)),
        it if it.duplicates > 0 => ("small", records::repeated_in_tile(it.duplicates)),
        it if !it.is_wanted => ("small", only(t("stage-unsubscribed"))),
        it => ("small", only(&racks(scene, it).unwrap_or_default())),
    };
    let font = if class == "small" {
        13.0.into()
    } else {
        bold(13.0)
    };
    let fits = |words: &&String| text_width(words, font) <= tile.count.w;
    let anchor = if tile.is_count_beside {
        "end"
    } else {
        "middle"
    };
    let fitting = [&words, &brief].into_iter().find(fits);
    text_in(
        classes!(class, anchor),
        tile.count,
        font,
        fitting.map_or("", |it| it),
    )
}
