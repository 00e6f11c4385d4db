//! The Rebalance Lab page.

#![allow(clippy::manual_clamp, reason = "see docs/loading.md")]

#[macro_use]
extern crate view;

mod app;
mod browser;
mod pages;
mod panels;
mod pictures;
mod state;

use gloo::timers::callback::Timeout;
use gloo::utils::document;
use wasm_bindgen::prelude::wasm_bindgen;

/// The page's script calls [`run`], once it has given the program its wording.
fn main() {}

#[wasm_bindgen]
pub fn run() {
    let root = document()
        .get_element_by_id("app")
        .expect("index.html has the app's element");
    let store = browser::Store::new();
    // Browsers compile each function at its first call. Drawing in a task of its own halves that freeze.
    let draw = move || {
        root.set_text_content(None);
        yew::Renderer::<app::Root>::with_root_and_props(root, app::Props { store }).render();
    };
    Timeout::new(0, draw).forget();
}
