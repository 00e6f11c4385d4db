//! The moment at which a group changes its protocol.

use rebalance_lab::model::{ConsumerId, GroupState, Protocol};
use rebalance_lab::trace::Shares;

use super::member::{is_live_member, those};
use super::{Situation, Statement};
use crate::runs::{Scene, Side};
use crate::words::Phrase;

#[derive(Clone, Debug, PartialEq)]
pub enum Conversion {
    Up(ConsumerId),
    StayClassic(Vec<ConsumerId>),
    Down,
    WhileEmpty(Protocol),
}

pub(super) fn of(
    scene: &Scene,
    to: Protocol,
    by: ConsumerId,
    carried: &Shares,
) -> Option<Vec<Statement>> {
    let frame = &scene.frame;
    let classic = those(frame, |it| {
        is_live_member(it) && !it.config.uses_consumer_protocol()
    });
    let (news, sequel) = match to {
        _ if frame.epochs.is_some() != (to == Protocol::Consumer) => return None,
        _ if carried.is_empty() => (Conversion::WhileEmpty(to), None),
        Protocol::Consumer => (
            Conversion::Up(by),
            (!classic.is_empty())
                .then_some(Statement::Conversion(Conversion::StayClassic(classic))),
        ),
        _ => (
            Conversion::Down,
            (frame.state == GroupState::PreparingRebalance)
                .then_some(Statement::Situation(Situation::Rebalancing)),
        ),
    };
    Some(
        [Statement::Conversion(news)]
            .into_iter()
            .chain(sequel)
            .collect(),
    )
}

impl Conversion {
    pub(super) fn worded(&self, side: &Side) -> Phrase {
        match self {
            Self::Up(by) => say!("convert-up", who = side.name(*by)),
            Self::StayClassic(who) => say!("convert-stay", who = side.names(who)),
            Self::Down => say!("convert-down"),
            Self::WhileEmpty(Protocol::Consumer) => say!("convert-empty-up"),
            Self::WhileEmpty(_) => say!("convert-empty-down"),
        }
    }
}
