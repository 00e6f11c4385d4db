//! The page's one store. Every change to a scenario goes through here, and so into the address.

use std::cell::{Ref, RefCell};

use gloo::utils::{history, window};
use rebalance_lab::ledger::Mark;
use rebalance_lab::model::{ConsumerId, GroupId, Millis, Strategy};
use rebalance_lab::scenario::{Action, Event, Plan, Problems, Scenario, Settings, link};
use wasm_bindgen::JsValue;
use yew::Callback;

use super::{Address, Draft, Page, Player, Shared, Show, Side, View};
use crate::text::t;

const MOST_UNDO: usize = 200;

#[derive(Clone, Debug, PartialEq)]
pub struct State {
    pub show: Shared<Show>,
    pub view: View,
    pub player: Player,
    pub drawer: Option<Drawer>,
    pub notice: Option<Notice>,
    /// The repeated or skipped records whose cause is being shown, and on which side.
    pub mark: Option<(Shared<Side>, Mark)>,
    pub can_undo: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Drawer {
    Consumer(ConsumerId),
    Actions,
    Settings,
    Yaml,
    Examples,
    Configurations,
    Share,
    Help,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Notice {
    pub headline: String,
    /// What is wrong, and where. Empty for news that is no error.
    pub problems: Vec<String>,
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
            Show::new(plan, GroupId(0), false, None).expect("the first preset is small"),
        );
        let mut player = Player::default();
        player.is_playing = true;
        player.seek(&show, show.opening());
        let state = State {
            show,
            view: View::default(),
            player,
            drawer: None,
            notice: None,
            mark: None,
            can_undo: false,
        };
        let lab = Self(Shared::new(Store {
            state: RefCell::new(state),
            undo: RefCell::default(),
            draft: RefCell::default(),
            redraw,
        }));
        lab.follow_address();
        lab
    }

    pub fn draft<T>(&self, with: impl FnOnce(&mut Draft) -> T) -> T {
        with(&mut self.0.draft.borrow_mut())
    }

    pub fn state(&self) -> Ref<'_, State> {
        self.0.state.borrow()
    }

    pub fn show(&self) -> Shared<Show> {
        self.state().show.clone()
    }

    /// A callback that ignores its event.
    pub fn on<E>(&self, handle: impl Fn(&Self) + 'static) -> Callback<E> {
        let lab = self.clone();
        Callback::from(move |_| handle(&lab))
    }

    /// Changes something that the address does not hold.
    pub fn change(&self, change: impl FnOnce(&mut State)) {
        change(&mut self.0.state.borrow_mut());
        self.0.redraw.emit(());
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
        let problems = problems.0.iter().map(ToString::to_string).collect();
        self.change(|state| {
            state.notice = Some(Notice {
                headline: headline.to_owned(),
                problems,
            })
        });
    }

    pub fn address(&self) -> Address {
        let state = self.state();
        Address {
            view: state.view,
            packed: Some(link::pack(&state.show.scenario)),
            time: Some(state.player.at()),
            is_paused: !state.player.is_playing,
            ..Address::default()
        }
    }

    /// Browsers limit how often the address may change; the next change will catch up.
    pub fn remember(&self) {
        history()
            .replace_state_with_url(&JsValue::NULL, "", Some(&self.address().fragment()))
            .ok();
    }

    /// Makes a change that the browser's Back undoes.
    fn as_new_entry(&self, change: impl FnOnce(&mut State)) {
        self.remember();
        self.change(change);
        history()
            .push_state_with_url(&JsValue::NULL, "", Some(&self.address().fragment()))
            .ok();
    }

    /// Shows what the browser's address says. A bad one leaves the current work in place.
    pub fn follow_address(&self) {
        let fragment = window().location().hash().unwrap_or_default();
        let opened = Address::parse(&fragment)
            .map_err(Problems::from)
            .and_then(|address| {
                let show = self.prepare(address.plan()?, address.view)?;
                Ok((address, show))
            });
        match opened {
            Ok((address, show)) => self.change(|state| {
                state.view = address.view;
                state.present(show.clone(), address.time.unwrap_or(show.opening()));
                state.player.is_playing = !address.is_paused;
            }),
            Err(problems) => self.complain(t("notice.bad-link"), &problems),
        }
    }

    fn prepare(&self, plan: Plan, view: View) -> Result<Shared<Show>, Problems> {
        Show::new(
            plan,
            GroupId(view.group),
            view.page == Page::Compare,
            Some(&self.show()),
        )
        .map(Shared::new)
    }

    /// Replaces the scenario, undoably, and plays it from the time that `start` picks.
    pub fn open(
        &self,
        plan: Plan,
        view: View,
        start: impl FnOnce(&Show) -> Millis,
    ) -> Result<(), Problems> {
        let (show, old) = (self.prepare(plan, view)?, self.show());
        if show.scenario != old.scenario {
            let mut undo = self.0.undo.borrow_mut();
            undo.push((old.scenario.clone(), self.state().player.at()));
            let excess = undo.len().saturating_sub(MOST_UNDO);
            undo.drain(..excess);
        }
        self.enter(show.clone(), view, start(&show));
        Ok(())
    }

    fn enter(&self, show: Shared<Show>, view: View, at: Millis) {
        let can_undo = !self.0.undo.borrow().is_empty();
        self.as_new_entry(|state| {
            (state.view, state.can_undo, state.player.is_playing) = (view, can_undo, true);
            state.present(show, at);
        });
    }

    /// Changes how the scenario starts, and keeps the playhead where it is.
    pub fn edit(
        &self,
        edit: impl FnOnce(&mut Scenario) -> Result<(), String>,
    ) -> Result<(), String> {
        let (
            mut scenario,
            State {
                view,
                player,
                show: old,
                ..
            },
        ) = (self.show().scenario.clone(), self.state().clone());
        edit(&mut scenario)?;
        let describe = |problems: Problems| problems.0[0].message.clone();
        let (plan, dropped) = scenario.plan_without_stale_events().map_err(describe)?;
        let is_untouched = old.scenario.events.is_empty();
        self.open(plan, view, |show| {
            if is_untouched {
                show.opening()
            } else {
                player.at()
            }
        })
        .map_err(describe)?;
        self.set_playing(player.is_playing);
        if dropped > 0 {
            self.tell(say!("notice.stale-events", n = dropped).to_string());
        }
        Ok(())
    }

    /// Does something just after the playhead, in place of whatever was to come.
    pub fn try_act(&self, actions: Vec<(Millis, Action)>) -> Result<(), Problems> {
        let (show, view, now) = (self.show(), self.state().view, self.state().player.at() + 1);
        let mut scenario = show.scenario.clone();
        scenario.events.retain(|event| event.at < now);
        let dropped = show.scenario.events.len() - scenario.events.len();
        for (delay, action) in actions {
            let is_ambiguous = scenario.groups.len() > 1 && action.topic().is_none();
            let group = is_ambiguous.then(|| show.group_spec().name.clone());
            scenario.events.push(Event {
                at: now + delay,
                group,
                action,
            });
        }
        // What follows from the action must have time to happen.
        scenario.duration = None;
        self.open(Plan::new(scenario)?, view, |_| now)?;
        if dropped > 0 {
            self.tell(say!("notice.later-events", n = dropped).to_string());
        }
        Ok(())
    }

    pub fn act(&self, action: Action) {
        self.report(self.try_act(vec![(0, action)]));
    }

    pub fn report(&self, result: Result<(), Problems>) {
        if let Err(problems) = result {
            self.complain(t("notice.refused"), &problems);
        }
    }

    /// Replays the last thing that was done, under a changed scenario or view.
    pub fn replay_as(&self, scenario: Scenario, view: View) {
        let at = self.state().player.at();
        self.report(
            Plan::new(scenario)
                .and_then(|plan| self.open(plan, view, |show| show.before_last_action(at))),
        );
    }

    pub fn choose_strategy(&self, strategy: Strategy) {
        let (show, view) = (self.show(), self.state().view);
        let mut scenario = show.scenario.clone();
        scenario.groups[show.group.index()].overlay(&Settings::of_strategy(strategy));
        self.replay_as(scenario, view);
    }

    pub fn go_to(&self, page: Page) {
        let view = View {
            page,
            ..self.state().view
        };
        self.change(|state| state.drawer = None);
        self.replay_as(self.show().scenario.clone(), view);
    }

    pub fn choose_group(&self, group: u32) {
        let State {
            view, player, show, ..
        } = self.state().clone();
        let plan = Plan::new(show.scenario.clone());
        self.report(plan.and_then(|plan| self.open(plan, View { group, ..view }, |_| player.at())));
        self.set_playing(player.is_playing);
    }

    pub fn set_view(&self, change: impl FnOnce(&mut View)) {
        self.change(|state| change(&mut state.view));
        self.remember();
    }

    pub fn undo(&self) {
        let Some((scenario, at)) = self.0.undo.borrow_mut().pop() else {
            return;
        };
        let view = self.state().view;
        let show = Plan::new(scenario).and_then(|plan| self.prepare(plan, view));
        self.report(show.map(|show| self.enter(show, view, at)));
    }

    /// Back to the group as it starts, with nothing done to it.
    pub fn reset(&self) {
        let mut scenario = self.show().scenario.clone();
        (scenario.events, scenario.duration) = (Vec::new(), None);
        let view = self.state().view;
        self.replay_as(scenario, view);
    }

    pub fn tick(&self, wall: f64) {
        let (show, before) = (self.show(), self.state().player);
        self.change(|state| state.player.tick(&show, wall));
        let after = self.state().player;
        // So that a reload comes back to this part of the story.
        let summaries = |at| show.sides[0].last_finished(at);
        if !after.is_playing || summaries(before.at()) != summaries(after.at()) {
            self.remember();
        }
    }

    pub fn set_playing(&self, is_playing: bool) {
        self.change(|state| state.player.is_playing = is_playing);
        self.remember();
    }

    pub fn play_or_pause(&self) {
        let (show, player) = (self.show(), self.state().player);
        if player.is_at_end(&show) {
            self.play_from(show.before_first_action());
        } else {
            self.set_playing(!player.is_playing);
        }
    }

    pub fn play_from(&self, at: Millis) {
        self.scrub(at);
        self.set_playing(true);
    }

    /// Moves the playhead and pauses, without touching the address while the hand is still moving.
    pub fn scrub(&self, at: Millis) {
        self.change(|state| {
            state.player.seek(&state.show, at);
            (state.player.is_playing, state.mark) = (false, None);
        });
    }

    pub fn pause_at(&self, at: Millis) {
        self.scrub(at);
        self.remember();
    }

    pub fn step(&self, is_forward: bool) {
        let (show, at) = (self.show(), self.state().player.at());
        let step = if is_forward {
            show.step_after(at).or(Some(show.end.max(at)))
        } else {
            show.step_before(at)
        };
        self.pause_at(step.unwrap_or(0));
    }
}

impl State {
    fn present(&mut self, show: Shared<Show>, at: Millis) {
        self.player.seek(&show, at);
        self.view.group = show.group.0;
        (self.show, self.notice, self.mark) = (show, None, None);
    }
}
