//! Long work, done in slices between which the page answers. Until it is finished nothing else
//! changes, so cancelling loses nothing.

use std::cell::{Cell, RefCell};
use std::fmt;

use gloo::timers::callback::Timeout;
use rebalance_lab::model::{GroupId, Millis};
use rebalance_lab::scenario::{Plan, Problems, Scenario};
use view::Shared;
use view::runs::Preparation;
use view::runs::Show;
use web_sys::js_sys::Date;

use super::{Lab, Page, View};

/// In milliseconds. The first slice is short, so that a click is answered at once.
const FIRST_SLICE: f64 = 15.0;
const SLICE: f64 = 70.0;
/// Time for the browser to show the answer before the second slice takes its thread.
const FIRST_PAUSE: u32 = 35;

pub struct Work {
    preparation: RefCell<Preparation>,
    pub purpose: Purpose,
    sequel: Cell<Option<Sequel>>,
}

type Sequel = Box<dyn FnOnce(&Lab, Shared<Show>)>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// To show an address, whose playhead is at this time.
    Visit(Millis),
    /// To show the scenario after a change, with the playhead at this time.
    Amend(Millis),
    Open,
}

impl Work {
    pub fn progress(&self) -> (Millis, f64) {
        self.preparation.borrow().progress()
    }

    /// Takes at least `steps` steps, and goes on for `wall` milliseconds.
    fn slice(&self, mut steps: usize, wall: f64) -> Result<Option<Show>, Problems> {
        let (mut preparation, deadline) = (self.preparation.borrow_mut(), Date::now() + wall);
        while steps > 0 || Date::now() < deadline {
            steps = steps.saturating_sub(1);
            if let Some(show) = preparation.advance()? {
                return Ok(Some(show));
            }
        }
        Ok(None)
    }
}

impl fmt::Debug for Work {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Work")
    }
}

impl Lab {
    /// Hands a plan's show to `sequel`: now if that is quick, and otherwise later, in which case
    /// a refusal is reported here. It takes the place of any work that is going on.
    pub(super) fn prepare(
        &self,
        plan: &Plan,
        view: View,
        purpose: Purpose,
        sequel: Sequel,
    ) -> Result<(), Problems> {
        let is_comparison = match view.page {
            Page::Lessons => !plan.scenario().compare.is_empty(),
            page => page == Page::Compare,
        };
        let playhead = match purpose {
            Purpose::Visit(at) | Purpose::Amend(at) => at,
            Purpose::Open => 0,
        };
        let preparation =
            Preparation::new(plan, GroupId(view.group), is_comparison, &self.basis())?;
        let work = Shared::new(Work {
            preparation: RefCell::new(preparation.reaching(playhead)),
            purpose,
            sequel: Cell::new(Some(sequel)),
        });
        let show = work.slice(steps_at_once(plan.scenario()), FIRST_SLICE)?;
        self.go_on(work, show, FIRST_PAUSE);
        Ok(())
    }

    fn go_on(&self, work: Shared<Work>, show: Option<Show>, pause: u32) {
        self.change(|state| state.work = show.is_none().then(|| work.clone()));
        if let Some(show) = show {
            if let Some(sequel) = work.sequel.take() {
                sequel(self, Shared::new(show));
            }
            return;
        }
        let lab = self.clone();
        let next = move || {
            if lab.state().work.as_ref() != Some(&work) {
                return;
            }
            match work.slice(1, SLICE) {
                Ok(show) => {
                    lab.go_on(work, show, 0);
                    lab.remember();
                }
                Err(problems) => {
                    lab.change(|state| state.work = None);
                    lab.report(Err(problems));
                }
            }
        };
        Timeout::new(pause, next).forget();
    }

    /// What is on show stays. An address that was being opened is left for the browser's Back.
    pub fn cancel(&self) {
        let Some(work) = self.state().work.clone() else {
            return;
        };
        if matches!(work.purpose, Purpose::Visit(_)) {
            self.keep_entry();
        }
        self.change(|state| state.work = None);
        self.remember();
    }

    /// The scenario and playhead that a change builds on: those of the last change, even if it
    /// is still being computed.
    pub(super) fn latest(&self) -> (Scenario, Millis) {
        let state = self.state();
        match &state.work {
            Some(work) if let Purpose::Amend(at) = work.purpose => {
                (work.preparation.borrow().scenario().clone(), at)
            }
            _ => (state.show.scenario.clone(), state.player.at()),
        }
    }
}

/// A classroom's hour is never put off, however slow the machine is.
fn steps_at_once(scenario: &Scenario) -> usize {
    let consumers: usize = scenario.groups.iter().map(|it| it.consumers.len()).sum();
    let partitions: u32 = scenario.topics.iter().map(|it| it.partitions).sum();
    12_000 / consumers.max(partitions as usize / 4).max(3).pow(2) * 3
}
