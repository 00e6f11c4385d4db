//! The leader's job: running the assignor for the whole group.

use std::rc::Rc;

use super::{Consumer, Output, Turn};

use crate::model::{JoinResponse, LeaderView, MemberId, Partitions, Topics};
use crate::trace::ConsumerFact;

impl Consumer {
    /// What this member puts in its SyncGroup: nothing, unless it leads.
    pub(super) fn lead(
        &mut self,
        response: &JoinResponse,
        turn: &mut Turn,
    ) -> Vec<(MemberId, Partitions)> {
        let (client, profile) = (self.config.client, self.config.profile());
        let Some(members) = response.members.clone() else {
            // A view without members watches only its own topics.
            self.membership.watching = profile.every_member_watches_topics.then(|| {
                Rc::new(LeaderView {
                    client,
                    members: Rc::default(),
                    metadata: self.metadata.clone(),
                    topic_ids: Rc::default(),
                    given: None,
                })
            });
            return Vec::new();
        };
        // Only topics beyond its own make Java fetch metadata; otherwise it trusts its cache.
        let own = self.topics_in(&self.metadata);
        if !profile.is_java()
            || members
                .iter()
                .any(|member| !includes(&own, &member.metadata.topics))
        {
            self.refresh_metadata(turn);
        }
        let view = Rc::new(
            LeaderView {
                client,
                members,
                metadata: self.metadata.clone(),
                topic_ids: Rc::default(),
                given: turn.given.filter(|_| response.generation == 1).cloned(),
            }
            .without_stale_given(),
        );
        self.membership.watching = Some(view.clone());
        self.refresh_metadata_if_it_fails(turn);
        if response.skip_assignment {
            return Vec::new();
        }
        let strategy = response.strategy;
        let assignor = client.assignor(strategy, turn.assignors);
        let shares = match assignor.and_then(|assignor| view.assign(strategy, assignor)) {
            Ok(shares) => shares,
            Err(error) => {
                turn.out.push(Output::AssignorFailed(error));
                return Vec::new();
            }
        };

        let consumers = view.members.iter().map(|member| member.consumer);
        self.membership.computed = Some(consumers.zip(shares.iter().cloned()).collect());
        let shares = view
            .members
            .iter()
            .map(|member| member.member)
            .zip(shares)
            .collect();
        turn.tell(ConsumerFact::Assigned { strategy, view });
        shares
    }
}

fn includes(own: &Topics, other: &Topics) -> bool {
    match (own, other) {
        (Topics::Every, _) => true,
        (_, Topics::Every) => false,
        (Topics::Named(own), Topics::Named(other)) => {
            own == other || other.iter().all(|it| own.contains(it))
        }
    }
}
