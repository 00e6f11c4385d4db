//! Which of Spring's and Quarkus's profiles are active, and so which settings apply.

use std::collections::{BTreeMap, BTreeSet};

use super::entry::Entry;
use super::names::{Meaning, Naming, Profiles};
use super::placeholders::Variables;
use crate::import::Reason;
use crate::import::reader::Log;

/// Brackets within brackets.
const DEEPEST: usize = 8;
const MOST_ACTIVE: usize = 100;

/// Leaves out the settings of other profiles, and puts those of active ones where they win.
pub(super) fn keep_active(mut entries: Vec<Entry>, log: &mut Log) -> Vec<Entry> {
    join_files(&mut entries);
    let conditions = || (entries.iter()).filter(|it| it.pair.meaning == Meaning::Profile);
    let conditional: BTreeSet<usize> = conditions().map(|it| it.document).collect();
    let always =
        (entries.iter()).filter(|it| !conditional.contains(&it.document) && it.profile().is_none());
    let stated = active(always.collect());
    let with_default = |name: &str| match stated.is_empty() {
        true => vec![name.to_owned()],
        false => stated.clone(),
    };
    let (springs, quarkus) = (with_default("default"), with_default("prod"));
    let of_files = with_default(default_for_files(&entries));
    let met = conditions().filter(|it| holds(&it.pair.value, &springs, DEEPEST));
    let met: BTreeSet<usize> = met.map(|it| it.document).collect();
    let mut kept = Vec::new();
    for mut entry in entries {
        let prefix = (entry.pair.name.strip_prefix('%')).and_then(|it| it.split('.').next());
        let applies = match prefix {
            Some(names) => Some(holds(names, &quarkus, DEEPEST)),
            None => (conditional.contains(&entry.document)).then(|| met.contains(&entry.document)),
        };
        let turn = (entry.profile()).map(|name| of_files.iter().position(|it| it == name));
        let is_properties = entry.file.as_ref().is_some_and(|it| it.is_properties);
        // A later profile's file beats an earlier one's, and properties beat YAML.
        let precedence = (entry.unit, turn, prefix.is_some(), is_properties);
        entry.is_override = applies.is_some() || turn.is_some();
        if applies == Some(false) || turn == Some(None) {
            log.skip_at(entry.place, Reason::Profile);
        } else {
            kept.push((precedence, entry));
        }
    }
    kept.sort_by_key(|it| it.0);
    kept.into_iter().map(|it| it.1).collect()
}

/// Whether it is in a file that a profile's file may add to.
fn is_base(entry: &Entry) -> bool {
    let is_frameworks = matches!(entry.pair.naming, Naming::Spring(_) | Naming::Quarkus);
    entry.profile().is_none() && (entry.file.is_some() || is_frameworks)
}

/// If one profile's files are all that is given of an application, that profile is the one meant.
fn default_for_files(entries: &[Entry]) -> &str {
    let profiles: BTreeSet<&str> = entries.iter().filter_map(Entry::profile).collect();
    let has_base = (entries.iter()).any(|it| is_base(it) && it.pair.key().is_some());
    match profiles.first() {
        Some(only) if profiles.len() == 1 && !has_base => only,
        _ if entries.iter().any(|it| it.pair.naming == Naming::Quarkus) => "prod",
        _ => "default",
    }
}

/// Makes one unit of each application's files, in whatever order they were given.
fn join_files(entries: &mut [Entry]) {
    let mut by_kind: BTreeMap<(String, bool), BTreeSet<usize>> = BTreeMap::new();
    let mut bases = BTreeSet::new();
    for entry in entries.iter().filter(|it| is_base(it)) {
        bases.insert(entry.unit);
        if let Some(file) = &entry.file {
            let kind = (file.folder.clone(), file.is_properties);
            by_kind.entry(kind).or_default().insert(entry.unit);
        }
    }
    let first_profile = entries.iter().find(|it| it.profile().is_some());
    let first_profile = first_profile.map(|it| it.unit);
    for entry in entries {
        let Some(file) = &entry.file else { continue };
        let beside = |is_properties| by_kind.get(&(file.folder.clone(), is_properties));
        let homes = beside(false).or(beside(true)).unwrap_or(&bases);
        let nearest = homes.range(..=entry.unit).next_back().or(homes.first());
        entry.unit = nearest.copied().or(first_profile).unwrap_or(entry.unit);
    }
}

/// In Spring's order, in which a later one wins.
fn active(entries: Vec<&Entry>) -> Vec<String> {
    let mut variables = Variables::of(entries.iter().copied());
    let mut lists: Vec<(&Profiles, u8, String)> = Vec::new();
    for entry in &entries {
        if let Meaning::Profiles(role) = &entry.pair.meaning
            && let Some(resolved) = variables.resolve(entry)
        {
            lists.push((role, entry.pair.rank().unwrap_or(0), resolved.text));
        }
    }
    let names = |list: &(&Profiles, u8, String)| -> Vec<String> {
        let items = list.2.split(',').map(str::trim).filter(|it| !it.is_empty());
        items.map(str::to_owned).collect()
    };
    let last = |role| (lists.iter().filter(|it| *it.0 == role)).max_by_key(|it| it.1);
    let chosen = last(Profiles::Active).or(last(Profiles::Default));
    let included = lists.iter().filter(|it| *it.0 == Profiles::Included);
    let mut waiting: Vec<String> = included.chain(chosen).flat_map(names).collect();
    waiting.reverse();
    let mut active = Vec::new();
    while let Some(name) = waiting.pop().filter(|_| active.len() < MOST_ACTIVE) {
        if !active.contains(&name) {
            let group = Profiles::Group(name.clone());
            let members = lists.iter().filter(|it| *it.0 == group).flat_map(names);
            waiting.extend(members.rev());
            active.push(name);
        }
    }
    active
}

/// Spring's expressions: `prod`, `!test`, `a, b`, `a | b`, `a & (b | c)`.
fn holds(expression: &str, active: &[String], depth: usize) -> bool {
    let expression = expression.trim().trim_matches(['"', '\'']);
    let Some(depth) = depth.checked_sub(1) else {
        return false;
    };
    let holds = |part: &str| holds(part, active, depth);
    if let parts @ [_, _, ..] = &outer_parts(expression, &[',', '|'])[..] {
        return parts.iter().any(|it| holds(it));
    }
    if let parts @ [_, _, ..] = &outer_parts(expression, &['&'])[..] {
        return parts.iter().all(|it| holds(it));
    }
    match (expression.strip_prefix('!'), expression.strip_prefix('(')) {
        (Some(negated), _) => !holds(negated),
        (_, Some(inner)) => holds(inner.strip_suffix(')').unwrap_or(inner)),
        _ => active.iter().any(|it| it == expression),
    }
}

/// Splits at the operators that are outside brackets.
fn outer_parts<'a>(expression: &'a str, operators: &[char]) -> Vec<&'a str> {
    let mut open = 0;
    let is_outer = |letter: char| {
        open += i32::from(letter == '(') - i32::from(letter == ')');
        open == 0 && operators.contains(&letter)
    };
    expression.split(is_outer).collect()
}
