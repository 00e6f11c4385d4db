//! The Rebalance Lab page.

#[macro_use]
extern crate view;
extern crate ui;

mod app;
mod browser;
mod pages;
mod panels;
mod pictures;
mod state;

use gloo::utils::document;
use wasm_bindgen::prelude::wasm_bindgen;

/// The page's script calls [`run`], once it has given the program its wording.
fn main() {}

#[wasm_bindgen]
pub fn run() {
    let root = document()
        .get_element_by_id("app")
        .expect("index.html has the app's element");
    root.set_text_content(None);
    yew::Renderer::<app::App>::with_root(root).render();
}
