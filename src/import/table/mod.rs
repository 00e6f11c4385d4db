//! The tables of `kafka-consumer-groups` and `rpk group describe`, however they were wrapped,
//! sorted or filtered.

mod header;
mod row;

pub(super) use header::{Column, Header};
pub(super) use row::{Row, number};

use super::Expected;
use super::ids;
use super::lines::{Line, first_word, has_either};
use super::reader::Log;
use super::reading::Pace;

/// Lines that one row may be wrapped over.
const MOST_JOINED: usize = 100;
/// Different headers that are tried on a row that is not under its own.
const MOST_HEADERS: usize = 12;

/// A sentence has some of these, and a row has none.
const SMALL_WORDS: &[&str] = &[
    "the", "to", "for", "of", "with", "is", "has", "in", "from", "on", "was", "and", "at",
];

/// Follows the tables of one text.
pub(super) struct Tables {
    /// Those anywhere in the text, since `sort` moves them.
    stated: Vec<Header>,
    usual: Vec<Header>,
    current: Option<Table>,
}

struct Table {
    header: Header,
    /// The longest line, at which a terminal would have wrapped.
    width: usize,
    is_wrapped: bool,
    /// The number of the line after the last that was read.
    next_line: u32,
    /// The first word of the last row.
    lead: Option<String>,
}

impl Tables {
    pub async fn of(lines: &[Line], pace: &mut Pace) -> Self {
        let mut stated = Vec::new();
        for (at, line) in lines.iter().enumerate() {
            pace.count(line, 1).await;
            if let Some((header, _)) = Header::read(&lines[at..])
                && stated.len() < MOST_HEADERS
                && !stated.contains(&header)
            {
                stated.push(header);
            }
        }
        Self {
            stated,
            usual: Header::usual().collect(),
            current: None,
        }
    }

    /// Starts a table if the first line is a header, and says how many lines that took.
    pub async fn open(&mut self, lines: &[Line], log: &mut Log, pace: &mut Pace) -> Option<usize> {
        let (header, used) = Header::read(lines)?;
        if let Some(name) = header.misspelt() {
            log.refuse(lines[0].number, Expected::Heading(name));
        }
        let mut end = used;
        while end < lines.len() && !ends_table(&lines[end..]) {
            pace.count(&lines[end], 2).await;
            end += 1;
        }
        let widths = lines[..end].iter().map(Line::width);
        self.current = Some(Table {
            header,
            width: widths.max().unwrap_or(0),
            is_wrapped: used > 1,
            next_line: lines[used - 1].number + 1,
            lead: None,
        });
        Some(used)
    }

    /// What follows is another command's output, even if it starts as the rows did.
    pub fn interrupt(&mut self) {
        self.current.iter_mut().for_each(|table| table.lead = None);
    }

    /// The row that starts at the first line, with its header and how many lines it took.
    pub fn row(&mut self, lines: &[Line], group: &str) -> Option<(&Header, Row, usize)> {
        let text = &lines[0].text;
        if let Some((row, used)) = self.current.as_mut().and_then(|it| it.row(lines, group)) {
            return Some((&self.current.as_ref()?.header, row, used));
        }
        let is_damaged = self.current.as_ref().is_some_and(|it| {
            it.leads_with(text) || (it.lead.is_none() && it.next_line == lines[0].number)
        });
        let usual = self.usual.iter().filter(|_| !is_damaged);
        let mut others = self.stated.iter().chain(usual);
        others.find_map(|header| {
            let row = Row::read(header, text, group)
                .ok()
                .filter(speaks_for_itself)?;
            Some((header, row, 1))
        })
    }

    /// What was expected of a line that is no row, if it was meant to be one.
    pub fn complaint(&self, line: &Line, group: &str) -> Option<Expected> {
        let Some(table) = &self.current else {
            return (figures(&line.text) >= 3 && has_member_id(&line.text) && !is_noise(line))
                .then_some(Expected::Header);
        };
        let misfit = Row::read(&table.header, &line.text, group).err()?;
        table
            .is_meant_as_row(line)
            .then(|| misfit.expected(&table.header))
    }
}

impl Table {
    fn row(&mut self, lines: &[Line], group: &str) -> Option<(Row, usize)> {
        let (line, is_next) = (&lines[0], lines[0].number == self.next_line);
        let alone = Row::read(&self.header, &line.text, group).ok();
        self.width = self
            .width
            .max(if alone.is_some() || self.is_meant_as_row(line) {
                line.width()
            } else {
                0
            });
        // Its last cell runs on into one more word, after which the next row begins.
        let has_tail = || match lines {
            [_, tail, next, ..] if line.width() == self.width => {
                first_word(&tail.text).1.trim().is_empty()
                    && first_word(&next.text).0 == first_word(&line.text).0
            }
            _ => false,
        };
        let may_go_on = match alone {
            Some(_) => self.is_wrapped || has_tail(),
            None => is_next || self.is_meant_as_row(line),
        };
        // A terminal wraps in the middle of a word, and a mail program between words.
        let mut ways = [true, false].into_iter().filter(|_| may_go_on);
        let joined = ways.find_map(|is_cut| self.joined(lines, group, is_cut));
        let (row, used) = joined.or(alone.map(|row| (row, 1)))?;
        self.is_wrapped |= used > 1;
        self.next_line = lines[used - 1].number + 1;
        self.lead = Some(first_word(&line.text).0.to_owned());
        Some((row, used))
    }

    /// The most lines, if more than one, that make a row together.
    fn joined(&self, lines: &[Line], group: &str, is_cut: bool) -> Option<(Row, usize)> {
        let (mut text, mut best) = (lines[0].text.clone(), None::<(Row, usize)>);
        let lead = first_word(&lines[0].text).0;
        for at in 1..lines.len().min(MOST_JOINED) {
            let next = &lines[at].text;
            let starts_a_row = (first_word(next).0 == lead
                && lines[at].indent() == lines[0].indent())
                && lead != "-"
                && !first_word(next).1.trim().is_empty();
            let is_past_it = best.as_ref().is_some_and(|(_, used)| at > used + 2);
            if starts_a_row || is_past_it || ends_table(&lines[at..]) {
                break;
            }
            if !is_cut || lines[at - 1].width() != self.width {
                text.push(' ');
            }
            // Indenting a wrapped table indents the rest of each row too.
            text.push_str(&next[lines[0].indent().min(lines[at].indent())..]);
            if let Ok(row) = Row::read(&self.header, &text, group) {
                best = Some((row, at + 1));
            }
        }
        best
    }

    fn leads_with(&self, text: &str) -> bool {
        let is_open = self.header.has(Column::Group) || self.header.has(Column::Topic);
        is_open && self.lead.as_deref() == Some(first_word(text).0)
    }

    fn is_meant_as_row(&self, line: &Line) -> bool {
        let words = line.text.split_whitespace().count();
        let is_first = self.lead.is_none() && line.number == self.next_line && words > 1;
        let has_cells = figures(&line.text) >= 3 && words <= self.header.columns.len() + 2;
        let is_cut_off = line.number == self.next_line
            && self
                .lead
                .as_ref()
                .is_some_and(|it| it.starts_with(line.text.trim()));
        !is_noise(line)
            && (is_first
                || is_cut_off
                || has_cells
                || self.leads_with(&line.text)
                || has_member_id(&line.text))
    }
}

/// A command, or a line of any log: it has a date, or words or marks that no row has.
fn is_noise(line: &Line) -> bool {
    let start = line.text.trim_start_matches([' ', '[']).bytes().take(10);
    let shape = start.map(|it| if it.is_ascii_digit() { b'0' } else { it });
    let is_dated = matches!(
        &shape.collect::<Vec<_>>()[..],
        b"0000-00-00" | b"0000/00/00"
    );
    line.is_command()
        || line.is_message()
        || has_either(&line.text, *b"={")
        || (line.text.split_whitespace().skip(2)).any(|it| SMALL_WORDS.contains(&it))
        || (is_dated && figures(&line.text) < 3)
}

fn ends_table(lines: &[Line]) -> bool {
    let line = &lines[0];
    line.text.is_empty()
        || line.is_command()
        || line.is_message()
        || has_either(&line.text, *b"={")
        || Header::read(lines).is_some()
}

/// Away from its header, a line of words and numbers must also have what only a row has.
fn speaks_for_itself(row: &Row) -> bool {
    let is_anchored = [Column::Partition, Column::State]
        .iter()
        .any(|it| row.text(*it).is_some());
    match row.text(Column::Member) {
        Some(id) => {
            ids::is_member_id(id) || row.text(Column::Host).is_some_and(|it| it.starts_with('/'))
        }
        None => is_anchored,
    }
}

fn figures(text: &str) -> usize {
    let words = text.split([' ', ',', '|', ';']);
    words.filter(|word| number(word).is_some()).count()
}

fn has_member_id(text: &str) -> bool {
    text.split(' ')
        .any(|word| ids::is_member_id(ids::without_host(word)))
}
