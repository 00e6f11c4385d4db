//! Shows the `data-tip` of whatever is hovered, tapped or reached by keyboard.

use gloo::events::EventListener;
use gloo::utils::{document, document_element};
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use crate::svg::num;

const WIDTH: f64 = 300.0;

#[component]
pub fn Tooltip() -> Html {
    let tip = use_state_eq(|| None::<(String, String)>);
    let setter = tip.setter();
    use_effect_with((), move |()| {
        let listeners = ["pointermove", "focusin", "click", "keydown", "wheel"].map(|kind| {
            let setter = setter.clone();
            EventListener::new(&document(), kind, move |event| setter.set(tip_for(event)))
        });
        move || drop(listeners)
    });
    match &*tip {
        Some((text, style)) => {
            html! { <div key={text.clone()} class="tooltip" role="tooltip" style={style.clone()}>{ text.clone() }</div> }
        }
        None => Html::default(),
    }
}

fn tip_for(event: &Event) -> Option<(String, String)> {
    let target: Element = event.target()?.dyn_into().ok()?;
    let holder = target.closest("[data-tip]").ok()??;
    let is_wanted = match event.type_().as_str() {
        // What comes under a resting pointer after a click was not asked about.
        "pointermove" => !holder.matches(":focus-within").ok()? || holder.matches(".term").ok()?,
        "focusin" => target.matches(":focus-visible").ok()?,
        // A tap on a button has done its job; a tap on a word asks what it means.
        "click" => !holder.matches("button, label").ok()?,
        _ => false,
    };
    let (place, page) = (holder.get_bounding_client_rect(), document_element());
    let left = place
        .left()
        .min(f64::from(page.client_width()) - WIDTH - 8.0)
        .max(8.0);
    let edge = match f64::from(page.client_height()) {
        height if place.bottom() + 130.0 > height => {
            format!("bottom:{}px", num(height - place.top() + 8.0))
        }
        _ => format!("top:{}px", num(place.bottom() + 8.0)),
    };
    holder
        .get_attribute("data-tip")
        .filter(|_| is_wanted)
        .map(|text| (text, format!("left:{}px;{edge}", num(left))))
}
