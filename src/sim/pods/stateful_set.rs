//! The StatefulSet controller: which pod to make or delete next.

use super::{Fleet, Order, PodPhase};
use crate::scenario::Pods;

/// A pod's place in the fleet is its ordinal.
pub(super) fn next_order(fleet: &Fleet, pods: &Pods) -> Option<Order> {
    let (replicas, newest) = (fleet.replicas as usize, fleet.revisions.len() - 1);
    let phase = |ordinal: usize| {
        fleet
            .pods
            .get(ordinal)
            .map_or(PodPhase::Gone, |it| it.phase)
    };
    let mut unavailable = 0;
    for ordinal in 0..replicas {
        match phase(ordinal) {
            PodPhase::Gone => {
                return Some(Order::Create {
                    place: ordinal,
                    revision: newest,
                });
            }
            PodPhase::Available => {}
            _ if pods.parallel => unavailable += 1,
            _ => return None,
        }
    }
    for ordinal in (replicas..fleet.pods.len()).rev() {
        match phase(ordinal) {
            PodPhase::Gone => {}
            live if live.is_live() => return Some(Order::Delete(vec![ordinal])),
            _ if pods.parallel => {}
            _ => return None,
        }
    }
    let is_outdated = |ordinal: &usize| {
        let pod = &fleet.pods[*ordinal];
        pod.revision != newest && pod.phase.is_live()
    };
    let room = pods.unavailable(fleet.replicas).saturating_sub(unavailable);
    let outdated = (0..replicas).rev().filter(is_outdated);
    let turn: Vec<usize> = outdated.take(room as usize).collect();
    (!turn.is_empty()).then_some(Order::Delete(turn))
}
