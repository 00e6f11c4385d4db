//! The root: owns the store and the clock, and picks the page.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use gloo::events::{EventListener, EventListenerOptions};
use gloo::render::{AnimationFrame, request_animation_frame};
use gloo::utils::{document, document_element, window};
use view::runs::Scene;
use wasm_bindgen::JsCast;
use yew::prelude::*;

use crate::pages::{self, Lessons, Tool};
use crate::panels::{self, Header};
use crate::state::{Lab, Page, State, custom, remote};
use crate::ui::{Tooltip, use_window_size};
use crate::{keyboard, pictures};

/// A longer wait between frames means that the tab was hidden, not that time should jump.
const LONGEST_FRAME: f64 = 250.0;

#[component]
pub fn App() -> Html {
    let redraw = use_force_update();
    let lab = use_memo((), |()| {
        Lab::new(Callback::from(move |()| redraw.force_update()))
    });
    let (lab, state) = ((*lab).clone(), lab.state().clone());
    let size = use_window_size();
    use_effect_with(lab.clone(), listen);
    use_effect_with((lab.clone(), state.is_running()), |(lab, is_running)| {
        let pending = Rc::new(RefCell::new(None));
        if *is_running {
            play(lab.clone(), Rc::downgrade(&pending), None);
        }
        move || drop(pending)
    });
    use_effect_with(state.view.theme, |theme| {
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
    let has_header = !state.view.is_bare() && state.pose.is_none();
    html! {
        <>
            { pictures::svg::definitions() }
            <div>if has_header { <Header lab={lab.clone()} view={state.view} lesson={state.course.as_ref().map(|it| it.lesson().title.clone())} /> }</div>
            { page(&lab, &state, &scenes, size, has_header) }
            <div hidden={state.pose.is_some()}>{ panels::drawer(&lab, &state, &scenes) }</div>
            { panels::notice(&lab, &state) }
            { panels::progress(&lab, &state) }
            <Tooltip />
        </>
    }
}

fn page(
    lab: &Lab,
    state: &State,
    scenes: &[Scene],
    (width, height): (f64, f64),
    has_header: bool,
) -> Html {
    let room = height
        - if has_header {
            panels::header_height(width)
        } else {
            0.0
        };
    // On a projector, everything grows with the window.
    let zoom = ((width / 1400.0).min(room / 740.0).clamp(1.0, 2.0) * 20.0).floor() / 20.0;
    let content = match state.view.page {
        _ if state.is_slide() => return pages::slide(lab, state, scenes, (width, room)),
        Page::Play => pages::playground(lab, state, &scenes[0], room / zoom),
        Page::Compare => pages::compare(lab, state, scenes, room / zoom),
        Page::Lessons => html! { <Lessons lab={lab.clone()} class={state.class.clone()} /> },
        page @ (Page::Keys | Page::Sizing | Page::Import) => html! {
            <Tool lab={lab.clone()} {page} inputs={state.inputs.clone()} is_embedded={state.view.is_embedded} {zoom} />
        },
    };
    html! { <div style={format!("zoom:{zoom}")}>{ content }</div> }
}

/// Ticks once a frame, until the holder of the pending frame is dropped.
fn play(lab: Lab, pending: Weak<RefCell<Option<AnimationFrame>>>, last: Option<f64>) {
    let Some(holder) = pending.upgrade() else {
        return;
    };
    *holder.borrow_mut() = Some(request_animation_frame(move |now| {
        lab.tick(last.map_or(0.0, |last| (now - last).min(LONGEST_FRAME)));
        play(lab, pending, Some(now));
    }));
}

fn listen(lab: &Lab) -> impl FnOnce() + use<> {
    let [for_address, for_commands, for_assignors, for_keys] = [(); 4].map(|()| lab.clone());
    let options = EventListenerOptions::enable_prevent_default();
    let listeners = [
        EventListener::new(&window(), "popstate", move |_| {
            for_address.follow_address();
            remote::announce_state(&for_address);
        }),
        EventListener::new(&window(), remote::COMMAND, move |event| {
            remote::obey(&for_commands, event)
        }),
        EventListener::new(&window(), custom::REGISTER, move |event| {
            custom::register(&for_assignors, event)
        }),
        EventListener::new_with_options(&document(), "keydown", options, move |event| {
            if event
                .dyn_ref()
                .is_some_and(|key| keyboard::handle(&for_keys, key))
            {
                event.prevent_default();
            }
        }),
    ];
    remote::announce_ready(lab);
    move || drop(listeners)
}
