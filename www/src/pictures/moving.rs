//! What moves smoothly. The page is drawn at most twenty times a second, and these parts for every frame.

use view::runs::Scene;
use yew::prelude::*;

/// Where the playhead is, if it has moved on since the page was drawn.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Playhead(pub Option<f64>);

pub(super) fn moving(scene: &Scene, draw: impl Fn(Scene) -> Html + 'static) -> Html {
    html! { <Moving scene={scene.clone()} draw={Callback::from(draw)} /> }
}

#[derive(PartialEq, Properties)]
struct Props {
    scene: Scene,
    draw: Callback<Scene, Html>,
}

#[component]
fn Moving(Props { scene, draw }: &Props) -> Html {
    let Playhead(time) = use_context().unwrap_or_default();
    draw.emit(time.map_or_else(|| scene.clone(), |time| scene.moved_on(time)))
}
