//! Tells a property from the other lines of a paste, and hands it to a parser of Java's format.

use super::entry::{Form, Pair};
use super::names::{Meaning, Naming};
use super::scan::Scanner;
use crate::import::lines::Line;
use crate::import::valid::names_a_secret;

/// The property that starts at the first line, and how many lines it takes.
pub(super) fn read(lines: &[Line]) -> Option<(Vec<Pair>, usize)> {
    if !is_property(&lines[0]) {
        return None;
    }
    let is_continued =
        |line: &Line| (line.text.len() - line.text.trim_end_matches('\\').len()) % 2 == 1;
    let used = (lines.iter().position(|it| !is_continued(it))).map_or(lines.len(), |at| at + 1);
    let text: String = (lines[..used].iter().flat_map(|it| [&it.text, "\n"])).collect();
    let (name, value) = jprop::parse_str_to_map(&text).ok()?.into_iter().next()?;
    let pair = Pair::new(lines[0].number, &name, &value, Form::Property);
    let line = Line {
        in_quotes: None,
        number: pair.line,
        text: format!("{name}={value}"),
    };
    Some((several(&pair, line).unwrap_or(vec![pair]), used))
}

/// A name with dots, and then `=`, `:` or one word.
fn is_property(line: &Line) -> bool {
    let text = line.text.trim_start();
    let is_in_name = |it: char| it.is_ascii_alphanumeric() || "._-[]%".contains(it);
    let (name, rest) = text.split_at(text.find(|it| !is_in_name(it)).unwrap_or(text.len()));
    // Such as `config.Consumer.Group`.
    let is_programs = name.contains(char::is_lowercase)
        && (name.split('.').skip(1)).any(|part| part.starts_with(char::is_uppercase));
    let has_value = match rest.trim_start().strip_prefix(['=', ':']) {
        Some(value) => !value.starts_with(['=', '>']),
        None => rest.starts_with(' ') && !rest.trim().replace(", ", ",").contains(' '),
    };
    name.starts_with(|it: char| it.is_alphabetic() || it == '%')
        && name.contains('.')
        && has_value
        && !is_programs
}

/// What the scanner finds, if the value runs on into other settings, or has quotes or a comment.
fn several(whole: &Pair, line: Line) -> Option<Vec<Pair>> {
    let is_valid = |pair: &Pair| match pair.meaning {
        Meaning::Modelled(_, kind) => kind.read(&pair.value).is_some(),
        _ => false,
    };
    let is_plain = whole.meaning == Meaning::Foreign || whole.value.starts_with('$');
    let is_secret = names_a_secret(&whole.name) && !whole.name.ends_with("serializer");
    if is_secret || is_valid(whole) || (is_plain && !whole.value.contains(' ')) {
        return None;
    }
    let mut found = Scanner::default().scan(&[line]).0;
    let is_better =
        |pair: &Pair| is_valid(pair) || (pair.name != whole.name && pair.key().is_some());
    let has_comment = found.len() == 1 && whole.value.contains(" #");
    let is_taken = has_comment || found.iter().any(is_better);
    let is_quoted = whole.value.starts_with(['"', '\'']) && whole.value.ends_with(['"', '\'']);
    if let [only] = &mut found[..] {
        // An application's own name may be in a format that has both.
        only.has_comment_or_quotes = (has_comment || is_quoted) && whole.naming != Naming::Own;
    }
    is_taken.then_some(found)
}
