//! What one press does to a consumer or a topic, and what its button is called.

use rebalance_lab::model::ConsumerId;
use rebalance_lab::scenario::{Action, Settings};
use rebalance_lab::sim::Frame;

use crate::words::Label;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum QuickAction {
    Kill,
    Stop,
    Restart,
    AddPartition,
}

impl QuickAction {
    /// Kubernetes restarts a pod by itself, so one can only be deleted.
    pub fn for_one_that_is_down(frame: &Frame, consumer: ConsumerId) -> Option<Self> {
        match frame.pod_of(consumer) {
            Some(pod) => pod.phase.is_live().then_some(Self::Stop),
            None => Some(Self::Restart),
        }
    }

    pub fn label(self) -> Label {
        match self {
            Self::Kill => with_tip!("action-kill"),
            Self::Stop => with_tip!("action-stop"),
            Self::Restart => with_tip!("action-restart"),
            Self::AddPartition => Label::plain("action-add-partition"),
        }
    }

    /// Its label with the consumer or the topic, which is also its accessible name.
    pub fn named(self, name: &str) -> String {
        let said = match self {
            Self::Kill => say!("action-kill.named", who = name),
            Self::Stop => say!("action-stop.named", who = name),
            Self::Restart => say!("action-restart.named", who = name),
            Self::AddPartition => say!("action-add-partition-to", topic = name),
        };
        said.to_string()
    }

    pub fn on(self, name: &str) -> Action {
        let name = name.to_owned();
        match self {
            Self::Kill => Action::Kill { consumer: name },
            Self::Stop => Action::Stop { consumer: name },
            Self::Restart => Action::Start {
                consumer: name,
                set: Settings::default(),
            },
            Self::AddPartition => Action::AddPartitions {
                topic: name,
                count: 1,
            },
        }
    }
}
