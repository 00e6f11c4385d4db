//! The stage's topics and their partitions.

use rebalance_lab::model::TopicId;
use rebalance_lab::scenario::Action;
use rebalance_lab::sim::PartitionFrame;
use ui::svg::{self, group, rect, text, text_in};
use ui::{Icon, button};
use view::layout::stage::{Block, Detail};
use view::layout::{Point, Rect, bold, text_width};
use view::runs::Scene;
use view::words::Tone;
use view::words::format::compact;
use view::words::t;
use yew::prelude::*;

use super::stage::{Canvas, label_place};
use super::{Gesture, offset_bar};

pub(super) fn draw(canvas: &mut Canvas) -> Html {
    let (scene, layout) = (canvas.scene, canvas.layout);
    let topics: Vec<_> = scene
        .frame
        .partitions
        .chunk_by(|a, b| a.partition.topic == b.partition.topic)
        .collect();
    let mut shapes = Vec::new();
    if let ([block], 2..) = (&layout.blocks[..], topics.len()) {
        let title = say!(
            "stage-topics",
            n = topics.len(),
            partitions = scene.frame.partitions.len()
        );
        shapes.push(text_in(
            "heading",
            block.header,
            bold(15.0),
            &title.to_string(),
        ));
    } else {
        for (block, partitions) in layout.blocks.iter().zip(topics) {
            shapes.push(header(canvas, block, partitions[0].partition.topic));
        }
    }
    let partitions = scene.frame.partitions.iter().enumerate();
    shapes.extend(partitions.map(|(place, it)| tile(canvas, layout.tile(place), it)));
    group("", shapes)
}

fn header(canvas: &mut Canvas, block: &Block, id: TopicId) -> Html {
    let name = &*canvas.scene.frame.log.topic(id).name;
    let shown = canvas
        .scene
        .side
        .labels
        .alias(id)
        .map_or_else(|| name.to_owned(), |alias| format!("{alias}: {name}"));
    let (title, place) = (
        say!("stage-topic", name = &*shown).to_string(),
        block.header,
    );
    let Some(gestures) = canvas.gestures else {
        return text_in("heading", place, bold(15.0), &title);
    };
    let full = text_width(t("action-add-partition"), 14.0) + 30.0;
    let is_roomy = text_width(&title, bold(15.0)) + full + 8.0 <= place.w;
    let width = if is_roomy { full } else { 26.0 };
    let topic = name.to_owned();
    let add = gestures.on(Gesture::Act(Action::AddPartitions { topic, count: 1 }));
    let add = button("action-add-partition", add)
        .repeatable()
        .with_icon(Icon::Plus)
        .class(if is_roomy { "quiet" } else { "quiet bare" });
    let style = svg::over(Rect::new(place.right() - width, place.y - 1.0, width, 26.0));
    canvas.controls.push(
        add.name(say!("action-add-partition-to", topic = name))
            .style(style)
            .html(),
    );
    let room = Rect {
        w: place.w - width - 2.0,
        ..place
    };
    text_in(
        "heading",
        room,
        bold(15.0),
        if text_width(&title, bold(15.0)) <= room.w {
            &title
        } else {
            &shown
        },
    )
}

fn tone_if_read(scene: &Scene, partition: &PartitionFrame) -> Option<Tone> {
    partition
        .owner
        .filter(|_| partition.is_read)
        .map(|owner| scene.side.tone(owner))
}

fn cell_class(tone: Option<Tone>, is_wanted: bool) -> Classes {
    match tone {
        Some(tone) => classes!("solid", tone.class()),
        None => classes!(if is_wanted { "hatched" } else { "track" }),
    }
}

fn tile(canvas: &Canvas, place: Rect, partition: &PartitionFrame) -> Html {
    let (scene, id) = (canvas.scene, partition.partition);
    let owner = partition
        .owner
        .map(|owner| scene.side.run.name(owner).to_string())
        .unwrap_or_default();
    let mut parts = Vec::new();
    if canvas.layout.detail == Detail::Chips {
        let label = label_place(place, scene.side.labels.longest);
        parts.push(rect("tile", place, 8.0));
        parts.push(text(
            if partition.is_wanted {
                "heading middle"
            } else {
                "middle"
            },
            label.centre(),
            scene.side.labels.short(id),
        ));
        parts.extend(if canvas.extras.details {
            offsets(scene, place, label, partition)
        } else {
            Vec::from_iter(note(scene, place, label, partition))
        });
    } else {
        parts.push(rect(
            cell_class(tone_if_read(scene, partition), partition.is_wanted),
            place,
            place.w / 5.0,
        ));
    }
    let committed = partition
        .committed
        .map_or_else(|| say!("word-none"), view::words::phrase);
    let tip = say!(
        "stage-tile",
        name = scene.side.labels.full(id),
        end = partition.end,
        processed = partition.processed,
        committed = committed
    );
    let tip = tip.then(
        racks(scene, partition)
            .map(|it| say!("stage-racks", racks = it))
            .unwrap_or_default(),
    );
    let name = format!("{}-{}", scene.frame.log.topic(id.topic).name, id.number);
    html! { <g data-partition={name} data-owner={owner} data-tip={tip.to_string()}>{ for parts }</g> }
}

/// Why nobody reads it; or else the racks that it has replicas in.
fn note(scene: &Scene, place: Rect, label: Rect, partition: &PartitionFrame) -> Option<Html> {
    let words = match partition {
        it if !it.is_wanted => t("stage-unsubscribed").to_owned(),
        it if !it.is_read => t("stage-unread").to_owned(),
        _ => racks(scene, partition)?,
    };
    let fits = text_width(&words, 13.0) + 8.0 <= place.right() - label.right();
    fits.then(|| {
        text(
            "small end",
            Point::new(place.right() - 8.0, label.centre().y),
            words,
        )
    })
}

fn racks(scene: &Scene, partition: &PartitionFrame) -> Option<String> {
    let racks = &scene.frame.log.topic(partition.partition.topic).racks;
    Some(
        racks
            .get((partition.partition.number as usize).checked_rem(racks.len())?)?
            .join("+"),
    )
}

fn offsets(scene: &Scene, place: Rect, label: Rect, partition: &PartitionFrame) -> Vec<Html> {
    let bar = Rect::new(place.x + 10.0, place.bottom() - 20.0, place.w - 20.0, 11.0);
    let (class, font) = if !partition.is_read && partition.end > partition.processed {
        ("small alarm", bold(13.0))
    } else {
        ("small", 13.0.into())
    };
    let lag = say!("stage-lag", n = compact(partition.lag())).to_string();
    let lag = if place.h > 70.0 {
        let line = Rect::new(bar.x - 2.0, bar.y - 20.0, bar.w + 8.0, 16.0);
        text_in(class, line, font, &lag)
    } else {
        let line = Rect::new(label.right(), label.y, bar.right() - label.right(), label.h);
        text_in(classes!(class, "end"), line, font, &lag)
    };
    if partition.is_wanted {
        vec![lag, offset_bar(scene, bar, partition)]
    } else {
        Vec::new()
    }
}
