//! A partition's offsets as a bar.

use rebalance_lab::sim::PartitionFrame;
use ui::svg::{group, rect};
use view::layout::{Point, Rect};
use view::runs::Scene;
use yew::prelude::*;

/// The tail of the log: filled as far as it is processed, with a tick at the committed offset.
pub fn offset_bar(scene: &Scene, place: Rect, partition: &PartitionFrame) -> Html {
    let topic = scene.frame.log.topic(partition.partition.topic);
    let half_minute = topic.rate().thousandths() / u64::from(topic.partitions) * 30 / 1000;
    let behind = partition.lag().max(partition.end - partition.processed);
    let window = (behind + behind / 4)
        .max(half_minute)
        .clamp(1, partition.end.max(1)) as f64;
    let x = |offset: u64| place.right() - place.w * (partition.end - offset) as f64 / window;
    let class = partition
        .owner
        .map_or("", |owner| scene.side.tone(owner).class());
    let tick = partition.committed.map(|offset| {
        rect(
            "tick",
            Rect::around(
                Point::new(x(offset) - 1.0, place.centre().y),
                2.5,
                place.h + 8.0,
            ),
            1.0,
        )
    });
    let done = rect(
        classes!("solid", class),
        Rect {
            w: x(partition.processed) - place.x,
            ..place
        },
        3.0,
    );
    group(
        "",
        [rect("track", place, 3.0), done].into_iter().chain(tick),
    )
}
