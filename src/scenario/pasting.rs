//! Names what a chat, a word processor or another format has left in a file.

use serde::de::IgnoredAny;

use super::{Problem, Problems};
use crate::model::CompactSort;
use crate::problem::{Document, Flaw};

const CURLY_QUOTES: [char; 8] = ['“', '”', '„', '‘', '’', '‚', '«', '»'];

/// YAML would take a comment in JSON for part of the next name, so this is looked for first.
pub(super) fn comment_in_json(text: &str) -> Option<Problem> {
    let error = serde_json::from_str::<IgnoredAny>(text).err()?;
    let line = text.lines().nth(error.line().checked_sub(1)?)?;
    let rest = line.get(error.column().checked_sub(1)?..)?;
    starts_comment(rest).then(|| Problem::on_line(error.line() as u32, Flaw::SlashComment))
}

/// The likely cause of a syntax error, which YAML's parser notices on its line or after it.
pub(super) fn mistake_near(text: &str, error_line: usize, file: Document) -> Option<Problem> {
    let json_error = serde_json::from_str::<IgnoredAny>(text).err();
    let json_line = json_error.map_or(error_line, |error| error.line());
    let is_near = |number: usize| {
        let lines = [error_line, json_line];
        lines.contains(&number) || lines.contains(&(number + 1))
    };
    let mut near = (1..).zip(text.lines()).filter(|(at, _)| is_near(*at));
    near.find_map(|(number, line)| Some(Problem::on_line(number as u32, mistake_in(line, file)?)))
}

fn mistake_in(line: &str, file: Document) -> Option<Flaw> {
    let line = line.trim_start_matches([' ', '\t']);
    let opens_with_curly = |part: &str| part.trim_start().starts_with(CURLY_QUOTES);
    let closes_with_curly = line.contains(CURLY_QUOTES) && line.matches('"').count() % 2 == 1;
    if line.starts_with('#') {
        None
    } else if line.starts_with("```") {
        Some(Flaw::CodeFence(file))
    } else if line.contains('\u{a0}') {
        Some(Flaw::NonBreakingSpace)
    } else if starts_comment(line) {
        Some(Flaw::SlashComment)
    } else if line.split([':', '[', '{']).any(opens_with_curly) || closes_with_curly {
        Some(Flaw::CurlyQuotes)
    } else {
        None
    }
}

fn starts_comment(text: &str) -> bool {
    text.starts_with("//") || text.starts_with("/*")
}

impl Problems {
    /// In the order of their lines. To YAML a curly quote is a letter, so it makes a word unknown,
    /// and the other problems follow from that.
    pub(crate) fn in_file(text: &str, mut problems: Vec<Problem>) -> Self {
        problems.compact_sort_by_key(|problem| problem.line);
        let is_of_quotes = |problem: &&Problem| {
            let index = problem.line.and_then(|line| line.checked_sub(1));
            let line = index.and_then(|index| text.lines().nth(index as usize));
            let pieces = line
                .into_iter()
                .flat_map(|it| it.split([':', ',', '[', '{']));
            let mut words = pieces.map(|piece| piece.trim_start_matches([' ', '\t', '-']));
            problem.flaw.quotes(&CURLY_QUOTES) && words.any(|it| it.starts_with(CURLY_QUOTES))
        };
        match problems.iter().find(is_of_quotes).and_then(|it| it.line) {
            Some(line) => Problem::on_line(line, Flaw::CurlyQuotes).into(),
            None => Self(problems),
        }
    }
}
