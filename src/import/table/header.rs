//! The columns that Kafka's and Redpanda's tools have printed, and the line that names them.

use crate::import::lines::Line;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::import) enum Column {
    Group,
    Topic,
    Partition,
    /// A number that the model has no use for.
    Figure,
    Lag,
    Member,
    /// Up to Kafka 0.10.1: the client id and the host, in place of a member id.
    Owner,
    Instance,
    Host,
    Client,
    Held,
    Epoch,
    Assignment,
    Target,
    Upgraded,
    Coordinator,
    Strategy,
    State,
    Members,
    Protocol,
    Error,
    Unknown,
}

const NAMES: &[(&str, Column)] = &[
    ("GROUP", Column::Group),
    ("TOPIC", Column::Topic),
    ("PARTITION", Column::Partition),
    ("PID", Column::Partition),
    ("LEADER-EPOCH", Column::Figure),
    ("CURRENT-OFFSET", Column::Figure),
    ("OFFSET", Column::Figure),
    ("LOG-START-OFFSET", Column::Figure),
    ("LOG-END-OFFSET", Column::Figure),
    ("LOGSIZE", Column::Figure),
    ("LAG", Column::Lag),
    ("CONSUMER-ID", Column::Member),
    ("MEMBER-ID", Column::Member),
    ("OWNER", Column::Owner),
    ("GROUP-INSTANCE-ID", Column::Instance),
    ("INSTANCE-ID", Column::Instance),
    ("HOST", Column::Host),
    ("CLIENT-ID", Column::Client),
    ("#PARTITIONS", Column::Held),
    ("CURRENT-EPOCH", Column::Epoch),
    ("GROUP-EPOCH", Column::Epoch),
    ("TARGET-EPOCH", Column::Figure),
    ("TARGET-ASSIGNMENT-EPOCH", Column::Figure),
    ("ASSIGNMENT", Column::Assignment),
    ("CURRENT-ASSIGNMENT", Column::Assignment),
    ("TARGET-ASSIGNMENT", Column::Target),
    ("UPGRADED", Column::Upgraded),
    ("COORDINATOR", Column::Coordinator),
    ("ASSIGNMENT-STRATEGY", Column::Strategy),
    ("STATE", Column::State),
    ("#MEMBERS", Column::Members),
    ("TYPE", Column::Protocol),
    ("ERROR", Column::Error),
];

/// For rows that `grep` or `tail` has parted from their header.
const USUAL: &[&str] = &[
    "GROUP TOPIC PARTITION CURRENT-OFFSET LOG-END-OFFSET LAG CONSUMER-ID HOST CLIENT-ID",
    "GROUP TOPIC PARTITION LEADER-EPOCH CURRENT-OFFSET LOG-END-OFFSET LAG CONSUMER-ID HOST CLIENT-ID",
    "TOPIC PARTITION CURRENT-OFFSET LOG-END-OFFSET LAG CONSUMER-ID HOST CLIENT-ID",
    "TOPIC PARTITION CURRENT-OFFSET LOG-START-OFFSET LOG-END-OFFSET LAG CONSUMER-ID CLIENT-ID HOST",
    "GROUP COORDINATOR ASSIGNMENT-STRATEGY STATE #MEMBERS",
];

const MOST_COLUMNS: usize = 24;

#[derive(Clone, PartialEq)]
pub(in crate::import) struct Header {
    pub columns: Vec<(&'static str, Column)>,
    /// What parts the cells, besides spaces: Kafka 0.9's commas, or a chat's table.
    pub delimiter: Option<char>,
}

impl Header {
    pub fn usual() -> impl Iterator<Item = Self> {
        USUAL.iter().filter_map(|text| Self::of(&words(text), None))
    }

    /// The header that starts at the first line, and how many lines it is wrapped over.
    pub fn read(lines: &[Line]) -> Option<(Self, usize)> {
        let text = &lines[0].text;
        if text.len() > 2000 || !text.contains(['T', 't', 'C', 'c']) || !names_two_columns(text) {
            return None;
        }
        let (mut all, mut used) = (words(text), 1);
        while let Some(longer) = lines.get(used).and_then(|next| continued(&all, &next.text)) {
            (all, used) = (longer, used + 1);
        }
        let delimiter = text.chars().find(|it| matches!(it, ',' | '|' | ';'));
        Some((Self::of(&all, delimiter)?, used))
    }

    fn of(words: &[String], delimiter: Option<char>) -> Option<Self> {
        let mut columns = Vec::new();
        for word in words
            .iter()
            .filter(|word| !word.eq_ignore_ascii_case("(ID)"))
        {
            match known(word) {
                Some(column) if columns.contains(&column) => return None,
                Some(column) => columns.push(column),
                // A sentence that mentions columns is no header.
                None if word.chars().all(char::is_lowercase) => return None,
                None => columns.push(("an unknown column", Column::Unknown)),
            }
        }
        let header = Self { columns, delimiter };
        let has = |column| header.has(column);
        let is_offsets = has(Column::Topic) && has(Column::Partition) && header.columns.len() > 2;
        let is_members = has(Column::Member) && (has(Column::Held) || has(Column::Assignment));
        let is_state = has(Column::State) && has(Column::Members);
        let unknown = header
            .columns
            .iter()
            .filter(|it| it.1 == Column::Unknown)
            .count();
        let is_plausible =
            unknown * 2 < header.columns.len() && header.columns.len() <= MOST_COLUMNS;
        ((is_offsets || is_members || is_state) && is_plausible).then_some(header)
    }

    /// A column that is missing where an unknown one stands, and so is more likely damaged than cut out.
    pub fn misspelt(&self) -> Option<&'static str> {
        let mut past_prefix = self.columns.iter().skip_while(|it| it.1 == Column::Unknown);
        past_prefix.find(|it| it.1 == Column::Unknown)?;
        let has_owner = self.has(Column::Member) || self.has(Column::Owner);
        match self.has(Column::Topic) {
            true if self.has(Column::Host) && !has_owner => Some("CONSUMER-ID"),
            true if !self.has(Column::Lag) => Some("LAG"),
            _ => None,
        }
    }

    pub fn has(&self, column: Column) -> bool {
        self.columns.iter().any(|it| it.1 == column)
    }
}

fn names_two_columns(text: &str) -> bool {
    let words = text
        .split([' ', ',', '|', ';', '"', '*'])
        .filter(|it| !it.is_empty());
    words.take(8).filter_map(known).nth(1).is_some()
}

fn known(word: &str) -> Option<(&'static str, Column)> {
    // No name has a digit, and most cells of a row do.
    if word.bytes().any(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let fold = |byte: u8| {
        if byte == b'_' {
            b'-'
        } else {
            byte.to_ascii_uppercase()
        }
    };
    let is_it = |name: &str| name.len() == word.len() && name.bytes().eq(word.bytes().map(fold));
    NAMES.iter().copied().find(|(name, _)| is_it(name))
}

fn words(text: &str) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    for word in text
        .split([' ', ',', '|', ';', '"', '*'])
        .filter(|it| !it.is_empty())
    {
        // Kafka 0.9 wrote CURRENT OFFSET and LOG END OFFSET.
        let begins_a_name = |last: &String| {
            let starts = ["CURRENT", "LOG", "LOG-END", "CONSUMER", "CLIENT"];
            starts.iter().any(|start| last.eq_ignore_ascii_case(start))
        };
        match words.last_mut() {
            Some(last) if begins_a_name(last) => *last = format!("{last}-{word}"),
            _ => words.push(word.trim_end_matches("(ID)").to_owned()),
        }
    }
    words.retain(|word| !word.is_empty());
    words
}

/// The header's words with those of the next line, if that line is more of it.
fn continued(so_far: &[String], next: &str) -> Option<Vec<String>> {
    let more = words(next);
    let (last, first) = (so_far.last()?, more.first()?);
    let mut all = so_far.to_vec();
    let glued = format!("{last}{first}");
    let is_cut = known(&glued).is_some() || glued == "(ID)";
    if is_cut {
        *all.last_mut()? = glued;
    }
    for (place, word) in more.iter().enumerate().skip(usize::from(is_cut)) {
        let is_start = |name: &str| name.starts_with(&word.to_ascii_uppercase());
        let is_cut_again =
            place + 1 == more.len() && place > 0 && NAMES.iter().any(|it| is_start(it.0));
        let is_new = known(word).is_some() && !all.contains(word);
        if !is_new && !is_cut_again || all.len() > MOST_COLUMNS {
            return None;
        }
        all.push(word.clone());
    }
    Some(all)
}
