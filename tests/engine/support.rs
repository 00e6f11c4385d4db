//! Short ways to write a scenario, and to ask what came of it.

use std::fmt::Debug;
use std::fs;
use std::ops::RangeBounds;
use std::path::{Path, PathBuf};

use rebalance_lab::model::{GroupId, Millis};
use rebalance_lab::playback::Run;
use rebalance_lab::report::{GroupReport, NamedAssignment, RebalanceReport, Report, Totals};
use rebalance_lab::scenario::Plan;
use rebalance_lab::sim::Frame;
use rebalance_lab::transcript::Transcript;

pub const GROUP: GroupId = GroupId(0);

/// A scenario with one group, from the insides of YAML flow maps.
#[derive(Clone)]
pub struct Lab {
    head: String,
    events: Vec<String>,
}

pub fn lab(topics: &str, group: &str) -> Lab {
    Lab {
        head: format!("topics: {{ {topics} }}\ngroups:\n  g: {{ {group} }}\n"),
        events: Vec::new(),
    }
}

impl Lab {
    /// Adds a line at the top level.
    pub fn with(mut self, line: &str) -> Self {
        self.head += &format!("{line}\n");
        self
    }

    pub fn at(mut self, time: &str, action: &str) -> Self {
        self.events.push(format!("{{ at: {time}, do: {action} }}"));
        self
    }

    pub fn yaml(&self) -> String {
        format!("{}events: [{}]\n", self.head, self.events.join(", "))
    }

    pub fn run(&self) -> Outcome {
        Outcome::of(plan(&self.yaml()))
    }
}

#[track_caller]
pub fn plan(text: &str) -> Plan {
    Plan::read(text).unwrap_or_else(|problems| panic!("{problems}\n{text}"))
}

pub struct Outcome {
    pub run: Run,
    pub report: Report,
    lines: Vec<(Millis, String)>,
}

impl Outcome {
    pub fn of(plan: Plan) -> Self {
        let run = Run::new(plan).expect("test scenarios are small");
        let transcript = Transcript(&run).to_string();
        // The test harness shows this only when a test fails.
        println!("{transcript}");
        assert_eq!(run.violations(), []);
        Self {
            report: Report::of(&run),
            lines: transcript.lines().filter_map(timed_line).collect(),
            run,
        }
    }

    /// The first group, by name.
    pub fn group(&self) -> &GroupReport {
        let mut groups = self.report.groups.values();
        groups.next().expect("a scenario has a group")
    }

    pub fn totals(&self) -> Totals {
        self.group().totals
    }

    pub fn rebalance(&self, index: usize) -> &RebalanceReport {
        &self.group().rebalances[index]
    }

    pub fn each<T>(&self, field: impl Fn(&RebalanceReport) -> T) -> Vec<T> {
        self.group().rebalances.iter().map(field).collect()
    }

    pub fn causes(&self) -> Vec<&'static str> {
        self.each(|it| it.cause)
    }

    pub fn assignment(&self) -> String {
        shares(&self.group().assignment)
    }

    /// Such as `C2 COMMIT_FAILED`.
    pub fn errors(&self) -> Vec<String> {
        let errors = self.group().errors.iter();
        errors
            .map(|it| format!("{} {}", it.consumer, it.error))
            .collect()
    }

    /// Such as `C2 left-unowned`.
    pub fn findings(&self) -> Vec<String> {
        let findings = self.group().findings.iter();
        findings
            .map(|it| format!("{} {}", it.consumer, it.kind))
            .collect()
    }

    pub fn frame(&self, at: Millis) -> Frame {
        self.run.frame(GROUP, at)
    }

    /// The committed offset of each partition.
    pub fn committed(&self, at: Millis) -> Vec<Option<u64>> {
        self.frame(at)
            .partitions
            .iter()
            .map(|it| it.committed)
            .collect()
    }

    /// The times of the transcript's lines that contain `text`.
    pub fn times(&self, text: &str) -> Vec<Millis> {
        let lines = self.lines.iter().filter(|(_, line)| line.contains(text));
        lines.map(|(at, _)| *at).collect()
    }

    #[track_caller]
    pub fn first(&self, text: &str) -> Millis {
        *self.times(text).first().expect(text)
    }

    pub fn never(&self, text: &str) -> bool {
        self.times(text).is_empty()
    }

    /// The calls to a consumer's listener, such as `Revoked(A-0 A-1)`.
    pub fn callbacks(&self, consumer: &str) -> Vec<&str> {
        let start = format!("{consumer} onPartitions");
        self.lines
            .iter()
            .filter_map(|(_, line)| line.strip_prefix(&start))
            .collect()
    }
}

fn timed_line(line: &str) -> Option<(Millis, String)> {
    let (clock, text) = line.trim_start().split_once("  ")?;
    let (minutes, seconds) = clock.split_once(':')?;
    let millis: Millis = seconds.replace('.', "").parse().ok()?;
    Some((
        minutes.parse::<Millis>().ok()? * 60_000 + millis,
        text.to_owned(),
    ))
}

/// Such as `C1 A0 B0; C2 A1; C3`.
pub fn shares(assignment: &NamedAssignment) -> String {
    let members = assignment.iter().map(|(name, topics)| {
        let partitions = topics.iter().flat_map(|(topic, numbers)| {
            numbers
                .iter()
                .map(move |number| format!(" {topic}{number}"))
        });
        name.clone() + &partitions.collect::<String>()
    });
    members.collect::<Vec<_>>().join("; ")
}

#[track_caller]
pub fn assert_in(value: u64, range: impl RangeBounds<u64> + Debug) {
    assert!(range.contains(&value), "{value} is not in {range:?}");
}

/// At `time`, or the few messages later that it takes to have an effect.
#[track_caller]
pub fn assert_soon_after(value: Millis, time: Millis) {
    assert_in(value, time..time + 50);
}

/// The path of a file in the repository.
pub fn path(relative: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(relative)
}

pub fn read(path: &Path) -> String {
    fs::read_to_string(path).expect("the file is in the repository")
}

/// The YAML files of a directory in the repository, in order.
pub fn scenarios_in(directory: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(path(directory)).expect("the directory is in the repository");
    let mut files: Vec<PathBuf> = entries.flatten().map(|entry| entry.path()).collect();
    files.retain(|file| file.extension().is_some_and(|it| it == "yaml"));
    files.sort();
    files
}
