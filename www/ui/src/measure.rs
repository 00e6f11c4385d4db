//! Tells pictures how much room they have, so that text in them is never scaled.

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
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
    let (measured, setter) = (node.clone(), width.setter());
    use_resize(node.clone(), move || {
        // A hidden element has no width, and should keep its picture.
        if let Some(width @ 1..) = measured.cast::<Element>().map(|it| it.client_width()) {
            setter.set(width);
        }
    });
    html! { <div class="measured" ref={node}>{ (*width > 0).then(|| props.draw.emit(f64::from(*width))) }</div> }
}

/// Calls `measure` once the element exists, and whenever its size changes.
#[hook]
pub(super) fn use_resize<F>(node: NodeRef, measure: F)
where
    F: Fn() + Clone + 'static,
{
    use_effect_with(node, move |node| {
        measure();
        // Drawing in the observer's own frame would resize what it observes.
        let on_resize =
            Closure::<dyn Fn()>::new(move || drop(Timeout::new(0, measure.clone()).forget()));
        let observer = ResizeObserver::new(on_resize.as_ref().unchecked_ref())
            .expect("the callback is a function");
        observer.observe(
            &node
                .cast::<Element>()
                .expect("effects run after the element is made"),
        );
        move || {
            observer.disconnect();
            drop(on_resize);
        }
    });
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
