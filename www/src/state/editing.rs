//! Every change to the scenario. Each can be undone, and each is a new address.

use rebalance_lab::model::{Millis, Strategy};
use rebalance_lab::scenario::{Action, Event, Plan, Problems, Scenario, Settings};
use view::Shared;
use view::runs::{Player, Show};

use super::{Inputs, Lab, Page, Purpose, View};

const MOST_UNDO: usize = 200;

impl Lab {
    /// Replaces the scenario, and plays it from the time that `start` picks. A large one is not
    /// on show yet when this returns.
    pub fn open(
        &self,
        plan: Plan,
        view: View,
        start: impl FnOnce(&Show) -> Millis + 'static,
    ) -> Result<(), Problems> {
        self.open_then(&plan, view, Purpose::Open, start, |_| ())
    }

    /// The same, with something to do once it is on show.
    pub fn open_then(
        &self,
        plan: &Plan,
        view: View,
        purpose: Purpose,
        start: impl FnOnce(&Show) -> Millis + 'static,
        then: impl FnOnce(&Self) + 'static,
    ) -> Result<(), Problems> {
        let sequel = move |lab: &Self, show: Shared<Show>| {
            lab.keep_for_undo(&show);
            lab.enter(show.clone(), view, start(&show));
            then(lab);
        };
        self.prepare(plan, view, purpose, Box::new(sequel))
    }

    fn keep_for_undo(&self, next: &Show) {
        let (old, at) = (self.show(), self.state().player.at());
        if next.scenario != old.scenario {
            self.undo_stack(|undo| {
                undo.push((old.scenario.clone(), at));
                undo.drain(..undo.len().saturating_sub(MOST_UNDO));
            });
        }
    }

    fn enter(&self, show: Shared<Show>, view: View, at: Millis) {
        self.as_new_entry(|state| {
            state.course.take_if(|_| view.page != Page::Lessons);
            // Only a crowd has anyone to follow, and a tool's inputs are its own.
            if !view.page.is_tool() && (state.view.page.is_tool() || !show.sides[0].is_crowd) {
                state.inputs = Inputs::default();
            }
            state.view = view;
            state.present(show.clone(), Player::playing(&show, at));
        });
    }

    /// Changes how the scenario starts, and keeps the playhead where it is.
    pub fn edit(
        &self,
        edit: impl FnOnce(&mut Scenario) -> Result<(), String>,
    ) -> Result<(), String> {
        let ((mut scenario, at), is_playing) = (self.latest(), self.state().player.is_playing);
        let is_untouched = scenario.events.is_empty();
        edit(&mut scenario)?;
        let describe = |problems: Problems| problems.0[0].message.clone();
        let (plan, dropped) = scenario.plan_without_stale_events().map_err(describe)?;
        let start = move |show: &Show| if is_untouched { show.opening() } else { at };
        let then = move |lab: &Self| {
            lab.set_playing(is_playing);
            if dropped > 0 {
                lab.tell(say!("notice.stale-events", n = dropped).to_string());
            }
        };
        let purpose = Purpose::Amend(if is_untouched {
            at.min(self.show().end)
        } else {
            at
        });
        (self.open_then(&plan, self.view(), purpose, start, then)).map_err(describe)
    }

    /// Does things, each after its delay from the playhead, in place of whatever was to come.
    pub fn try_act(&self, actions: Vec<(Millis, Action)>) -> Result<(), Problems> {
        let (show, view, (mut scenario, at)) = (self.show(), self.view(), self.latest());
        let is_held = view.holds_clock
            && self.state().is_slide()
            && matches!(actions[..], [(_, Action::Kill { .. })]);
        let (now, planned) = (at + 1, scenario.events.len());
        scenario.events.retain(|event| event.at < now);
        let dropped = planned - scenario.events.len();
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
        let then = move |lab: &Self| {
            if is_held {
                lab.set_playing(false);
            }
            if dropped > 0 && view.page != Page::Lessons {
                lab.tell(say!("notice.later-events", n = dropped).to_string());
            }
        };
        self.open_then(
            &Plan::new(scenario)?,
            view,
            Purpose::Amend(now),
            move |_| now,
            then,
        )
    }

    pub fn act(&self, action: Action) {
        self.report(self.try_act(vec![(0, action)]));
    }

    /// Replays the last thing that was done, under a changed scenario or view.
    pub fn replay_as(&self, scenario: Scenario, view: View) {
        let (_, at) = self.latest();
        let start = move |show: &Show| show.before_last_action(at);
        let (purpose, before) = (
            Purpose::Amend(at.min(self.show().end)),
            self.show().set_aside(),
        );
        let then = move |lab: &Self| {
            let keys = lab.show().set_aside();
            if !keys.is_empty() && keys != before {
                lab.tell(say!("notice.set-aside", keys = keys.join(", ")).to_string());
            }
        };
        self.report(
            Plan::new(scenario).and_then(|plan| self.open_then(&plan, view, purpose, start, then)),
        );
    }

    /// Goes on from the same moment in another view.
    pub fn continue_in(&self, view: View) {
        let ((scenario, at), is_playing) = (self.latest(), self.state().player.is_playing);
        let then = move |lab: &Self| lab.set_playing(is_playing);
        self.report(
            Plan::new(scenario).and_then(|plan| {
                self.open_then(&plan, view, Purpose::Amend(at), move |_| at, then)
            }),
        );
    }

    pub fn choose_strategy(&self, strategy: Strategy) {
        let ((mut scenario, _), group) = (self.latest(), self.show().group);
        scenario.overlay_group(group.index(), &Settings::of_strategy(strategy));
        self.replay_as(scenario, self.view());
    }

    pub fn go_to(&self, page: Page) {
        let view = View {
            page,
            ..self.view()
        };
        self.change(|state| state.drawer = None);
        if !page.plays_a_scenario() {
            self.cancel();
            self.as_new_entry(|state| {
                if state.view.page != page {
                    state.inputs = Inputs::default();
                }

                (state.view, state.course, state.player.is_playing) = (
                    View {
                        is_presenting: false,
                        ..view
                    },
                    None,
                    false,
                );
            });
        } else {
            self.replay_as(self.latest().0, view);
        }
    }

    pub fn undo(&self) {
        if self.state().work.is_some() {
            return self.cancel();
        }
        let Some((scenario, at)) = self.undo_stack(|undo| undo.last().cloned()) else {
            return;
        };
        let sequel = Box::new(move |lab: &Self, show| {
            lab.undo_stack(Vec::pop);
            lab.enter(show, lab.view(), at);
        });
        let view = self.view();
        self.report(
            Plan::new(scenario).and_then(|plan| self.prepare(&plan, view, Purpose::Open, sequel)),
        );
    }

    /// Back to the group as it starts, with nothing done to it.
    pub fn reset(&self) {
        let mut scenario = self.show().scenario.clone();
        (scenario.events, scenario.duration) = (Vec::new(), None);
        self.replay_as(scenario, self.view());
    }
}
