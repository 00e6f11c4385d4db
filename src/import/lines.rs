//! Pasted text as lines, without what terminals, chats and word processors add.

use super::reading::Pace;

pub(super) struct Line {
    /// Counted from 1.
    pub number: u32,
    /// Every kind of space is a plain one. Indentation stays.
    pub text: String,
    /// As it was written, if `text` has lost the quotes around it.
    pub in_quotes: Option<String>,
}

pub(super) fn pieces(text: &str) -> impl Iterator<Item = &str> {
    text.lines()
        .flat_map(|line| line.trim_end_matches('\r').split('\r'))
}

pub(super) async fn split(text: &str, pace: &mut Pace) -> Vec<Line> {
    let mut lines = Vec::new();
    for (number, raw) in (1..).zip(pieces(text)) {
        let line = tidy(number, raw);
        pace.count(&line, 1).await;
        lines.push(line);
    }
    lines
}

fn tidy(number: u32, raw: &str) -> Line {
    let is_plain = raw
        .bytes()
        .all(|byte| matches!(byte, b' '..=b'_' | b'a'..=b'~'));
    let text = if is_plain { raw } else { &plain(raw) };
    let mut bare = text.trim_end();
    while let Some(rest) = after_prefix(bare) {
        bare = rest.strip_prefix(' ').unwrap_or(rest);
    }
    let inner = unquoted(bare);
    Line {
        number,
        in_quotes: inner.is_some().then(|| bare.to_owned()),
        text: inner.unwrap_or_else(|| bare.to_owned()),
    }
}

fn plain(raw: &str) -> String {
    let (mut text, mut chars) = (String::with_capacity(raw.len()), raw.chars());
    while let Some(next) = chars.next() {
        match next {
            // A colour or a cursor movement, which ends at its first letter.
            '\u{1b}' => drop(chars.find(char::is_ascii_alphabetic)),
            '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '`' => {}
            '‘' | '’' => text.push('\''),
            '“' | '”' => text.push('"'),
            '–' | '—' | '‑' | '−' => text.push('-'),
            '\t' if text.len() < 80 && text.trim_start().is_empty() => text.push_str("    "),
            space if space.is_whitespace() => text.push(' '),
            other => text.push(other),
        }
    }
    text
}

/// A line that is one text in quotes, as a spreadsheet saves a column or a program prints a list.
fn unquoted(line: &str) -> Option<String> {
    let cell = line.trim_start().trim_end_matches([',', ';']);
    let quote = cell.chars().next().filter(|it| matches!(it, '"' | '\''))?;
    let inner = cell[1..].strip_suffix(quote)?;
    let parts: Vec<&str> = inner.split(&format!("{quote}{quote}")).collect();
    // An indented one is more likely part of a program or of JSON, unless it is a row.
    let is_row = inner.split_whitespace().nth(3).is_some() && !inner.contains('=');
    let is_whole = parts.iter().all(|it| !it.contains(quote));
    (is_whole && (is_row || line.starts_with(quote)))
        .then(|| parts.join(&quote.to_string()).trim_end().to_owned())
}

/// What follows a mail's `>`, Compose's `kafka-1 |`, or the time that Docker and CI add to a line.
fn after_prefix(text: &str) -> Option<&str> {
    if text.starts_with(['>', ' ']) {
        return text.strip_prefix('>');
    }
    let (word, rest) = first_word(text);
    let is_time = word.starts_with("20") && word.get(10..11) == Some("T") && word.ends_with('Z');
    let is_service = word.ends_with(|it: char| it.is_ascii_digit());
    match rest.trim_start().strip_prefix('|') {
        // With more bars it is a table.
        Some(line) if is_service && !line.contains('|') => Some(line),
        _ => is_time.then_some(rest),
    }
}

impl Line {
    pub fn is_blank(&self) -> bool {
        self.text.is_empty()
    }

    pub fn indent(&self) -> usize {
        self.text.len() - self.text.trim_start().len()
    }

    pub fn width(&self) -> usize {
        self.text.chars().count()
    }

    /// A shell's prompt, or one of Kafka's tools being called.
    pub fn is_command(&self) -> bool {
        let first = first_word(&self.text).0;
        let is_prompt = first.ends_with(['$', '%', '❯', '➜']) || first == "PS";
        let calls = [
            "--describe",
            "--bootstrap-server",
            "rpk group ",
            "]# ",
            "]$ ",
        ];
        is_prompt || calls.iter().any(|call| self.text.contains(call))
    }

    /// A line of a log, or a tool's own remark.
    pub fn is_message(&self) -> bool {
        let levels = [
            "TRACE", "DEBUG", "INFO", "WARN", "WARNING", "ERROR", "FATAL", "SLF4J",
        ];
        let remarks = ["Note:", "Warning:", "Error:"];
        let mut words = self
            .text
            .split([' ', '[', ']', ':', '"', '='])
            .filter(|it| !it.is_empty());
        let text = self.text.trim_start();
        let fields = [
            " level=",
            "\"level\":",
            "\"severity\":",
            "\"@timestamp\":",
            "\"log.level\":",
        ];
        let is_structured = has_either(text, *b"=:")
            && fields.iter().any(|it| text.contains(it))
            && !text.starts_with('"');
        let starts = [
            "level=",
            "[sarama]",
            "Caused by:",
            "Exception in ",
            "at org.",
            "at java.",
        ];
        // librdkafka starts with a level, as in `%4|`.
        let is_librdkafkas = text.starts_with('%') && text.get(2..3) == Some("|");
        is_structured
            || is_librdkafkas
            || starts.iter().any(|it| text.starts_with(it))
            || remarks.contains(&first_word(&self.text).0)
            || words.by_ref().take(12).any(|word| levels.contains(&word))
    }
}

/// The first word, and what follows it.
pub(super) fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim_start();
    text.split_at(text.find(' ').unwrap_or(text.len()))
}

/// What follows the first `marker`, which is in lower case and is found in any case.
pub(super) fn after<'a>(text: &'a str, marker: &str) -> Option<&'a str> {
    let (bytes, marker) = (text.as_bytes(), marker.as_bytes());
    // Every line is searched for ten markers, so one byte is tried before the rest.
    let (mut end, last) = (marker.len(), *marker.last()?);
    while end <= bytes.len() {
        if bytes[end - 1] | 0x20 == last | 0x20
            && bytes[end - marker.len()..end].eq_ignore_ascii_case(marker)
        {
            return Some(&text[end..]);
        }
        end += 1;
    }
    None
}

/// Whether the text has either of two ASCII marks. `contains` would decode every character.
pub(super) fn has_either(text: &str, [one, other]: [u8; 2]) -> bool {
    text.as_bytes().contains(&one) || text.as_bytes().contains(&other)
}

/// The text between the quotes that `text` starts with, and what follows them.
pub(super) fn quoted(text: &str) -> Option<(&str, &str)> {
    let quote = text.chars().next().filter(|it| matches!(it, '"' | '\''))?;
    text[1..].split_once(quote)
}
