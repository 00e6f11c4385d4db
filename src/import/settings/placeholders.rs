//! Values that refer to others: `${name:default}`, or a program's constant.

use std::collections::{BTreeMap, BTreeSet};

use super::config::OpenId;
use super::entry::{Entry, Form};
use super::names::fold;
use crate::import::valid::names_a_secret;

/// Placeholders that one value may lead through.
const MOST_PLACEHOLDERS: usize = 16;
const LONGEST_VALUE: usize = 4096;

/// Stands for a value that is filled in before the application sees it.
pub(super) const UNKNOWN: &str = "${unknown}";
/// Stands for one that is different at each start.
pub(super) const RANDOM: &str = "${random.uuid}";
/// Stands for the name of a pod whose successor has another.
pub(super) const POD_NAME: &str = "${random.uuid.of.pod}";

/// Parts of the calls and placeholders that give such a value, without case and punctuation.
const SOURCES_OF_CHANGE: &str = "randomuuid randomint randomlong randomvalue mathrandom \
    securerandom uuid1 uuid4 uuidv4 newv4 uuidnew newguid uuidgen uniqid nanotime \
    currenttimemillis datenow timenow";

/// Every name with its value, but for those that may be secrets.
pub(super) struct Variables<'a> {
    by_name: BTreeMap<String, Vec<&'a Entry>>,
    /// The names that some value has referred to.
    used: BTreeSet<String>,
}

pub(super) struct Resolved {
    pub text: String,
    pub is_expression: bool,
    /// The environment may give a value in place of the one that was taken.
    pub has_default: bool,
}

impl<'a> Variables<'a> {
    pub fn of(entries: impl Iterator<Item = &'a Entry>) -> Self {
        let mut by_name: BTreeMap<String, Vec<&Entry>> = BTreeMap::new();
        for entry in entries.filter(|it| !names_a_secret(&it.pair.name)) {
            (by_name.entry(fold(&entry.pair.name)).or_default()).push(entry);
        }
        Self {
            by_name,
            used: BTreeSet::new(),
        }
    }

    pub fn is_used(&self, name: &str) -> bool {
        self.used.contains(&fold(name))
    }

    /// The last definition in the entry's own scope or around it, or else the only one.
    fn find(&mut self, name: &str, from: &Entry) -> Option<&'a Entry> {
        const MOST_TRIED: usize = 100;
        let all = self.by_name.get(&fold(name))?;
        self.used.insert(fold(name));
        let others = all.iter().rev().take(MOST_TRIED).copied();
        let others: Vec<&Entry> = others.filter(|it| !std::ptr::eq(*it, from)).collect();
        let is_around = |it: &&&Entry| from.pair.scope.starts_with(&it.pair.scope);
        let only = (others.first())
            .filter(|first| (others.iter()).all(|it| it.pair.value == first.pair.value));
        let own = (others.iter().filter(is_around)).find(|it| it.unit == from.unit);
        own.or(only).or(others.iter().find(is_around)).copied()
    }

    /// `None` if the value is only known when the application runs.
    pub fn resolve(&mut self, entry: &Entry) -> Option<Resolved> {
        let is_word = |it: char| it.is_ascii_alphanumeric() || it == '_';
        let (value, is_expression) = (&entry.pair.value, entry.pair.form == Form::Expression);
        let is_variable =
            is_expression && value.starts_with(char::is_alphabetic) && value.chars().all(is_word);
        let constant = is_variable.then(|| self.find(value, entry)).flatten();
        // The scanner has filled in the others, as far as it was sure of them.
        let constant = constant.filter(|it| it.pair.meaning.is_of_a_consumer());
        let pair = &constant.unwrap_or(entry).pair;
        let mut resolved = Resolved {
            text: pair.value.clone(),
            is_expression: pair.form == Form::Expression,
            has_default: false,
        };
        for _ in 0..MOST_PLACEHOLDERS {
            let text = &resolved.text;
            let Some(start) = text.rfind("${").filter(|_| text.len() <= LONGEST_VALUE) else {
                let is_template = text.starts_with(['<', '@'])
                    || (text.starts_with('$') && text != "$Default")
                    || ["{{", "#{", "$("].iter().any(|it| text.contains(it));
                return Some(resolved).filter(|it| !is_template || it.is_expression);
            };
            self.fill(&mut resolved, start, entry)?;
        }
        None
    }

    /// Whether a value that could not be resolved is different at each start, or in each pod.
    pub fn changing_id(&mut self, entry: &Entry) -> Option<OpenId> {
        let (mut waiting, mut found) = (vec![entry], None);
        for _ in 0..MOST_PLACEHOLDERS {
            let Some(next) = waiting.pop() else { break };
            let (value, folded) = (&next.pair.value, fold(&next.pair.value));
            if value == POD_NAME {
                found = Some(OpenId::OfPod(entry.place));
                continue;
            }
            if SOURCES_OF_CHANGE.split(' ').any(|it| folded.contains(it)) {
                return Some(OpenId::Changing(entry.place));
            }
            // A placeholder, Kubernetes' `$(NAME)`, or a program's `getenv("NAME")`.
            let names = value.split(['{', '(']).skip(1).take(MOST_PLACEHOLDERS);
            let names = names.filter_map(|it| it.split([':', '}', ')', ',']).next());
            let host = folded.contains("hostname").then_some("HOSTNAME");
            let names = names.chain(host).filter(|it| !fold(it).is_empty());
            waiting.extend(names.filter_map(|name| self.find(name, next)));
        }
        found
    }

    /// Fills in the placeholder at `start`, which has no other inside it.
    fn fill(&mut self, resolved: &mut Resolved, start: usize, from: &Entry) -> Option<()> {
        let end = start + resolved.text[start..].find('}')?;
        let inner = &resolved.text[start + 2..end];
        let (name, default) = match inner.split_once(':') {
            // A shell writes the default after ":-".
            Some((name, default)) => (name, Some(default.strip_prefix('-').unwrap_or(default))),
            None => (inner, None),
        };
        if names_a_secret(name) {
            return None;
        }
        // A setting that refers to itself gets its default.
        let known = (self.find(name, from).map(|it| it.pair.value.as_str()))
            .filter(|it| !it.contains(&resolved.text[start..end]));
        resolved.has_default |= known.is_none();
        let value = known.or(default)?.to_owned();
        resolved.text.replace_range(start..=end, &value);
        Some(())
    }
}
