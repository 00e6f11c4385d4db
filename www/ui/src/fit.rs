//! Fills a box with a picture, and scales the picture down if it needs more room than that.

use web_sys::Element;
use yew::prelude::*;

use crate::svg::{factor, num};

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Given the width and height of the box.
    pub draw: Callback<(f64, f64), Html>,
    /// Enlarges a simple picture, by telling it of less room than there is.
    pub zoom: f64,
    /// A picture that is too tall even at this scale runs on below the box.
    pub least_scale: f64,
}

#[component]
pub fn Fit(props: &Props) -> Html {
    let (outer, inner, sizes) = (use_node_ref(), use_node_ref(), use_state_eq(|| [0; 4]));
    let measure = {
        let (outer, inner, sizes) = (outer.clone(), inner.clone(), sizes.setter());
        move || {
            if let (Some(outer), Some(inner)) = (outer.cast::<Element>(), inner.cast::<Element>()) {
                sizes.set([
                    outer.client_width(),
                    outer.client_height(),
                    inner.client_width(),
                    inner.client_height(),
                ]);
            }
        }
    };
    // The picture and the box can also change size without this being drawn again.
    super::measure::use_resize(inner.clone(), measure.clone());
    super::measure::use_resize(outer.clone(), measure.clone());
    use_effect(measure);
    let [width, height, drawn_width, drawn_height] = sizes.map(f64::from);
    // Measured widths are rounded, so one pixel more is no reason to scale.
    let across = width / (drawn_width - 1.0).max(1.0);
    let down = height / drawn_height.max(1.0);
    let runs_on = down < props.least_scale;
    let style = format!(
        "width:{}px;scale:{}",
        num(width / props.zoom),
        factor(props.zoom.min(across).min(down.max(props.least_scale)))
    );
    html! { <div class={classes!("fit", runs_on.then_some("runs-on"))} tabindex={runs_on.then_some("0")} ref={outer}><div ref={inner} {style}>{ (width > 0.0).then(|| props.draw.emit((width / props.zoom, height / props.zoom))) }</div></div> }
}
