//! Assignors that the caller supplies for strategies named `custom:NAME`.

use std::cell::RefCell;
use std::fmt;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::rc::Rc;

use super::verify::verified;
use super::{AssignError, Assignment, Assignor, Group, assignor};
use crate::model::{CustomName, SortedMap, Strategy};
use crate::problem::Flaw;

/// Kafka's assignors and any registered ones. A clone shares the answers given so far.
#[derive(Clone, Default)]
pub struct Assignors {
    custom: Vec<(Strategy, Rc<dyn Assignor>)>,
}

impl Assignors {
    /// Makes `assignor` the strategy `custom:` and its name, in place of any of that name.
    pub fn register(&mut self, assignor: impl Assignor + 'static) -> Result<Strategy, AssignError> {
        let strategy = Strategy::custom(assignor.name()).map_err(AssignError)?;
        let guarded = Guarded {
            strategy,
            assignor: Box::new(assignor),
            answers: RefCell::default(),
        };
        self.custom.retain(|(other, _)| *other != strategy);
        self.custom.push((strategy, Rc::new(guarded)));
        Ok(strategy)
    }

    /// In order of registration.
    pub fn custom_strategies(&self) -> impl Iterator<Item = Strategy> {
        self.custom.iter().map(|(strategy, _)| *strategy)
    }

    /// For a custom strategy that is not registered, an assignor that fails and says so.
    pub fn get(&self, strategy: Strategy) -> &dyn Assignor {
        let registered = self.custom.iter().find(|(other, _)| *other == strategy);
        registered.map_or(assignor(strategy), |(_, assignor)| &**assignor)
    }

    /// Fails for a custom strategy that is not registered.
    pub fn require(&self, strategy: Strategy) -> Result<(), AssignError> {
        match strategy {
            Strategy::Custom(name) if !self.custom_strategies().any(|it| it == strategy) => {
                Err(unregistered(name))
            }
            _ => Ok(()),
        }
    }
}

impl fmt::Debug for Assignors {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_list().entries(self.custom_strategies()).finish()
    }
}

/// A name alone has no code behind it.
impl Assignor for CustomName {
    fn name(&self) -> &str {
        self.prefixed()
    }

    fn assign(&self, _: &Group) -> Result<Assignment, AssignError> {
        Err(unregistered(self))
    }
}

fn unregistered(name: &CustomName) -> AssignError {
    AssignError(Flaw::Unregistered(name.prefixed().into()))
}

/// Checks an assignor's answers, and asks it each question only once. Playback simulates the same
/// moments again, and must see the same answers even from an assignor that is not pure.
struct Guarded {
    strategy: Strategy,
    assignor: Box<dyn Assignor>,
    /// By the group's hash, because a group can be far larger than its answer.
    answers: RefCell<SortedMap<u64, Result<Assignment, AssignError>>>,
}

impl Assignor for Guarded {
    fn name(&self) -> &str {
        self.strategy.name()
    }

    fn assign(&self, group: &Group) -> Result<Assignment, AssignError> {
        let question = BuildHasherDefault::<DefaultHasher>::default().hash_one(group);
        let remembered = self.answers.borrow().get(&question).cloned();
        let answer = remembered.unwrap_or_else(|| {
            let answer = self.assignor.assign(group);
            self.answers.borrow_mut().insert(question, answer.clone());
            answer
        });
        answer
            .and_then(|answer| verified(group, &answer))
            .map_err(|why| {
                AssignError(Flaw::InStrategy {
                    strategy: self.strategy.name(),
                    problem: why.0.into(),
                })
            })
    }
}
