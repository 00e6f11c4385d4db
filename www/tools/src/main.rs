//! Keys, Sizing and Your group: the page's second program. The main one keeps the header, the
//! address and the history, and the two talk through `ui::tool_link`.

#[macro_use]
extern crate view;

mod app;
mod controls;
mod fields;
mod import;
mod keys;
mod sizing;
mod store;

use ui::tool_link::{self, Signal};
use wasm_bindgen::prelude::wasm_bindgen;

/// The page's script calls [`run`], once it has given the program its wording.
fn main() {}

#[wasm_bindgen]
pub fn run() {
    let app = yew::Renderer::<app::App>::with_root(tool_link::root()).render();
    Signal::Show
        .listen(move |address| app.send_message(store::Message::Show(address)))
        .forget();
}
