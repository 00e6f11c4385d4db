//! The coordinator moves to another broker.

use rebalance_lab::model::{ConsumerId, Millis};
use rebalance_lab::playback::Beat;
use rebalance_lab::sim::Activity;
use rebalance_lab::trace::{CoordinatorFact, Fact};

use super::member::those;
use super::{Statement, pods, process};
use crate::runs::{Scene, Side};
use crate::words::Phrase;
use crate::words::format::duration;

#[derive(Clone, Debug, PartialEq)]
pub enum Failover {
    Lost(Millis),
    StillLost,
    ReadOn,
    Blocked(Vec<ConsumerId>),
    Loaded,
    RebalanceLost,
    Restored(Vec<ConsumerId>),
}

/// With no coordinator, nothing that was said of a rebalance holds.
pub(super) fn during(scene: &Scene, beat: &Beat) -> Vec<Statement> {
    let (frame, event) = (&scene.frame, &scene.side.run.events()[beat.event]);
    let (mut told, news) = match event.fact {
        Fact::Coordinator(CoordinatorFact::Lost { until }) => {
            (Vec::new(), Failover::Lost(until - event.at))
        }
        Fact::Coordinator(_) | Fact::Topic(..) => (Vec::new(), Failover::StillLost),
        _ => {
            let told = pods::of(scene, event.at).or_else(|| process::of(scene, event));
            (told.unwrap_or_default(), Failover::StillLost)
        }
    };
    let blocked = those(frame, |it| it.activity == Activity::AwaitingCoordinator);
    let reads = told.is_empty() && frame.partitions.iter().any(|it| it.is_read);
    let members = match blocked.is_empty() {
        true => reads.then_some(Failover::ReadOn),
        false => Some(Failover::Blocked(blocked)),
    };
    told.extend([news].into_iter().chain(members).map(Statement::Failover));
    told
}

pub(super) fn loaded(
    scene: &Scene,
    is_rebalance_lost: bool,
    restored: &[ConsumerId],
) -> Vec<Statement> {
    let is_back = |id| restored.contains(&id);
    let restored = those(&scene.frame, |it| is_back(it.id) && it.member_id.is_some());
    let news = [
        Some(Failover::Loaded),
        is_rebalance_lost.then_some(Failover::RebalanceLost),
        (!restored.is_empty()).then_some(Failover::Restored(restored)),
    ];
    Vec::from_iter(news.into_iter().flatten().map(Statement::Failover))
}

impl Failover {
    pub(super) fn worded(&self, side: &Side) -> Phrase {
        match self {
            Self::Lost(time) => say!("failover-lost", time = duration(*time)),
            Self::StillLost => say!("failover-still-lost"),
            Self::ReadOn => say!("failover-read-on"),
            Self::Blocked(who) => say!("failover-blocked", who = side.names(who)),
            Self::Loaded => say!("failover-loaded"),
            Self::RebalanceLost => say!("failover-rebalance-lost"),
            Self::Restored(who) => say!("failover-restored", who = side.names(who)),
        }
    }
}
