//! The pictures of a group that is too large for a card for each consumer. Colour says how a
//! consumer or partition stands, and any one of them can be found and followed.

mod bars;
mod change;
mod ranking;
mod reads;
mod stage;
pub mod subject;

pub use ranking::Ranking;

use ui::Later;
use ui::svg::{self, group, path};
use view::layout::{Point, Rect};
use view::runs::Scene;
use wasm_split_helpers::wasm_split;
use yew::prelude::*;

use super::{BeforeAfter, Gestures, Track};

#[wasm_split(rest, fallible)]
pub fn stage(scene: &Scene, room: Rect, gestures: Option<&Gestures>) -> Later {
    Ok(html! { <stage::CrowdStage scene={scene.still()} {room} gestures={gestures.cloned()} /> })
}

#[wasm_split(rest, fallible)]
pub fn change(picture: BeforeAfter) -> Later {
    Ok(html! { <change::CrowdChange ..picture /> })
}

#[wasm_split(rest, fallible)]
pub fn reads(track: Track<'_>) -> Later {
    Ok(html! { <reads::CrowdReads ..track.props() /> })
}

/// The class that colours a standing or a lot of this name.
fn look(name: &str) -> String {
    format!("is-{name}")
}

/// The outline of a standing's or a lot's sign, and its class, so that none rests on colour alone.
fn sign(name: &str, place: Rect) -> (&'static str, String) {
    let corner = |across, down| place.point(across, down);
    let tip = |at: Point, dy: f64| svg::arrowhead(at, 0.0, dy * place.h * 0.9);
    match name {
        "down" => {
            let falling = svg::line(corner(0.0, 0.0), corner(1.0, 1.0));
            (
                "hollow",
                falling + &svg::line(corner(1.0, 0.0), corner(0.0, 1.0)),
            )
        }
        "idle" => ("hollow", svg::circle(place.centre(), place.w / 2.0)),
        "stopped" => ("hollow", svg::line(corner(0.0, 0.5), corner(1.0, 0.5))),
        "overloaded" => ("solid", tip(corner(0.5, 0.0), -1.0)),
        "behind" => ("solid", tip(corner(0.5, 1.0), 1.0)),
        "stuck" | "unread" | "paused" => ("struck", svg::box_outline(place)),
        _ => ("solid", svg::box_outline(place)),
    }
}

fn signed(name: &str, place: Rect) -> Html {
    let (class, outline) = sign(name, place);
    group(look(name), [path(class, outline)])
}

/// A sign to stand in a line of text.
pub fn swatch(name: &str) -> Html {
    let shape = signed(name, Rect::new(0.0, 0.0, 10.0, 10.0));
    html! { <svg class="swatch" width="10" height="10" aria-hidden="true">{ shape }</svg> }
}
