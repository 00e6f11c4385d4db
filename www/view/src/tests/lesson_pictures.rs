//! Each step of a shipped lesson shows what its statement in `tests/lessons/pictures` says.
//!
//! A statement starts with the step's name and its picture. Its indented lines are:
//!
//! - `side eager Range, Stable: C1 C2 reading, others idle`, once for each side: the protocol, the
//!   strategy, the group's state, and the word on every consumer's card;
//! - `figure moved = 3`, a claim as in a question's `right_if`;
//! - `row Rebalances`, a row that the table of costs has, optionally with `: 6 | 0` for its cells;
//! - `scale late`, another step whose charts have the same scales.

use std::fs;

use rebalance_lab::lesson::{Claim, Lesson, Picture};
use rebalance_lab::sim::Frame;

use crate::Shared;
use crate::course::{Course, shipped_lessons};
use crate::runs::{Basis, Contest, Scene, Show};
use crate::text::cost_table::{Cell, CostTable};
use crate::text::status;

fn statements(id: &str) -> String {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/lessons/pictures");
    fs::read_to_string(format!("{folder}/{id}.txt")).expect(id)
}

/// Every way in which the lesson's pictures differ from the statements.
fn faults(lesson: &Lesson, statements: &str) -> Vec<String> {
    let lessons = Shared::new(vec![lesson.clone()]);
    let (mut faults, mut earlier) = (Vec::new(), None::<Shared<Show>>);
    for (index, step) in lesson.steps.iter().enumerate() {
        let (course, show) = Course::open(
            lessons.clone(),
            0,
            index,
            &Basis {
                earlier,
                ..Basis::default()
            },
        )
        .unwrap();
        let found = match statement_of(&step.name, statements) {
            Some(statement) => statement.faults(&course, &show),
            None => vec!["it states nothing".to_owned()],
        };
        faults.extend(
            found
                .iter()
                .map(|why| format!("{}/{}: {why}", lesson.id, step.name)),
        );
        earlier = Some(show);
    }
    let headings = statements
        .lines()
        .filter(|line| line.starts_with(char::is_alphabetic));
    if headings.count() > lesson.steps.len() {
        faults.push(format!("{}: a statement has no step", lesson.id));
    }
    faults
}

struct Statement<'a> {
    picture: &'a str,
    /// Each line's first word, and the rest of it.
    lines: Vec<(&'a str, &'a str)>,
}

fn statement_of<'a>(step: &str, statements: &'a str) -> Option<Statement<'a>> {
    let heading = format!("{step}: ");
    let mut lines = statements
        .lines()
        .skip_while(|line| !line.starts_with(&heading));
    let picture = &lines.next()?[heading.len()..];
    let indented = lines.map_while(|line| line.strip_prefix("  "));
    let lines = indented
        .map(|line| line.split_once(' ').expect(line))
        .collect();
    Some(Statement { picture, lines })
}

impl Statement<'_> {
    fn all(&self, kind: &str) -> Vec<&str> {
        let lines = self.lines.iter().filter(|(its_kind, _)| *its_kind == kind);
        lines.map(|(_, rest)| *rest).collect()
    }

    fn faults(&self, course: &Course, show: &Show) -> Vec<String> {
        let (step, at) = (course.current(), course.told.at);
        let sides = show.sides_of(step);
        let scenes: Vec<Scene> = sides
            .iter()
            .map(|side| Scene::at(side, at as f64))
            .collect();
        let mut faults = Vec::new();
        if self.picture != step.show.name() {
            faults.push(format!("the picture is {}", step.show.name()));
        }
        if self.all("side").len() != scenes.len() {
            faults.push(format!("the picture has {} sides", scenes.len()));
        }
        let leaned_on = if step.show == Picture::Costs {
            "row"
        } else {
            "figure"
        };
        if self.all(leaned_on).is_empty() {
            faults.push(format!("it states no {leaned_on}"));
        }
        for (stated, scene) in self.all("side").into_iter().zip(&scenes) {
            faults.extend(side_faults(stated, &scene.frame));
        }
        for &(kind, rest) in &self.lines {
            faults.extend(match kind {
                "side" => None,
                "figure" => {
                    let claim: Claim = rest.parse().expect(rest);
                    let found = step.contradictions(&[claim], &show.runs(), at);
                    let flaw = found.map_or_else(Some, |mut each| each.remove(0));
                    flaw.map(|flaw| flaw.to_string())
                }
                "row" => row_fault(rest, &scenes),
                "scale" => {
                    let sharing = course.lesson().charted_with(course.step);
                    let is_shared = sharing.iter().any(|other| other.name == rest);
                    (!is_shared).then(|| format!("its scales are not those of {rest}"))
                }
                _ => Some(format!("a line starts with {kind}")),
            });
        }
        faults
    }
}

fn side_faults(stated: &str, frame: &Frame) -> Vec<String> {
    let (group, members) = stated.split_once(": ").unwrap_or((stated, ""));
    let strategy = frame.strategy.map(|it| format!(" {}", it.title()));
    let actual = format!(
        "{}{}, {:?}",
        protocol(frame),
        strategy.unwrap_or_default(),
        frame.state
    );
    let mut faults = Vec::from_iter((group != actual).then(|| format!("the group is {actual}")));
    let is_name = |word: &&str| {
        *word == "others" || word.starts_with(char::is_uppercase) || word.contains('-')
    };
    let mut states = Vec::new();
    for part in members.split(", ") {
        let (names, state): (Vec<&str>, Vec<&str>) = part.split_whitespace().partition(is_name);
        states.extend(names.into_iter().map(|name| (name, state.join(" "))));
    }
    for consumer in &frame.consumers {
        let own = states.iter().position(|(name, _)| *name == &*consumer.name);
        let others = || states.iter().find(|(name, _)| *name == "others").cloned();
        let stated = own.map(|place| states[place].clone()).or_else(others);
        let actual = status::activity(consumer);
        if stated.is_none_or(|(_, state)| state != actual) {
            faults.push(format!("{} is {actual}", consumer.name));
        }
    }
    let is_absent = |name: &&str| frame.consumers.iter().all(|it| *it.name != **name);
    let names = states
        .iter()
        .map(|(name, _)| *name)
        .filter(|name| *name != "others");
    faults.extend(
        names
            .filter(is_absent)
            .map(|name| format!("there is no {name}")),
    );
    faults
}

fn protocol(frame: &Frame) -> &'static str {
    match frame.consumers.first().map(|consumer| &consumer.config) {
        None => "nobody",
        Some(_) if frame.epochs.is_some() => "kip-848",
        Some(config) if config.is_manual() => "assign",
        Some(config) if config.is_cooperative() => "cooperative",
        Some(_) => "eager",
    }
}

fn row_fault(stated: &str, scenes: &[Scene]) -> Option<String> {
    let CostTable { head, rows, .. } = CostTable::of(&Contest::of(scenes), true);
    let read = |row: &Vec<Cell>| row.iter().map(words_of).collect();
    let rows: Vec<Vec<String>> = [head].iter().chain(&rows).map(read).collect();
    let is_meant = |row: &Vec<String>| {
        stated == row[0] || stated == format!("{}: {}", row[0], row[1..].join(" | "))
    };
    (!rows.iter().any(is_meant)).then(|| format!("the table has no row {stated}, only {rows:?}"))
}

fn words_of(cell: &Cell) -> String {
    let remarks = cell.remarks.iter().map(|remark| format!(" {remark}"));
    [cell.text.clone()].into_iter().chain(remarks).collect()
}

#[test]
fn every_step_shows_what_it_states() {
    let lessons = shipped_lessons();
    let found = lessons
        .iter()
        .flat_map(|lesson| faults(lesson, &statements(&lesson.id)));
    let found: Vec<String> = found.collect();
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn a_picture_that_differs_from_its_statement_is_found() {
    let text = "id: x\ntitle: X\nscenario:
  topics: { A: { partitions: 2, rate: 2 } }
  groups: { g: { consumers: 2, strategy: range } }
  events: [{ at: 20s, do: kill, consumer: C2 }]
steps: [{ name: s, at: rebalance 1, say: X }]";
    let stated =
        "s: stage\n  side eager Range, Stable: C1 reading, C2 crashed\n  figure moved = 1\n";
    let check = |text: &str, stated: &str| faults(&Lesson::read(text).unwrap(), stated).join("\n");
    assert_eq!(check(text, stated), "");
    let changed_lessons = [
        ("range", "uniform", "the group is kip-848 Uniform"),
        ("rebalance 1", "expired", "eager Range, PreparingRebalance"),
        ("do: kill", "do: stop", "C2 is stopped"),
        ("consumers: 2", "consumers: 3", "C3 is reading"),
        ("partitions: 2", "partitions: 4", "where moved is 2"),
        ("say: X", "say: X, show: log", "the picture is log"),
        ("say: X", "say: X, compare: [range, sticky]", "has 2 sides"),
        ("say: X", "say: X, show: costs", "it states no row"),
        ("name: s", "name: t", "it states nothing"),
    ];
    for (from, to, expected) in changed_lessons {
        let found = check(&text.replace(from, to), stated);
        assert!(found.contains(expected), "{expected}: {found}");
    }
    let changed_statements = [
        ("C1 reading", "C1 C9 reading", "there is no C9"),
        ("figure moved = 1", "row Stops", "it states no figure"),
        (
            "figure moved = 1",
            "row Stops",
            "the table has no row Stops",
        ),
        ("figure moved = 1", "scale t", "not those of t"),
    ];
    for (from, to, expected) in changed_statements {
        let found = check(text, &stated.replace(from, to));
        assert!(found.contains(expected), "{expected}: {found}");
    }
}
