//! Pods, around their consumers' cards.

use std::rc::Rc;

use rebalance_lab::sim::{Pod, PodPhase};
use ui::svg::{explained, group, placed, rect, text_in};
use view::layout::{Rect, bold, text_width};
use view::text::{QuickAction, pods};
use view::words::t;
use yew::prelude::*;

use super::Canvas;
use super::buttons::CardButtons;

pub(super) fn draw(canvas: &mut Canvas) -> Html {
    let (frame, Some(parts)) = (&canvas.scene.frame, canvas.layout.pod) else {
        return Html::default();
    };
    let mut pods = Vec::new();
    for (place, it) in frame.pods.iter().enumerate() {
        let whole = canvas.layout.cards.at(place);
        pods.push(pod(canvas, it, whole, parts.caption));
        let (id, name) = (it.name.first(), Rc::<str>::from(&*it.name.text));
        let is_running = !matches!(it.phase, PodPhase::Starting | PodPhase::Gone);
        let buttons = canvas.staging.gestures.zip(parts.buttons);
        canvas.overlay.extend(buttons.map(|(gestures, places)| html! {
            <CardButtons {id} {name} corner={whole.point(0.0, 0.0)} {places} gestures={gestures.clone()} {is_running}
                when_down={QuickAction::for_one_that_is_down(frame, id)} is_invited={canvas.staging.invited.is_some_and(|id| it.name.has(id))} />
        }));
    }
    group("", pods)
}

fn pod(canvas: &Canvas, pod: &Pod, whole: Rect, line: Rect) -> Html {
    let captions = pods::captions(canvas.scene, pod);
    let fitting = (captions.iter()).find(|it| text_width(it, bold(13.0)) <= line.w);
    let caption = fitting.map(|it| text_in("small middle", line, bold(13.0), it));
    let phase = match pod.phase {
        PodPhase::Starting => "coming",
        PodPhase::PreStop | PodPhase::Closing => "going",
        PodPhase::Gone => "gone",
        _ if pods::is_new(canvas.scene, pod) == Some(true) => "new",
        _ => "",
    };
    let parts = [
        rect("pod-outline", Rect::new(0.0, 0.0, whole.w, whole.h), 11.0),
        explained(format!("{}. {}", captions[0], t("term-pod")), caption),
    ];
    let class = classes!("pod", "travels", phase);
    placed(pod.name.text.clone(), class, whole.point(0.0, 0.0), parts)
}
