//! A run as a log for people to read, in Kafka's own terms.

mod lines;

use std::fmt::{self, Display};

pub use lines::Lines;

use crate::check::FindingKind;
use crate::model::time::write_millis;
use crate::model::{GroupId, Millis};
use crate::playback::{Ending, Run};
use crate::report::{ImpactReport, RebalanceSummary, Report};
use crate::scenario::Scenario;

/// Its [`heading`], its [`Lines`] and its [`Closing`].
pub struct Transcript<'a>(pub &'a Run);

impl Display for Transcript<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (run, heading) = (self.0, heading(self.0.scenario()));
        write!(
            f,
            "{heading}{}{}",
            Lines(run.outcome(), run.events()),
            Closing(run)
        )
    }
}

pub fn heading(scenario: &Scenario) -> String {
    let title = scenario.title.as_ref();
    title.map_or_else(String::new, |it| it.replace(char::is_control, " ") + "\n\n")
}

/// How the run ended, and each group's rebalances and totals.
pub struct Closing<'a>(pub &'a Run);

impl Display for Closing<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (run, groups) = (self.0, &self.0.scenario().groups);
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

impl Closing<'_> {
    fn lines(&self) -> Lines<'_> {
        Lines(self.0.outcome(), &[])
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
            let (counter, at) = (
                lines::counter(rebalance.strategy.protocol()),
                clock(it.ended_ms),
            );
            writeln!(
                f,
                "  {counter} {} at {at} ({}): {} moved, fewest {}, {} revoked",
                it.generation, it.cause, it.moved, it.fewest_moves, it.revoked
            )?;
            for (consumer, share) in &rebalance.holdings() {
                let share = if share.is_empty() {
                    "idle".to_owned()
                } else {
                    self.lines().partitions(share)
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
                    self.lines().partitions(partitions)
                ),
                FindingKind::Stranded { partitions, .. } => format!(
                    "only classic members are left, and no new target gives an owner to {}",
                    self.lines().partitions(partitions)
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

fn clock(at: Millis) -> String {
    format!("{}:{:02}.{:03}", at / 60_000, at / 1000 % 60, at % 1000)
}
