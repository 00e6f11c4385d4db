//! Strategies that a hosting page registers. They stay in this window: a link can only name them.

use std::cell::RefCell;

use rebalance_lab::assign::Assignors;
use rebalance_lab::model::Strategy;
use rebalance_lab::scenario::Problem;
use rebalance_lab_js_assignor::JsAssignor;
use view::words::t;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::js_sys::Reflect;
use web_sys::{CustomEvent, Event};

use super::Lab;

pub const REGISTER: &str = "rebalance-lab:assignor";

thread_local!(static REGISTERED: RefCell<Assignors> = RefCell::default());

pub(super) fn assignors() -> Assignors {
    REGISTERED.with_borrow(Assignors::clone)
}

/// Kafka's strategies, and then the host's.
pub fn strategies() -> Vec<Strategy> {
    view::runs::strategies(&assignors())
}

/// Takes an event whose detail is `{ name, assign }`.
pub fn register(lab: &Lab, event: &Event) {
    // The event comes from the host's window, whose CustomEvent is another class than ours.
    let detail = event.unchecked_ref::<CustomEvent>().detail();
    let field = |name: &str| Reflect::get(&detail, &name.into()).unwrap_or_default();
    let given = field("name")
        .as_string()
        .zip(Some(field("assign")).filter(JsValue::is_function));
    let registered = given
        .ok_or_else(|| t("notice.bad-assignor").to_owned())
        .and_then(|(name, function)| {
            let assignor = JsAssignor::new(&name, function.unchecked_into());
            REGISTERED
                .with_borrow_mut(|all| all.register(assignor))
                .map_err(|why| why.to_string())
        });
    lab.report(
        registered
            .map(|_| lab.change(|_| ()))
            .map_err(|why| Problem::new("", why).into()),
    );
}
