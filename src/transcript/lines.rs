//! A line for each fact of a transcript.

use std::fmt::{self, Display, Write};

use super::clock;
use crate::model::{ConsumerId, Partition, Protocol};
use crate::sim::Simulation;
use crate::trace::{
    Callback, CommitKind, ConsumerFact, CoordinatorFact, Event, Fact, Message, NoEffect, PodFact,
    Purpose, Removal, TopicFact,
};

/// Some of a simulation's facts so far.
pub struct Lines<'a>(pub &'a Simulation, pub &'a [Event]);

impl Display for Lines<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let groups = &self.0.plan().scenario().groups;
        for event in self.1 {
            let Some(line) = self.line(event) else {
                continue;
            };
            let group = event
                .group
                .filter(|_| groups.len() > 1)
                .map(|id| format!("[{}] ", groups[id.index()].name));
            writeln!(
                f,
                "{:>11}  {}{line}",
                clock(event.at),
                group.unwrap_or_default()
            )?;
        }
        Ok(())
    }
}

impl Lines<'_> {
    fn line(&self, event: &Event) -> Option<String> {
        let simulation = self.0;
        Some(match &event.fact {
            Fact::Topic(topic, fact) => format!(
                "topic {} {}",
                simulation.log().topic(*topic).name,
                topic_line(fact)
            ),
            Fact::Consumer(consumer, fact) => {
                format!(
                    "{} {}",
                    simulation.consumer_name(*consumer),
                    self.consumer_line(fact)?
                )
            }
            Fact::Coordinator(fact) => {
                format!("coordinator: {}", self.coordinator_line(fact))
            }
            Fact::Message(message) => self.message_line(message)?,
            Fact::Autoscaled { from, to, lag } => {
                let group = &simulation.plan().scenario().groups[event.group?.index()];
                let units = group.pods.as_ref().map_or("consumers", |_| "pods");
                format!("autoscaler sees lag {lag}: {from} -> {to} {units}")
            }
            Fact::Pods(fact) => pod_line(fact, event.at)?,
            Fact::Ignored { event, why } => {
                let action = &simulation
                    .plan()
                    .event(&simulation.plan().events()[*event])
                    .action;
                let state = match why {
                    NoEffect::NotRunning => "not running",
                    NoEffect::AlreadyRunning => "running already",
                    NoEffect::Terminating => "terminating",
                };
                format!(
                    "{} has no effect: {} is {state}",
                    action.name(),
                    action.consumer()?
                )
            }
        })
    }

    fn message_line(&self, message: &Message) -> Option<String> {
        let (name, api) = (self.0.consumer_name(message.consumer), message.api.name());
        match message.error {
            Some(error) => Some(format!("{name} <- {api}: {}", error.name())),
            None => {
                let purpose = match message.purpose {
                    Some(Purpose::Join) => " (joins)",
                    Some(Purpose::Acknowledge) => " (acknowledges)",
                    Some(Purpose::Leave) => " (leaves)",
                    None => "",
                };
                message
                    .is_request
                    .then(|| format!("{name} -> {api}{purpose}"))
            }
        }
    }

    fn consumer_line(&self, fact: &ConsumerFact) -> Option<String> {
        Some(match fact {
            ConsumerFact::Started { again, .. } => {
                if *again { "starts again" } else { "starts" }.to_owned()
            }
            ConsumerFact::Killed => "is killed".to_owned(),
            ConsumerFact::Stopping => "is asked to stop".to_owned(),
            ConsumerFact::Exited => "exits".to_owned(),
            ConsumerFact::Stalled { until } => format!("stalls until {}", clock(*until)),
            ConsumerFact::Resumed => "resumes".to_owned(),
            ConsumerFact::Disconnected { until } => {
                format!("is disconnected until {}", clock(*until))
            }
            ConsumerFact::Reconnected => "reconnects".to_owned(),
            ConsumerFact::PollTimeout => "exceeds max.poll.interval.ms".to_owned(),
            ConsumerFact::NoticedChange => "notices that topics have changed".to_owned(),
            ConsumerFact::Assigned { view, .. } if view.is_given() => {
                "hands out the given assignment".to_owned()
            }
            ConsumerFact::Assigned { strategy, .. } => format!("runs {}", strategy.title()),
            ConsumerFact::Callback {
                callback,
                partitions,
                ..
            } => {
                let method = match callback {
                    Callback::Revoked => "Revoked",
                    Callback::Assigned => "Assigned",
                    Callback::Lost => "Lost",
                };
                format!("onPartitions{method}({})", self.partitions(partitions))
            }
            ConsumerFact::Positioned(positions) => {
                let mut line = "reads from".to_owned();
                for it in positions.iter() {
                    let reset = if it.is_reset { " (reset)" } else { "" };
                    write!(
                        line,
                        " {}@{}{reset}",
                        self.partitions(&[it.partition]),
                        it.offset
                    )
                    .ok()?;
                }
                line
            }
            ConsumerFact::CommitRetrying { kind, until } => format!(
                "retries its {} until {}, because a topic in it was deleted",
                commit_name(*kind),
                clock(*until)
            ),
            ConsumerFact::CommitRefused { kind, reason } => {
                format!("{} fails: {}", commit_name(*kind), reason.name())
            }
            ConsumerFact::JoinRefused(error) => {
                format!("is refused with {}, and keeps trying", error.name())
            }
            ConsumerFact::Failed(error) => format!("gets the fatal error {}", error.name()),
            ConsumerFact::Reading(_) | ConsumerFact::Processed(..) => return None,
        })
    }

    fn coordinator_line(&self, fact: &CoordinatorFact) -> String {
        let name = |consumer: &ConsumerId| self.0.consumer_name(*consumer);
        match fact {
            CoordinatorFact::MemberAdded(consumer) => format!("adds {}", name(consumer)),
            CoordinatorFact::MemberReplaced { old, new } => {
                format!(
                    "static member {} takes the place of the old {}",
                    name(new),
                    name(old)
                )
            }
            CoordinatorFact::MemberRemoved(consumer, why) => {
                let why = match why {
                    Removal::Left => "it left",
                    Removal::PollTimeout => "it left after its poll interval ran out",
                    Removal::SessionExpired => "its session expired",
                    Removal::RebalanceTimeout => "it missed the rebalance timeout",
                    Removal::GroupFull => "the group is full",
                };
                format!("removes {}: {why}", name(consumer))
            }
            CoordinatorFact::RebalanceStarted { cause, by, .. } => {
                format!("PreparingRebalance ({}, {})", cause.name(), name(by))
            }
            CoordinatorFact::JoinCompleted {
                generation,
                leader,
                strategy,
                ..
            } => {
                format!(
                    "CompletingRebalance, generation {generation}, leader {}, {}",
                    name(leader),
                    strategy.name()
                )
            }
            CoordinatorFact::Stable { generation, .. } => {
                format!("Stable, generation {generation}")
            }
            CoordinatorFact::Empty {
                generation,
                protocol,
            } => {
                format!("Empty, {} {generation}", counter(*protocol))
            }
            CoordinatorFact::Converted {
                to,
                generation,
                assignment,
                ..
            } => {
                let (name, counter, members) = (to.name(), counter(*to), assignment.len());
                format!("converts to a {name} group, {counter} {generation}, members: {members}")
            }
            CoordinatorFact::EpochRaised { epoch, cause, by } => {
                format!("group epoch {epoch} ({}, {})", cause.name(), name(by))
            }
            CoordinatorFact::TargetAssigned {
                epoch,
                strategy,
                target,
                ..
            } => {
                let shares = target.iter().map(|(consumer, share)| {
                    format!("{} [{}]", name(consumer), self.partitions(share))
                });
                format!(
                    "target for epoch {epoch}, {}: {}",
                    strategy.name(),
                    shares.collect::<Vec<_>>().join(", ")
                )
            }
            CoordinatorFact::MemberAdvanced(consumer, it) => {
                let (state, assigned) = (it.progress.name(), self.partitions(&it.assigned));
                let revoking = if it.revoking.is_empty() {
                    String::new()
                } else {
                    format!(", must revoke [{}]", self.partitions(&it.revoking))
                };
                format!(
                    "{} at epoch {}, {state}, has [{assigned}]{revoking}",
                    name(consumer),
                    it.epoch
                )
            }
            CoordinatorFact::MemberAway(consumer) => format!(
                "static member {} has left; its partitions are kept",
                name(consumer)
            ),
            CoordinatorFact::Lost { until } => format!("is lost until {}", clock(*until)),
            CoordinatorFact::Loaded {
                generation,
                is_rebalance_lost,
                restored,
                forgotten,
            } => {
                let mut line = "is back, and every session starts anew".to_owned();
                if *is_rebalance_lost {
                    line += &format!("; the rebalance is lost, generation {generation}");
                }
                line.extend(restored.iter().map(|it| format!("; restores {}", name(it))));
                line.extend(forgotten.iter().map(|it| format!("; forgets {}", name(it))));
                line
            }
            CoordinatorFact::TargetReached { epoch } => format!("Stable, epoch {epoch}"),
        }
    }

    pub(super) fn partitions(&self, partitions: &[Partition]) -> String {
        let (mut list, mut digits) = (String::with_capacity(128), itoa::Buffer::new());
        for it in partitions {
            let name = &*self.0.log().topic(it.topic).name;
            list.extend([name, "-", digits.format(it.number), " "]);
        }
        list.pop();
        list
    }
}

/// What a protocol counts its rebalances in.
pub(super) fn counter(protocol: Protocol) -> &'static str {
    match protocol {
        Protocol::Classic => "generation",
        Protocol::Consumer => "epoch",
    }
}

fn topic_line(fact: &TopicFact) -> String {
    match fact {
        TopicFact::Created { partitions } => format!("is created, partitions: {partitions}"),
        TopicFact::PartitionsAdded { count, total } => {
            format!("gains partitions: {count} more, {total} in all")
        }
        TopicFact::RateSet(rate) => format!("now gets {rate} records a second"),
        TopicFact::Deleted => "is deleted".to_owned(),
    }
}

fn commit_name(kind: CommitKind) -> &'static str {
    match kind {
        CommitKind::Sync => "commitSync",
        CommitKind::Async => "commitAsync",
        CommitKind::OnRevoke => "commit in the listener",
        CommitKind::AutoInPoll
        | CommitKind::AutoBeforeJoin
        | CommitKind::AutoOnClose
        | CommitKind::AutoBeforeReconciling => "auto-commit",
    }
}

fn pod_line(fact: &PodFact, at: crate::model::Millis) -> Option<String> {
    Some(match fact {
        PodFact::RolloutBegan { .. } => "kubernetes: a rollout begins".to_owned(),
        PodFact::RolloutDone => "kubernetes: the rollout is complete".to_owned(),
        PodFact::Scaled { to } => format!("kubernetes: replicas set to {to}"),
        PodFact::Created(_) if at == 0 => return None,
        PodFact::Created(pod) => format!("pod {} is created", pod.text),
        PodFact::Deleted { pod, .. } => format!("pod {} is deleted", pod.text),
        PodFact::Crashed(pod) => format!("pod {} crashes", pod.text),
        PodFact::GraceOver(pod) => format!("pod {} is out of grace: SIGKILL", pod.text),
        PodFact::Gone(pod) => format!("pod {} is gone", pod.text),
    })
}
