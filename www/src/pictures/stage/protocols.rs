//! Tags that say who speaks which protocol, in a run that has both.

use rebalance_lab::sim::{Activity, ConsumerFrame};
use ui::svg::{explained, group, rect, text};
use view::layout::cards::TAG;
use view::layout::{Point, Rect, bold, text_width};
use view::runs::Scene;
use view::words::t;
use yew::prelude::*;

fn tag(is_new: bool, place: Rect) -> Html {
    let (class, [name, brief], meaning) = match is_new {
        true => (
            "protocol new",
            ["stage-new", "stage-new.brief"],
            "term-KIP-848",
        ),
        false => (
            "protocol",
            ["stage-classic", "stage-classic.brief"],
            "term-classic",
        ),
    };
    let fits = text_width(t(name), bold(13.0)) <= place.w;
    let words = text("middle", place.centre(), t(if fits { name } else { brief }));
    explained(
        t(meaning),
        [group(class, [rect("", place, place.h / 2.0), words])],
    )
}

/// That of its last process: once that has ended, the frame has the settings of the next one.
pub(super) fn of_card(scene: &Scene, consumer: &ConsumerFrame, place: Rect) -> Option<Html> {
    let process = scene
        .side
        .lineage
        .processes(consumer.id, scene.frame.at)
        .last()?;
    let has_left =
        matches!(consumer.activity, Activity::Stopped(_)) && consumer.member_id.is_none();
    (!has_left && !process.config.is_manual())
        .then(|| tag(process.config.uses_consumer_protocol(), place))
}

pub(super) fn room_for_group(scene: &Scene) -> f64 {
    if scene.side.lineage.is_mixed() {
        TAG.w
    } else {
        0.0
    }
}

/// After the group's title.
pub(super) fn of_group(scene: &Scene, title: Rect) -> Option<Html> {
    let place = TAG.moved_by(Point::new(title.right(), title.y));
    (scene.side.lineage.is_mixed()).then(|| tag(scene.frame.epochs.is_some(), place))
}
