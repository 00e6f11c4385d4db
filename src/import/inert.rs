//! Blanks the text that is not in force: what a diff removes, block comments and docstrings.

use super::Reason;
use super::lines::Line;
use super::reader::Log;

const DOCSTRING_QUOTES: [&str; 2] = ["\"\"\"", "'''"];
const COMMENTS: [(&str, &str); 2] = [("/*", "*/"), ("<!--", "-->")];

/// Lines keep their places, since a parser counts them.
pub(super) fn blank(lines: &mut [Line], log: &mut Log) {
    let may_be_diff = |line: &Line| line.is_blank() || line.text.starts_with(['-', '+', ' ', '@']);
    for run in lines.chunk_by_mut(|a, b| may_be_diff(a) && may_be_diff(b)) {
        if is_diff(run) {
            run.iter_mut().for_each(|line| apply_diff(line, log));
        }
    }
    let mut at = 0;
    while at < lines.len() {
        let (length, is_inert) = (comment(&lines[at..]).map(|length| (length, true)))
            .or_else(|| text_block(lines, at))
            .unwrap_or((1, false));
        if is_inert {
            (lines[at..at + length].iter_mut()).for_each(|line| skip(line, log));
        }
        at += length;
    }
}

fn skip(line: &mut Line, log: &mut Log) {
    log.skip(line.number, Reason::Other);
    line.text.clear();
}

/// It has a hunk's heading, or a line that replaces the one before it.
fn is_diff(run: &[Line]) -> bool {
    let is_marked = |line: &Line, mark| {
        let rest = line.text.strip_prefix(mark).unwrap_or_default();
        rest.contains(char::is_alphabetic)
    };
    run.iter().any(|line| line.text.starts_with("@@ -"))
        || (run.windows(2)).any(|pair| is_marked(&pair[0], '-') && is_marked(&pair[1], '+'))
}

fn apply_diff(line: &mut Line, log: &mut Log) {
    if line.text.starts_with('-') || line.text.starts_with("@@") {
        skip(line, log);
    } else if line.text.starts_with(['+', ' ']) && !line.text.starts_with("+++ ") {
        line.text.remove(0);
    }
}

/// How many lines the comment that starts the first line has. One left open runs to the end.
fn comment(lines: &[Line]) -> Option<usize> {
    let text = lines[0].text.trim_start();
    let (_, end) = COMMENTS.iter().find(|it| text.starts_with(it.0))?;
    let last = lines.iter().position(|line| line.text.contains(end));
    Some(last.map_or(lines.len(), |last| last + 1))
}

/// How many lines the text in triple quotes that opens on line `at` has, and whether it is a
/// docstring. Any other is a value, or is the whole paste.
fn text_block(lines: &[Line], at: usize) -> Option<(usize, bool)> {
    let text = lines[at].text.trim_start();
    let opens = |quotes: &&str| text.matches(*quotes).count() == 1;
    let quotes = DOCSTRING_QUOTES.into_iter().find(opens)?;
    let length = 2 + (lines[at + 1..].iter()).position(|line| line.text.contains(quotes))?;
    let before = lines[..at].last();
    let is_value = !text.trim_start_matches('r').starts_with(quotes)
        || before.is_some_and(|line| line.text.ends_with(['=', '(', ',', '+']));
    let is_all = (lines[at + length..].iter().chain(&lines[..at])).all(Line::is_blank);
    Some((length, !is_value && !is_all))
}
