//! A group's members, under short names that sort as their real ids do.

use std::collections::{BTreeMap, BTreeSet};

use super::facts::numbered;
use super::ids;
use super::seen::{SeenGroup, SeenMember};
use super::valid::is_kafka_name;
use crate::model::{Partition, TopicId};

const LONGEST_NAME: usize = 80;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Member {
    pub name: String,
    pub is_static: bool,
    /// Topics are places in [`Group::topics`](super::Group::topics).
    pub owns: Vec<Partition>,
    /// The stated number of its partitions.
    pub held: Option<u32>,
    /// Members with the same number seem to be threads of one process.
    pub process: usize,
    /// How its member id begins, after a restart too.
    pub(super) stem: String,
    /// The random part of its member id.
    pub(super) tail: String,
    /// Partition numbers of topics that the tool did not name.
    pub(super) unnamed: Vec<Vec<u32>>,
}

/// `are_static`: each member id starts with an instance id, even where nothing else shows that.
pub(super) fn of(group: &str, seen: &SeenGroup, are_static: bool) -> Vec<Member> {
    let mut owned: BTreeMap<&str, Vec<Partition>> = BTreeMap::new();
    for (index, partitions) in seen.topics.values().enumerate() {
        for (&number, partition) in partitions {
            let topic = TopicId::from_index(index);
            partition.owner.iter().for_each(|id| {
                owned
                    .entry(id)
                    .or_default()
                    .push(Partition { topic, number })
            });
        }
    }
    // One whose partitions later output gives to others has been replaced.
    let is_present = |(id, it): &(&String, &SeenMember)| {
        owned.contains_key(id.as_str()) || (it.is_listed && !it.has_claimed)
    };
    let mut sorted = BTreeMap::new();
    for (id, member) in seen.members.iter().filter(is_present) {
        let stem = ids::classic_parts(id).map(|it| it.0);
        let instance = member.instance_id(id).or(stem.filter(|_| are_static));
        sorted.insert((instance.is_none(), instance, id.as_str()), member);
    }
    let processes = processes(&sorted.values().copied().collect::<Vec<_>>());
    let default_start = format!("consumer-{group}-");
    let mut members = Vec::new();
    for (((_, instance, id), seen), process) in sorted.into_iter().zip(processes) {
        let client = seen.client.as_deref().unwrap_or_default();
        let (stem, tail) = ids::classic_parts(id).unwrap_or(match id.strip_prefix(client) {
            _ if id.contains("_/") || client.is_empty() => (client, ""),
            rest => (client, rest.unwrap_or(id).trim_start_matches('-')),
        });
        let short = stem
            .strip_prefix(&default_start)
            .map(|number| format!("consumer-{number}"));
        members.push(Member {
            name: String::new(),
            is_static: instance.is_some(),
            owns: owned.remove(id).unwrap_or_default(),
            held: seen.held,
            process,
            stem: instance
                .map(str::to_owned)
                .or(short)
                .unwrap_or(stem.to_owned()),
            tail: tail
                .chars()
                .filter(|it| it.is_ascii_alphanumeric() && ids::is_member_id(id))
                .collect(),
            unnamed: seen.unnamed.clone(),
        });
    }
    name(&mut members);
    if !are_fit(&members, seen) {
        number(&mut members);
    }
    members
}

/// Members on one host with different client ids are threads, unless all are on that host.
fn processes(members: &[&SeenMember]) -> Vec<usize> {
    let mut firsts: BTreeMap<&str, usize> = BTreeMap::new();
    let (mut clients, mut processes) = (BTreeSet::new(), Vec::new());
    for (place, member) in members.iter().enumerate() {
        match (member.host.as_deref(), member.client.as_deref()) {
            (Some(host), Some(client)) if clients.insert((host, client)) => {
                processes.push(*firsts.entry(host).or_insert(place));
            }
            _ => break,
        }
    }
    if processes.len() == members.len() && firsts.len() > 1 {
        processes
    } else {
        (0..members.len()).collect()
    }
}

/// Its stem, and if others share that, as much of its UUID as tells them apart.
fn name(members: &mut [Member]) {
    let mut counts: BTreeMap<String, usize> = BTreeMap::new();
    members
        .iter()
        .for_each(|it| *counts.entry(it.stem.clone()).or_default() += 1);
    for length in [4, 8] {
        for member in members.iter_mut() {
            member.name = match counts[&member.stem] {
                1 => member.stem.clone(),
                _ => format!(
                    "{}-{}",
                    member.stem,
                    &member.tail[..length.min(member.tail.len())]
                ),
            };
        }
        if are_distinct(members) {
            break;
        }
    }
}

fn are_distinct(members: &[Member]) -> bool {
    let names: BTreeSet<&String> = members.iter().map(|it| &it.name).collect();
    names.len() == members.len() && !names.iter().any(|it| it.ends_with('-'))
}

/// Whether the names can stand in a link, and sort as the real ids do.
fn are_fit(members: &[Member], seen: &SeenGroup) -> bool {
    let hosts = seen.members.values().filter_map(|it| it.host.as_deref());
    let hosts: BTreeSet<&str> = hosts.flat_map(|it| it.split('/')).collect();
    let is_safe = |it: &Member| {
        let is_host = ids::looks_like_host(&it.stem) || hosts.contains(it.stem.as_str());
        is_kafka_name(&it.stem)
            && it.stem.starts_with(char::is_alphanumeric)
            && it.name.len() <= LONGEST_NAME
            && !is_host
    };
    let is_in_order = |pair: &[Member]| {
        pair[0].is_static || format!("{}-", pair[0].name) < format!("{}-", pair[1].name)
    };
    let has_no_order = seen.members.keys().any(|id| ids::is_random(id));
    members.iter().all(is_safe)
        && are_distinct(members)
        && (has_no_order || members.windows(2).all(is_in_order))
}

/// Calls them C1, C2 and so on. Those that shared a client id still do.
pub(super) fn number(members: &mut [Member]) {
    for may_share in [true, false] {
        let is_alike = |a: &Member, b: &Member| may_share && a.stem == b.stem && a.tail < b.tail;
        let runs: Vec<&mut [Member]> = members.chunk_by_mut(is_alike).collect();
        let count = runs.len();
        for (place, run) in runs.into_iter().enumerate() {
            run.iter_mut()
                .for_each(|it| it.stem = numbered("C", place, count));
        }
        name(members);
        if are_distinct(members) {
            break;
        }
    }
}
