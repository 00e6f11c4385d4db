//! A run as a log for people to read, in Kafka's own terms.

use std::fmt::{self, Display, Write};

use crate::check::FindingKind;
use crate::model::time::write_millis;
use crate::model::{ConsumerId, GroupId, Millis, Partition, Protocol};
use crate::playback::{Ending, Run};
use crate::report::{ImpactReport, RebalanceSummary, Report};
use crate::trace::{
    Callback, CommitKind, ConsumerFact, CoordinatorFact, Event, Fact, Message, NoEffect, Purpose,
    Removal, TopicFact,
};

pub struct Transcript<'a>(pub &'a Run);

impl Display for Transcript<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (run, groups) = (self.0, &self.0.scenario().groups);
        if let Some(title) = &run.scenario().title {
            writeln!(f, "{}\n", title.replace(char::is_control, " "))?;
        }
        for event in run.events() {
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
        let ending = match run.ending() {
            Ending::Duration => "the duration is over",
            Ending::Settled => "everything has settled",
            Ending::FallingBehind => {
                "membership has settled, but the consumers are not catching up"
            }
            Ending::Recovered => "every group has recovered, and some backlog is left",
            Ending::Cap => "still not settled; set a duration to go on for longer",
        };
        writeln!(f, "{:>11}  end: {ending}", clock(run.end()))?;
        let report = Report::summary(run);
        for (id, spec) in (0..).map(GroupId).zip(groups) {
            self.summary(f, id, &spec.name, &report)?;
        }
        Ok(())
    }
}

impl Transcript<'_> {
    fn line(&self, event: &Event) -> Option<String> {
        let run = self.0;
        Some(match &event.fact {
            Fact::Topic(topic, fact) => format!(
                "topic {} {}",
                run.log().topic(*topic).name,
                topic_line(fact)
            ),
            Fact::Consumer(consumer, fact) => {
                format!("{} {}", run.name(*consumer), self.consumer_line(fact)?)
            }
            Fact::Coordinator(fact) => {
                format!("coordinator: {}", self.coordinator_line(event.group?, fact))
            }
            Fact::Message(message) => self.message_line(message)?,
            Fact::Autoscaled { from, to, lag } => {
                format!("autoscaler sees lag {lag}: {from} -> {to} consumers")
            }
            Fact::Ignored { event, why } => {
                let action = &run.plan().event(&run.plan().events()[*event]).action;
                let state = if *why == NoEffect::NotRunning {
                    "not running"
                } else {
                    "running already"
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
        let (name, api) = (self.0.name(message.consumer), message.api.name());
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
            ConsumerFact::Failed(error) => format!("gets the fatal error {}", error.name()),
            ConsumerFact::Reading(_) | ConsumerFact::Processed(..) => return None,
        })
    }

    /// What the group's protocol counts its rebalances in.
    fn counter(&self, group: GroupId) -> &'static str {
        match self.0.outcome().protocol(group) {
            Protocol::Classic => "generation",
            Protocol::Consumer => "epoch",
        }
    }

    fn coordinator_line(&self, group: GroupId, fact: &CoordinatorFact) -> String {
        let name = |consumer: &ConsumerId| self.0.name(*consumer);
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
            CoordinatorFact::Empty { generation } => {
                format!("Empty, {} {generation}", self.counter(group))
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
            CoordinatorFact::TargetReached { epoch } => format!("Stable, epoch {epoch}"),
        }
    }

    fn summary(
        &self,
        f: &mut fmt::Formatter,
        id: GroupId,
        name: &str,
        report: &Report<Vec<RebalanceSummary>>,
    ) -> fmt::Result {
        let group = &report.groups[name];
        writeln!(f, "\nGroup {name}: {}", group.state)?;
        for (it, rebalance) in group.rebalances.iter().zip(&self.0.history(id).rebalances) {
            let (counter, at) = (self.counter(id), clock(it.ended_ms));
            writeln!(
                f,
                "  {counter} {} at {at} ({}): {} moved, fewest {}, {} revoked",
                it.generation, it.cause, it.moved, it.fewest_moves, it.revoked
            )?;
            for (consumer, share) in &rebalance.holdings() {
                let share = if share.is_empty() {
                    "idle".to_owned()
                } else {
                    self.partitions(share)
                };
                writeln!(f, "    {}: {share}", self.0.name(*consumer))?;
            }
        }
        let totals = group.totals;
        writeln!(
            f,
            "  records: {} produced, {} processed, {} duplicates, {} skipped, {} pending",
            totals.produced, totals.processed, totals.duplicates, totals.skipped, totals.pending
        )?;
        if totals.out_of_order > 0 {
            writeln!(
                f,
                "  out of order within their key: {}",
                totals.out_of_order
            )?;
        }
        let (unread, wait) = (
            write_millis(totals.unread_ms),
            write_millis(totals.max_wait_ms),
        );
        writeln!(
            f,
            "  whole run: longest wait {wait}, peak lag {}, unread {unread} summed over partitions",
            totals.max_lag
        )?;
        if let Some(impact) = &group.impact {
            impact_line(f, "from the first event on", impact)?;
            if let Some(quiet) = &impact.without_events {
                impact_line(f, "the same without the events", quiet)?;
            }
        }
        self.verdict(f, id)
    }

    fn verdict(&self, f: &mut fmt::Formatter, group: GroupId) -> fmt::Result {
        let run = self.0;
        for finding in run.findings(group) {
            let text = match &finding.kind {
                FindingKind::EvictedStillProcessing { consumer, records } => format!(
                    "{} is out of the group, and processes {records} more records",
                    run.name(*consumer)
                ),
                FindingKind::LeftUnowned {
                    returned,
                    partitions,
                } => format!(
                    "{} returns without a rebalance, which leaves {} unowned",
                    run.name(*returned),
                    self.partitions(partitions)
                ),
            };
            writeln!(f, "  finding at {}: {text}", clock(finding.at))?;
        }
        for violation in run.violations().iter().filter(|it| it.group == group) {
            let (at, kind) = (clock(violation.at), &violation.kind);
            writeln!(f, "  defect of the simulator at {at}: {kind:?}")?;
        }
        Ok(())
    }

    fn partitions(&self, partitions: &[Partition]) -> String {
        let names = partitions
            .iter()
            .map(|it| format!("{}-{}", self.0.log().topic(it.topic).name, it.number));
        names.collect::<Vec<_>>().join(" ")
    }
}

fn impact_line(f: &mut fmt::Formatter, title: &str, impact: &ImpactReport) -> fmt::Result {
    writeln!(
        f,
        "  {title}: longest wait {}, {} duplicates, {} skipped, longest gap {}; {}",
        write_millis(impact.max_wait_ms),
        impact.duplicates,
        impact.skipped,
        write_millis(impact.longest_gap_ms),
        if impact.recovered {
            "recovered"
        } else {
            "not recovered"
        }
    )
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

fn clock(at: Millis) -> String {
    format!("{}:{:02}.{:03}", at / 60_000, at / 1000 % 60, at % 1000)
}
