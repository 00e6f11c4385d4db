//! The root: owns the store, the clock and the keyboard, and picks the page.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use gloo::events::{EventListener, EventListenerOptions};
use gloo::render::{AnimationFrame, request_animation_frame};
use gloo::utils::{document, document_element, window};
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use crate::panels::{self, Header};
use crate::state::{Lab, Page, Scene};
use crate::ui::{Tooltip, use_window_size};
use crate::{pages, pictures};

/// A longer wait between frames means that the tab was hidden, not that time should jump.
const LONGEST_FRAME: f64 = 250.0;

#[component]
pub fn App() -> Html {
    let redraw = use_force_update();
    let lab = use_memo((), |()| {
        Lab::new(Callback::from(move |()| redraw.force_update()))
    });
    let (lab, state) = ((*lab).clone(), lab.state().clone());
    let (_, height) = use_window_size();
    use_effect_with(lab.clone(), listen);
    use_effect_with(
        (lab.clone(), state.player.is_playing),
        |(lab, is_playing)| {
            let pending = Rc::new(RefCell::new(None));
            if *is_playing {
                play(lab.clone(), Rc::downgrade(&pending), None);
            }
            move || drop(pending)
        },
    );
    use_effect_with(state.view.theme, |theme| {
        document_element()
            .set_attribute("data-theme", theme.map_or("", |it| it.name()))
            .ok();
    });
    let scenes: Vec<Scene> = state
        .show
        .sides
        .iter()
        .map(|side| Scene::at(side, state.player.time()))
        .collect();
    html! {
        <>
            { pictures::svg::definitions() }
            <Header lab={lab.clone()} view={state.view} />
            { match state.view.page {
                Page::Play => pages::playground(&lab, &state, &scenes[0], height),
                Page::Compare => pages::compare(&lab, &state, &scenes, height),
            } }
            <div>{ panels::drawer(&lab, &state, &scenes[0]) }</div>
            { panels::notice(&lab, &state) }
            <Tooltip />
        </>
    }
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
    let (for_address, for_keys) = (lab.clone(), lab.clone());
    let options = EventListenerOptions::enable_prevent_default();
    let listeners = [
        EventListener::new(&window(), "popstate", move |_| for_address.follow_address()),
        EventListener::new_with_options(&document(), "keydown", options, move |event| {
            if event.dyn_ref().is_some_and(|key| on_key(&for_keys, key)) {
                event.prevent_default();
            }
        }),
    ];
    move || drop(listeners)
}

/// Says whether the key was used. Keys that the focused control needs are left to it.
fn on_key(lab: &Lab, key: &KeyboardEvent) -> bool {
    let target = key.target().and_then(|it| it.dyn_into::<Element>().ok());
    let is_in = |selector| {
        target
            .as_ref()
            .is_some_and(|it| it.matches(selector).unwrap_or(false))
    };
    let is_command = key.ctrl_key() || key.meta_key();
    match key.key().as_str() {
        "Escape" => {
            lab.change(|state| (state.drawer, state.notice, state.mark) = (None, None, None))
        }
        _ if key.alt_key() || is_in("input:not([type=range]), textarea, select, .scroller") => {
            return false;
        }
        "z" if is_command => lab.undo(),
        _ if is_command => return false,
        " " if !is_in("button, summary, .drawer") => lab.play_or_pause(),
        "ArrowLeft" => lab.step(false),
        "ArrowRight" => lab.step(true),
        _ => return false,
    }
    true
}
