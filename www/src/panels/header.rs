//! The bar at the top, and the notice under it.

use gloo::utils::window;
use view::text::marks;
use view::words::t;
use yew::prelude::*;

use crate::state::{Address, Drawer, Lab, Page, State, Theme, View};
use crate::ui::{Icon, button, icon_button, paragraph};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub lab: Lab,
    pub view: View,
    /// The title of the lesson on show.
    pub lesson: Option<String>,
}

/// As in `page.css`, where a narrow header has two lines.
pub fn header_height(window_width: f64) -> f64 {
    if window_width <= 960.0 { 80.0 } else { 50.0 }
}

#[component]
pub fn Header(Props { lab, view, lesson }: &Props) -> Html {
    let link = |&page: &Page| {
        let lab = lab.clone();
        let onclick = move |click: MouseEvent| {
            click.prevent_default();
            lab.go_to(page);
        };
        let href = Address {
            view: View {
                page,
                ..View::default()
            },
            ..Address::default()
        }
        .fragment();
        html! { <a {href} {onclick} aria-current={(page == view.page).then_some("page")}>{ t(&format!("page.{}", page.name())) }</a> }
    };
    let open = |drawer| lab.on(move |lab| lab.toggle(drawer));
    html! {
        <header>
            <h1>{ t("page.title") }</h1>
            <nav>{ for Page::ALL.iter().map(link) }<span class="muted">{ lesson.clone() }</span></nav>
            <div class="row">
                { button("drawer.examples", open(Drawer::Examples)).html() }
                { button("drawer.share", open(Drawer::Share)).html() }
                if view.page.plays_a_scenario() || lesson.is_some() {
                    { button("drawer.export", open(Drawer::Export)).class("optional").html() }
                    { button("page.present", lab.on(present)).class("primary optional").html() }
                }
                { icon_button(Icon::Theme, "page.theme", lab.on(switch_theme)).html() }
                { icon_button(Icon::Help, "drawer.help", open(Drawer::Help)).html() }
            </div>
        </header>
    }
}

fn present(lab: &Lab) {
    lab.as_new_entry(|state| (state.view.is_presenting, state.drawer) = (true, None));
}

fn switch_theme(lab: &Lab) {
    let prefers_dark = window()
        .match_media("(prefers-color-scheme: dark)")
        .ok()
        .flatten()
        .is_some_and(|it| it.matches());
    lab.set_view(|view| {
        let is_dark = view.theme == Theme::Dark || (view.theme == Theme::Auto && prefers_dark);
        view.theme = if is_dark { Theme::Light } else { Theme::Dark };
    });
}

/// An error, a piece of news, or the cause of the chosen duplicates or skipped records.
pub fn notice(lab: &Lab, state: &State) -> Html {
    let (content, is_error) = match (&state.mark, &state.notice) {
        (Some((side, mark)), _) => (paragraph("", &marks::explanation(side, mark)), false),
        (_, Some(notice)) => {
            let problems = notice
                .problems
                .iter()
                .map(|problem| html! { <li>{ problem.clone() }</li> });
            (
                html! { <div><p>{ notice.headline.clone() }</p><ul>{ for problems }</ul></div> },
                !notice.problems.is_empty(),
            )
        }
        _ => return Html::default(),
    };
    let close = lab.on(|lab| lab.change(|state| (state.notice, state.mark) = (None, None)));
    html! {
        <div class={classes!("notice", is_error.then_some("problem"))} role={if is_error { "alert" } else { "status" }}>
            { content }
            { icon_button(Icon::Close, "notice.dismiss", close).html() }
        </div>
    }
}
