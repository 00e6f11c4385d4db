//! Pods, around their consumers' cards.

use rebalance_lab::sim::{Pod, PodPhase};
use ui::svg::{explained, group, placed, rect, text_in};
use view::layout::stage::CAPTION;
use view::layout::{Rect, bold, text_width};
use view::text::pods;
use view::words::t;
use yew::prelude::*;

use super::Canvas;

pub(super) fn draw(canvas: &Canvas) -> Html {
    let pods = canvas.scene.frame.pods.iter().enumerate();
    group("", pods.map(|(place, it)| pod(canvas, place, it)))
}

fn pod(canvas: &Canvas, place: usize, pod: &Pod) -> Html {
    let whole = canvas.layout.cards.at(place);
    let line = Rect::new(5.0, whole.h - CAPTION, whole.w - 10.0, CAPTION);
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
