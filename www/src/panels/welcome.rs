//! Beside the stage on the first screen: who has what, and the way to the first lesson.

use ui::{Icon, Measured, icon, paragraph};
use view::Shared;
use view::examples::LESSONS;
use view::runs::{Scene, Side};
use view::text::narration;
use view::words::t;
use yew::prelude::*;

use crate::browser::Lab;
use crate::pictures::BeforeAfter;
use crate::state::Message;

/// The room that the panel needs around its picture.
const SURROUND: f64 = 220.0;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub lab: Lab,
    pub side: Shared<Side>,
    pub height: f64,
}

#[component]
pub fn Welcome(Props { lab, side, height }: &Props) -> Html {
    let picture = BeforeAfter {
        side: side.clone(),
        followed: None,
        episode: 0,
        progress: 1.0,
        width: 0.0,
        height: height - SURROUND,
        most: 0,
    };
    let draw = move |width| {
        BeforeAfter {
            width,
            ..picture.clone()
        }
        .draw()
    };
    let shares = narration::on_card(&Scene::at(side, side.opening() as f64), true);
    let (id, _) = LESSONS[0];
    let onclick = lab.with(move |click: MouseEvent| {
        click.prevent_default();
        Message::StartLesson {
            id: id.to_owned(),
            is_presenting: false,
        }
    });
    html! {
        <section class="panel rebalance welcome" aria-label={t("welcome-title")}>
            <h2>{ t("welcome-title") }</h2>
            <Measured draw={Callback::from(draw)} />
            { paragraph("", &shares.then(say!("welcome-rebalance"))) }
            <a class="button reversed" href={format!("#/lessons/{id}/1")} {onclick}>{ icon(Icon::Forward) }{ t("welcome-lesson") }</a>
        </section>
    }
}
