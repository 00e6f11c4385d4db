//! Sorts entries into consumers, so that no consumer gets another's settings.

use std::collections::{BTreeMap, BTreeSet};

use super::boundary::first_consumers_end;
use super::config::Config;
use super::entry::{Entry, Form, Scope};
use super::names::{Meaning, Naming};
use super::placeholders::Variables;
use super::values::Kind;
use super::{interpret, listener, spring};
use crate::import::manifests::Manifests;
use crate::import::reader::Log;
use crate::import::{Place, Reason, valid};

/// Scopes that one consumer may take settings from.
const MOST_INHERITED: usize = 64;
/// Several times as many settings as any client has.
const MOST_LEFT_OUT: usize = 1000;

#[derive(Default)]
pub(in crate::import) struct Consumers {
    /// In the order read. Each is about one group, or about any.
    pub configs: Vec<Config>,
    pub left_out: BTreeSet<String>,
    pub manifests: Manifests,
}

/// What one scope says itself.
#[derive(Default)]
struct Part {
    config: Config,
    inherits: Vec<Scope>,
    /// Of its consumer's settings.
    places: Vec<Place>,
    is_code: bool,
}

/// A scope with all that it inherits.
struct Candidate<'a> {
    own: &'a Part,
    lineage: Vec<&'a Scope>,
    config: Config,
}

pub(super) fn sort_out(mut entries: Vec<Entry>, log: &mut Log) -> Consumers {
    // The only workload is the consumer's, wherever its settings are.
    let counts_pods = |it: &&mut Entry| it.pair.form == Form::Manifest && !it.pair.value.is_empty();
    if let [only] = &mut entries.iter_mut().filter(counts_pods).collect::<Vec<_>>()[..] {
        only.pair.scope.clear();
    }
    for unit in entries.chunk_by_mut(|a, b| a.unit == b.unit) {
        name_after_streams(unit);
    }
    let mut variables = Variables::of(entries.iter());
    for entry in entries.iter().filter(|it| it.pair.value.contains("${")) {
        variables.resolve(entry);
    }
    let mut configs: Vec<Config> = Vec::new();
    for mut unit in entries.chunk_by(|a, b| a.unit == b.unit) {
        while !unit.is_empty() {
            let (first, rest) = unit.split_at(first_consumers_end(unit, &mut variables));
            for config in of_unit(&parts(first, &mut variables, log), log) {
                match configs.last_mut() {
                    Some(last) if last.group() == config.group() => last.overlay(&config),
                    _ => configs.push(config),
                }
            }
            unit = rest;
        }
    }
    let unmodelled = (entries.iter()).filter(|it| it.pair.meaning == Meaning::Unmodelled);
    let names: BTreeSet<&str> = unmodelled
        .map(|it| it.pair.name.trim_end_matches(".0"))
        .collect();
    Consumers {
        configs,
        left_out: (names.into_iter().take(MOST_LEFT_OUT))
            .map(valid::setting_name)
            .collect(),
        manifests: Manifests::default(),
    }
}

/// Kafka Streams' `application.id` is its group's name. Beside a `group.id`, it is something else.
fn name_after_streams(unit: &mut [Entry]) {
    if unit.iter().all(|it| it.pair.key() != Some("group.id")) {
        for entry in unit
            .iter_mut()
            .filter(|it| it.pair.name == "application.id")
        {
            entry.pair.meaning = Meaning::Modelled("group.id", Kind::Name);
        }
    }
}

fn parts(entries: &[Entry], variables: &mut Variables, log: &mut Log) -> BTreeMap<Scope, Part> {
    let mut parts: BTreeMap<Scope, Part> = BTreeMap::new();
    for entry in entries {
        let (pair, part) = (
            &entry.pair,
            parts.entry(entry.pair.scope.clone()).or_default(),
        );
        interpret::apply(entry, &mut part.config, variables, log);
        match &pair.meaning {
            Meaning::Inherits(_) if matches!(pair.naming, Naming::Spring(_)) => {
                part.inherits.push(vec![spring::binder_scope(&pair.value)]);
            }
            Meaning::Inherits(scope) if part.inherits.len() < MOST_INHERITED => {
                part.inherits.push(scope.clone());
            }
            meaning if meaning.is_of_a_consumer() => {
                part.places.push(entry.place);
                part.is_code |= matches!(pair.form, Form::Literal | Form::Expression);
            }
            _ => {}
        }
    }
    let binders = parts.keys().filter(|it| spring::is_binder(it));
    if let [only] = &binders.cloned().collect::<Vec<_>>()[..] {
        (parts.values_mut()).for_each(|part| part.inherits.push(only.clone()));
    }
    parts
}

/// The scopes whose settings `scope` has, with those that win last.
fn lineage<'a>(
    scope: &'a [String],
    parts: &'a BTreeMap<Scope, Part>,
    found: &mut Vec<&'a Scope>,
    room: &mut usize,
) {
    for length in 0..=scope.len() {
        let Some((outer, part)) = parts.get_key_value(&scope[..length]) else {
            continue;
        };
        for inherited in part.inherits.iter().filter(|it| !scope.starts_with(it)) {
            if *room > 0 && length > 0 {
                *room -= 1;
                lineage(inherited, parts, found, room);
            }
        }
        if !found.contains(&outer) {
            found.push(outer);
        }
    }
}

fn candidate<'a>(scope: &'a Scope, parts: &'a BTreeMap<Scope, Part>) -> Candidate<'a> {
    let (mut scopes, mut config) = (Vec::new(), Config::default());
    lineage(scope, parts, &mut scopes, &mut { MOST_INHERITED });
    for inner in scopes.iter().map(|it| &parts[*it].config) {
        let outer = config.clone();
        config.overlay(inner);
        // Beside Spring's own settings, an application's names for the same count for less.
        if inner.group().is_none() && inner.settings.iter().all(|it| it.rank.is_none()) {
            let springs = outer.settings.into_iter().filter(|it| it.rank.is_some());
            springs.for_each(|it| config.set(it));
        }
    }
    Candidate {
        own: &parts[scope],
        lineage: scopes,
        config,
    }
}

/// One for each group that the unit names; or one for any group, if it names none.
fn of_unit(parts: &BTreeMap<Scope, Part>, log: &mut Log) -> Vec<Config> {
    let mut candidates = innermost(parts);
    if candidates.is_empty() {
        let mut any = Config::default();
        parts.values().for_each(|it| any.overlay(&it.config));
        // Nothing tells which of several workloads is the consumer's.
        let workloads = parts.values().filter(|it| it.config.replicas.is_some());
        any.replicas.take_if(|_| workloads.count() > 1);
        return Vec::from_iter((any != Config::default()).then_some(any));
    }
    candidates.sort_by_key(|it| it.own.places[0].line);
    lend_to_listeners(&mut candidates);
    let has_named = candidates.iter().any(|it| it.config.group().is_some());
    let mut kept: Vec<&Candidate> = Vec::new();
    let mut places: BTreeMap<Option<&str>, usize> = BTreeMap::new();
    let mut rivals = 0;
    for candidate in &candidates {
        let group = candidate.config.group();
        let rival = match places.get(&group).map(|place| &mut kept[*place]) {
            _ if has_named && group.is_none() => candidate,
            Some(known) if known.config.iter().eq(candidate.config.iter()) => continue,
            Some(known) if known.config.settings.len() < candidate.config.settings.len() => {
                std::mem::replace(known, candidate)
            }
            Some(_) => candidate,
            None => {
                places.insert(group, kept.len());
                kept.push(candidate);
                continue;
            }
        };
        rivals += 1;
        (rival.own.places.iter()).for_each(|it| log.skip_at(*it, Reason::OtherClient));
    }
    let config = |it: &&Candidate| Config {
        rivals,
        ..it.config.clone()
    };
    kept.iter().map(config).collect()
}

/// The scopes with a consumer's settings, but for those that only serve others.
fn innermost(parts: &BTreeMap<Scope, Part>) -> Vec<Candidate<'_>> {
    let stating = parts.iter().filter(|(_, part)| !part.places.is_empty());
    let all: Vec<_> = stating.map(|it| (it.0, candidate(it.0, parts))).collect();
    let mut heirs: BTreeMap<&Scope, BTreeSet<Option<String>>> = BTreeMap::new();
    for (scope, heir) in &all {
        for outer in heir.lineage.iter().filter(|it| *it != scope) {
            let group = heir.config.group().map(str::to_owned);
            heirs.entry(outer).or_default().insert(group);
        }
    }
    let stands_alone = |(scope, candidate): &(&Scope, Candidate)| {
        let group = candidate.config.group().map(str::to_owned);
        (heirs.get(scope)).is_none_or(|groups| group.is_some() && !groups.contains(&group))
    };
    all.into_iter()
        .filter(stands_alone)
        .map(|it| it.1)
        .collect()
}

/// A program may name its groups at its listeners, and keep their settings in one other place.
fn lend_to_listeners(candidates: &mut Vec<Candidate>) {
    let is_listener = |it: &Candidate| {
        let own = it.own.config.settings.iter();
        let others = own.filter(|it| it.rank != Some(listener::RANK));
        it.config.group().is_some() && others.count() == 1
    };
    let others: Vec<usize> = (0..candidates.len())
        .filter(|it| !is_listener(&candidates[*it]))
        .collect();
    if let [place] = others[..]
        && candidates.len() > 1
        && candidates.iter().all(|it| it.own.is_code)
        && !candidates[place].config.has("group.id")
    {
        let common = candidates.remove(place).config;
        for listener in candidates {
            let own = std::mem::replace(&mut listener.config, common.clone());
            listener.config.overlay(&own);
        }
    }
}
