//! Strategies that a hosting page registers.

use rebalance_lab::assign::Assignors;
use rebalance_lab::scenario::Problem;
use rebalance_lab_js_assignor::JsAssignor;
use view::problems::explain;
use view::words::t;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::js_sys::Reflect;
use web_sys::{CustomEvent, Event};

use crate::state::{Message, Notice};

pub const REGISTER: &str = "rebalance-lab:assignor";

/// Takes an event whose detail is `{ name, assign }`.
pub fn message_for(event: &Event, known: &Assignors) -> Message {
    // The event comes from the host's window, whose CustomEvent is another class than ours.
    let detail = event.unchecked_ref::<CustomEvent>().detail();
    let field = |name: &str| Reflect::get(&detail, &name.into()).unwrap_or_default();
    let function = Some(field("assign")).filter(JsValue::is_function);
    let mut assignors = known.clone();
    let registered = match field("name").as_string().zip(function) {
        Some((name, function)) => assignors
            .register(JsAssignor::new(&name, function.unchecked_into()))
            .map_err(|error| explain(error.0)),
        None => Err(t("notice-bad-assignor").to_owned()),
    };
    match registered {
        Ok(_) => Message::SetAssignors(assignors),
        Err(why) => Message::Tell(Notice::refusal(
            t("notice-refused"),
            &Problem::new("", why).into(),
        )),
    }
}
