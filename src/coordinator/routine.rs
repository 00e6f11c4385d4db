//! Whether the coordinator would only agree to heartbeats and commits, and for how long.

use std::rc::Rc;

use super::Group;
use crate::log::Log;
use crate::model::{ConsumerId, GroupState, Identity, LATENCY, MemberId, Millis, Profile, Series};

impl Group {
    /// Whether these heartbeats would keep a session alive, and change nothing else. A consumer
    /// that uses `assign()` sends none, and has no identity.
    pub fn takes_as_routine(
        &self,
        (who, profile): (Option<Identity>, Option<&Rc<Profile>>),
        heartbeats: Series,
    ) -> bool {
        let session = match (self, who) {
            (_, None) => return self.state() == GroupState::Empty,
            (Self::Classic(group), Some(who)) => group.session_at_rest(&who),
            (Self::Consumer(group), Some(who)) => group.session_at_rest(&who, profile),
        };
        session.is_some_and(|(expires, timeout)| {
            heartbeats.first.saturating_add(LATENCY) < expires && heartbeats.every < timeout
        })
    }

    /// When it next acts by itself, if the members that `is_heard` keep to their routine.
    pub fn quiet_until(
        &self,
        log: &Log,
        is_heard: &dyn Fn(MemberId, ConsumerId) -> bool,
    ) -> Millis {
        match self {
            Self::Classic(group) => group.quiet_until(is_heard),
            Self::Consumer(group) => group.quiet_until(log, is_heard),
        }
    }

    /// The last of a member's heartbeats and of its commits, by the times at which they arrive.
    pub fn hear(&mut self, member: MemberId, heartbeat: Option<Millis>, commit: Option<Millis>) {
        match (self, heartbeat, heartbeat.max(commit)) {
            (Self::Classic(group), _, Some(at)) => group.renew_session(member, at),
            (Self::Consumer(group), Some(at), _) => group.renew_session(member, at),
            _ => {}
        }
    }
}
