//! The bar at the top.

use ui::{Button, Icon, button};
use view::words::t;
use yew::prelude::*;

use crate::browser::Lab;
use crate::state::{Address, Drawer, Message, Page};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub lab: Lab,
    pub page: Page,
    pub drawer: Option<Drawer>,
    /// Its own name. The header outlasts a change of it, so that its button keeps the focus.
    pub language: &'static str,
    /// The first screen leaves the challenges and two of the tools to the menu.
    pub is_calm: bool,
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
        Page::Challenges => "page-challenges",
        Page::Assignor => "page-assignor",
        Page::Keys => "page-keys",
        Page::Sizing => "page-sizing",
        Page::Import => "page-import",
    })
}

pub fn page_link(lab: &Lab, page: Page, current: Page) -> Html {
    let onclick = lab.with(move |click: MouseEvent| {
        click.prevent_default();
        Message::GoTo(page)
    });
    let href = Address {
        page,
        ..Address::default()
    }
    .fragment();
    html! { <a {href} {onclick} aria-current={(page == current).then_some("page")}>{ title(page) }</a> }
}

#[component]
pub fn Header(
    Props {
        lab,
        page,
        drawer,
        language,
        is_calm,
        lesson,
    }: &Props,
) -> Html {
    let is_shown = |link: &Page| match link {
        Page::Challenges | Page::Keys | Page::Sizing => !is_calm,
        Page::Assignor => link == page,
        _ => true,
    };
    let pages = Page::ALL.iter().copied().filter(is_shown);
    let open = |drawer| lab.on(Message::Toggle(drawer));
    let more = button("drawer-menu", open(Drawer::Menu))
        .with_icon(Icon::Down)
        .class("reversed");
    let languages = Button::showing((*language).into(), open(Drawer::Language))
        .with_icon(Icon::Globe)
        .class("language")
        .name(say!("drawer-language.button"));
    html! {
        <header>
            <h1>{ t("page-title") }</h1>
            <nav>{ ui::in_order(pages.map(|it| page_link(lab, it, *page))) }<span class="muted">{ lesson.clone() }</span></nav>
            <div class="row">
                { languages.pressed(*drawer == Some(Drawer::Language)).html() }
                { button("drawer-share", open(Drawer::Share)).html() }
                if matches!(page, Page::Play | Page::Compare) || lesson.is_some() {
                    { button(with_tip!("page-present"), lab.on(Message::Present(true))).class("primary optional").html() }
                }
                { more.pressed(*drawer == Some(Drawer::Menu)).html() }
            </div>
        </header>
    }
}
