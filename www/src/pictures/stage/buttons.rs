//! The buttons on a consumer's card.

use std::rc::Rc;

use rebalance_lab::model::ConsumerId;
use ui::{Button, Icon, button, icon, svg};
use view::layout::cards::Buttons;
use view::layout::{Point, Rect};
use view::text::QuickAction;
use view::words::t;
use yew::prelude::*;

use crate::pictures::{Gesture, Gestures};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub id: ConsumerId,
    pub name: Rc<str>,
    pub is_running: bool,
    pub when_down: Option<QuickAction>,
    pub is_invited: bool,
    pub corner: Point,
    pub places: Buttons,
    pub gestures: Gestures,
}

#[component]
pub(super) fn CardButtons(props: &Props) -> Html {
    let (name, places) = (&*props.name, props.places);
    let act = |action: QuickAction, class, place: Rect| {
        let size = if place.h < 28.0 || place.w < 44.0 {
            13.0
        } else {
            14.0
        };
        button(
            action.label(),
            props.gestures.on(Gesture::Act(action.on(name))),
        )
        .class(class)
        .name(action.named(name))
        .fitted_over(place.moved_by(props.corner), size, action.label().text())
        .html()
    };
    // Restart takes the place of Kill, and so keeps the focus.
    let (first, second) = match (props.is_running, props.is_invited) {
        (false, _) => {
            let only = props.when_down.map(|it| act(it, "snug", places.restart));
            (only.unwrap_or_default(), Html::default())
        }
        (true, is_invited) => {
            let class = if is_invited {
                "snug invited"
            } else {
                "snug danger"
            };
            (
                act(QuickAction::Kill, class, places.kill),
                act(QuickAction::Stop, "snug", places.stop),
            )
        }
    };
    let (content, class) = match places.is_inspect_shown {
        true => (icon(Icon::More), "snug quiet"),
        false => (Html::default(), "invisible"),
    };
    let inspect = Button::showing(content, props.gestures.on(Gesture::Inspect(props.id)))
        .class(class)
        .name(say!("action-inspect", who = name))
        .tip(t("action-inspect.tip"))
        .style(svg::over(places.inspect.moved_by(props.corner)));
    html! { <div class="controls">{ for [first, second, inspect.html()] }</div> }
}
