//! Subscription patterns, which the broker matches against the topics in the background.

use std::rc::Rc;

use super::ConsumerGroup;
use crate::coordinator::Turn;
use crate::model::time::{MINUTE, SECOND};
use crate::model::{ConsumerId, Metadata, Millis, Pattern, Subscription, Topics, Wants};
use crate::trace::Cause;

/// The least time between two rounds of matching. Kafka has no setting for it.
const PAUSE: Millis = 10 * SECOND;
/// The most, so that deleted topics are dropped in the end.
const REFRESH: Millis = 10 * MINUTE;
/// A round ends just after the heartbeat that asked for it has been answered.
const MATCHING: Millis = 1;

#[derive(Clone, Debug, Default)]
pub(super) struct Patterns {
    matches: Vec<(Pattern, Topics)>,
    /// When the last round ended, and how many topics had ever been created by then.
    last: Option<(Millis, usize)>,
    /// When the running round ends, and who prompted it.
    pub running: Option<(Millis, ConsumerId)>,
}

impl Patterns {
    /// `None` for a pattern that has not been matched yet.
    pub fn topics_for<'a>(&'a self, wants: &'a Wants) -> Option<&'a Topics> {
        match wants {
            Wants::Topics(topics) => Some(topics),
            Wants::Pattern(pattern) => self
                .matches
                .iter()
                .find(|it| it.0 == *pattern)
                .map(|it| &it.1),
        }
    }

    pub fn due(&self) -> Option<Millis> {
        self.running.map(|(at, _)| at)
    }
}

impl ConsumerGroup {
    fn wanted_patterns(&self) -> impl Iterator<Item = &Pattern> {
        self.members
            .values()
            .filter_map(|it| match &it.profile.wants {
                Wants::Pattern(pattern) => Some(pattern),
                Wants::Topics(_) => None,
            })
    }

    pub(super) fn has_stale_patterns(&self, current: &Metadata) -> bool {
        let has_new_topics = self
            .patterns
            .last
            .is_some_and(|(_, seen)| seen < current.len());
        let is_matched =
            |pattern: &Pattern| self.patterns.matches.iter().any(|it| it.0 == *pattern);
        self.wanted_patterns()
            .any(|it| has_new_topics || !is_matched(it))
    }

    /// No round of matching starts or ends before this.
    pub(super) fn next_matching(&self, current: &Metadata) -> Millis {
        let has_patterns =
            !self.patterns.matches.is_empty() || self.wanted_patterns().next().is_some();
        match self.patterns.last {
            _ if !has_patterns && self.patterns.running.is_none() => Millis::MAX,
            Some((at, _))
                if self.patterns.running.is_none() && !self.has_stale_patterns(current) =>
            {
                at + REFRESH
            }
            _ => 0,
        }
    }

    pub(super) fn start_matching(&mut self, by: ConsumerId, wants: &Wants, turn: &Turn) {
        // Without this, every heartbeat of a group that has no pattern would look at all members.
        let has_patterns = matches!(wants, Wants::Pattern(_)) || !self.patterns.matches.is_empty();
        let age = self
            .patterns
            .last
            .map_or(Millis::MAX, |(at, _)| turn.now - at);
        if has_patterns
            && age > PAUSE
            && (age > REFRESH || self.has_stale_patterns(turn.log.metadata()))
        {
            self.patterns
                .running
                .get_or_insert((turn.now + MATCHING, by));
        }
    }

    pub(super) fn finish_matching(&mut self, turn: &mut Turn) {
        let Some((_, by)) = self.patterns.running.take_if(|(at, _)| *at <= turn.now) else {
            return;
        };
        let metadata = turn.log.metadata();
        let mut matches: Vec<(Pattern, Topics)> = Vec::new();
        for pattern in self.wanted_patterns() {
            if matches.iter().all(|it| it.0 != *pattern) {
                let subscription = Subscription::Pattern(pattern.clone());
                matches.push((pattern.clone(), Topics::matching(&subscription, metadata)));
            }
        }
        let known = &self.patterns.matches;
        let is_first = matches
            .iter()
            .any(|new| known.iter().all(|old| old.0 != new.0));
        let has_changed = matches.iter().any(|it| !known.contains(it));
        (self.patterns.matches, self.patterns.last) = (matches, Some((turn.now, metadata.len())));
        if has_changed {
            self.metadata = Rc::clone(metadata);
            let cause = if is_first {
                Cause::MemberJoined
            } else {
                Cause::SubscriptionChanged
            };
            self.raise_epoch(cause, by, turn);
        }
    }
}
