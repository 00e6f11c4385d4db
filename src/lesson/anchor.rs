//! A moment of a run, named by what happens at it: `revoked by C1 after event 2 + 5s`.

use std::fmt;

use super::limits;
use crate::model::time::write_millis;
use crate::model::{Api, ConsumerId, GroupId, Millis, Progress};
use crate::playback::{BeatKind, Run, Story};
use crate::problem::Flaw;
use crate::scenario::values;
use crate::trace::{
    Callback, ConsumerFact, CoordinatorFact, Fact, PodFact, Purpose, Removal, TopicFact,
};

/// Of several things in one millisecond, the earliest here names the moment best.
const KINDS: &[&str] = &[
    "event",
    "formed",
    "rebalance",
    "expired",
    "poll-timeout",
    "removed",
    "replaced",
    "gathering",
    "join-completed",
    "target-assigned",
    "stable",
    "started",
    "killed",
    "stopping",
    "exited",
    "resumed",
    "reconnected",
    "noticed",
    "failed",
    "commit-refused",
    "commit-retrying",
    "autoscaled",
    "topic-changed",
    "revoked",
    "lost",
    "assigned",
    "assignor-ran",
    "positioned",
    "told",
    "join-sent",
    "sync-sent",
    "leave-sent",
    "commit-sent",
    "must-revoke",
    "advanced",
    "acknowledged",
    "converted",
    "pod-created",
    "pod-deleted",
    "grace-over",
    "rolled-out",
    "coordinator-lost",
    "coordinator-back",
    "start",
    "end",
];

/// Each part is looked for from the time of the next one on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Anchor {
    parts: Vec<Part>,
    /// A millisecond earlier.
    is_before: bool,
    later: Millis,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Part {
    kind: &'static str,
    /// Counted from 1.
    nth: usize,
    by: Option<String>,
}

impl Anchor {
    pub fn formed() -> Self {
        Self::of("formed", 1, 0)
    }

    fn of(kind: &'static str, nth: usize, later: Millis) -> Self {
        Self {
            parts: vec![Part {
                kind,
                nth,
                by: None,
            }],
            is_before: false,
            later,
        }
    }

    pub fn read(text: &str) -> Result<Self, Flaw> {
        let (text, later) = match text.split_once('+') {
            Some((text, later)) => (text, values::duration(later.trim())?),
            None => (text, 0),
        };
        let words: Vec<&str> = text.split_whitespace().collect();
        let is_before = words
            .first()
            .is_some_and(|it| it.eq_ignore_ascii_case("before"));
        let parts = words[usize::from(is_before)..].split(|it| it.eq_ignore_ascii_case("after"));
        let parts = parts.map(Part::read).collect::<Result<Vec<_>, _>>()?;
        if parts.len() > limits::ANCHOR_PARTS {
            return Err(Flaw::TooManyAnchorParts(limits::ANCHOR_PARTS));
        }
        Ok(Self {
            parts,
            is_before,
            later,
        })
    }

    pub fn rename_consumers(&mut self, new: &dyn Fn(&str) -> String) {
        for name in self.parts.iter_mut().flat_map(|part| &mut part.by) {
            *name = new(name);
        }
    }

    pub fn time(&self, run: &Run, group: GroupId) -> Option<Millis> {
        let mut time = 0;
        for part in self.parts.iter().rev() {
            let times = times(part.kind, part.by.as_deref(), run, group).into_iter();
            time = times.filter(|at| *at >= time).nth(part.nth - 1)?;
        }
        Some((time + self.later).saturating_sub(self.is_before.into()))
    }

    /// An anchor for each time: the last thing that has happened by then, and how long ago.
    pub fn nearest(run: &Run, group: GroupId, moments: &[Millis]) -> Vec<Self> {
        let mut anchors: Vec<Self> = moments.iter().map(|at| Self::of("start", 1, *at)).collect();
        for kind in KINDS {
            for (nth, time) in (1..).zip(times(kind, None, run, group)) {
                for (anchor, at) in anchors.iter_mut().zip(moments) {
                    if let Some(later) = at.checked_sub(time).filter(|it| *it < anchor.later) {
                        *anchor = Self::of(kind, nth, later);
                    }
                }
            }
        }
        anchors
    }
}

impl Part {
    fn read(words: &[&str]) -> Result<Self, Flaw> {
        let (words, by) = match words.iter().position(|it| it.eq_ignore_ascii_case("by")) {
            Some(at) if at + 1 < words.len() => (&words[..at], Some(words[at + 1..].join(" "))),
            _ => (words, None),
        };
        let (kind, nth) = match words {
            [kind] if !kind.starts_with(|c: char| c.is_ascii_digit()) => (kind, 1),
            [kind, nth] if nth.starts_with(|c: char| c.is_ascii_digit()) => {
                (kind, values::count(nth, 1, u32::MAX.into())? as usize)
            }
            _ => return Err(Flaw::NotAMoment),
        };
        let kind = KINDS[values::choice(Flaw::UnknownMoment, kind, KINDS)?];
        let is_nobodys = [
            "start",
            "end",
            "event",
            "formed",
            "rebalance",
            "stable",
            "target-assigned",
            "autoscaled",
            "topic-changed",
            "coordinator-lost",
            "coordinator-back",
        ];
        if by.is_some() && is_nobodys.contains(&kind) {
            return Err(Flaw::NotByConsumer(kind));
        }
        Ok(Self { kind, nth, by })
    }
}

impl fmt::Display for Anchor {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut joint = if self.is_before { "before " } else { "" };
        for part in &self.parts {
            write!(f, "{joint}{}", part.kind)?;
            if part.nth > 1 || ["event", "rebalance"].contains(&part.kind) {
                write!(f, " {}", part.nth)?;
            }
            if let Some(name) = &part.by {
                write!(f, " by {name}")?;
            }
            joint = " after ";
        }
        if self.later > 0 {
            write!(f, " + {}", write_millis(self.later))?;
        }
        Ok(())
    }
}

/// Every time at which something of this kind happens, in order.
fn times(kind: &str, by: Option<&str>, run: &Run, group: GroupId) -> Vec<Millis> {
    let summaries = || {
        let beats = Story::of(run, group).beats.into_iter();
        beats
            .filter(|it| it.kind == BeatKind::Summary)
            .map(|it| it.at)
    };
    match kind {
        "start" => vec![0],
        "end" => vec![run.end()],
        "event" => (run.plan().events().iter())
            .map(|it| run.plan().event(it).at)
            .collect(),
        "formed" => summaries().take(1).collect(),
        "rebalance" => summaries().skip(1).collect(),
        _ => {
            let is_meant = |(its_kind, who): (&str, Option<ConsumerId>)| {
                its_kind == kind
                    && by.is_none_or(|name| who.is_some_and(|id| **run.name(id) == *name))
            };
            let events = run
                .events()
                .iter()
                .filter(|it| it.group.is_none_or(|id| id == group));
            events
                .filter(|it| kind_of(&it.fact, it.at).is_some_and(is_meant))
                .map(|it| it.at)
                .collect()
        }
    }
}

fn kind_of(fact: &Fact, at: Millis) -> Option<(&'static str, Option<ConsumerId>)> {
    let (kind, who) = match fact {
        Fact::Topic(_, TopicFact::Created { .. }) if at == 0 => return None,
        Fact::Topic(..) => return Some(("topic-changed", None)),
        Fact::Autoscaled { .. } => return Some(("autoscaled", None)),
        Fact::Pods(fact) => {
            let (kind, pod) = match fact {
                PodFact::Created(pod) if at > 0 => ("pod-created", pod),
                PodFact::Deleted { pod, .. } => ("pod-deleted", pod),
                PodFact::GraceOver(pod) => ("grace-over", pod),
                PodFact::RolloutDone => return Some(("rolled-out", None)),
                _ => return None,
            };
            return Some((kind, pod.consumers().next()));
        }
        Fact::Consumer(who, fact) => (kind_of_consumers(fact)?, who),
        Fact::Coordinator(fact) => match fact {
            CoordinatorFact::MemberRemoved(who, Removal::SessionExpired) => ("expired", who),
            CoordinatorFact::MemberRemoved(who, _) => ("removed", who),
            CoordinatorFact::MemberReplaced { new, .. } => ("replaced", new),
            CoordinatorFact::Converted { by, .. } => ("converted", by),
            CoordinatorFact::Lost { .. } => return Some(("coordinator-lost", None)),
            CoordinatorFact::Loaded { .. } => return Some(("coordinator-back", None)),
            CoordinatorFact::TargetAssigned { .. } => return Some(("target-assigned", None)),
            CoordinatorFact::MemberAdvanced(who, it) if it.progress == Progress::Unrevoked => {
                ("must-revoke", who)
            }
            CoordinatorFact::MemberAdvanced(who, _) => ("advanced", who),
            CoordinatorFact::RebalanceStarted { by, .. }
            | CoordinatorFact::EpochRaised { by, .. } => ("gathering", by),
            CoordinatorFact::JoinCompleted { leader, .. } => ("join-completed", leader),
            CoordinatorFact::Stable { .. } | CoordinatorFact::TargetReached { .. } => {
                return Some(("stable", None));
            }
            CoordinatorFact::MemberAdded(_)
            | CoordinatorFact::MemberAway(_)
            | CoordinatorFact::Empty { .. } => return None,
        },
        Fact::Message(message) => {
            let kind = match (message.api, message.is_request) {
                _ if message.purpose == Some(Purpose::Join) => "join-sent",
                _ if message.purpose == Some(Purpose::Leave) => "leave-sent",
                _ if message.purpose.is_some() => "acknowledged",
                (Api::JoinGroup, true) => "join-sent",
                (Api::SyncGroup, true) => "sync-sent",
                (Api::LeaveGroup, true) => "leave-sent",
                (Api::OffsetCommit, true) => "commit-sent",
                (Api::Heartbeat | Api::ConsumerGroupHeartbeat, false)
                    if message.error.is_some() =>
                {
                    "told"
                }
                _ => return None,
            };
            (kind, &message.consumer)
        }
        Fact::Ignored { .. } => return None,
    };
    Some((kind, Some(*who)))
}

fn kind_of_consumers(fact: &ConsumerFact) -> Option<&'static str> {
    Some(match fact {
        ConsumerFact::Started { .. } => "started",
        ConsumerFact::Killed => "killed",
        ConsumerFact::Stopping => "stopping",
        ConsumerFact::Exited => "exited",
        ConsumerFact::Resumed => "resumed",
        ConsumerFact::Reconnected => "reconnected",
        ConsumerFact::PollTimeout => "poll-timeout",
        ConsumerFact::NoticedChange => "noticed",
        ConsumerFact::Assigned { .. } => "assignor-ran",
        ConsumerFact::Callback { callback, .. } => match callback {
            Callback::Revoked => "revoked",
            Callback::Assigned => "assigned",
            Callback::Lost => "lost",
        },
        ConsumerFact::Positioned(_) => "positioned",
        ConsumerFact::CommitRetrying { .. } => "commit-retrying",
        ConsumerFact::CommitRefused { .. } => "commit-refused",
        ConsumerFact::Failed(_) => "failed",
        ConsumerFact::Stalled { .. }
        | ConsumerFact::Disconnected { .. }
        | ConsumerFact::Reading(_)
        | ConsumerFact::JoinRefused(_)
        | ConsumerFact::Processed(..) => return None,
    })
}
