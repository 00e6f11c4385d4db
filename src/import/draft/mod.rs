//! One group's facts, with all that must be assumed to simulate it.

mod alternatives;
mod assignor;
mod assumptions;
mod notes;
mod scenario;
mod shape;
mod what_if;

pub use assumptions::{Assumption, Edits, Origin};
pub use notes::{Flag, Note};
pub use what_if::WhatIf;

use assignor::{Finding, Subscriptions};
use assumptions::Assumer;
use shape::Shape;
use what_if::Operations;

use super::facts::UNNAMED_GROUP;
use super::{Client, Config, Dialect, Facts, Group, Member, State};
use crate::model::{ConsumerConfig, Rate, Strategy};
use crate::scenario::{CONSUMER_KEYS, Settings, TopicSpec};

/// The settings that KIP-848 moves to the broker.
pub(super) const CLASSIC_KEYS: [&str; 3] = [
    "partition.assignment.strategy",
    "session.timeout.ms",
    "heartbeat.interval.ms",
];

/// Records a second on each partition, unless that keeps a consumer more than 40% busy.
const USUAL_RATE: u64 = 10;
const USUAL_PROCESSING: &str = "10ms";
const USUAL_CONSUMER_RATE: u64 = 40;

#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    name: String,
    topics: Vec<TopicSpec>,
    members: Vec<Member>,
    subscriptions: Option<Subscriptions>,
    settings: Settings,
    config: ConsumerConfig,
    rate: Rate,
    operations: Operations,
    dialect: Dialect,
    assumptions: Vec<Assumption>,
    notes: Vec<Note>,
    flags: Vec<Flag>,
}

impl Draft {
    /// Of the group at `place`. Without any, of a group that the settings and topics suggest.
    pub fn new(facts: &Facts, place: usize, edits: &Edits) -> Result<Self, String> {
        let suggested = Group {
            name: facts
                .config
                .text("group.id")
                .unwrap_or(UNNAMED_GROUP)
                .to_owned(),
            config: facts.config.clone(),
            ..Group::default()
        };
        let group = facts.groups.get(place).unwrap_or(&suggested);
        let mut assumer = Assumer {
            edits,
            made: Vec::new(),
        };
        let mut shape = Shape::of(facts, group, &mut assumer)?;
        let mut settings = Settings::default();
        let finding = assign(group, &mut shape, &mut settings, &mut assumer)?;
        configure(group, &mut settings, &mut shape.notes, &mut assumer)?;
        if !shape.members.is_empty() && shape.members.iter().all(|it| it.is_static) {
            settings.set("static", "true")?;
        }
        let rate = produce(&mut shape, &mut assumer)?;
        let operations = Operations::assume(&mut shape.members, &mut assumer)?;
        let mut draft = Self {
            name: group.name.clone(),
            notes: circumstances(group, &finding).chain(shape.notes).collect(),
            topics: shape.topics,
            members: shape.members,
            subscriptions: finding.subscriptions,
            config: settings.apply(ConsumerConfig::default()),
            settings,
            rate,
            operations,
            dialect: group.dialect(),
            assumptions: assumer.made,
            flags: Vec::new(),
        };
        draft.flags.extend(refusal_to_start(&group.config));
        draft.flags.extend(draft.find_flags());
        draft
            .flags
            .extend(finding.doubt.filter(|_| !finding.is_custom));
        draft.flags.extend(
            (!facts.ineffective.is_empty()).then(|| Flag::Ineffective(facts.ineffective.clone())),
        );
        Ok(draft)
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// With their rates, and their lag as their backlog.
    pub fn topics(&self) -> &[TopicSpec] {
        &self.topics
    }

    /// What they own refers to [`topics`](Self::topics).
    pub fn members(&self) -> &[Member] {
        &self.members
    }

    pub fn partitions(&self) -> u32 {
        self.topics.iter().map(|it| it.partitions).sum()
    }

    pub fn config(&self) -> &ConsumerConfig {
        &self.config
    }

    pub fn client(&self) -> Client {
        match self.dialect {
            Dialect::Properties => Client::Java,
            Dialect::Librdkafka => Client::Librdkafka,
            Dialect::SpringProperties | Dialect::SpringYaml => Client::Spring,
        }
    }

    pub fn dialect(&self) -> Dialect {
        self.dialect
    }

    pub fn assumptions(&self) -> &[Assumption] {
        &self.assumptions
    }

    pub fn notes(&self) -> &[Note] {
        &self.notes
    }

    pub fn flags(&self) -> &[Flag] {
        &self.flags
    }
}

/// Settles the assignor, and gives every partition an owner.
fn assign(
    group: &Group,
    shape: &mut Shape,
    settings: &mut Settings,
    assumer: &mut Assumer,
) -> Result<Finding, String> {
    let is_assigned = shape.is_assigned();
    let gaps = if is_assigned { shape.fill_gaps() } else { 0 };
    let is_settled = group.state != Some(State::Rebalancing) && !group.topics.is_empty();
    let finding = assignor::find(group, shape, is_assigned && gaps == 0 && is_settled);
    let names: Vec<&str> = finding.strategies.iter().map(|it| it.name()).collect();
    assumer.take("strategy", (names.join(", "), finding.origin), |it| {
        settings.set("strategy", it)
    })?;
    shape
        .notes
        .extend((gaps > 0).then_some(Note::Unowned(gaps)));
    if !is_assigned && !shape.members.is_empty() {
        let shares = assignor::deal(shape, strategy(settings))?;
        shape
            .members
            .iter_mut()
            .zip(shares)
            .for_each(|(member, share)| member.owns = share);
        shape.notes.push(Note::Dealt);
    }
    Ok(finding)
}

fn strategy(settings: &Settings) -> Strategy {
    settings.apply(ConsumerConfig::default()).strategies[0]
}

/// Takes the stated settings, and the client's defaults for those that decide most.
fn configure(
    group: &Group,
    settings: &mut Settings,
    notes: &mut Vec<Note>,
    assumer: &mut Assumer,
) -> Result<(), String> {
    let (stated, dialect, defaults) = (&group.config, group.dialect(), ConsumerConfig::default());
    let is_aside = |key: &str| strategy(settings).is_server_side() && CLASSIC_KEYS.contains(&key);
    let (aside, keys): (Vec<_>, Vec<_>) = CONSUMER_KEYS.iter().partition(|key| is_aside(key.name));
    let decided_elsewhere = ["group.", "partition.", "enable."];
    for key in keys
        .into_iter()
        .filter(|key| !decided_elsewhere.iter().any(|it| key.name.starts_with(it)))
    {
        let value = match stated.get(key.name) {
            Some(value) => (value.to_string(), Origin::Read),
            // Its poll returns one record.
            None if key.name == "max.poll.records" && dialect == Dialect::Librdkafka => {
                ("1".to_owned(), Origin::Default)
            }
            None => (key.value_in(&defaults), Origin::Default),
        };
        let mut set = |text: &str| {
            if text == key.value_in(&defaults) {
                Ok(())
            } else {
                settings.set(key.name, text)
            }
        };
        if key.is_kafkas() && Edits::KEYS.contains(&key.name) {
            assumer.take(key.name, value, set)?;
        } else {
            set(&value.0).map_err(|why| format!("{}: {why}", key.name))?;
        }
    }
    let commit = match stated
        .get("enable.auto.commit")
        .map(ToString::to_string)
        .as_deref()
    {
        Some("true") => ("auto", Origin::Read),
        Some(_) => ("sync", Origin::Assumed),
        // Spring turns auto-commit off, and commits after each batch.
        None if dialect.is_spring() => ("sync", Origin::Default),
        None => ("auto", Origin::Default),
    };
    assumer.take("commit", commit, |it| {
        if it == "auto" {
            Ok(())
        } else {
            settings.set("commit", it)
        }
    })?;
    // Spring's containers also commit what is processed when they give a partition up.
    if dialect.is_spring() && settings.get("commit").is_some() {
        settings.set("commit_on_revoke", "true")?;
    }
    assumer.take("processing", (USUAL_PROCESSING, Origin::Assumed), |it| {
        settings.set("processing", it)
    })?;
    assumer.take("warm_up", ("0s", Origin::Assumed), |it| {
        if it == "0s" {
            Ok(())
        } else {
            settings.set("warm_up", it)
        }
    })?;
    let aside: Vec<_> = aside
        .iter()
        .map(|key| key.name)
        .filter(|key| stated.get(key).is_some())
        .collect();
    notes.extend((!aside.is_empty()).then_some(Note::SetAside(aside)));
    Ok(())
}

/// Spreads the group's rate evenly over its partitions.
fn produce(shape: &mut Shape, assumer: &mut Assumer) -> Result<Rate, String> {
    let partitions = shape.partitions().count() as u64;
    let most = shape
        .members
        .iter()
        .map(|it| it.owns.len() as u64)
        .max()
        .unwrap_or(0);
    let usual = (partitions * USUAL_RATE).min(partitions * USUAL_CONSUMER_RATE / most.max(1));
    let rate: Rate = assumer.take("rate", (usual, Origin::Assumed), str::parse)?;
    for topic in &mut shape.topics {
        let share = rate.thousandths() * u64::from(topic.partitions) / partitions;
        topic.rate = format!("{}.{:03}", share / 1000, share % 1000).parse()?;
    }
    Ok(rate)
}

fn refusal_to_start(config: &Config) -> Option<Flag> {
    let foreign = match config.text("group.protocol") {
        Some("consumer") => &CLASSIC_KEYS[..],
        _ => &["group.remote.assignor"],
    };
    let stated: Vec<_> = foreign
        .iter()
        .copied()
        .filter(|key| config.get(key).is_some())
        .collect();
    (!stated.is_empty() && !config.is_logged).then_some(Flag::WillNotStart(stated))
}

fn circumstances(group: &Group, finding: &Finding) -> impl Iterator<Item = Note> + use<> {
    let is_needed = |key: &&str| *key != "group.id" && group.config.get(key).is_none();
    let unresolved: Vec<_> = group
        .config
        .unresolved
        .iter()
        .copied()
        .filter(is_needed)
        .collect();
    let notes = [
        (group.state == Some(State::Rebalancing)).then_some(Note::Rebalancing),
        (group.classic_members > 0).then_some(Note::Migrating(group.classic_members)),
        finding.is_custom.then_some(Note::CustomAssignor),
        finding
            .subscriptions
            .is_some()
            .then_some(Note::OwnSubscriptions),
        group.has_borrowed_config.then_some(Note::BorrowedSettings),
        (!unresolved.is_empty()).then_some(Note::Unresolved(unresolved)),
        group
            .config
            .ack_mode
            .filter(|it| *it != "batch")
            .map(Note::AckMode),
    ];
    notes.into_iter().flatten()
}
