//! An assignor that is typed into the page. Its code runs elsewhere, in `www/site/classroom/sandbox.js`,
//! and answers late. So a run stops at the first question that has no answer yet, and starts again
//! once it has one.

use std::cell::RefCell;
use std::rc::Rc;

use rebalance_lab::assign::{AssignError, Assignment, Assignor, Group, named};
use rebalance_lab::model::Strategy;
use rebalance_lab::problem::Flaw;
use rebalance_lab::scenario::{Plan, Problems, Scenario};
use ui::{Later, if_arrived};
use view::examples::TRIALS;
use view::problems::explain;
use wasm_split_helpers::wasm_split;

use super::reducer::Outcome;
use super::work::{Arrival, Awaited};
use super::{Classroom, Effect, Message, Mode, Request, State};

const NAME: &str = "mine";

#[derive(Clone)]
pub enum Typing {
    /// The code as it now is, on the trial at this place.
    Try(usize),
    /// JSON, or what went wrong.
    Answer {
        question: String,
        answer: Result<String, String>,
    },
}

impl From<Typing> for Message {
    fn from(typing: Typing) -> Self {
        Classroom::Typed(typing).into()
    }
}

pub struct Typed {
    pub strategy: Strategy,
    pub trial: usize,
    /// Why it has been taken out of the race.
    pub failure: Option<String>,
    exchange: Rc<RefCell<Exchange>>,
}

#[derive(Default)]
struct Exchange {
    answers: Vec<(String, Result<String, String>)>,
    /// The question at which a run has just stopped.
    open: Option<String>,
}

struct Relay(Rc<RefCell<Exchange>>);

impl Assignor for Relay {
    fn name(&self) -> &str {
        NAME
    }

    fn assign(&self, group: &Group) -> Result<Assignment, AssignError> {
        let question = named::question_as_json(Strategy::custom(NAME).map_err(AssignError)?, group);
        let mut exchange = self.0.borrow_mut();
        match exchange
            .answers
            .iter()
            .find(|(asked, _)| *asked == question)
        {
            Some((_, Ok(json))) => named::read_json_answer(group, json),
            Some((_, Err(why))) => Err(AssignError(Flaw::Foreign(why.clone()))),
            None => {
                exchange.open = Some(question);
                Err(AssignError(Flaw::ReturnedNothing))
            }
        }
    }
}

impl State {
    pub(super) fn type_assignor(&mut self, typing: Typing) -> Outcome {
        match typing {
            Typing::Try(trial) => {
                let exchange = Rc::<RefCell<Exchange>>::default();
                let strategy = self
                    .assignors
                    .register(Relay(exchange.clone()))
                    .map_err(|error| error.0)?;
                self.typed = Some(Typed {
                    strategy,
                    trial,
                    failure: None,
                    exchange,
                });
                self.effects
                    .push(Effect::Request(Request::new("take-code")));
                let arrival = Arrival {
                    mode: Mode::Assignor,
                    is_playing: false,
                    ..self.change()
                };
                self.begin(&Plan::read(TRIALS[trial].1)?, arrival)
            }
            Typing::Answer { question, answer } => {
                if let Some(typed) = &self.typed {
                    typed.exchange.borrow_mut().answers.push((question, answer));
                }
                match self.awaited.take_if(|it| matches!(it, Awaited::Answer(..))) {
                    Some(Awaited::Answer(scenario, arrival)) => {
                        self.begin(&Plan::new(*scenario)?, *arrival)
                    }
                    _ => Ok(()),
                }
                .map(|()| self.remember())
            }
        }
    }

    /// For work that has stopped with these problems.
    pub(super) fn fail_or_ask(
        &mut self,
        scenario: Scenario,
        arrival: Arrival,
        problems: Problems,
    ) -> Outcome {
        match self.typed {
            Some(_) => if_arrived(fail_or_ask(self, scenario, arrival, problems)).unwrap_or(Ok(())),
            None => Err(problems),
        }
    }
}

#[wasm_split(classroom, fallible)]
fn fail_or_ask(
    state: &mut State,
    scenario: Scenario,
    arrival: Arrival,
    problems: Problems,
) -> Later<Outcome> {
    let Some(typed) = &mut state.typed else {
        return Ok(Err(problems));
    };
    let Some(why) = fault_of(typed.strategy, &problems.0[0].flaw) else {
        return Ok(Err(problems));
    };
    if let Some(question) = typed.exchange.borrow_mut().open.take() {
        state.effects.push(Effect::Request(
            Request::new("ask").with("question", question),
        ));
        state.awaited = Some(Awaited::Answer(Box::new(scenario), Box::new(arrival)));
        return Ok(Ok(()));
    }
    // Every comparison has it for a side, so none could be shown while it stayed.
    state.assignors.unregister(typed.strategy);
    typed.failure = Some(explain(why.clone()));
    Ok(if arrival.mode == Mode::Assignor {
        Ok(())
    } else {
        Err(problems)
    })
}

fn fault_of(typed: Strategy, flaw: &Flaw) -> Option<&Flaw> {
    match flaw {
        Flaw::InGroup { problem, .. } => fault_of(typed, problem),
        Flaw::InStrategy { strategy, problem } if *strategy == typed.name() => Some(problem),
        _ => None,
    }
}
