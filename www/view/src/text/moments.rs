//! The trace in small steps: facts of one kind in one millisecond, taken together.

use std::cell::OnceCell;

use rebalance_lab::model::{Api, ConsumerId, ErrorCode, Millis, Partition};
use rebalance_lab::trace::{
    Callback, ConsumerFact, CoordinatorFact, Event, Fact, Message, Purpose, Removal, TopicFact,
};

use crate::runs::{Scene, Side};
use crate::words::{Phrase, t};

#[derive(Clone, Debug, PartialEq)]
pub struct Moment {
    pub at: Millis,
    /// The end of its keys in the catalogue, after `line.` and `step.`.
    pub kind: &'static str,
    pub message: Option<Message>,
    /// Whom it concerns, each with the partitions it concerns.
    pub actors: Vec<(ConsumerId, Vec<Partition>)>,
    pub is_coordinators: bool,
    pub detail: String,
}

impl Moment {
    /// A few words, for the event list.
    pub fn line(&self, side: &Side) -> Phrase {
        self.say("line", side)
    }

    /// A whole sentence, for someone who steps. Many kinds have none.
    pub fn sentence(&self, side: &Side) -> Phrase {
        self.say("step", side)
    }

    /// Two or three words, for the timeline. Most kinds have none.
    pub fn flag(&self, side: &Side) -> Phrase {
        self.say("flag", side)
    }

    /// One word or two, for the sequence diagram.
    pub fn label(&self) -> &'static str {
        self.message.map_or_else(
            || t(&format!("label.{}", self.kind)),
            |message| match message.api {
                Api::ConsumerGroupHeartbeat => t("label.heartbeat"),
                api => api.name(),
            },
        )
    }

    /// What a heartbeat under KIP-848 is for, which its name does not tell.
    pub fn purpose(&self) -> Option<&'static str> {
        self.kind
            .starts_with("beat-")
            .then(|| t(&format!("label.{}", self.kind)))
    }

    pub fn is_callback(&self) -> bool {
        matches!(self.kind, "revoked" | "assigned" | "lost")
    }

    fn say(&self, section: &str, side: &Side) -> Phrase {
        let has_any = self
            .actors
            .iter()
            .any(|(_, partitions)| !partitions.is_empty());
        let concerned = self
            .actors
            .iter()
            .filter(|(_, partitions)| !has_any || !partitions.is_empty());
        let mut who: Vec<_> = concerned.map(|(id, _)| *id).collect();
        let mut partitions: Vec<_> = self
            .actors
            .iter()
            .flat_map(|(_, partitions)| partitions.clone())
            .collect();
        who.sort_unstable();
        who.dedup();
        partitions.sort_unstable();
        partitions.dedup();
        let what = if partitions.is_empty() {
            say!("word.nothing")
        } else {
            side.partitions(&partitions)
        };
        say!(
            format!("{section}.{}", self.kind),
            who = side.names(&who),
            partitions = what,
            detail = &*self.detail
        )
    }
}

/// The last `most` moments up to `until`, oldest first.
pub fn recent(side: &Side, until: Millis, most: usize) -> Vec<Moment> {
    let steps = &side.story.steps[..side.story.steps.partition_point(|at| *at <= until)];
    let mut moments: Vec<Moment> = steps
        .iter()
        .rev()
        .flat_map(|at| at_time(side, *at).into_iter().rev())
        .take(most)
        .collect();
    moments.reverse();
    moments
}

/// The first two things with a sentence that happen in the frame's own millisecond.
pub fn steps(scene: &Scene) -> Vec<Moment> {
    let moments = at_time(&scene.side, scene.frame.at).into_iter();
    let told = moments.filter(|moment| !moment.sentence(&scene.side).parts.is_empty());
    told.take(2).collect()
}

fn at_time(side: &Side, at: Millis) -> Vec<Moment> {
    let mut moments: Vec<Moment> = Vec::new();
    for moment in side
        .events_at(at)
        .filter_map(|event| moment_of(side, event))
    {
        match moments
            .iter_mut()
            .find(|it| it.kind == moment.kind && it.detail == moment.detail)
        {
            Some(earlier) => earlier.actors.extend(moment.actors),
            None => moments.push(moment),
        }
    }
    moments
}

fn moment_of(side: &Side, event: &Event) -> Option<Moment> {
    let (mut partitions, mut detail) = (Vec::new(), String::new());
    let (kind, actor) = match &event.fact {
        Fact::Message(message) => {
            detail.extend(message.error.map(ErrorCode::name));
            (message_kind(message), Some(message.consumer))
        }
        Fact::Consumer(id, fact) => {
            match fact {
                ConsumerFact::Callback {
                    partitions: given, ..
                } => partitions = given.to_vec(),
                ConsumerFact::Positioned(positions) => {
                    let is_reset = positions.iter().any(|it| it.is_reset);
                    let told = positions.iter().filter(|it| it.is_reset == is_reset);
                    partitions.extend(told.map(|it| it.partition))
                }
                ConsumerFact::Assigned { strategy, .. } => detail.push_str(strategy.title()),
                ConsumerFact::Failed(error) | ConsumerFact::CommitRefused { reason: error, .. } => {
                    detail.push_str(error.name())
                }
                _ => {}
            }
            (consumer_kind(fact)?, Some(*id))
        }
        Fact::Coordinator(fact) => {
            match fact {
                CoordinatorFact::JoinCompleted {
                    generation: number, ..
                }
                | CoordinatorFact::EpochRaised { epoch: number, .. }
                | CoordinatorFact::TargetAssigned { epoch: number, .. } => {
                    detail = number.to_string()
                }
                CoordinatorFact::MemberAdvanced(_, it) => {
                    detail = it.epoch.to_string();
                    partitions = match it.revoking.is_empty() {
                        true => it.assigned.to_vec(),
                        false => it.revoking.to_vec(),
                    };
                }
                _ => {}
            }
            match coordinator_kind(fact)? {
                ("expired", Some(id)) if side.lineage.lost_former_member(id, event.at) => {
                    ("former-expired", Some(id))
                }
                ("removed", Some(id)) if side.lineage.lost_former_member(id, event.at) => {
                    ("former-removed", Some(id))
                }
                other => other,
            }
        }
        Fact::Topic(topic, fact) if event.at > 0 => {
            detail.push_str(&side.run.log().topic(*topic).name);
            (topic_kind(fact), None)
        }
        Fact::Autoscaled { to, .. } => {
            detail = to.to_string();
            ("autoscaled", None)
        }
        _ => return None,
    };
    Some(Moment {
        at: event.at,
        kind,
        message: if let Fact::Message(message) = event.fact {
            Some(message)
        } else {
            None
        },
        actors: actor.map(|id| (id, partitions)).into_iter().collect(),
        is_coordinators: !matches!(event.fact, Fact::Consumer(..) | Fact::Message(_)),
        detail,
    })
}

fn message_kind(message: &Message) -> &'static str {
    match (message.api, message.is_request, message.error) {
        (_, _, Some(ErrorCode::MemberIdRequired)) => "id-required",
        (Api::Heartbeat, _, Some(ErrorCode::RebalanceInProgress)) => "hears",
        (_, _, Some(_)) => "refused",
        (Api::ConsumerGroupHeartbeat, ..) => match message.purpose {
            Some(Purpose::Join) => "beat-join",
            Some(Purpose::Leave) => "beat-leave",
            Some(_) => "beat-acknowledge",
            None => "beat-answer",
        },
        (Api::JoinGroup, true, _) => "join",
        (Api::JoinGroup, false, _) => "joined",
        (Api::SyncGroup, true, _) => "sync",
        (Api::SyncGroup, false, _) => "synced",
        (Api::OffsetCommit, true, _) => "commit",
        (Api::OffsetCommit, false, _) => "committed",
        (Api::OffsetFetch, true, _) => "fetch",
        (Api::OffsetFetch, false, _) => "fetched",
        _ => "leave",
    }
}

fn consumer_kind(fact: &ConsumerFact) -> Option<&'static str> {
    Some(match fact {
        ConsumerFact::Started { .. } => "started",
        ConsumerFact::Killed => "killed",
        ConsumerFact::Stopping => "stopping",
        ConsumerFact::Exited => "exited",
        ConsumerFact::Stalled { .. } => "stalled",
        ConsumerFact::Resumed => "resumed",
        ConsumerFact::Disconnected { .. } => "disconnected",
        ConsumerFact::Reconnected => "reconnected",
        ConsumerFact::PollTimeout => "poll-timeout",
        ConsumerFact::NoticedChange => "noticed",
        ConsumerFact::Assigned { .. } => "assigns",
        ConsumerFact::Callback {
            callback: Callback::Revoked,
            ..
        } => "revoked",
        ConsumerFact::Callback {
            callback: Callback::Assigned,
            ..
        } => "assigned",
        ConsumerFact::Callback {
            callback: Callback::Lost,
            ..
        } => "lost",
        ConsumerFact::Positioned(positions) if positions.is_empty() => return None,
        ConsumerFact::Positioned(positions) if positions.iter().any(|it| it.is_reset) => "resets",
        ConsumerFact::Positioned(_) => "reads",
        ConsumerFact::CommitRefused { .. } => "commit-refused",
        ConsumerFact::CommitRetrying { .. } => "commit-retrying",
        ConsumerFact::Failed(_) => "failed",
        _ => return None,
    })
}

fn coordinator_kind(fact: &CoordinatorFact) -> Option<(&'static str, Option<ConsumerId>)> {
    Some(match *fact {
        CoordinatorFact::MemberAdded(id) => ("added", Some(id)),
        CoordinatorFact::MemberReplaced { new, .. } => ("replaced", Some(new)),
        CoordinatorFact::MemberRemoved(id, Removal::SessionExpired) => ("expired", Some(id)),
        CoordinatorFact::MemberRemoved(id, _) => ("removed", Some(id)),
        CoordinatorFact::RebalanceStarted { .. } => ("preparing", None),
        CoordinatorFact::JoinCompleted { leader, .. } => ("completing", Some(leader)),
        CoordinatorFact::Stable { .. } => ("stable", None),
        CoordinatorFact::EpochRaised { .. } => ("raised", None),
        CoordinatorFact::TargetAssigned { .. } => ("target", None),
        CoordinatorFact::MemberAdvanced(id, ref it) if it.revoking.is_empty() => {
            ("advanced", Some(id))
        }
        CoordinatorFact::MemberAdvanced(id, _) => ("must-revoke", Some(id)),
        CoordinatorFact::MemberAway(id) => ("away", Some(id)),
        CoordinatorFact::TargetReached { .. } => ("reached", None),
        CoordinatorFact::Empty { .. } => ("empty", None),
        _ => return None,
    })
}

fn topic_kind(fact: &TopicFact) -> &'static str {
    match fact {
        TopicFact::Created { .. } => "topic-created",
        TopicFact::PartitionsAdded { .. } => "partitions-added",
        TopicFact::RateSet(_) => "rate",
        _ => "topic-deleted",
    }
}

/// What was done at a beat, in two or three words, for the timeline.
pub fn flag(side: &Side, beat: usize) -> Option<String> {
    let flags = side.memo((), || vec![OnceCell::new(); side.story.beats.len()]);
    let first = || {
        let moments = at_time(side, side.story.beats[beat].at);
        let mut flags = moments.iter().map(|moment| moment.flag(side).to_string());
        Some(side.abridged(&flags.find(|flag| !flag.is_empty())?))
    };
    flags[beat].get_or_init(first).clone()
}
