//! The marks in a lesson's text: `{placeholders}`, `[[terms]]` and `` `code` ``.

use crate::problem::Flaw;

/// Placeholders for the characters that would otherwise open a mark.
pub(super) const LITERALS: [(&str, char); 3] =
    [("brace", '{'), ("bracket", '['), ("backtick", '`')];

/// The names of a text's placeholders. Terms and code hold none.
pub(super) fn placeholders(text: &str) -> Result<Vec<&str>, Flaw> {
    let (mut names, mut rest) = (Vec::new(), text);
    loop {
        let marks = [("{", "}"), ("[[", "]]"), ("`", "`")].into_iter();
        let found = marks.filter_map(|(open, close)| Some((rest.find(open)?, open, close)));
        let Some((start, open, close)) = found.min_by_key(|(start, ..)| *start) else {
            return Ok(names);
        };
        let Some((inner, after)) = rest[start + open.len()..].split_once(close) else {
            return Err(Flaw::UnclosedMark { open, close });
        };
        if open == "{" {
            names.push(name_in(inner)?);
        }
        rest = after;
    }
}

fn name_in(mark: &str) -> Result<&str, Flaw> {
    let (name, forms) = mark.split_once(':').unwrap_or((mark, "|"));
    let name = name.trim_start_matches('^');
    if name.is_empty()
        || name.contains('|')
        || mark.contains('{')
        || forms.matches('|').count() != 1
    {
        return Err(Flaw::NotAPlaceholder(format!("{{{mark}}}")));
    }
    Ok(name)
}

/// A text without marks that reads as `plain` does, cut to `most` characters.
pub(super) fn escape(plain: &str, most: usize) -> String {
    let (mut text, mut length) = (String::new(), 0);
    for letter in plain.trim().chars() {
        let piece = match LITERALS.iter().find(|(_, it)| *it == letter) {
            Some((name, _)) if letter != '[' || text.ends_with('[') => format!("{{{name}}}"),
            _ => letter.to_string(),
        };
        length += piece.chars().count();
        if length > most {
            break;
        }
        text.push_str(&piece);
    }
    text.trim_end().to_owned()
}
