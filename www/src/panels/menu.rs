//! The header's menus: what is one step away from every screen.

use gloo::utils::window;
use ui::{Icon, button};
use view::words::t;
use yew::prelude::*;

use super::header::page_link;
use crate::browser::Lab;
use crate::state::{Drawer, Message, Page, Request, State, Theme};

pub(super) fn menu(lab: &Lab, state: &State) -> Html {
    let open =
        |label: view::words::Label, drawer| button(label, lab.on(Message::Toggle(drawer))).html();
    let (page, theme) = (state.mode.page(), state.options.theme);
    let switch = button(
        "page-theme",
        lab.with(move |_| Message::SetTheme(other_theme(theme))),
    );
    html! {
        <>
            <section>
                { open("drawer-examples".into(), Drawer::Examples) }
                if state.mode.is_workbench() {
                    { open(with_tip!("drawer-actions"), Drawer::Actions) }
                    { open(with_tip!("drawer-settings"), Drawer::Settings) }
                }
                if state.mode.is_workbench() || state.mode.course().is_some() {
                    { open("drawer-export".into(), Drawer::Export) }
                }
                if state.mode.course().is_some() {
                    { open("drawer-lesson-editor".into(), Drawer::LessonEditor) }
                    { button("lesson-presenter", lab.on(Message::Request(Request::new("presenter")))).html() }
                }
            </section>
            <section>{ for [Page::Challenges, Page::Assignor, Page::Keys, Page::Sizing].map(|tool| page_link(lab, tool, page)) }</section>
            <section>
                { switch.with_icon(Icon::Theme).repeatable().html() }
                { button("drawer-help", lab.on(Message::Toggle(Drawer::Help))).with_icon(Icon::Help).html() }
                <a href="manual/index.html" target="_blank">{ t("page-manual") }</a>
            </section>
        </>
    }
}

/// The page's script lists them, and fetches the one that is chosen.
pub(super) fn languages(lab: &Lab) -> Html {
    html! {
        <>
            <lab-languages onclick={lab.on(Message::CloseDrawer)} />
            <p class="help">{ t("language-note") }</p>
        </>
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
