//! Which assignor a group uses: as stated, or as its assignment shows.

use std::collections::{BTreeMap, BTreeSet};

use super::assumptions::Assumer;
use super::shape::Shape;
use super::{Flag, Origin};
use crate::assign::{self, AssignError, Assignment, Assignors};
use crate::import::facts::{known_strategy, numbered};
use crate::import::{Basis, Client, Group, Guess, Value};
use crate::model::{Protocol, Strategy, TopicId};
use crate::problem::{Flaw, Problem};
use crate::scenario::values;

/// The topics of each member.
pub(super) type Subscriptions = Vec<Vec<TopicId>>;

pub(super) struct Finding {
    /// The list that the consumers offer, the one in use first.
    pub strategies: Vec<Strategy>,
    pub basis: Basis,
    pub is_custom: bool,
    /// Where not everybody subscribes to everything.
    pub subscriptions: Option<Subscriptions>,
    pub doubt: Option<Flag>,
}

impl Finding {
    /// No output shows subscriptions. Where it matters, they are a guess that can be changed.
    pub fn settle_subscriptions(
        &mut self,
        shape: &Shape,
        assumer: &mut Assumer,
    ) -> Result<(), Problem> {
        let apparent = apparent_subscriptions(shape);
        let found = match self.subscriptions {
            Some(_) if are_split(shape, &apparent) => ("own", Basis::from(Guess::SplitTopics)),
            Some(_) => ("own", Guess::Assignment.into()),
            None if are_split(shape, &apparent) => ("all", Origin::Assumed.into()),
            None => return Ok(()),
        };
        let choose = |text: &str| values::choice(Flaw::UnknownSubscriptions, text, &["all", "own"]);
        let is_own = assumer.take("subscriptions", found, choose)? == 1;
        self.subscriptions = is_own.then_some(apparent);
        Ok(())
    }
}

/// `is_evidence`: the assignment is whole and settled, so that it tells of its assignor.
pub(super) fn find(group: &Group, client: Client, shape: &Shape, is_evidence: bool) -> Finding {
    let is_server_side = match group.protocol {
        Some(protocol) => protocol == Protocol::Consumer,
        None => group.config.text("group.protocol") == Some("consumer"),
    };
    let (names, listed) = stated_names(group, is_server_side);
    let known = |name: &&str| match known_strategy(name)? {
        Strategy::Range if is_server_side => Some(Strategy::ServerRange),
        strategy => Some(strategy).filter(|it| it.is_server_side() == is_server_side),
    };
    let stated = names.first().and_then(known);
    let defaults = (client.in_engine()).map_or(&[][..], |known| known.profile().strategies);
    let candidates = match stated {
        Some(strategy) => &[strategy][..],
        None if is_server_side => Strategy::SERVER,
        None if defaults.len() == 1 => defaults,
        None => &[
            Strategy::Range,
            Strategy::RoundRobin,
            Strategy::CooperativeSticky,
        ],
    };
    let fit = is_evidence
        .then(|| fit(shape, client, candidates))
        .flatten();
    let chosen = fit.as_ref().map_or(candidates[0], |it| it.0);
    let mut strategies = vec![chosen];
    let others = match listed {
        _ if is_server_side => Vec::new(),
        Some(listed) => listed.iter().filter_map(known).collect(),
        None if defaults.first() == Some(&chosen) => defaults.to_vec(),
        None => Vec::new(),
    };
    strategies.extend(others.into_iter().filter(|it| *it != chosen));
    let setting = if is_server_side {
        "group.remote.assignor"
    } else {
        "partition.assignment.strategy"
    };
    let has_default = matches!(client, Client::KafkaJs | Client::Sarama)
        || (client != Client::Other && group.config.format.is_some());
    // The other clients' assignors deal in their own ways.
    let deals_as_javas = matches!(client, Client::Java | Client::Spring | Client::Librdkafka);
    Finding {
        strategies,
        basis: match (stated, &fit) {
            (Some(_), _) if group.assignor.is_some() => Basis::read(group.assignor_place),
            (Some(_), _) => (group.config.basis(setting)).unwrap_or(Origin::Read.into()),
            _ if !names.is_empty() => Origin::Assumed.into(),
            // Sticky and CooperativeSticky leave the same assignment.
            (None, Some((Strategy::CooperativeSticky, _))) => Guess::Balanced.into(),
            (None, Some(_)) if candidates.len() > 1 => Guess::Assignment.into(),
            _ if has_default && !group.config.has(setting) => Origin::Default.into(),
            _ => Origin::Assumed.into(),
        },
        is_custom: stated.is_none() && !names.is_empty(),
        doubt: (is_evidence && deals_as_javas && fit.is_none())
            .then(|| stated.map_or(Flag::NobodysAssignment, Flag::NotItsAssignment)),
        subscriptions: fit.and_then(|it| it.1),
    }
}

/// The coordinator's word and then the settings'; and the settings' list, if they have one.
fn stated_names(group: &Group, is_server_side: bool) -> (Vec<&str>, Option<Vec<&str>>) {
    let listed: Option<Vec<&str>> = match group.config.get("partition.assignment.strategy") {
        _ if is_server_side => group
            .config
            .text("group.remote.assignor")
            .map(|it| vec![it]),
        Some(Value::List(names)) => Some(names.iter().map(String::as_str).collect()),
        _ => None,
    };
    let names = group
        .assignor
        .as_deref()
        .into_iter()
        .chain(listed.iter().flatten().copied());
    let names = names.collect();
    // A list without the assignor in use is not this group's.
    let in_use = group.assignor.as_deref().and_then(known_strategy);
    let has_it = |listed: &Vec<&str>| {
        in_use.is_none() || listed.iter().any(|it| known_strategy(it) == in_use)
    };
    (names, listed.filter(has_it))
}

/// The first candidate that leaves the assignment as it is, and the subscriptions that takes.
fn fit(
    shape: &Shape,
    client: Client,
    candidates: &[Strategy],
) -> Option<(Strategy, Option<Subscriptions>)> {
    let apparent = apparent_subscriptions(shape);
    let (sticky, fixed): (Vec<_>, Vec<_>) = (candidates.iter().copied()).partition(|it| {
        matches!(
            it,
            Strategy::Sticky | Strategy::CooperativeSticky | Strategy::Uniform
        )
    });
    // A sticky assignor keeps any balanced assignment, so that it does tells little.
    let mut tries = vec![
        (&fixed[..], None),
        (&sticky, None),
        (candidates, Some(&apparent)),
    ];
    if !sticky.is_empty() && are_split(shape, &apparent) {
        tries = vec![
            (&fixed, None),
            (candidates, Some(&apparent)),
            (&sticky, None),
        ];
    } else if candidates == Strategy::SERVER {
        tries.swap(0, 1);
    }
    tries.into_iter().find_map(|(strategies, subscriptions)| {
        let group = question(shape, subscriptions);
        let keeps_it = |strategy: &&Strategy| {
            answer(client, **strategy, &group).is_ok_and(|it| {
                it.iter()
                    .eq(shape.members.iter().map(|member| &member.owns))
            })
        };
        Some((*strategies.iter().find(keeps_it)?, subscriptions.cloned()))
    })
}

/// Whether the members that own something fall into sets that have no topic in common.
fn are_split(shape: &Shape, subscriptions: &Subscriptions) -> bool {
    let busy = (shape.members.iter().zip(subscriptions)).filter(|it| !it.0.owns.is_empty());
    let sets: BTreeSet<&Vec<TopicId>> = busy.map(|it| it.1).collect();
    sets.len() > 1 && sets.iter().map(|it| it.len()).sum::<usize>() == shape.topics.len()
}

/// What a member owns, or others with its client id do. One that shows nothing may read anything.
fn apparent_subscriptions(shape: &Shape) -> Subscriptions {
    let is_telling = shape
        .members
        .iter()
        .any(|it| it.stem != shape.members[0].stem);
    let kin = |member: &'_ crate::import::Member| {
        if is_telling {
            member.stem.clone()
        } else {
            member.name.clone()
        }
    };
    let mut topics: BTreeMap<String, BTreeSet<TopicId>> = BTreeMap::new();
    for member in &shape.members {
        topics
            .entry(kin(member))
            .or_default()
            .extend(member.owns.iter().map(|it| it.topic));
    }
    let of = |member| match &topics[&kin(member)] {
        none if none.is_empty() => every_topic(shape),
        own => own.iter().copied().collect(),
    };
    shape.members.iter().map(of).collect()
}

fn every_topic(shape: &Shape) -> Vec<TopicId> {
    (0..shape.topics.len()).map(TopicId::from_index).collect()
}

fn question(shape: &Shape, subscriptions: Option<&Subscriptions>) -> assign::Group {
    let topic = |spec: &crate::scenario::TopicSpec| assign::Topic {
        name: spec.name.clone(),
        partitions: spec.partitions,
        racks: Vec::new(),
    };
    let member = |(place, member): (usize, &crate::import::Member)| assign::Member {
        id: numbered("", place, shape.members.len()),
        topics: subscriptions.map_or_else(|| every_topic(shape), |it| it[place].clone()),
        owned: member.owns.clone(),
        generation: Some(1),
        ..assign::Member::default()
    };
    assign::Group {
        topics: shape.topics.iter().map(topic).collect(),
        members: shape.members.iter().enumerate().map(member).collect(),
    }
}

/// By the client's own assignor of that name, or else by the Java client's.
fn answer(
    client: Client,
    strategy: Strategy,
    group: &assign::Group,
) -> Result<Assignment, AssignError> {
    let (simulated, assignors) = (client.in_engine().unwrap_or_default(), Assignors::default());
    let own = simulated.assignor(strategy, &assignors);
    own.unwrap_or(assign::assignor(strategy)).assign(group)
}

/// What the assignor gives members that have nothing yet.
pub(super) fn deal(shape: &Shape, client: Client, strategy: Strategy) -> Result<Assignment, Flaw> {
    answer(client, strategy, &question(shape, None)).map_err(|error| error.0)
}
