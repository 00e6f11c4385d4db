//! Where one consumer's settings end, when two files are pasted as one.

use std::collections::BTreeMap;

use super::entry::{Entry, Form, Scope};
use super::names::{Meaning, Naming};
use super::placeholders::Variables;
use crate::import::valid;

/// The second consumer is there if another group is named. In a properties file, a name that has
/// no settings of its own only replaces the first, as it does in Java.
pub(super) fn first_consumers_end(entries: &[Entry], variables: &mut Variables) -> usize {
    let is_setting = |it: &Entry| it.pair.key().is_some_and(|key| key != "group.id");
    let mut named: BTreeMap<&Scope, usize> = BTreeMap::new();
    let mut seen: BTreeMap<(&Scope, &str), usize> = BTreeMap::new();
    let (mut repeats, mut has_settings) = (Vec::new(), false);
    let last_setting = entries.iter().rposition(is_setting);
    for (at, entry) in entries.iter().enumerate().filter(|it| !it.1.is_override) {
        let pair = &entry.pair;
        if pair.key() != Some("group.id") {
            has_settings |= is_setting(entry);
            if pair.is_setting() && (pair.meaning != Meaning::Foreign || pair.name.contains('.')) {
                let first = seen.insert((&pair.scope, &pair.name), at);
                repeats.extend(first.map(|first| (first, at)));
            }
            continue;
        }
        let repeats = std::mem::take(&mut repeats);
        let earlier = named.insert(&pair.scope, at);
        let Some(earlier) = earlier.filter(|it| are_rivals(&entries[*it], entry, variables)) else {
            continue;
        };
        let start_of = |part: fn(&Entry) -> usize| {
            let before = (earlier..at).rfind(|it| part(&entries[*it]) != part(entry));
            before.map(|before| before + 1)
        };
        // Two files of one kind tend to start with the same setting.
        let restart = repeats.iter().find(|it| it.0 == 0).map(|it| it.1);
        if let Some(cut) = start_of(|it| it.document).or(restart) {
            return cut;
        }
        let section = start_of(|it| it.paragraph).or(start_of(|it| it.comments));
        let cuts = repeats.iter().map(|it| it.1).chain(section);
        let cut = cuts.min().unwrap_or(at);
        if cut < at || (has_settings && last_setting > Some(at)) || pair.form != Form::Property {
            return cut;
        }
    }
    entries.len()
}

/// Whether they name different groups, and Spring does not prefer one of them.
fn are_rivals(first: &Entry, second: &Entry, variables: &mut Variables) -> bool {
    if first.pair.name == second.pair.name {
        return first.pair.value != second.pair.value;
    }
    let is_ranked = matches!(
        (first.pair.naming, second.pair.naming),
        (Naming::Spring(one), Naming::Spring(other)) if one != other
    );
    let mut name = |entry| {
        let plain = variables.resolve(entry).filter(|it| !it.is_expression);
        plain.map(|it| it.text).filter(|it| valid::is_name(it))
    };
    !is_ranked && (name(first).zip(name(second))).is_some_and(|(one, other)| one != other)
}
