//! Which of Spring's and Quarkus's profiles are active, and so which settings apply.

use std::collections::BTreeSet;

use super::entry::{Entry, Form, Pair};
use super::names::{Meaning, Naming, Profiles};
use super::placeholders::Variables;
use crate::import::Reason;
use crate::import::reader::Log;

/// Brackets, and groups within groups.
const DEEPEST: usize = 8;

/// The condition that a file's name sets, as `application-prod.yml` does.
pub(super) fn of_file(file: &str, line: u32) -> Option<Pair> {
    let (profile, _) = file.strip_prefix("application-")?.rsplit_once('.')?;
    Some(Pair::meaning(line, Meaning::Profile, profile, Form::Yaml))
}

/// Leaves out the settings of other profiles, and puts those of active ones where they win.
pub(super) fn keep_active(entries: Vec<Entry>, log: &mut Log) -> Vec<Entry> {
    let conditions = || (entries.iter()).filter(|it| it.pair.meaning == Meaning::Profile);
    let conditional: BTreeSet<usize> = conditions().map(|it| it.document).collect();
    let always = (entries.iter()).filter(|it| !conditional.contains(&it.document));
    let stated = active(always.collect());
    let with_default = |name: &str| match stated.is_empty() {
        true => BTreeSet::from([name.to_owned()]),
        false => stated.clone(),
    };
    let (springs, quarkus) = (with_default("default"), with_default("prod"));
    let met = conditions().filter(|it| holds(&it.pair.value, &springs, DEEPEST));
    let met: BTreeSet<usize> = met.map(|it| it.document).collect();
    let files = conditions().filter(|it| it.pair.name.is_empty());
    let files: BTreeSet<usize> = files.map(|it| it.document).collect();
    let mut kept = Vec::new();
    for mut entry in entries {
        let prefix = (entry.pair.name.strip_prefix('%')).and_then(|it| it.split('.').next());
        let applies = match prefix {
            Some(names) => Some(holds(names, &quarkus, DEEPEST)),
            None => (conditional.contains(&entry.document)).then(|| met.contains(&entry.document)),
        };
        // A file's documents count in their order, but a profile's own file or prefix counts last.
        let is_last = prefix.is_some() || files.contains(&entry.document);
        entry.is_override = applies.is_some();
        match applies {
            Some(false) => log.skip_at(entry.place, Reason::Profile),
            _ => kept.push((is_last, entry)),
        }
    }
    kept.sort_by_key(|(is_last, entry)| (entry.unit, *is_last));
    kept.into_iter().map(|it| it.1).collect()
}

fn active(entries: Vec<&Entry>) -> BTreeSet<String> {
    let mut variables = Variables::of(entries.iter().copied());
    let mut lists: Vec<(&Profiles, u8, String)> = Vec::new();
    for entry in &entries {
        if let Meaning::Profiles(role) = &entry.pair.meaning
            && let Some(resolved) = variables.resolve(entry)
        {
            let rank = match entry.pair.naming {
                Naming::Spring(rank) => rank,
                _ => 0,
            };
            lists.push((role, rank, resolved.text));
        }
    }
    let names = |list: &(&Profiles, u8, String)| -> Vec<String> {
        let items = list.2.split(',').map(str::trim).filter(|it| !it.is_empty());
        items.map(str::to_owned).collect()
    };
    let last = |role| (lists.iter().filter(|it| *it.0 == role)).max_by_key(|it| it.1);
    let chosen = last(Profiles::Active).or(last(Profiles::Default));
    let included = lists.iter().filter(|it| *it.0 == Profiles::Included);
    let mut active: BTreeSet<String> = included.chain(chosen).flat_map(names).collect();
    for _ in 0..DEEPEST {
        let is_on = |role: &Profiles| matches!(role, Profiles::Group(it) if active.contains(it));
        let members: Vec<String> =
            (lists.iter().filter(|it| is_on(it.0)).flat_map(names)).collect();
        active.extend(members);
    }
    active
}

/// Spring's expressions: `prod`, `!test`, `a, b`, `a | b`, `a & (b | c)`.
fn holds(expression: &str, active: &BTreeSet<String>, depth: usize) -> bool {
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
        _ => active.contains(expression),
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
