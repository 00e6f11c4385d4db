//! The page's one store, and its tie to the browser's address and history.

use std::cell::{Ref, RefCell};

use gloo::utils::{history, window};
use rebalance_lab::ledger::Mark;
use rebalance_lab::lesson::{Class, Picture};
use rebalance_lab::model::{ConsumerId, GroupId, Millis};
use rebalance_lab::scenario::{Problems, Scenario, link};
use view::Shared;
use view::course::Course;
use view::runs::{Basis, Player, Show, Side};
use view::words::t;
use wasm_bindgen::JsValue;
use yew::{Callback, MouseEvent};

use super::{Address, Draft, Inputs, Page, Purpose, View, Work, remote};

#[derive(Clone, Debug, PartialEq)]
pub struct State {
    pub show: Shared<Show>,
    pub view: View,
    pub player: Player,
    /// The lessons that have been put together.
    pub class: Option<Shared<Class>>,
    /// The step on show, within a lesson.
    pub course: Option<Course>,
    /// Of the tool on show; or what is followed in a crowd.
    pub inputs: Inputs,
    /// What is typed in the finder, while it is open.
    pub query: Option<String>,
    pub drawer: Option<Drawer>,
    pub notice: Option<Notice>,
    /// The repeated or skipped records whose cause is being shown.
    pub mark: Option<(Shared<Side>, Vec<Mark>)>,
    pub pose: Option<Pose>,
    /// What is being computed to take the place of the show.
    pub work: Option<Shared<Work>>,
    /// The host says that nobody can see the page.
    pub is_suspended: bool,
    pub can_undo: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Drawer {
    Consumer(ConsumerId),
    /// Of the side at this place.
    Algorithm(usize),
    Actions,
    Settings,
    Yaml,
    Examples,
    Configurations,
    Share,
    Export,
    Lesson,
    Help,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Notice {
    pub headline: String,
    /// What is wrong, and where. Empty for news that is no error.
    pub problems: Vec<String>,
}

/// The page holds still as a slide, to be exported.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    pub picture: Option<Picture>,
    /// For one frame of an animation.
    pub time: Option<f64>,
}

#[derive(Clone, PartialEq)]
pub struct Lab(Shared<Store>);

struct Store {
    state: RefCell<State>,
    undo: RefCell<Vec<(Scenario, Millis)>>,
    draft: RefCell<Draft>,
    redraw: Callback<()>,
}

impl Lab {
    pub fn new(redraw: Callback<()>) -> Self {
        let plan = Address::default()
            .plan()
            .expect("the first preset is valid");
        let show = Shared::new(
            Show::new(plan, GroupId(0), false, &Basis::default())
                .expect("the first preset is small"),
        );
        let state = State {
            player: Player::playing(&show, show.opening()),
            show,
            view: View::default(),
            class: None,
            course: None,
            inputs: Inputs::default(),
            query: None,
            drawer: None,
            notice: None,
            mark: None,
            pose: None,
            work: None,
            is_suspended: false,
            can_undo: false,
        };
        let lab = Self(Shared::new(Store {
            state: RefCell::new(state),
            undo: RefCell::default(),
            draft: RefCell::default(),
            redraw,
        }));
        // So that even a frame whose link is bad stays a bare slide.
        let hash = window().location().hash().unwrap_or_default();
        lab.0.state.borrow_mut().view.is_embedded = Address::asks_for_embed(&hash);
        lab.follow_address();
        lab
    }

    pub fn state(&self) -> Ref<'_, State> {
        self.0.state.borrow()
    }

    pub fn show(&self) -> Shared<Show> {
        self.state().show.clone()
    }

    pub(super) fn basis(&self) -> Basis {
        Basis {
            assignors: super::custom::assignors(),
            earlier: Some(self.show()),
        }
    }

    pub fn view(&self) -> View {
        self.state().view
    }

    pub fn draft<T>(&self, with: impl FnOnce(&mut Draft) -> T) -> T {
        with(&mut self.0.draft.borrow_mut())
    }

    pub(super) fn undo_stack<T>(&self, with: impl FnOnce(&mut Vec<(Scenario, Millis)>) -> T) -> T {
        let result = with(&mut self.0.undo.borrow_mut());
        self.0.state.borrow_mut().can_undo = !self.0.undo.borrow().is_empty();
        result
    }

    /// A callback that ignores its event.
    pub fn on<E>(&self, handle: impl Fn(&Self) + 'static) -> Callback<E> {
        let lab = self.clone();
        Callback::from(move |_| handle(&lab))
    }

    /// For a button that another takes the place of, so that a double click does not press both.
    pub fn on_single_click(&self, handle: impl Fn(&Self) + 'static) -> Callback<MouseEvent> {
        let lab = self.clone();
        Callback::from(move |click: MouseEvent| {
            if click.detail() < 2 {
                handle(&lab);
            }
        })
    }

    /// Changes the state, and leaves the address as it is.
    pub fn change(&self, change: impl FnOnce(&mut State)) {
        change(&mut self.0.state.borrow_mut());
        self.0.redraw.emit(());
    }

    pub fn set_view(&self, change: impl FnOnce(&mut View)) {
        self.change(|state| change(&mut state.view));
        self.remember();
    }

    pub fn toggle(&self, drawer: Drawer) {
        self.change(|state| state.drawer = (state.drawer != Some(drawer)).then_some(drawer));
    }

    pub fn tell(&self, headline: String) {
        self.change(|state| {
            state.notice = Some(Notice {
                headline,
                problems: Vec::new(),
            })
        });
    }

    pub fn complain(&self, headline: &str, problems: &Problems) {
        remote::announce_error(&problems.to_string());
        let problems = problems.0.iter().map(ToString::to_string).collect();
        self.change(|state| {
            state.notice = Some(Notice {
                headline: headline.to_owned(),
                problems,
            })
        });
    }

    pub fn report(&self, result: Result<(), Problems>) {
        if let Err(problems) = result {
            self.complain(t("notice.refused"), &problems);
        }
    }

    pub fn address(&self) -> Address {
        let state = self.state();
        let step = state
            .course
            .as_ref()
            .map(|course| (course.lesson().id.clone(), course.step + 1));
        let address = Address {
            view: state.view,
            class: state.class.clone(),
            step,
            ..Address::default()
        };
        if state.view.page.is_tool() {
            let View {
                page,
                theme,
                is_embedded,
                ..
            } = state.view;
            return Address {
                view: View {
                    page,
                    theme,
                    is_embedded,
                    ..View::default()
                },
                inputs: state.inputs.clone(),
                ..address
            };
        }
        if state.view.page == Page::Lessons && !state.is_on_detour() {
            return Address {
                view: View {
                    group: 0,
                    ..state.view
                },
                ..address
            };
        }
        let (packed, time) = (
            Some(link::pack(&state.show.scenario)),
            Some(state.player.at()),
        );
        Address {
            packed,
            time,
            is_paused: !state.player.is_playing,
            inputs: state.inputs.clone(),
            ..address
        }
    }

    /// Browsers limit how often the address may change; the next change will catch up.
    pub fn remember(&self) {
        // The address may be the very one that is being opened.
        if self.state().work.is_some() {
            return;
        }
        history()
            .replace_state_with_url(&JsValue::NULL, "", Some(&self.address().fragment()))
            .ok();
        remote::announce_state(self);
    }

    /// Makes a change that the browser's Back undoes. A frame keeps out of its host's history.
    pub fn as_new_entry(&self, change: impl FnOnce(&mut State)) {
        if !self.view().is_embedded {
            let here = self.address().fragment();
            history()
                .replace_state_with_url(&JsValue::NULL, "", Some(&here))
                .ok();
        }
        self.keep_entry();
        self.change(change);
        self.remember();
    }

    /// Leaves the present address in the browser's history.
    pub(super) fn keep_entry(&self) {
        if !self.view().is_embedded {
            history().push_state(&JsValue::NULL, "").ok();
        }
    }

    /// Shows what the browser's address says. A bad one leaves the current work in place.
    pub fn follow_address(&self) {
        let fragment = window().location().hash().unwrap_or_default();
        if let Err(problems) = Address::parse(&fragment).and_then(|address| self.visit(&address)) {
            self.complain(t("notice.bad-link"), &problems);
        }
    }

    pub(super) fn visit(&self, address: &Address) -> Result<(), Problems> {
        let lesson = address
            .step
            .as_ref()
            .map(|(id, step)| {
                Course::find(
                    address.class.as_deref(),
                    address.view.is_embedded,
                    id,
                    *step,
                    &self.basis(),
                )
            })
            .transpose()?;
        let (show, player) = match &lesson {
            Some((course, show)) if address.packed.is_none() => {
                (show.clone(), Player::paused(show, course.told.at))
            }
            None if !address.view.page.plays_a_scenario() => (
                self.show(),
                Player::paused(&self.show(), self.state().player.at()),
            ),
            _ => {
                let (plan, view, at) = (address.plan()?, address.view, address.time);
                let (address, course) = (address.clone(), lesson.map(|it| it.0));
                let sequel = move |lab: &Self, show: Shared<Show>| {
                    let mut player = Player::paused(&show, at.unwrap_or(show.opening()));
                    player.is_playing = !address.is_paused;
                    lab.arrive(&address, course, show, player);
                };
                return self.prepare(
                    &plan,
                    view,
                    Purpose::Visit(at.unwrap_or(0)),
                    Box::new(sequel),
                );
            }
        };
        self.arrive(address, lesson.map(|it| it.0), show, player);
        Ok(())
    }

    fn arrive(
        &self,
        address: &Address,
        course: Option<Course>,
        show: Shared<Show>,
        player: Player,
    ) {
        self.change(|state| {
            state
                .drawer
                .take_if(|_| state.view.page != address.view.page);
            (state.view, state.class, state.course) = (address.view, address.class.clone(), course);
            state.inputs = address.inputs.clone();
            state.present(show, player);
        });
    }
}

impl State {
    pub(super) fn present(&mut self, show: Shared<Show>, mut player: Player) {
        player.speed = self.player.speed;
        (self.view.group, self.player) = (show.group.0, player);
        (self.show, self.notice, self.mark, self.work) = (show, None, None, None);
    }

    /// Something has been done that the lesson on show does not do.
    pub fn is_on_detour(&self) -> bool {
        self.course
            .as_ref()
            .is_some_and(|course| course.current().scenario != self.show.scenario)
    }

    pub fn is_slide(&self) -> bool {
        self.pose.is_some()
            || self.course.is_some()
            || (self.view.is_bare() && self.view.page.plays_a_scenario())
    }

    /// Whether frames need drawing.
    pub fn is_running(&self) -> bool {
        self.player.is_playing && !self.is_suspended && self.pose.is_none() && self.work.is_none()
    }
}
