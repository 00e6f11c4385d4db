//! What Kubernetes does to a group's pods.

use std::ops::Range;
use std::rc::Rc;

use crate::model::ConsumerId;

#[derive(Debug, PartialEq, Eq)]
pub struct PodName {
    pub text: String,
    pub(crate) ids: Range<u32>,
}

impl PodName {
    pub fn consumers(&self) -> impl Iterator<Item = ConsumerId> + use<> {
        self.ids.clone().map(ConsumerId)
    }

    pub fn first(&self) -> ConsumerId {
        ConsumerId(self.ids.start)
    }

    pub fn has(&self, consumer: ConsumerId) -> bool {
        self.ids.contains(&consumer.0)
    }
}

#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum PodFact {
    RolloutBegan {
        replicas: u32,
    },
    /// Every pod is of the newest revision and available, and the others are gone.
    RolloutDone,
    /// By an event, and not by the autoscaler.
    Scaled {
        to: u32,
    },
    Created(Rc<PodName>),
    /// Its grace period begins.
    Deleted {
        pod: Rc<PodName>,
        /// By an event, and not by its controller.
        is_by_hand: bool,
    },
    Crashed(Rc<PodName>),
    /// Some of its consumers have not closed in time, and are killed.
    GraceOver(Rc<PodName>),
    Gone(Rc<PodName>),
}
