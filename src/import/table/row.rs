//! One row of a table. Cells are told apart by what they hold, since spacing seldom survives.

use super::header::{Column, Header};
use crate::import::Expected;
use crate::import::lines::{first_word, has_either};
use crate::import::valid::is_kafka_name;
use crate::import::{State, ids};
use crate::scenario::limits;

/// The cells that are neither blank nor a dash.
#[derive(Default)]
pub(in crate::import) struct Row(Vec<(Column, String)>);

/// The first column that a line does not fit. Past the last one, the line has too many cells.
#[derive(Clone, Copy)]
pub(in crate::import) struct Misfit(usize);

/// Partition numbers by topic. Kafka 3.8 prints no topic names.
pub(in crate::import) type Shares<'a> = Vec<(&'a str, Vec<u32>)>;

impl Row {
    /// `group` is the name that the command gave, which may have spaces in it.
    pub fn read(header: &Header, text: &str, group: &str) -> Result<Self, Misfit> {
        let marks = [header.delimiter.unwrap_or('"'), '"'];
        let spaced =
            has_either(text, marks.map(|mark| mark as u8)).then(|| text.replace(marks, " "));
        let mut cutter = Cutter {
            header,
            group,
            cells: Vec::new(),
            furthest: 0,
        };
        if !cutter.cut(spaced.as_deref().unwrap_or(text)) {
            return Err(Misfit(cutter.furthest));
        }
        let cells = header.columns.iter().zip(cutter.cells);
        let filled = cells.filter(|((_, column), cell)| !is_missing(*column, cell));
        let row = Self(
            filled
                .map(|((_, column), cell)| (*column, cell.to_owned()))
                .collect(),
        );
        match row.contradiction(header) {
            Some(column) => Err(Misfit(
                header
                    .columns
                    .iter()
                    .take_while(|it| it.1 != column)
                    .count(),
            )),
            None => Ok(row),
        }
    }

    pub fn text(&self, column: Column) -> Option<&str> {
        self.0
            .iter()
            .find(|it| it.0 == column)
            .map(|it| it.1.as_str())
    }

    pub fn number(&self, column: Column) -> Option<i64> {
        number(self.text(column)?)
    }

    pub fn shares(&self) -> Shares<'_> {
        self.text(Column::Assignment)
            .and_then(shares)
            .unwrap_or_default()
    }

    fn contradiction(&self, header: &Header) -> Option<Column> {
        let listed: usize = self.shares().iter().map(|(_, numbers)| numbers.len()).sum();
        let is_cut = self
            .number(Column::Held)
            .is_some_and(|held| held != listed as i64);
        if self.text(Column::Topic).is_some() != self.text(Column::Partition).is_some() {
            Some(Column::Partition)
        } else {
            (header.has(Column::Assignment) && is_cut).then_some(Column::Assignment)
        }
    }
}

impl Misfit {
    /// Never quotes the line, which may hold a host.
    pub fn expected(self, header: &Header) -> Expected {
        let Some(&(name, column)) = header.columns.get(self.0) else {
            return Expected::FewerCells(header.columns.len());
        };

        match column {
            Column::Partition => Expected::PartitionUnder {
                column: name,
                limit: limits::PARTITIONS,
            },
            Column::Figure | Column::Lag | Column::Epoch => Expected::FigureUnder(name),
            Column::Held | Column::Members => Expected::CountUnder(name),
            Column::Topic => Expected::TopicUnder(name),
            Column::Assignment | Column::Target => Expected::AssignmentUnder(name),
            Column::Upgraded => Expected::FlagUnder(name),
            Column::Coordinator => Expected::BrokerUnder(name),
            Column::State => Expected::StateUnder(name),
            Column::Group
            | Column::Member
            | Column::Owner
            | Column::Instance
            | Column::Host
            | Column::Client
            | Column::Strategy
            | Column::Protocol
            | Column::Error
            | Column::Unknown => Expected::ValueUnder(name),
        }
    }
}

struct Cutter<'a> {
    header: &'a Header,
    group: &'a str,
    cells: Vec<&'a str>,
    furthest: usize,
}

impl<'a> Cutter<'a> {
    /// Cuts the cells that are still to come out of `text`, leaving blank those that may be.
    fn cut(&mut self, text: &'a str) -> bool {
        let (text, place) = (text.trim_start(), self.cells.len());
        self.furthest = self.furthest.max(place);
        let Some(&(name, column)) = self.header.columns.get(place) else {
            return text.is_empty();
        };
        // Where Kafka prints dashes for a partition without an owner, rpk prints nothing.
        if text.is_empty() && name == "MEMBER-ID" {
            return true;
        }
        let may_be_blank = matches!(
            column,
            Column::Instance | Column::Strategy | Column::Error | Column::Assignment
        );
        let lengths = [self.cell_length(column, text), may_be_blank.then_some(0)];
        lengths.into_iter().flatten().any(|length| {
            self.cells.truncate(place);
            self.cells.push(&text[..length]);
            self.cut(&text[length..])
        })
    }

    fn cell_length(&self, column: Column, text: &str) -> Option<usize> {
        let word = first_word(text).0;
        let is_within = |most: i64| number(word).is_some_and(|it| (0..most).contains(&it));
        let fits = match column {
            Column::Group if starts_with_words(text, self.group) => return Some(self.group.len()),
            Column::Member => return member_length(text),
            Column::Client => return self.client_length(text),
            Column::Assignment | Column::Target => return assignment_length(text),
            Column::Coordinator => return coordinator_length(text),
            Column::Error => return Some(text.len()),
            // With an error after it, only the host shows whether an instance id came before.
            Column::Host if self.header.has(Column::Error) => {
                word.trim_end_matches(':').contains(['.', ':'])
            }
            Column::Topic | Column::Instance => is_kafka_name(word),
            Column::Partition => word == "-" || is_within(limits::PARTITIONS.into()),
            Column::Figure | Column::Lag | Column::Epoch => {
                is_missing(column, word) || number(word).is_some()
            }
            Column::Held | Column::Members => is_within(i32::MAX.into()),
            Column::Upgraded => ["true", "false", "-"]
                .iter()
                .any(|it| it.eq_ignore_ascii_case(word)),
            Column::State => State::named(word).is_some(),
            _ => true,
        };
        (fits && !word.is_empty()).then_some(word.len())
    }

    /// How the member id begins, if it has been cut out already.
    fn stem(&self) -> Option<&'a str> {
        self.cells
            .iter()
            .find_map(|cell| Some(ids::classic_parts(cell)?.0))
    }

    /// A client id may be blank or have spaces, in which case the member id shows it.
    fn client_length(&self, text: &str) -> Option<usize> {
        let word = first_word(text).0;
        match self.stem() {
            Some(stem) if stem.is_empty() || starts_with_words(text, stem) => Some(stem.len()),
            _ => Some(word.len()).filter(|length| *length > 0),
        }
    }
}

fn starts_with_words(text: &str, words: &str) -> bool {
    let rest = text.strip_prefix(words).filter(|_| !words.is_empty());
    rest.is_some_and(|rest| rest.is_empty() || rest.starts_with(' '))
}

fn member_length(text: &str) -> Option<usize> {
    let first = ids::without_host(first_word(text).0);
    let mut end = 0;
    for word in text.split(' ').take(6).take_while(|word| !word.is_empty()) {
        if ids::classic_parts(ids::without_host(word)).is_some() {
            return Some(end + ids::without_host(word).len());
        }
        end += word.len() + 1;
    }
    // A number here means that the row has more of them than the header has columns.
    Some(first.len()).filter(|length| *length > 0 && number(first).is_none())
}

fn coordinator_length(text: &str) -> Option<usize> {
    let (broker, rest) = first_word(text);
    let (id, rest) = if broker.ends_with(')') {
        (broker, rest)
    } else {
        first_word(rest)
    };
    (id.contains('(') && id.ends_with(')')).then_some(text.len() - rest.len())
}

fn assignment_length(text: &str) -> Option<usize> {
    let (mut word, mut rest) = first_word(text);
    while word.ends_with([',', ';']) {
        (word, rest) = first_word(rest);
    }
    let cell = &text[..text.len() - rest.len()];
    (cell == "-" || shares(cell).is_some()).then_some(cell.len())
}

/// Reads `a(0,1), b(2)`, `(0,1), (2)` or `a:0,1;b:2`.
fn shares(cell: &str) -> Option<Shares<'_>> {
    let (open, close) = if cell.ends_with(')') {
        ('(', ')')
    } else {
        (':', ';')
    };
    let mut shares = Shares::new();
    for item in cell.split_terminator(close) {
        let (topic, numbers) = item.trim_start_matches([',', ' ']).split_once(open)?;
        let partition = |text: &str| {
            text.trim()
                .parse()
                .ok()
                .filter(|it| *it < limits::PARTITIONS)
        };
        let numbers = numbers.split(',').map(partition).collect::<Option<_>>()?;
        shares.push((
            Some(topic).filter(|it| it.is_empty() || is_kafka_name(it))?,
            numbers,
        ));
    }
    Some(shares).filter(|it| !it.is_empty())
}

fn is_missing(column: Column, cell: &str) -> bool {
    let is_in_words = ["unknown", "none", "n/a"]
        .iter()
        .any(|it| it.eq_ignore_ascii_case(cell));
    let is_a_name = matches!(column, Column::Group | Column::Topic | Column::State);
    cell.is_empty() || cell == "-" || (is_in_words && !is_a_name)
}

/// A whole number, perhaps with commas between its thousands.
pub(in crate::import) fn number(word: &str) -> Option<i64> {
    if !word.contains(',') {
        return word.parse().ok();
    }
    let is_grouped = word.split(',').skip(1).all(|digits| digits.len() == 3);
    word.replace(',', "").parse().ok().filter(|_| is_grouped)
}
