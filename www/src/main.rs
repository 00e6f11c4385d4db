//! The Rebalance Lab page.

#[macro_use]
mod text;

mod app;
mod keyboard;
mod layout;
mod pages;
mod panels;
mod pictures;
mod state;
#[cfg(test)]
mod tests;
mod ui;

use gloo::utils::document;

fn main() {
    let root = document()
        .get_element_by_id("app")
        .expect("index.html has the app's element");
    root.set_text_content(None);
    std::panic::set_hook(Box::new(show_crash));
    yew::Renderer::<app::App>::with_root(root).render();
}

/// The address still holds the scenario, so nothing is lost.
fn show_crash(panic: &std::panic::PanicHookInfo) {
    if let Ok(message) = document().create_element("p") {
        message.set_class_name("crash");
        message.set_attribute("role", "alert").ok();
        message.set_text_content(Some(&format!("{} ({panic})", text::t("notice.crash"))));
        gloo::utils::body().append_child(&message).ok();
    }
}
