//! What starts a rebalance, or raises the group epoch.

use rebalance_lab::model::{ConsumerId, Millis};
use rebalance_lab::trace::{Cause, Removal};

use crate::runs::{Scene, Side};
use crate::words::Phrase;
use crate::words::format::duration;

#[derive(Clone, Debug, PartialEq)]
pub struct Trigger {
    pub who: Vec<ConsumerId>,
    pub reason: Reason,
    /// Under KIP-848, the group epoch that it leads to.
    pub epoch: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Joined,
    /// The same process has joined again, after it had lost its place.
    BackAfterPollingLate,
    BackAfterExpiry,
    Expired {
        session: Millis,
    },
    /// The consumer is another member by now, or is about to be.
    FormerExpired,
    Left,
    FormerLeft,
    PolledLate,
    TooSlow {
        is_classic: bool,
    },
    FormerTooSlow,
    TopicsChanged,
    SubscriptionChanged,
    Rejoined,
    /// One member asks for each of the broker's assignors.
    Tied,
}

/// `None` if the consumer has come or gone again since `at`.
pub(super) fn reason(scene: &Scene, at: Millis, cause: Cause, by: ConsumerId) -> Option<Reason> {
    let is_member = scene.frame.consumer(by)?.member_id.is_some();
    let removal = match cause {
        Cause::MemberRemoved(removal) => removal,
        Cause::MetadataChanged => return Some(Reason::TopicsChanged),
        Cause::SubscriptionChanged => return Some(Reason::SubscriptionChanged),
        Cause::MemberJoined => {
            return is_member.then(|| match scene.side.lineage.lapse_before_join(by, at) {
                Some(Removal::PollTimeout) => Reason::BackAfterPollingLate,
                Some(Removal::SessionExpired) => Reason::BackAfterExpiry,
                _ => Reason::Joined,
            });
        }
        Cause::AssignorTie => return is_member.then_some(Reason::Tied),
        _ => return is_member.then_some(Reason::Rejoined),
    };
    let removed = scene.side.lineage.removed(by, at)?;
    let is_classic = !removed.config.uses_consumer_protocol();
    let session = match is_classic {
        true => removed.config.session_timeout,
        false => crate::text::epochs::broker(scene).session_timeout,
    };
    let is_back = is_member && scene.side.lineage.has_joined(by, at..=scene.frame.at);
    Some(match (removal, removed.is_former || is_back) {
        (Removal::SessionExpired, false) => Reason::Expired { session },
        (Removal::SessionExpired, true) => Reason::FormerExpired,
        (Removal::Left, false) => Reason::Left,
        (Removal::Left, true) => Reason::FormerLeft,
        (Removal::PollTimeout, _) => Reason::PolledLate,
        (_, false) => Reason::TooSlow { is_classic },
        (_, true) => Reason::FormerTooSlow,
    })
}

impl Trigger {
    pub(super) fn worded(&self, side: &Side) -> Phrase {
        let (classic, with_epoch) = match self.reason {
            Reason::Joined => ("cause-joined", "epochs-joined"),
            Reason::BackAfterPollingLate => ("cause-back-after-poll", "epochs-back-after-poll"),
            Reason::BackAfterExpiry => ("cause-back-after-expiry", "epochs-back-after-expiry"),
            Reason::Expired { .. } => ("cause-expired", "epochs-expired"),
            Reason::FormerExpired => ("cause-former-expired", "epochs-former-expired"),
            Reason::Left => ("cause-left", "epochs-left"),
            Reason::FormerLeft => ("cause-former-left", "epochs-former-left"),
            Reason::PolledLate => ("cause-poll-timeout", "epochs-poll-timeout"),
            Reason::TooSlow { is_classic: true } => ("cause-removed", "epochs-removed-classic"),
            Reason::TooSlow { .. } => ("cause-removed", "epochs-removed"),
            Reason::FormerTooSlow => ("cause-former-removed", "epochs-former-removed"),
            Reason::TopicsChanged => ("cause-topics", "epochs-topics"),
            Reason::SubscriptionChanged => ("cause-subscription", "epochs-subscription"),
            Reason::Tied => ("epochs-tied", "epochs-tied"),
            Reason::Rejoined => ("cause-rejoined", "epochs-returned"),
        };
        let session = match self.reason {
            Reason::Expired { session } => session,
            _ => 0,
        };
        say!(
            self.epoch.map_or(classic, |_| with_epoch),
            who = side.names(&self.who),
            time = duration(session),
            epoch = self.epoch.unwrap_or(0).to_string()
        )
    }
}
