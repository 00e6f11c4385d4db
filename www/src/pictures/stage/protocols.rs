//! Tags that say who speaks which protocol, in a run that has both.

use rebalance_lab::sim::ConsumerFrame;
use ui::svg::{explained, group, rect, text};
use view::layout::{Point, Rect, bold, text_width};
use view::runs::Scene;
use view::words::t;
use yew::prelude::*;

const HEIGHT: f64 = 17.0;

fn width() -> f64 {
    text_width(t("epochs-name"), bold(13.0)).max(text_width(t("stage-classic"), bold(13.0))) + 12.0
}

fn tag(is_new: bool, centre: Point) -> Html {
    let (class, name, meaning) = match is_new {
        true => ("protocol new", "epochs-name", "term-KIP-848"),
        false => ("protocol", "stage-classic", "term-classic"),
    };
    let pill = rect("", Rect::around(centre, width(), HEIGHT), HEIGHT / 2.0);
    explained(
        t(meaning),
        [group(class, [pill, text("middle", centre, t(name))])],
    )
}

/// On the card's lower edge, where it takes no room from what the card says.
pub(super) fn of_card(scene: &Scene, consumer: &ConsumerFrame, card: Rect) -> Option<Html> {
    let config = &consumer.config;
    let is_told = consumer.activity.is_running() && !config.is_manual();
    (scene.side.lineage.is_mixed() && is_told && card.w >= width()).then(|| {
        let x = (card.w - width() / 2.0 - 10.0).max(card.w / 2.0);
        tag(config.uses_consumer_protocol(), Point::new(x, card.h))
    })
}

pub(super) fn room_for_group(scene: &Scene) -> f64 {
    if scene.side.lineage.is_mixed() {
        width()
    } else {
        0.0
    }
}

/// After the group's title.
pub(super) fn of_group(scene: &Scene, title: Rect) -> Option<Html> {
    let centre = Point::new(title.right() + width() / 2.0, title.centre().y);
    (scene.side.lineage.is_mixed()).then(|| tag(scene.frame.epochs.is_some(), centre))
}
