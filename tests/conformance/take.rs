//! One recording with its scenario, and the engine's run under the same chance.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use rebalance_lab::assign::TopicUuid;
use rebalance_lab::playback::Run;
use rebalance_lab::scenario::{Action, ConsumerSpec, Event, Plan, Scenario};

use crate::compare::{Verdict, compare};
use crate::races::{Nudge, RACES};
use crate::recording::Recording;

pub const AS_WRITTEN: &str = "as written";

#[derive(Clone)]
pub struct Take {
    /// The recording's: the scenario's, a dot and a number.
    pub name: String,
    pub scenario: String,
    pub yaml: String,
    pub kafka: Recording,
}

pub fn files(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap();
    let mut paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
}

pub fn stem(path: &Path) -> &str {
    path.file_stem().unwrap().to_str().unwrap()
}

pub fn read_plan(name: &str, yaml: &str) -> Plan {
    Plan::read(yaml).unwrap_or_else(|problems| panic!("{name}: {problems}"))
}

impl Take {
    /// From a folder that has `scenarios` and `recordings`.
    pub fn all(folder: &Path) -> Vec<Self> {
        let scenarios = files(&folder.join("scenarios"));
        let take = |path: &PathBuf| {
            let scenario = stem(Path::new(stem(path)));
            let file = scenarios.iter().find(|it| stem(it) == scenario);
            Self {
                name: stem(path).to_owned(),
                scenario: scenario.to_owned(),
                yaml: fs::read_to_string(file.expect("a recording has a scenario")).unwrap(),
                kafka: Recording::read(&fs::read_to_string(path).unwrap()),
            }
        };
        files(&folder.join("recordings")).iter().map(take).collect()
    }

    /// The first allowed outcome that agrees; or how the scenario as written differs.
    pub fn judge(&self) -> (&'static str, Verdict) {
        let written = compare(&run(self.resolved()), &self.kafka);
        if written.differences.is_empty() {
            return (AS_WRITTEN, written);
        }
        let mut verdicts = (RACES.iter())
            .filter(|race| self.scenario.starts_with(race.scenarios))
            .map(|race| (race.outcome, self.judge_with(race.nudge)));
        let agreeing = verdicts.find(|(_, verdict)| verdict.differences.is_empty());
        agreeing.unwrap_or((AS_WRITTEN, written))
    }

    fn judge_with(&self, nudge: Nudge) -> Verdict {
        let (mut scenario, mut kafka) = (self.resolved(), self.kafka.clone());
        let group = &mut scenario.groups[0];
        match nudge {
            Nudge::LateStart(at) => {
                let ConsumerSpec { name, settings } = group.consumers.pop().unwrap();
                let (consumer, set, group) = (name, settings, None);
                let action = Action::Start { consumer, set };
                scenario.events.push(Event { at, group, action });
            }
            Nudge::LongerSession(extra) => {
                let timeout = group.settings.apply(Default::default()).session_timeout + extra;
                (group
                    .settings
                    .set("session.timeout.ms", &timeout.to_string()))
                .unwrap();
            }
            Nudge::EmptyCallbackFirst => drop_early_callbacks(&mut kafka),
        }
        compare(&run(scenario), &kafka)
    }

    /// The scenario, with what chance decided in this take.
    fn resolved(&self) -> Scenario {
        let mut scenario = read_plan(&self.name, &self.yaml).scenario().clone();
        self.supply_ids(&mut scenario);
        self.order_arrivals(&mut scenario);
        self.supply_outages(&mut scenario);
        scenario
    }

    fn supply_ids(&self, scenario: &mut Scenario) {
        const UUID: usize = "-00000000-0000-0000-0000-000000000000".len();
        for line in self.kafka.of_kind("member-id") {
            let id = line.word(1);
            let classic = id.len().checked_sub(UUID).map(|length| &id[..length]);
            let subject = classic.unwrap_or(&line.subject);
            scenario.known_ids.members.push((subject.into(), id.into()));
        }
        for line in self.kafka.of_kind("topic-id") {
            let id: TopicUuid = line.word(1).parse().unwrap();
            scenario.known_ids.topics.push((line.subject.clone(), id.0));
        }
    }

    /// A broker takes as long to start as the machine needs.
    fn supply_outages(&self, scenario: &mut Scenario) {
        let mut returns = self.kafka.of_kind("coordinator-back");
        scenario.events.sort_by_key(|event| event.at);
        for event in &mut scenario.events {
            if let Action::MoveCoordinator { down } = &mut event.action
                && let Some(back) = returns.next()
            {
                *down = back.at - event.at;
            }
        }
    }

    /// Consumers that start together reach the coordinator in any order. The engine's is that of
    /// the list, so the list is put in the recorded order.
    fn order_arrivals(&self, scenario: &mut Scenario) {
        let arrival = |name: &str| {
            self.kafka.lines.iter().position(|line| match line.kind() {
                "added" => line.word(1) == name,
                "member-epoch" => line.subject == name,
                _ => false,
            })
        };
        for group in &mut scenario.groups {
            (group.consumers).sort_by_key(|it| arrival(&it.name).unwrap_or(usize::MAX));
        }
    }
}

fn run(scenario: Scenario) -> Run {
    Run::new(Plan::new(scenario).unwrap()).unwrap()
}

/// Drops an empty first callback of a process that the coordinator had given partitions already.
fn drop_early_callbacks(kafka: &mut Recording) {
    let mut given: BTreeMap<String, bool> = BTreeMap::new();
    kafka.lines.retain(|line| match line.kind() {
        "started" => {
            given.insert(line.subject.clone(), false);
            true
        }
        "member-epoch" => {
            given
                .entry(line.subject.clone())
                .and_modify(|it| *it = line.word(3) != "[]");
            true
        }
        "assigned" => given.remove(&line.subject) != Some(true) || line.word(1) != "[]",
        _ => true,
    });
}
