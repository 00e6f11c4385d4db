//! What a person can do to a picture. Pictures report it, and know nothing of what follows.

use rebalance_lab::ledger::Mark;
use rebalance_lab::model::{ConsumerId, Millis};
use rebalance_lab::scenario::Action;
use view::Shared;
use view::runs::{Side, Subject};
use yew::Callback;

#[derive(Clone)]
pub enum Gesture {
    Act(Action),
    Inspect(ConsumerId),
    ToggleDetails,
    Follow(Option<Subject>),
    /// Asks for a list of what fits these words.
    Search(&'static str),
    PauseAt(Millis),
    /// The playhead is being dragged here.
    Scrub(Millis),
    LetGo,
    Explain(Shared<Side>, Vec<Mark>),
}

/// Where gestures go. A picture that has none draws no controls.
#[derive(Clone, PartialEq)]
pub struct Gestures(pub Callback<Gesture>);

impl Gestures {
    pub fn on<E: 'static>(&self, gesture: Gesture) -> Callback<E> {
        self.0.reform(move |_| gesture.clone())
    }

    pub fn report(&self, gesture: Gesture) {
        self.0.emit(gesture);
    }
}
