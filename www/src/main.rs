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

fn main() {
    view::words::install(english!("../../static/text/en":
        "common" "narration" "steps" "pictures" "controls" "forms" "compare" "classes" "glossary"
        "lessons" "advice" "problems"
    ));
    let root = document()
        .get_element_by_id("app")
        .expect("index.html has the app's element");
    root.set_text_content(None);
    yew::Renderer::<app::App>::with_root(root).render();
}
