//! How the group stands, for when no beat of the story says so.

use rebalance_lab::model::{CompactSort, ConsumerId, ErrorCode, GroupState};
use rebalance_lab::sim::{Activity, ConsumerFrame, Doing, Frame};

use super::member::those;
use super::{Member, Round, Statement, classic};
use crate::runs::{Scene, Side};
use crate::text::epochs;
use crate::words::Phrase;

#[derive(Clone, Debug, PartialEq)]
pub enum Situation {
    /// No members, and no consumer that is running or about to.
    Deserted,
    EmptyUntilBack(Vec<ConsumerId>),
    EmptyWhileWorking(Vec<ConsumerId>),
    EmptyWhileRunning(Vec<ConsumerId>),
    OnlyManual(Vec<ConsumerId>),
    Failed(Vec<ConsumerId>, ErrorCode),
    Rebalancing,
    AwaitsTarget {
        epoch: u32,
    },
    /// No target will come, because every member is classic.
    Stranded,
    Reconciling(Vec<Member>),
    Reading {
        who: Vec<ConsumerId>,
        partitions: usize,
    },
    Stable,
}

pub(super) fn of(scene: &Scene) -> Vec<Statement> {
    let frame = &scene.frame;
    let round = match &frame.barrier {
        Some(barrier) if barrier.is_initial_delay => Some(Round::InitialDelay),
        Some(barrier) => classic::awaited(frame, barrier),
        None if frame.state == GroupState::CompletingRebalance => {
            let leader = frame.consumers.iter().find(|it| it.is_leader);
            leader.map(|leader| Round::AwaitsLeader(leader.id))
        }
        None => None,
    };
    if let Some(round) = round {
        return vec![Statement::Round(round)];
    }
    let situation = match (frame.state, frame.epochs) {
        (GroupState::Empty, _) => empty(frame),
        (GroupState::Stable, _) => reading(frame),
        _ if epochs::is_stranded(frame) => Situation::Stranded,
        (GroupState::Assigning, Some(epochs)) => Situation::AwaitsTarget {
            epoch: epochs.group,
        },
        (GroupState::Reconciling, Some(now)) => {
            let behind = epochs::rows(frame).filter(|row| !epochs::has_arrived(row.member, now));
            Situation::Reconciling(behind.map(|row| row.who).collect())
        }
        _ => Situation::Rebalancing,
    };
    failure(frame)
        .into_iter()
        .chain([situation])
        .map(Statement::Situation)
        .collect()
}

/// Those that the first error has ended.
pub(super) fn failure(frame: &Frame) -> Option<Situation> {
    let error = frame
        .consumers
        .iter()
        .find_map(|consumer| match consumer.activity {
            Activity::Failed(error) => Some(error),
            _ => None,
        })?;
    let who = those(frame, |it| it.activity == Activity::Failed(error));
    Some(Situation::Failed(who, error))
}

fn empty(frame: &Frame) -> Situation {
    let is_outside = |it: &ConsumerFrame| it.activity.is_running() && !it.config.is_manual();
    let is_working = |it: &ConsumerFrame| {
        let has_work =
            it.in_hand > 0 && (it.doing == Some(Doing::Processing) || it.config.background > 0);
        is_outside(it) && has_work && it.activity != Activity::Stalled
    };
    let some = |who: Vec<ConsumerId>| (!who.is_empty()).then_some(who);
    (some(those(frame, is_working)).map(Situation::EmptyWhileWorking))
        .or_else(|| some(those(frame, is_outside)).map(Situation::EmptyWhileRunning))
        .or_else(|| some(those(frame, |it| it.activity.is_running())).map(Situation::OnlyManual))
        .or_else(|| some(those(frame, |it| it.comes_back.is_some())).map(Situation::EmptyUntilBack))
        .unwrap_or(Situation::Deserted)
}

fn reading(frame: &Frame) -> Situation {
    let read = || {
        frame
            .partitions
            .iter()
            .filter(|partition| partition.is_read)
    };
    let mut who: Vec<_> = read().filter_map(|partition| partition.owner).collect();
    who.compact_sort();
    who.dedup();
    match read().count() {
        0 => Situation::Stable,
        partitions => Situation::Reading { who, partitions },
    }
}

impl Situation {
    pub(super) fn is_without_readers(&self) -> bool {
        matches!(
            self,
            Self::Deserted
                | Self::EmptyUntilBack(_)
                | Self::EmptyWhileWorking(_)
                | Self::EmptyWhileRunning(_)
        )
    }

    pub(super) fn worded(&self, side: &Side) -> Phrase {
        match self {
            Self::Deserted => say!("situation-deserted"),
            Self::EmptyUntilBack(who) => say!("situation-until-back", who = side.names(who)),
            Self::EmptyWhileWorking(who) => say!("situation-working", who = side.names(who)),
            Self::EmptyWhileRunning(who) => say!("situation-running", who = side.names(who)),
            Self::OnlyManual(who) => say!("situation-manual", who = side.names(who)),
            Self::Failed(who, error) => say!(
                "situation-failed",
                who = side.names(who),
                error = error.name()
            ),
            Self::Rebalancing => say!("situation-rebalancing"),
            Self::AwaitsTarget { epoch } => say!("epochs-awaits-target", epoch = epoch.to_string()),
            Self::Stranded => say!("epochs-stranded"),
            Self::Reconciling(who) => say!("epochs-reconciling", who = Member::names(side, who)),
            Self::Reading { who, partitions } => {
                say!("verdict-first", who = side.names(who), n = *partitions)
            }
            Self::Stable => say!("situation-stable"),
        }
    }
}
