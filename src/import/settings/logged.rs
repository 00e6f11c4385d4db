//! The settings that the Java client logs when it starts.

use super::entry::{Form, Pair};
use super::names::{self, Meaning};
use crate::import::lines::{Line, after};

/// The entries after `… values:`, and how many lines they take with their heading.
pub(super) fn with_heading(lines: &[Line]) -> (Vec<Pair>, usize) {
    // A log collector puts the whole entry on one line.
    let inline = after(&lines[0].text, "config values:").unwrap_or_default();
    let inline = ["\\n", "\\t", "\\r", "#012", "#011", "\""]
        .iter()
        .fold(inline.to_owned(), |text, it| text.replace(it, " "));
    let mut found = pairs(lines[0].number, &inline, Form::Logged);
    let mut used = 1;
    while let Some((text, length)) = next_entry(&lines[used..]) {
        found.extend(pairs(lines[used].number, &text, Form::Logged));
        used += length;
    }
    (found, used)
}

/// An entry that no properties file would have: a list of classes, or one behind a log's prefix.
pub(super) fn without_heading(lines: &[Line]) -> Option<(Vec<Pair>, usize)> {
    let (before, value) = lines[0].text.split_once(" = ")?;
    let (prefix, name) = before
        .trim()
        .rsplit_once(' ')
        .unwrap_or(("", before.trim()));
    let is_kafkas = name.contains('.') && names::read(name).meaning != Meaning::Foreign;
    let is_logged = value.starts_with("[class ") || (!prefix.is_empty() && !prefix.contains('='));
    let (text, used) = (is_kafkas && is_logged && !value.starts_with(['"', '\'']))
        .then(|| next_entry(lines))??;
    Some((pairs(lines[0].number, &text, Form::Literal), used))
}

/// The next entry, and how many lines it takes.
fn next_entry(lines: &[Line]) -> Option<(String, usize)> {
    let is_entry = |line: &Line| {
        let has_equals = line.text.contains(" = ") || line.text.trim_end().ends_with(" =");
        has_equals && after(&line.text, "config values:").is_none()
    };
    let first = lines.first()?;
    if !is_entry(first) {
        // A blank line or the tail of a wrapped one does not end it, if indented entries go on.
        let goes_on = lines[1..]
            .iter()
            .take(3)
            .take_while(|it| !it.is_message())
            .any(|it| is_entry(it) && it.indent() > 0);
        return (goes_on && !first.is_message() && !first.text.contains("Config values:"))
            .then(|| (String::new(), 1));
    }
    let (mut text, mut used) = (first.text.clone(), 1);
    let is_open = |text: &str| {
        text.rsplit_once(" = ")
            .is_some_and(|(_, it)| it.starts_with('[') && !it.contains(']'))
    };
    while let Some(next) = lines
        .get(used)
        .filter(|it| used < 8 && is_open(&text) && !is_entry(it))
    {
        // A line that ends with a whole word was wrapped between words.
        text.extend([if text.ends_with("class") { " " } else { "" }, &next.text]);
        used += 1;
    }
    Some((text, used))
}

/// The `name = value` entries in a line, whatever comes before them.
fn pairs(line: u32, text: &str, form: Form) -> Vec<Pair> {
    let is_in_name = |it: char| it.is_ascii_alphanumeric() || "._-".contains(it);
    let mut pairs: Vec<Pair> = Vec::new();
    let mut words = text.split_whitespace().peekable();
    while let Some(word) = words.next() {
        if words.next_if_eq(&"=").is_some() {
            let name = word.rsplit(|it| !is_in_name(it)).next().unwrap_or_default();
            pairs.push(Pair::new(line, name, "", form));
        } else if let Some(pair) = pairs.last_mut() {
            // Anything after a whole value belongs to the logger.
            let is_open = pair.value.starts_with('[') && !pair.value.ends_with(']');
            if pair.value.is_empty() || is_open {
                pair.value.extend([if is_open { " " } else { "" }, word]);
            }
        }
    }
    pairs
}
