//! The line between the main program and the tools' program: DOM events that each carry an address.
//! `www/site/page/tools.js` hears the first `Show`, and starts the tools' program.

use gloo::events::EventListener;
use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{CustomEvent, CustomEventInit, Element};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Signal {
    /// To the tools: show the one at this address, or none if it is empty.
    Show,
    /// From a tool: its inputs are now those of this address.
    Typed,
    /// The same, but the browser's Back should return the earlier ones.
    Replaced,
    /// From a tool: open the scenario in this address.
    Open,
    /// From a tool: why its inputs cannot be simulated. This alone carries no address.
    Refused,
}

impl Signal {
    fn event_name(self) -> &'static str {
        match self {
            Self::Show => "rebalance-lab:tool-show",
            Self::Typed => "rebalance-lab:tool-typed",
            Self::Replaced => "rebalance-lab:tool-replaced",
            Self::Open => "rebalance-lab:tool-open",
            Self::Refused => "rebalance-lab:tool-refused",
        }
    }

    pub fn send(self, address: &str) {
        let details = CustomEventInit::new();
        details.set_detail(&address.into());
        let event = CustomEvent::new_with_event_init_dict(self.event_name(), &details)
            .expect("the event's name is valid");
        window().dispatch_event(&event).ok();
    }

    pub fn listen(self, hear: impl Fn(String) + 'static) -> EventListener {
        EventListener::new(&window(), self.event_name(), move |event| {
            let detail = event.unchecked_ref::<CustomEvent>().detail();
            hear(detail.as_string().unwrap_or_default());
        })
    }
}

/// Where the tools are drawn. It must not be inside the main program's element: each copy of Yew
/// numbers its listeners from the same start, so the outer one would answer the inner one's clicks.
pub fn root() -> Element {
    document()
        .get_element_by_id("tools")
        .expect("index.html has the tools' element")
}

const PASTED_GROUP: &str = "data-pasted-group";

/// The name of the group whose paste Your group holds, on show or not.
pub fn pasted_group() -> Option<String> {
    root().get_attribute(PASTED_GROUP)
}

/// While there is a paste, `www/site/page/updates.js` never reloads the page.
pub fn set_has_paste(has_paste: bool) {
    root()
        .toggle_attribute_with_force("data-has-paste", has_paste)
        .ok();
}

pub fn set_pasted_group(name: Option<&str>) {
    match name {
        Some(name) => root().set_attribute(PASTED_GROUP, name).ok(),
        None => root().remove_attribute(PASTED_GROUP).ok(),
    };
}
