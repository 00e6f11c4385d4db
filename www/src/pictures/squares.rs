//! A partition as a square, for groups with no room for a named tile each.

use ui::svg::{self, group, num, path};
use view::layout::Rect;
use view::runs::Scene;
use view::runs::census::PartitionState;
use yew::prelude::*;

/// A full pile leaves some of its square to be seen.
const FULLEST: f64 = 0.75;

/// In its owner's colour, or hatched while nobody reads it, and filled from below by its pile.
pub fn square(scene: &Scene, state: &PartitionState, place: Rect) -> Html {
    let (outline, pile) = (outline(place), pile(place, state.pile));
    if state.is_unread() {
        return unread(outline, pile);
    }
    match state.owner {
        Some(owner) => group(
            scene.side.tone(owner).class(),
            [path("solid", outline), path("backlog", pile)],
        ),
        None => path("future", outline),
    }
}

/// Any number of squares that nobody reads, with their piles.
pub fn unread(outlines: String, piles: String) -> Html {
    let hatching = path("hatched", outlines.clone());
    let parts = [hatching, path("struck", outlines), path("solid", piles)];
    group("is-unread", parts)
}

pub fn outline(place: Rect) -> String {
    start(place) + &sides(place)
}

/// Where the outline starts.
pub fn start(place: Rect) -> String {
    format!("M{} {}", num(place.x), num(place.y + radius(place)))
}

/// The rest of the outline, which is the same for all squares of one size.
pub fn sides(place: Rect) -> String {
    let radius = radius(place);
    let [across, down] = [place.w, place.h].map(|side| num(side - 2.0 * radius));
    if radius == 0.0 {
        return format!("h{across}v{down}h-{across}z");
    }
    let r = num(radius);
    format!("q0-{r} {r}-{r}h{across}q{r} 0 {r} {r}v{down}q0 {r}-{r} {r}h-{across}q-{r} 0-{r}-{r}z")
}

fn radius(place: Rect) -> f64 {
    (place.w.min(place.h) / 6.0 - 0.2).floor().max(0.0)
}

/// Empty if there is too little to see.
pub fn pile(place: Rect, fullness: f64) -> String {
    let inner = place.inset(radius(place) / 2.0);
    let height = inner.h * fullness * FULLEST;
    if height < 0.3 {
        return String::new();
    }
    svg::box_outline(Rect::new(inner.x, inner.bottom() - height, inner.w, height))
}
