//! The pictures of a group that is too large for a card for each consumer. Colour says how a
//! consumer or partition stands, and any one of them can be found and followed.

mod bars;
mod change;
mod counts;
mod overview;
mod partitions;
mod ranking;
mod reads;
mod signs;
mod stage;
pub mod subject;

pub use change::stops;
pub use ranking::Ranking;
pub use signs::swatch;

use ui::Later;
use view::layout::Rect;
use view::runs::Scene;
use wasm_split_helpers::wasm_split;
use yew::prelude::*;

use super::{BeforeAfter, Gestures, Track};

/// A moving before and after is drawn only this many times.
const REVEAL_STEPS: f64 = 16.0;

/// Without gestures it shows less, and larger.
#[wasm_split(rest, fallible)]
pub fn stage(scene: &Scene, room: Rect, gestures: Option<&Gestures>) -> Later {
    let scene = scene.still();
    Ok(match gestures.cloned() {
        Some(gestures) => html! { <stage::CrowdStage {scene} {room} {gestures} /> },
        None => html! { <overview::Overview {scene} {room} /> },
    })
}

#[wasm_split(rest, fallible)]
pub fn change(picture: BeforeAfter) -> Later {
    let progress = (picture.progress * REVEAL_STEPS).floor() / REVEAL_STEPS;
    let picture = BeforeAfter {
        progress,
        ..picture
    };
    Ok(html! { <change::CrowdChange ..picture /> })
}

#[wasm_split(rest, fallible)]
pub fn reads(track: Track<'_>) -> Later {
    Ok(html! { <reads::CrowdReads ..track.props() /> })
}

/// The class that colours a standing or a look of this name.
fn look(name: &str) -> String {
    format!("is-{name}")
}
