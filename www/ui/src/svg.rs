//! The few shapes that every picture is made of. Their looks are in `pictures.css`.

use view::layout::{Font, Point, Rect, fit_label};
use yew::prelude::*;

/// To a tenth. Whole numbers are written many times faster than fractions.
pub fn num(value: f64) -> String {
    let tenths = (value * 10.0).round() as i32;
    let mut text = (tenths / 10).to_string();
    if (-9..0).contains(&tenths) {
        text.insert(0, '-');
    }
    if let digit @ 1.. = (tenths % 10).unsigned_abs() as u8 {
        text.extend(['.', char::from(b'0' + digit)]);
    }
    text
}

/// A scale or a share, to four places.
pub fn factor(value: f64) -> String {
    let parts = (value * 10_000.0).round() as u32;
    format!("{}.{:04}", parts / 10_000, parts % 10_000)
}

/// A picture, with any HTML controls laid over it.
pub fn picture(
    width: f64,
    height: f64,
    label: String,
    shapes: Vec<Html>,
    controls: Vec<Html>,
) -> Html {
    html! {
        <div class="picture">
            <svg width={num(width)} height={num(height)} role="img" aria-label={label}>{ for shapes }</svg>
            { crate::in_order(controls) }
        </div>
    }
}

/// The style that puts a control over part of a picture.
pub fn over(place: Rect) -> String {
    format!(
        "left:{}px;top:{}px;width:{}px;height:{}px",
        num(place.x),
        num(place.y),
        num(place.w),
        num(place.h)
    )
}

pub fn group(class: impl Into<Classes>, children: impl IntoIterator<Item = Html>) -> Html {
    html! { <g class={class.into()}>{ for children }</g> }
}

/// Drawn around the origin and moved into place, so that a change of place is a glide.
pub fn placed(
    key: String,
    class: impl Into<Classes>,
    at: Point,
    children: impl IntoIterator<Item = Html>,
) -> Html {
    let style = format!("transform:translate({}px,{}px)", num(at.x), num(at.y));
    html! { <g {key} class={class.into()} {style}>{ for children }</g> }
}

pub fn rect(class: impl Into<Classes>, place: Rect, radius: f64) -> Html {
    let (x, y, width, height) = (num(place.x), num(place.y), num(place.w), num(place.h));
    html! { <rect class={class.into()} {x} {y} {width} {height} rx={num(radius)} /> }
}

pub fn path(class: impl Into<Classes>, outline: String) -> Html {
    html! { <path class={class.into()} d={outline} /> }
}

pub fn stroked(class: &'static str, outline: String, width: f64) -> Html {
    html! { <path {class} d={outline} stroke-width={num(width)} /> }
}

/// A path of which only the first `share` is drawn.
pub fn partial_path(
    class: impl Into<Classes>,
    outline: String,
    share: f64,
    width: Option<f64>,
) -> Html {
    let (dashes, width) = (format!("{} 101", num(share * 100.0)), width.map(num));
    html! { <path class={class.into()} d={outline} pathLength="100" stroke-dasharray={dashes} stroke-width={width} /> }
}

/// `at.y` is the middle of the line. The classes `middle` and `end` move the anchor.
pub fn text(class: impl Into<Classes>, at: Point, words: impl Into<String>) -> Html {
    html! { <text class={class.into()} x={num(at.x)} y={num(at.y)} dy=".35em">{ words.into() }</text> }
}

/// Text that is made to fit a box. `font` is the one that its class gives it.
pub fn text_in(class: impl Into<Classes>, place: Rect, font: impl Into<Font>, words: &str) -> Html {
    fitted(class.into(), place, font.into(), words)
}

fn fitted(class: Classes, place: Rect, font: Font, words: &str) -> Html {
    let across = if class.contains("end") {
        1.0
    } else if class.contains("middle") {
        0.5
    } else {
        0.0
    };
    let at = place.point(across, 0.5);
    let label = fit_label(words, font, place.w);
    let style = label.size.map(font_size);
    let whole = (label.text != words).then(|| words.to_owned());
    html! { <text {class} x={num(at.x)} y={num(at.y)} dy=".35em" {style} data-tip={whole}>{ label.text }</text> }
}

pub fn font_size(size: f64) -> String {
    format!("font-size:{}px", num(size))
}

/// Shows `tip` on hover or tap.
pub fn explained(tip: impl Into<AttrValue>, children: impl IntoIterator<Item = Html>) -> Html {
    html! { <g data-tip={tip.into()}>{ for children }</g> }
}

pub fn box_outline(place: Rect) -> String {
    format!(
        "M{} {}h{}v{}h-{2}z",
        num(place.x),
        num(place.y),
        num(place.w),
        num(place.h)
    )
}

pub fn line(from: Point, to: Point) -> String {
    format!(
        "M{} {}L{} {}",
        num(from.x),
        num(from.y),
        num(to.x),
        num(to.y)
    )
}

/// Clockwise from the top.
pub fn circle(centre: Point, radius: f64) -> String {
    let (r, across) = (num(radius), num(2.0 * radius));
    format!(
        "M{} {}a{r} {r} 0 0 1 0 {across}a{r} {r} 0 0 1 0 -{across}",
        num(centre.x),
        num(centre.y - radius)
    )
}

/// An S-curve that leaves and arrives along one axis.
pub fn curve(from: Point, to: Point, is_upright: bool) -> String {
    let middle = from.towards(to, 0.5);
    let handle = |end: Point| {
        if is_upright {
            Point::new(end.x, middle.y)
        } else {
            Point::new(middle.x, end.y)
        }
    };
    let [from, first, second, to] =
        [from, handle(from), handle(to), to].map(|it| format!("{} {}", num(it.x), num(it.y)));
    format!("M{from}C{first} {second} {to}")
}

/// A triangle whose tip is at `tip`, pointing along (`dx`, `dy`), which is also its length.
pub fn arrowhead(tip: Point, dx: f64, dy: f64) -> String {
    let (x, y) = (num(tip.x), num(tip.y));
    format!(
        "M{x} {y}l{} {}l{} {}z",
        num(-dx - dy * 0.6),
        num(-dy - dx * 0.6),
        num(dy * 1.2),
        num(dx * 1.2)
    )
}

/// The pattern that means "nobody is reading".
pub fn definitions() -> Html {
    html! {
        <svg class="definitions" aria-hidden="true">
            <pattern id="hatch" width="7" height="7" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
                { rect("hatch-ground", Rect::new(0.0, 0.0, 7.0, 7.0), 0.0) }
                { rect("hatch-stripe", Rect::new(0.0, 0.0, 2.2, 7.0), 0.0) }
            </pattern>
        </svg>
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn numbers_keep_their_sign_and_one_decimal() {
        let written = [0.0, 12.0, 3.26, -0.04, -0.5, -7.25, 9.96].map(super::num);
        assert_eq!(written, ["0", "12", "3.3", "0", "-0.5", "-7.3", "10"]);
    }
}
