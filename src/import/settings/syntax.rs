//! The ways in which programs, shells and people write a name with its value.

use std::ops::Range;

use super::entry::{Form, Pair};
use super::names::{self, Meaning, fold};
use super::tokens::{self, Token};
use super::values::Kind;
use crate::import::lines::Line;
use crate::import::valid::{names_a_secret, words};

/// Lines that one value may be spread over.
const LONGEST_VALUE: usize = 8;

/// A name, and the tokens of its value.
pub(super) struct Found<'a> {
    name: &'a str,
    /// The variable whose field or method the name is.
    pub receiver: Option<&'a str>,
    pub value: Range<usize>,
    /// Whether a word in the value is a program's variable, and not text.
    is_code: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Style {
    /// `"group.id": x`, or `put(GROUP_ID_CONFIG, x)`.
    Key,
    /// `withGroupId(x)`.
    Call,
    /// `config.GroupId = x`.
    Field,
    /// `group.id=x`.
    Property,
    /// `KAFKA_GROUP_ID=x`.
    Variable,
    /// `group_id = x`, which a program and an INI file both have.
    Word,
}

/// How the name at `at` is written, and where its value starts, if it has one.
fn style(tokens: &[Token], at: usize) -> Option<(Style, usize)> {
    let key = tokens.get(at).filter(|it| !it.is_mark())?;
    let is_key = key.is_quoted() || key.text.ends_with("_CONFIG");
    let after = at + 1 + usize::from(is_key && tokens.get(at + 1)?.is_one_of(&["]"]));
    let separator = tokens.get(after)?;
    let assigns = separator.is_one_of(&["=", ":", "=>", ":="]);
    let is_argument = at == 0 || key.is_word() || tokens[at - 1].is_one_of(&["(", "{", ","]);
    let pairs = ["to", "->"].contains(&separator.text)
        || (separator.is_one_of(&[","]) && is_argument && key.text.contains(['.', '_']));
    let field = key.text.split_once('.').map_or(key.text, |it| it.1);
    let has_lower_case = field.contains(char::is_lowercase);
    let style = if is_key {
        (assigns || pairs).then_some(Style::Key)?
    } else if !assigns {
        separator.is_one_of(&["("]).then_some(Style::Call)?
    } else if has_lower_case && field.starts_with(char::is_uppercase) {
        Style::Field
    } else if key.text.contains('.') {
        (!is_in_a_sentence(tokens, at)).then_some(Style::Property)?
    } else if !has_lower_case && separator.start == key.end {
        Style::Variable
    } else {
        Style::Word
    };
    Some((style, after + 1))
}

/// The name that the token at `at` is, if a value follows it.
pub(super) fn find<'a>(tokens: &[Token<'a>], at: usize, is_in_brackets: bool) -> Option<Found<'a>> {
    let (style, start) = style(tokens, at)?;
    let key = tokens[at];
    let (head, field) = key.text.split_once('.').unwrap_or(("", key.text));
    let last = key.text.rsplit('.').next()?;
    let name = match style {
        Style::Call => setter(last)?,
        Style::Field => field,
        Style::Key if key.is_word() && !names::is_anothers(&words(head)) => last,
        Style::Word if key.text == "concurrency" && is_in_brackets => "consumer.concurrency",
        _ => key.text,
    };
    let is_list = matches!(names::read(name).meaning, Meaning::Modelled(_, Kind::List));
    let has_commas = match style {
        Style::Property | Style::Call => is_list,
        _ => style == Style::Variable,
    };
    let mut value = start..value_end(tokens, start, has_commas);
    if last == "NewConsumerGroup" {
        value = value.end + 1..value_end(tokens, value.end + 1, false);
    }
    let is_code = match style {
        Style::Key | Style::Call | Style::Field => true,
        Style::Property | Style::Variable => false,
        Style::Word => {
            let is_plain = |it: &Token| !it.text.contains(['.', '_']);
            let is_ini = name.contains('_') && tokens.get(start).is_some_and(is_plain);
            is_in_brackets
                || tokens.get(value.end).is_some_and(Token::is_mark)
                || (tokens[at + 1].start > key.end && !is_ini)
        }
    };
    Some(Found {
        name,
        receiver: (matches!(style, Style::Call | Style::Field) && !head.is_empty()).then_some(head),
        value,
        is_code,
    })
}

/// For each token, whether it is part of a secret. Without quotes, a secret runs on to a space.
pub(super) fn secrets(tokens: &[Token]) -> Vec<bool> {
    let is_label = |token: &Token| token.is_word() && names_a_secret(token.text);
    let assigns = |token: &Token| token.is_one_of(&["=", ":"]);
    let mut marks = vec![false; tokens.len()];
    for (at, token) in tokens.iter().enumerate().skip(1) {
        let goes_on = marks[at - 1] && token.start == tokens[at - 1].end;
        let starts = match &tokens[..at] {
            [.., label, mark] if assigns(mark) => is_label(label),
            // As in `--password x`, where the word is no setting's name.
            [.., label] => {
                is_label(label) && token.is_word() && !tokens.get(at + 1).is_some_and(assigns)
            }
            [] => false,
        };
        marks[at] = (starts || goes_on) && !token.is_quoted() && !token.opens();
    }
    marks
}

/// Whether it follows a word that is neither a shell's nor another setting's value.
fn is_in_a_sentence(tokens: &[Token], at: usize) -> bool {
    match &tokens[..at] {
        [.., mark, _] if mark.is_one_of(&["=", ":"]) => false,
        [.., word] => word.is_word() && !["export", "set", "ENV", "-"].contains(&word.text),
        [] => false,
    }
}

/// The setting that a method sets.
fn setter(method: &str) -> Option<&str> {
    match method {
        "NewConsumerGroup" => Some("group.id"),
        "InstanceID" => Some("group.instance.id"),
        "DisableAutoCommit" => Some("enable.auto.commit"),
        // A database connection's.
        "setAutoCommit" => None,
        "setConcurrency" => Some("spring.kafka.listener.concurrency"),
        "setAckMode" => Some("spring.kafka.listener.ack-mode"),
        _ => (["set", "with"]
            .iter()
            .find_map(|it| method.strip_prefix(it)))
        .or(Some(method).filter(|it| it.starts_with(char::is_uppercase)))
        .filter(|name| matches!(names::read(name).meaning, Meaning::Modelled(..))),
    }
}

/// Where the value that starts at `start` ends: at a comma, a closing bracket, or the next name.
fn value_end(tokens: &[Token], start: usize, has_commas: bool) -> usize {
    const MOST_TOKENS: usize = 200;
    let is_name = |at: usize| match tokens.get(at..at + 2) {
        Some([name, next]) => {
            let is_apart = name.start > tokens[at - 1].end || tokens[at - 1].is_mark();
            let is_followed =
                next.is_one_of(&["=", "=>"]) || (next.text == ":" && name.text.contains('.'));
            name.is_word() && is_apart && is_followed && next.is_mark()
        }
        _ => false,
    };
    let (mut open, last) = (0, tokens.len().min(start + MOST_TOKENS));
    let ends = |at: &usize| {
        let token = &tokens[*at];
        open += i32::from(token.opens()) - i32::from(token.closes());
        let is_comma = token.is_one_of(&[","]) && (!has_commas || is_name(at + 1));
        let is_end = is_comma || token.is_one_of(&[";"]) || (*at > start && is_name(*at));
        open < 0 || (open == 0 && is_end)
    };
    (start..last).find(ends).unwrap_or(last)
}

pub(super) fn pair(line: u32, text: &str, tokens: &[Token], found: &Found) -> Pair {
    let (value, form) = match tokens.get(found.value.clone()).unwrap_or_default() {
        [] if text.contains("DisableAutoCommit") => ("false", Form::Literal),
        [] => ("", Form::Literal),
        [only] if only.is_quoted() => (only.text, Form::Literal),
        [first, ..] => {
            let value = &text[first.start..tokens[found.value.end - 1].end];
            let is_code = found.is_code
                || fold(value).ends_with(&fold(found.name))
                || (value.contains('(') && !value.contains('$'));
            (
                value,
                if is_code {
                    Form::Expression
                } else {
                    Form::Literal
                },
            )
        }
    };
    let mut pair = Pair::new(line, found.name, value, form);
    // Such a name is a map's, as in `consumerGroup: {`.
    if value.starts_with('{') && !matches!(pair.meaning, Meaning::Modelled(_, Kind::List)) {
        pair.meaning = Meaning::Foreign;
    }
    pair
}

/// The first line, with those that a backslash or an unfinished value continues it on.
pub(super) fn continued(lines: &[Line]) -> (String, usize) {
    let (mut text, mut used) = (lines[0].text.trim().to_owned(), 1);
    while let Some(next) = lines.get(used) {
        if text.ends_with('\\') && !lines[0].is_command() {
            text.pop();
        } else if used < LONGEST_VALUE && is_unfinished(&text) {
            text.push(' ');
        } else {
            break;
        }
        text.push_str(next.text.trim());
        used += 1;
    }
    (text.trim_end_matches('\\').to_owned(), used)
}

/// Whether the line ends before or within the value of a modelled setting.
fn is_unfinished(text: &str) -> bool {
    if !text.ends_with([',', '(', '[', '{']) {
        return false;
    }
    let tokens = tokens::split(text);
    let mut last = (0..tokens.len()).rev().take(64);
    last.any(|at| match find(&tokens, at, false) {
        Some(found) if found.value.end == tokens.len() => {
            let is_map = tokens
                .get(found.value.start)
                .is_some_and(|it| it.text == "{");
            !is_map && matches!(names::read(found.name).meaning, Meaning::Modelled(..))
        }
        _ => false,
    })
}
