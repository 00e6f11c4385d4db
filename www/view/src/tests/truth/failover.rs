//! What is said of a coordinator that moves.

use rebalance_lab::model::{GroupState, Protocol};
use rebalance_lab::sim::{Activity, Frame, MemberFrame};

use super::Check;
use super::witness::{Witness, is_member, memberships};
use crate::text::narration::Failover;

pub fn news(news: &Failover, witness: &Witness) -> Check {
    let (now, before) = (&witness.now, witness.before());
    let is_rebalancing = |it: &Frame| !matches!(it.state, GroupState::Stable | GroupState::Empty);
    // A move that takes no time is over in its own millisecond, whatever else happens in that.
    let is_instant = before.coordinator_back.is_none();
    match news {
        Failover::Lost(time) => ensure!(now.coordinator_back == Some(witness.since + time)),
        Failover::StillLost => ensure!(now.coordinator_back.is_some()),
        Failover::ReadOn => ensure!(
            now.coordinator_back.is_some(),
            now.partitions.iter().any(|it| it.is_read)
        ),
        Failover::Blocked(who) => {
            ensure!(witness.each(who, |it| it.activity == Activity::AwaitingCoordinator))
        }
        Failover::Loaded => {
            let mut events = witness.run().scenario().events.iter();
            let is_moved =
                events.any(|it| it.at == witness.since && it.action.name() == "move_coordinator");
            let then = witness.film.at(witness.since);
            // A classic member of a KIP-848 group begins with the broker's timeout.
            let is_guest = |it: &MemberFrame| it.protocol == Protocol::Classic;
            let members = (then.consumers.iter()).filter(|it| !it.member.iter().any(is_guest));
            let mut sessions = members.filter_map(|it| it.session);
            ensure!(
                now.coordinator_back.is_none(),
                is_moved || before.coordinator_back == Some(witness.since),
                sessions.all(|it| it.ends == witness.since + it.length)
            )
        }
        Failover::RebalanceLost => ensure!(
            is_rebalancing(&before) || (is_instant && !is_rebalancing(now)),
            now.epochs.is_none()
        ),
        Failover::Restored(who) => ensure!(
            witness.each(who, is_member),
            is_instant
                || who
                    .iter()
                    .all(|id| memberships(&before, *id) <= memberships(now, *id))
        ),
    }
    Ok(())
}
