//! Which assignor the broker runs: the one that most members ask for.

use super::ConsumerGroup;
use crate::model::{ConsumerGroupConfig, MemberId, Profile, Strategy};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Votes {
    uniform: usize,
    range: usize,
}

fn choice_of(profile: &Profile) -> Option<Strategy> {
    ConsumerGroupConfig::assignor_named(profile.assignor.as_deref()?)
}

impl ConsumerGroup {
    pub(super) fn count_votes(&mut self) {
        let votes_for = |strategy| {
            let choices = self.members.values().map(|it| choice_of(&it.profile));
            choices.filter(|choice| *choice == Some(strategy)).count()
        };
        self.votes = Votes {
            uniform: votes_for(Strategy::Uniform),
            range: votes_for(Strategy::ServerRange),
        };
    }

    /// `uniform` wins a tie. If nobody asks for any, it is the broker's first.
    pub(super) fn preferred_assignor(&self) -> Strategy {
        match self.votes {
            Votes { uniform, range } if range > uniform => Strategy::ServerRange,
            Votes { uniform: 0, .. } => self.broker.consumer.assignors[0],
            _ => Strategy::Uniform,
        }
    }

    /// At each heartbeat Kafka takes that member's vote out of a hash map and puts it back. An
    /// assignor's only vote then comes first in the map, and so wins a tie.
    pub(super) fn assignor_at_heartbeat(&self, member: MemberId) -> Strategy {
        let own = self
            .is_tied()
            .then(|| choice_of(&self.known(member).profile));
        own.flatten().unwrap_or(self.preferred_assignor())
    }

    /// Whether the winner depends on who heartbeats, so that the epoch keeps rising.
    pub fn is_tied(&self) -> bool {
        self.votes.uniform == 1 && self.votes.range == 1
    }
}
