//! A partition's offsets as a bar.

use rebalance_lab::sim::PartitionFrame;
use ui::svg::{group, rect};
use view::layout::Rect;
use view::runs::{Fate, Scene, WorkDone};
use yew::prelude::*;

/// The tail of the log, in the colours of those who processed it, with a tick at the committed offset.
pub fn offset_bar(scene: &Scene, place: Rect, partition: &PartitionFrame) -> Html {
    let topic = scene.frame.log.topic(partition.partition.topic);
    let half_minute = topic.rate().thousandths() / u64::from(topic.partitions) * 30 / 1000;
    let behind = partition.lag().max(partition.end - partition.processed);
    let window = (behind + behind / 4)
        .max(half_minute)
        .clamp(1, partition.end.max(1));
    let x = |offset: u64| {
        let from_end = partition.end.saturating_sub(offset).min(window);
        place.right() - place.w * from_end as f64 / window as f64
    };
    let mut shapes = vec![rect("track", place, 2.0)];
    for (offsets, fate) in WorkDone::of(scene, partition).0 {
        let class = match fate {
            Fate::Done(by) | Fate::DoneTwice(by) => classes!("solid", scene.side.tone(by).class()),
            Fate::NeverDone => classes!("track"),
        };
        let left = x(offsets.start);
        let part = Rect::new(left, place.y, x(offsets.end) - left, place.h);
        shapes.extend((part.w > 0.0).then(|| rect(class, part, 2.0)));
    }
    // It reaches out only below, since figures stand above the bar.
    let tick = |offset| Rect::new(x(offset) - 2.0, place.y, 2.5, place.h + 4.0);
    shapes.extend((partition.committed).map(|offset| rect("tick", tick(offset), 1.0)));
    group("", shapes)
}
