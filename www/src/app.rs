//! The root: owns the store and the clock, and picks the page.

use gloo::utils::document_element;
use ui::{Download, Tooltip, later, use_window_size};
use view::runs::Scene;
use view::words::t;
use yew::prelude::*;

use crate::browser::{self, Clock, Lab, Store};
use crate::pages;
use crate::panels::{self, Header};
use crate::pictures::Playhead;
use crate::state::{Drawer, Mode, State};

const WIDEST_PHONE: f64 = 700.0;
/// A phone scrolls, and its window's height changes with its toolbars. So its pictures go by this.
const PHONE_ROOM: f64 = 740.0;
/// A slide of 1280 × 720, less the strip that holds its link; see `www/site/powerpoint/`.
const PAGE: (f64, f64) = (1280.0, 684.0);
/// The room that a drawer takes, as in `drawer.css`.
const DRAWER: f64 = 430.0;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub store: Store,
}

/// Between two drawings of the page, it tells the moving parts of pictures the time.
#[component]
pub fn Root(Props { store }: &Props) -> Html {
    let playhead = use_state_eq(Playhead::default);
    let setter = playhead.setter();
    use_memo((), |()| {
        store.attach_motion(Callback::from(move |time| setter.set(time)))
    });
    html! { <ContextProvider<Playhead> context={*playhead}><App store={store.clone()} /></ContextProvider<Playhead>> }
}

#[component]
fn App(Props { store }: &Props) -> Html {
    let redraw = use_force_update();
    use_memo((), |()| {
        store.attach(Callback::from(move |()| redraw.force_update()))
    });
    let lab = store.lab();
    let (width, height) = use_window_size();
    use_effect_with(store.clone(), |store| {
        let listeners = browser::listen(store);
        move || drop(listeners)
    });
    let state = store.state();
    use_effect_with((lab.clone(), state.is_running()), |(lab, is_running)| {
        let clock = is_running.then(|| Clock::start(lab.clone()));
        move || drop(clock)
    });
    use_effect_with(state.options.theme, |theme| {
        document_element()
            .set_attribute("data-theme", theme.name())
            .ok();
    });
    let scenes: Vec<Scene> = state
        .show
        .sides
        .iter()
        .map(|side| state.scene(side))
        .collect();
    let has_header = !state.options.is_bare() && state.pose.is_none();
    let room = match has_header {
        true => height - panels::header_height(width),
        false => height,
    };
    let above = html! {
        <>
            { ui::svg::definitions() }
            <div>if has_header { <Header lab={lab.clone()} page={state.mode.page()} is_calm={state.is_first_screen()} drawer={state.drawer}
                language={t("language-name")} lesson={state.mode.course().map(|it| it.lesson().title.clone())} /> }</div>
            { ui::in_language(page(&lab, &state, &scenes, (width, room))) }
        </>
    };
    let below = html! {
        <>
            <div class="drawer-place" hidden={state.pose.is_some()}>{ panels::drawer(&lab, &state, &scenes) }</div>
            { panels::notice(&lab, &state) }
            { panels::progress(&lab, &state) }
            <Tooltip />
        </>
    };
    // The tools hold their own state, which must outlast a change of language.
    let tools = pages::tools(&lab, &state, zoom(width, room));
    ui::in_order([above, tools, ui::in_language(below)])
}

/// On a projector, everything grows with the window.
fn zoom(width: f64, room: f64) -> f64 {
    ((width / 1400.0).min(room / 740.0).max(1.0).min(2.0) * 20.0).floor() / 20.0
}

fn slide_room(state: &State, (width, height): (f64, f64)) -> (f64, f64) {
    match state.pose {
        Some(pose) if pose.is_paged => PAGE,
        None if state.drawer == Some(Drawer::LessonEditor) && width > 2.0 * DRAWER => {
            (width - DRAWER, height)
        }
        _ => (width, height),
    }
}

fn page(lab: &Lab, state: &State, scenes: &[Scene], (width, room): (f64, f64)) -> Html {
    let zoom = zoom(width, room);
    let slide = || pages::slide(lab, state, scenes, slide_room(state, (width, room)));
    let content = match &state.mode {
        _ if state.is_awaiting_code() => ui::stand_in(Download::Classroom),
        Mode::Lesson(_) | Mode::Detour(_) => return slide(),
        _ if state.is_slide() => return slide(),
        Mode::Playground if width <= WIDEST_PHONE => {
            pages::playground(lab, state, &scenes[0], PHONE_ROOM)
        }
        Mode::Playground => pages::playground(lab, state, &scenes[0], room / zoom),
        Mode::Compare => later(
            Download::Rest,
            pages::compare(lab, state, scenes, room / zoom, width <= WIDEST_PHONE),
        ),
        Mode::Catalogue => later(Download::Classroom, pages::catalogue(lab, state)),
        Mode::Challenges => later(Download::Classroom, pages::challenges(lab, state)),
        Mode::Assignor => later(Download::Classroom, pages::assignor(lab, state)),
        Mode::Tool(_) => Html::default(),
    };
    html! { <div style={format!("zoom:{}", ui::svg::factor(zoom))}>{ content }</div> }
}
