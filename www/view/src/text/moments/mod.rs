//! The trace in small steps: facts of one kind in one millisecond, taken together.

mod kind;

use std::cell::OnceCell;

use rebalance_lab::model::{Api, ConsumerId, ErrorCode, LATENCY, Millis, Partition, Protocol};
use rebalance_lab::trace::{
    Callback, ConsumerFact, CoordinatorFact, Event, Fact, Message, PodFact, Purpose, Removal,
    TopicFact,
};

pub use kind::Kind;

use crate::layout::length_in_letters;
use crate::runs::{Scene, Side};
use crate::words::{Key, Phrase, catalogue, t};

#[derive(Clone, Debug, PartialEq)]
pub struct Moment {
    pub at: Millis,
    pub kind: Kind,
    pub message: Option<Message>,
    /// Whom it concerns, each with the partitions it concerns.
    pub actors: Vec<(ConsumerId, Vec<Partition>)>,
    pub is_coordinators: bool,
    pub detail: String,
}

impl Moment {
    pub fn line(&self, side: &Side) -> Option<Phrase> {
        Some(self.say(self.kind.keys().line?, side))
    }

    pub fn sentence(&self, side: &Side) -> Option<Phrase> {
        Some(self.say(self.kind.keys().sentence?, side))
    }

    /// With whole names, then brief ones, and then only their number.
    pub fn flag(&self, side: &Side) -> Option<String> {
        let key = self.kind.keys().flag?;
        let is_short = |words: &String| length_in_letters(words) <= 30;
        let whole = Some(self.say(key, side).to_string());
        let brief = whole.as_ref().map(|whole| side.abridged(whole));
        let who = self.concerned();
        let counted = (who.len() > 1).then(|| {
            let who = catalogue().counted("count-consumers", who.len());
            say!(key, who = who).to_string()
        });
        (whole.filter(is_short))
            .or(brief.clone().filter(is_short))
            .or(counted)
            .or(brief)
    }

    /// Its heading in the sequence diagram, if it is shown there.
    pub fn label(&self) -> Option<&'static str> {
        match self.message.map(|message| message.api) {
            Some(Api::ConsumerGroupHeartbeat) => Some(t("label-heartbeat")),
            Some(api) => Some(api.name()),
            None => self.kind.keys().label.map(t),
        }
    }

    /// What stands under that heading.
    pub fn subtitle(&self) -> Option<&'static str> {
        let key = match self.message {
            Some(Message {
                error: Some(error), ..
            }) => refusal(error)?,
            // What a heartbeat under KIP-848 is for, which its name does not tell.
            Some(message) if message.api == Api::ConsumerGroupHeartbeat => self.kind.keys().label?,
            Some(message) if !message.is_request => "label-answer",
            None if self.is_callback() => "label-callback",
            _ => return None,
        };
        Some(t(key))
    }

    pub fn is_callback(&self) -> bool {
        matches!(self.kind, Kind::Revoked | Kind::Assigned | Kind::Lost)
    }
}

/// The other errors are the client's own, and are in no answer.
fn refusal(error: ErrorCode) -> Option<Key> {
    Some(match error {
        ErrorCode::MemberIdRequired => "refusal-member-id-required",
        ErrorCode::RebalanceInProgress => "refusal-rebalance-in-progress",
        ErrorCode::UnknownMemberId => "refusal-unknown-member-id",
        ErrorCode::IllegalGeneration => "refusal-illegal-generation",
        ErrorCode::FencedInstanceId => "refusal-fenced-instance-id",
        ErrorCode::InconsistentGroupProtocol => "refusal-inconsistent-group-protocol",
        ErrorCode::InvalidSessionTimeout => "refusal-invalid-session-timeout",
        ErrorCode::GroupMaxSizeReached => "refusal-group-max-size-reached",
        ErrorCode::FencedMemberEpoch => "refusal-fenced-member-epoch",
        ErrorCode::StaleMemberEpoch => "refusal-stale-member-epoch",
        ErrorCode::UnreleasedInstanceId => "refusal-unreleased-instance-id",
        ErrorCode::UnsupportedAssignor => "refusal-unsupported-assignor",
        ErrorCode::GroupIdNotFound => "refusal-group-id-not-found",
        ErrorCode::UnknownServerError => "refusal-unknown-server-error",
        ErrorCode::UnknownTopicOrPartition => "refusal-unknown-topic-or-partition",
        _ => return None,
    })
}

/// The last `most` moments up to `until`, oldest first.
pub fn recent(side: &Side, until: Millis, most: usize) -> Vec<Moment> {
    let mut moments: Vec<Moment> = latest_first(side, until).take(most).collect();
    moments.reverse();
    moments
}

pub fn latest_first(side: &Side, until: Millis) -> impl Iterator<Item = Moment> {
    let steps = &side.story.steps[..side.story.steps.partition_point(|at| *at <= until)];
    let steps = steps.iter().rev();
    steps.flat_map(|at| at_time(side, *at).into_iter().rev())
}

/// The first two things with a sentence that happen in the frame's own millisecond.
pub fn steps(scene: &Scene) -> Vec<Moment> {
    let moments = at_time(&scene.side, scene.frame.at).into_iter();
    let told = moments.filter(|moment| moment.kind.keys().sentence.is_some());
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
            let handled = event.at + if message.is_request { LATENCY } else { 0 };
            let kind = match (message_kind(message), side.is_hosting_at(handled)) {
                (Kind::Join, true) => Kind::JoinAlone,
                (Kind::Joined, true) => Kind::JoinedAlone,
                (Kind::Sync, true) => Kind::SyncAlone,
                (kind, _) => kind,
            };
            (kind, Some(message.consumer))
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
                (Kind::Expired, Some(id)) if side.lineage.lost_former_member(id, event.at) => {
                    (Kind::FormerExpired, Some(id))
                }
                (Kind::Removed, Some(id)) if side.lineage.lost_former_member(id, event.at) => {
                    (Kind::FormerRemoved, Some(id))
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
            (Kind::Autoscaled, None)
        }
        Fact::Pods(fact) if event.at > 0 => {
            let kind;
            (kind, detail) = match fact {
                PodFact::RolloutBegan { .. } => (Kind::Rollout, detail),
                PodFact::Scaled { to } => (Kind::Scaled, to.to_string()),
                PodFact::Created(pod) => (Kind::PodCreated, pod.text.clone()),
                PodFact::Deleted { pod, .. } => (Kind::PodDeleted, pod.text.clone()),
                PodFact::GraceOver(pod) => (Kind::GraceOver, pod.text.clone()),
                _ => return None,
            };
            (kind, None)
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

fn message_kind(message: &Message) -> Kind {
    match (message.api, message.is_request, message.error) {
        (_, _, Some(ErrorCode::MemberIdRequired)) => Kind::IdRequired,
        (Api::Heartbeat, _, Some(ErrorCode::RebalanceInProgress)) => Kind::Hears,
        (_, _, Some(_)) => Kind::Refused,
        (Api::ConsumerGroupHeartbeat, ..) => match message.purpose {
            Some(Purpose::Join) => Kind::BeatJoin,
            Some(Purpose::Leave) => Kind::BeatLeave,
            Some(_) => Kind::BeatAcknowledge,
            None => Kind::BeatAnswer,
        },
        (Api::JoinGroup, true, _) => Kind::Join,
        (Api::JoinGroup, false, _) => Kind::Joined,
        (Api::SyncGroup, true, _) => Kind::Sync,
        (Api::SyncGroup, false, _) => Kind::Synced,
        (Api::OffsetCommit, true, _) => Kind::Commit,
        (Api::OffsetCommit, false, _) => Kind::Committed,
        (Api::OffsetFetch, true, _) => Kind::Fetch,
        (Api::OffsetFetch, false, _) => Kind::Fetched,
        _ => Kind::Leave,
    }
}

fn consumer_kind(fact: &ConsumerFact) -> Option<Kind> {
    Some(match fact {
        ConsumerFact::Started { .. } => Kind::Started,
        ConsumerFact::Killed => Kind::Killed,
        ConsumerFact::Stopping => Kind::Stopping,
        ConsumerFact::Exited => Kind::Exited,
        ConsumerFact::Stalled { .. } => Kind::Stalled,
        ConsumerFact::Resumed => Kind::Resumed,
        ConsumerFact::Disconnected { .. } => Kind::Disconnected,
        ConsumerFact::Reconnected => Kind::Reconnected,
        ConsumerFact::PollTimeout => Kind::PollTimeout,
        ConsumerFact::NoticedChange => Kind::Noticed,
        ConsumerFact::Assigned { .. } => Kind::Assigns,
        ConsumerFact::Callback {
            callback: Callback::Revoked,
            ..
        } => Kind::Revoked,
        ConsumerFact::Callback {
            callback: Callback::Assigned,
            ..
        } => Kind::Assigned,
        ConsumerFact::Callback {
            callback: Callback::Lost,
            ..
        } => Kind::Lost,
        ConsumerFact::Positioned(positions) if positions.is_empty() => return None,
        ConsumerFact::Positioned(positions) if positions.iter().any(|it| it.is_reset) => {
            Kind::Resets
        }
        ConsumerFact::Positioned(_) => Kind::Reads,
        ConsumerFact::CommitRefused { .. } => Kind::CommitRefused,
        ConsumerFact::CommitRetrying { .. } => Kind::CommitRetrying,
        ConsumerFact::Failed(_) => Kind::Failed,
        ConsumerFact::JoinRefused(_) => Kind::JoinRefused,
        _ => return None,
    })
}

fn coordinator_kind(fact: &CoordinatorFact) -> Option<(Kind, Option<ConsumerId>)> {
    Some(match *fact {
        CoordinatorFact::MemberAdded(id) => (Kind::Added, Some(id)),
        CoordinatorFact::MemberReplaced { new, .. } => (Kind::Replaced, Some(new)),
        CoordinatorFact::MemberRemoved(id, Removal::SessionExpired) => (Kind::Expired, Some(id)),
        CoordinatorFact::MemberRemoved(id, _) => (Kind::Removed, Some(id)),
        CoordinatorFact::RebalanceStarted { .. } => (Kind::Preparing, None),
        CoordinatorFact::JoinCompleted { leader, .. } => (Kind::Completing, Some(leader)),
        CoordinatorFact::Stable { .. } => (Kind::Stable, None),
        CoordinatorFact::EpochRaised { .. } => (Kind::Raised, None),
        CoordinatorFact::TargetAssigned { .. } => (Kind::Target, None),
        CoordinatorFact::MemberAdvanced(id, ref it) if it.revoking.is_empty() => {
            (Kind::Advanced, Some(id))
        }
        CoordinatorFact::MemberAdvanced(id, _) => (Kind::MustRevoke, Some(id)),
        CoordinatorFact::MemberAway(id) => (Kind::Away, Some(id)),
        CoordinatorFact::TargetReached { .. } => (Kind::Reached, None),
        CoordinatorFact::Empty { .. } => (Kind::Empty, None),
        CoordinatorFact::Converted {
            to: Protocol::Consumer,
            ..
        } => (Kind::Upgraded, None),
        CoordinatorFact::Converted { .. } => (Kind::Downgraded, None),
        CoordinatorFact::Lost { .. } => (Kind::CoordinatorLost, None),
        CoordinatorFact::Loaded { .. } => (Kind::CoordinatorBack, None),
        _ => return None,
    })
}

fn topic_kind(fact: &TopicFact) -> Kind {
    match fact {
        TopicFact::Created { .. } => Kind::TopicCreated,
        TopicFact::PartitionsAdded { .. } => Kind::PartitionsAdded,
        TopicFact::RateSet(_) => Kind::Rate,
        _ => Kind::TopicDeleted,
    }
}

/// What was done at a beat, in two or three words, for the timeline.
pub fn flag(side: &Side, beat: usize) -> Option<String> {
    let flags = side.memo((), || vec![OnceCell::new(); side.story.beats.len()]);
    let first = || {
        let moments = at_time(side, side.story.beats[beat].at);
        moments.iter().find_map(|moment| moment.flag(side))
    };
    flags[beat].get_or_init(first).clone()
}
