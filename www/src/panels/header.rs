//! The bar at the top, and the notice under it.

use gloo::utils::window;
use ui::{Icon, button, icon_button};
use view::words::t;
use yew::prelude::*;

use crate::browser::Lab;
use crate::state::{Address, Drawer, Message, Page, Theme};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub lab: Lab,
    pub page: Page,
    pub theme: Theme,
    /// The title of the lesson on show.
    pub lesson: Option<String>,
}

/// As in `page.css`, where a narrow header has two lines.
pub fn header_height(window_width: f64) -> f64 {
    if window_width <= 960.0 { 80.0 } else { 50.0 }
}

fn title(page: Page) -> &'static str {
    t(match page {
        Page::Play => "page-play",
        Page::Compare => "page-compare",
        Page::Lessons => "page-lessons",
        Page::Keys => "page-keys",
        Page::Sizing => "page-sizing",
        Page::Import => "page-import",
    })
}

#[component]
pub fn Header(
    Props {
        lab,
        page: current,
        theme,
        lesson,
    }: &Props,
) -> Html {
    let link = |&page: &Page| {
        let onclick = lab.with(move |click: MouseEvent| {
            click.prevent_default();
            Message::GoTo(page)
        });
        let href = Address {
            page,
            ..Address::default()
        }
        .fragment();
        html! { <a {href} {onclick} aria-current={(page == *current).then_some("page")}>{ title(page) }</a> }
    };
    let open = |drawer| lab.on(Message::Toggle(drawer));
    let theme = *theme;
    html! {
        <header>
            <h1>{ t("page-title") }</h1>
            <nav>{ for Page::ALL.iter().map(link) }<span class="muted">{ lesson.clone() }</span></nav>
            <div class="row">
                { button("drawer-examples", open(Drawer::Examples)).html() }
                { button("drawer-share", open(Drawer::Share)).html() }
                if matches!(current, Page::Play | Page::Compare) || lesson.is_some() {
                    { button("drawer-export", open(Drawer::Export)).class("optional").html() }
                    { button(with_tip!("page-present"), lab.on(Message::Present(true))).class("primary optional").html() }
                }
                { icon_button(Icon::Theme, "page-theme", lab.with(move |_| Message::SetTheme(other_theme(theme)))).repeatable().html() }
                { icon_button(Icon::Help, "drawer-help", open(Drawer::Help)).html() }
            </div>
        </header>
    }
}

fn other_theme(theme: Theme) -> Theme {
    let prefers_dark = window()
        .match_media("(prefers-color-scheme: dark)")
        .ok()
        .flatten()
        .is_some_and(|it| it.matches());
    let is_dark = theme == Theme::Dark || (theme == Theme::Auto && prefers_dark);
    if is_dark { Theme::Light } else { Theme::Dark }
}
