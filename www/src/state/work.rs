//! Putting a new scenario, or a far part of a large one, on show. It is simulated in steps, between
//! which the page answers. Until it is finished nothing else changes, so cancelling loses nothing.

use rebalance_lab::model::{GroupId, Millis};
use rebalance_lab::scenario::{Plan, Scenario};
use view::Shared;
use view::course::LinkedClass;
use view::runs::{Player, Preparation, Show};

use super::reducer::Outcome;
use super::{Address, Effect, Inputs, Mode, Notice, Options, State};

pub struct Work {
    stage: Stage,
    pub(super) arrival: Arrival,
}

enum Stage {
    Simulating(Box<Preparation>),
    /// On the way to the playhead.
    Replaying(Shared<Show>, Millis),
}

/// What cannot be shown until something has come from outside.
pub(super) enum Awaited {
    /// The code of the classroom's download.
    Code(Box<Address>, fn(Box<Surroundings>) -> Cause),
    /// An answer of the assignor that was typed in.
    Answer(Box<Scenario>, Box<Arrival>),
}

/// How a scenario is shown once it is ready.
pub(super) struct Arrival {
    pub cause: Cause,
    pub mode: Mode,
    pub group: GroupId,
    pub start: Start,
    pub is_playing: bool,
    pub notice: Option<Notice>,
}

pub(super) enum Cause {
    /// The browser's address says so already.
    Visit(Box<Surroundings>),
    Open(Box<Surroundings>),
    /// The YAML editor's text.
    Text(String),
    /// A change to the scenario on show, on which further changes build at once.
    Change,
    Undo,
    /// Only the playhead moves.
    Seek,
}

/// What an address says besides its scenario.
pub(super) struct Surroundings {
    pub options: Options,
    pub class: Option<Shared<LinkedClass>>,
    pub inputs: Inputs,
}

#[derive(Clone, Copy)]
pub(super) enum Start {
    At(Millis),
    /// Once the group has formed.
    Opening,
    BeforeFirstAction,
    /// Just before the last thing that was done by this time.
    BeforeLastAction(Millis),
}

impl Start {
    fn time_in(self, show: &Show) -> Millis {
        match self {
            Self::At(at) => at,
            Self::Opening => show.opening(),
            Self::BeforeFirstAction => show.before_first_action(),
            Self::BeforeLastAction(at) => show.before_last_action(at),
        }
    }
}

impl Work {
    /// The simulated time that has been reached or is sought, and the share of the work that is done.
    pub fn progress(&self) -> (Millis, f64) {
        match &self.stage {
            Stage::Simulating(preparation) => preparation.progress(),
            Stage::Replaying(show, at) => {
                let shares = show.sides.iter().map(|side| side.run.share_of_way_to(*at));
                (*at, shares.sum::<f64>() / show.sides.len() as f64)
            }
        }
    }

    pub(super) fn is_seek(&self) -> bool {
        matches!(self.arrival.cause, Cause::Seek)
    }

    /// Whether what is on show has nothing to do with it.
    pub fn is_visit(&self) -> bool {
        matches!(self.arrival.cause, Cause::Visit(_))
    }
}

impl State {
    /// An arrival that changes nothing but the scenario, and builds on any change under way.
    pub(super) fn change(&self) -> Arrival {
        let under_way = self.work.as_ref().map(|work| &work.arrival);
        let under_way = under_way.filter(|arrival| matches!(arrival.cause, Cause::Change));
        Arrival {
            cause: Cause::Change,
            mode: under_way.map_or(&self.mode, |it| &it.mode).clone(),
            group: under_way.map_or(self.show.group, |it| it.group),
            start: Start::At(self.latest_time()),
            is_playing: under_way.map_or(self.player.is_playing, |it| it.is_playing),
            notice: None,
        }
    }

    /// The playhead that goes with [`State::latest`].
    pub(super) fn latest_time(&self) -> Millis {
        match self
            .work
            .as_ref()
            .map(|work| (&work.arrival.cause, work.arrival.start))
        {
            Some((Cause::Change | Cause::Seek, Start::At(at) | Start::BeforeLastAction(at))) => at,
            Some((Cause::Change, Start::Opening)) => self.show.opening(),
            _ => self.player.at(),
        }
    }

    /// The playhead, or where it is being moved to.
    pub(super) fn sought_time(&self) -> Millis {
        match self.work.as_ref().is_some_and(Work::is_seek) {
            true => self.latest_time(),
            false => self.player.at(),
        }
    }

    /// Takes the place of any work that is going on. A small scenario is on show when this returns.
    pub(super) fn begin(&mut self, plan: &Plan, arrival: Arrival) -> Outcome {
        let scenario = plan.scenario();
        let is_comparison = match arrival.mode {
            Mode::Detour(_) => !scenario.compare.is_empty(),
            _ => matches!(arrival.mode, Mode::Compare | Mode::Assignor),
        };
        let preparation = Preparation::new(plan, arrival.group, is_comparison, &self.basis())?;
        self.drop_work();
        if let Cause::Change = arrival.cause {
            self.latest = Shared::new(scenario.clone());
        }
        let stage = Stage::Simulating(Box::new(preparation));
        self.work = Some(Work { stage, arrival });
        (0..steps_at_once(scenario)).try_for_each(|_| self.advance())
    }

    /// Whether a time can be shown at once. If not it is worked towards, unless other work is going on.
    pub(super) fn reach(&mut self, at: Millis) -> bool {
        self.work.take_if(|it| it.is_seek());
        let is_near = self.show.approach(at);
        if !is_near && self.work.is_none() {
            self.work = Some(Work {
                stage: Stage::Replaying(self.show.clone(), at),
                arrival: Arrival {
                    cause: Cause::Seek,
                    start: Start::At(at),
                    is_playing: false,
                    ..self.change()
                },
            });
        }
        is_near
    }

    pub(super) fn go_on(&mut self) -> Outcome {
        self.advance()?;
        if self.work.is_none() {
            self.remember();
        }
        Ok(())
    }

    fn advance(&mut self) -> Outcome {
        let Some(Work { mut stage, arrival }) = self.work.take() else {
            return Ok(());
        };
        match stage {
            Stage::Simulating(mut preparation) => match preparation.advance() {
                Ok(None) => stage = Stage::Simulating(preparation),
                Ok(Some(show)) => {
                    let at = arrival.start.time_in(&show);
                    stage = Stage::Replaying(Shared::new(show), at);
                }
                Err(problems) => {
                    self.awaited = None;
                    self.latest = Shared::new(self.show.scenario.clone());
                    return self.fail_or_ask(preparation.into_scenario(), arrival, problems);
                }
            },
            Stage::Replaying(show, at) if show.approach(at) => {
                let mut player = Player::paused(&show, at);
                (player.is_playing, player.speed) = (arrival.is_playing, self.player.speed);
                match arrival.cause {
                    Cause::Seek => self.player = player,
                    _ => self.arrive(arrival, show, player),
                }
                return Ok(());
            }
            Stage::Replaying(..) => {}
        }
        self.work = Some(Work { stage, arrival });
        Ok(())
    }

    /// What is on show stays. An address that was being opened is left for the browser's Back.
    pub(super) fn cancel(&mut self) {
        if self.work.as_ref().is_some_and(Work::is_visit) {
            self.effects.push(Effect::NewEntry(None));
        }
        self.player.is_playing &= !self.work.as_ref().is_some_and(Work::is_seek);
        self.drop_work();
        self.remember();
    }

    pub(super) fn drop_work(&mut self) {
        self.awaited = None;
        if self.work.take().is_some() {
            self.latest = Shared::new(self.show.scenario.clone());
        }
    }

    pub fn is_awaiting_code(&self) -> bool {
        matches!(self.awaited, Some(Awaited::Code(..)))
    }

    /// Whether what is on show is about to be replaced.
    pub fn is_in_between(&self) -> bool {
        self.work.is_some() || self.awaited.is_some()
    }
}

/// A classroom's hour is never put off, however slow the machine is.
fn steps_at_once(scenario: &Scenario) -> usize {
    let consumers: usize = scenario.groups.iter().map(|it| it.size()).sum();
    let partitions: u32 = scenario.topics.iter().map(|it| it.partitions).sum();
    12_000 / consumers.max(partitions as usize / 4).max(3).pow(2) * 3
}
