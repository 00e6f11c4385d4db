//! Tells pictures how much room they have, so that text in them is never scaled.

use gloo::events::EventListener;
use gloo::utils::window;
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{Element, ResizeObserver};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Given the width.
    pub draw: Callback<f64, Html>,
}

#[component]
pub fn Measured(props: &Props) -> Html {
    let (node, width) = (use_node_ref(), use_state_eq(|| 0));
    use_effect_with((), {
        let (node, width) = (node.clone(), width.setter());
        move |()| {
            let element: Element = node.cast().expect("effects run after the element is made");
            width.set(element.client_width());
            let measured = element.clone();
            let on_resize = Closure::<dyn Fn()>::new(move || {
                // Drawing in the observer's own frame would resize what it observes.
                let (width, now) = (width.clone(), measured.client_width());
                gloo::timers::callback::Timeout::new(0, move || width.set(now)).forget();
            });
            let observer = ResizeObserver::new(on_resize.as_ref().unchecked_ref())
                .expect("the callback is a function");
            observer.observe(&element);
            move || {
                observer.disconnect();
                drop(on_resize);
            }
        }
    });
    html! { <div class="measured" ref={node}>{ (*width > 0).then(|| props.draw.emit(f64::from(*width))) }</div> }
}

/// The window's width and height.
#[hook]
pub fn use_window_size() -> (f64, f64) {
    let read = || {
        let pixels = |value: Result<wasm_bindgen::JsValue, _>| {
            value.ok().and_then(|it| it.as_f64()).unwrap_or(0.0)
        };
        (
            pixels(window().inner_width()),
            pixels(window().inner_height()),
        )
    };
    let size = use_state_eq(read);
    let setter = size.setter();
    use_effect_with((), move |()| {
        let listener = EventListener::new(&window(), "resize", move |_| setter.set(read()));
        move || drop(listener)
    });
    *size
}
