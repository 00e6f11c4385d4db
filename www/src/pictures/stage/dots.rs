//! Dots as shapes: one path for all that look alike, however many they are.

use rebalance_lab::model::SortedMap;
use ui::svg::{self, group, stroked};
use view::layout::Point;
use view::runs::Side;
use view::runs::dots::Dot;
use view::words::Tone;
use yew::prelude::*;

/// Fresh ones take the colour of what they are drawn in, and ringed ones that of who did them first.
pub(super) fn draw(side: &Side, size: f64, dots: &mut dyn Iterator<Item = (Point, Dot)>) -> Html {
    let (mut fresh, mut lost) = (String::new(), String::new());
    let mut again = SortedMap::<Tone, String>::new();
    for (at, dot) in dots {
        match dot {
            Dot::Fresh => fresh += &spot(at),
            Dot::Again(first) => *again.get_or_default(side.tone(first)) += &spot(at),
            Dot::Lost => lost += &cross(at, size),
        }
    }
    let rings = again
        .into_iter()
        .map(|(tone, spots)| group(tone.class(), ringed(spots, size)));
    html! {
        <>
            { stroked("records", fresh, size) }
            if !lost.is_empty() { { stroked("records lost", lost, size / 4.0) } }
            { for rings }
        </>
    }
}

/// A round end makes a dot of a line that is next to nothing long.
pub(super) fn spot(at: Point) -> String {
    ["M", &svg::num(at.x), " ", &svg::num(at.y), "h.1"].concat()
}

pub(super) fn cross(at: Point, size: f64) -> String {
    let corner = |across: f64, down: f64| Point::new(at.x + across * size, at.y + down * size);
    svg::line(corner(-0.4, -0.4), corner(0.4, 0.4))
        + &svg::line(corner(0.4, -0.4), corner(-0.4, 0.4))
}

pub(super) fn ringed(spots: String, size: f64) -> [Html; 3] {
    [
        stroked("records", spots.clone(), size * 1.3),
        stroked("records gap", spots.clone(), size * 0.88),
        stroked("records", spots, size * 0.48),
    ]
}
