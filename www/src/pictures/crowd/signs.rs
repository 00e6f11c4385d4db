//! The shapes that tell standings and looks apart, so that none rests on colour alone.

use ui::svg::{self, group, path};
use view::layout::{Point, Rect};
use view::runs::census::{Look, Standing};
use yew::prelude::*;

use super::look;
use super::partitions::Squares;

#[derive(Clone, Copy, PartialEq)]
pub enum Sign {
    Square(Look),
    /// A square of this look, with records waiting in it.
    Pile(Look),
    /// What stands under a consumer's bar.
    Mark(Standing),
    Disc(Standing),
    DoneTwice,
    NeverDone,
}

/// A sign to stand in a line of text, which gives it its size.
pub fn swatch(sign: Sign) -> Html {
    let place = Rect::new(0.0, 0.0, 16.0, 16.0);
    let square = |look, pile| {
        let mut squares = Squares::default();
        squares.add(place, look, pile);
        squares.draw()
    };
    let record = || path("solid", svg::circle(place.centre(), 3.5));
    let shape = match sign {
        Sign::Square(look) => square(look, 0.0),
        Sign::Pile(look) => square(look, 0.8),
        Sign::Mark(standing) => {
            let (class, outline) = mark(standing, place.inset(2.0));
            group(look(standing.name()), [path(class, outline)])
        }
        Sign::Disc(standing) => discs(standing, &[place]),
        Sign::DoneTwice => {
            let ring = path("hollow", svg::circle(place.centre(), 7.0));
            group("is-down", [record(), ring])
        }
        Sign::NeverDone => group(
            "is-down",
            [record(), path("hollow", cross(place.inset(2.0)))],
        ),
    };
    html! { <svg class="swatch" viewBox="0 0 16 16" aria-hidden="true">{ shape }</svg> }
}

fn stroke(place: Rect, from: (f64, f64), to: (f64, f64)) -> String {
    svg::line(place.point(from.0, from.1), place.point(to.0, to.1))
}

fn cross(place: Rect) -> String {
    stroke(place, (0.0, 0.0), (1.0, 1.0)) + &stroke(place, (1.0, 0.0), (0.0, 1.0))
}

/// The class and the outline of what stands under a consumer's bar.
pub fn mark(standing: Standing, place: Rect) -> (&'static str, String) {
    let tip = |at: Point, dy: f64| svg::arrowhead(at, 0.0, dy * place.h * 0.9);
    match standing {
        Standing::Down => ("hollow", cross(place)),
        Standing::Idle => ("hollow", svg::circle(place.centre(), place.w / 2.0)),
        Standing::Stopped => ("hollow", stroke(place, (0.0, 0.5), (1.0, 0.5))),
        Standing::Starting => {
            let across = stroke(place, (0.0, 0.5), (1.0, 0.5));
            ("hollow", across + &stroke(place, (0.5, 0.0), (0.5, 1.0)))
        }
        Standing::Overloaded => ("solid", tip(place.point(0.5, 0.0), -1.0)),
        Standing::Behind => ("solid", tip(place.point(0.5, 1.0), 1.0)),
        Standing::Paused => {
            let bar = |x| stroke(place, (x, 0.0), (x, 1.0));
            ("hollow", bar(0.2) + &bar(0.8))
        }
        Standing::Stuck => {
            let stem = stroke(place, (0.5, 0.0), (0.5, 0.5));
            ("hollow", stem + &stroke(place, (0.5, 0.98), (0.5, 1.0)))
        }
        Standing::Fine => ("solid", svg::box_outline(place)),
    }
}

/// Consumers of one standing, each a disc with its mark. One that reads has a player's Play sign.
pub fn discs(standing: Standing, places: &[Rect]) -> Html {
    let size = places.first().map_or(0.0, |place| place.w);
    let (mut bodies, mut marks, mut class) = (String::new(), String::new(), "solid");
    for place in places {
        bodies += &svg::circle(place.centre(), size / 2.0);
        let inner = place.inset(size * 0.31);
        if standing == Standing::Fine {
            marks += &svg::arrowhead(inner.point(1.12, 0.5), inner.w, 0.0);
        } else {
            let (its_class, outline) = mark(standing, inner);
            class = its_class;
            marks += &outline;
        }
    }
    let style = format!("stroke-width:{}px", svg::num(size * 0.12));
    html! {
        <g class={classes!("discs", look(standing.name()))}>
            { path("body", bodies) }<path {class} {style} d={marks} />
        </g>
    }
}
