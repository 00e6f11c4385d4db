//! Consumer settings: properties, Spring Boot's files, librdkafka's, and the Java client's log.

mod config;
mod names;
mod pairs;
mod yaml;

use std::collections::{BTreeMap, BTreeSet};
use std::mem::take;

use config::Kind;
pub use config::{Config, Dialect, Value};
use names::{Meaning, fold, meaning};
use pairs::{Form, Pair};

use super::lines::{Line, after};
use super::reader::Log;
use super::{Reason, valid};

/// Placeholders that one value may lead through.
const MOST_PLACEHOLDERS: usize = 16;
const LONGEST_VALUE: usize = 4096;

struct Entry {
    line: u32,
    pair: Pair,
    meaning: Meaning,
    is_yaml: bool,
}

#[derive(Default)]
pub(super) struct Collector {
    /// In the order read. A file, or a consumer in a log, is about one group or about any.
    pub configs: Vec<Config>,
    pub left_out: BTreeSet<String>,
    pub ineffective: BTreeSet<String>,
    /// Since the last `---`.
    document: Vec<Entry>,
    /// Of the documents that apply.
    entries: Vec<Entry>,
    has_read: bool,
}

impl Collector {
    /// Takes what spans lines: a YAML document, or a client's settings in a log.
    pub fn take_block(&mut self, lines: &[Line], log: &mut Log) -> Option<usize> {
        let text = lines[0].text.trim();
        if matches!(text.split(" #").next(), Some("---" | "#---" | "!---")) {
            self.end_document(log);
            return Some(1);
        }
        if after(text, "config values:").is_some() {
            return Some(self.take_log(lines, log));
        }
        let mut block = &lines[..yaml::extent(lines)?];
        while let [before @ .., last] = block
            && last.text.trim_start().starts_with("#---")
        {
            block = before;
        }
        let is_about = |word| block.iter().any(|line| after(&line.text, word).is_some());
        match yaml::flatten(block) {
            Ok(found) => found.into_iter().for_each(|(line, name, value)| {
                self.add(
                    line,
                    Pair {
                        name,
                        value,
                        form: Form::Plain,
                    },
                    true,
                );
            }),
            Err(line) if is_about("kafka") || is_about("spring") || is_about("consumer") => {
                log.refuse(
                    line,
                    "expected valid YAML; check its indentation, tabs and quotes".to_owned(),
                );
            }
            Err(_) => block
                .iter()
                .for_each(|line| log.skip(line.number, Reason::Other)),
        }
        if self
            .document
            .iter()
            .rev()
            .take(block.len())
            .any(|it| it.meaning == Meaning::Profile)
        {
            self.end_document(log);
        }
        Some(block.len())
    }

    /// Takes a comment or a line with settings in it, and the lines that continue it.
    pub fn take_line(&mut self, lines: &[Line], log: &mut Log) -> Option<usize> {
        let line = &lines[0];
        let is_comment = ["#", "!", "//", ";"]
            .iter()
            .any(|it| line.text.trim_start().starts_with(it));
        if is_comment && !line.is_command() {
            return Some(1);
        }
        let logged = line
            .text
            .contains(" = [")
            .then(|| logged_line(lines))
            .flatten();
        let (mut text, mut used) = logged
            .filter(|it| it.0.contains("[class "))
            .unwrap_or((line.text.trim().to_owned(), 1));
        while text.ends_with('\\') && !line.is_command() {
            text.pop();
            let Some(next) = lines.get(used) else { break };
            text.push_str(next.text.trim());
            used += 1;
        }
        let mut found = pairs::find(text.trim_end_matches('\\'));
        if found.is_empty() && text.contains(" = ") {
            // A log's entries without their heading.
            found = pairs::logged(&text);
            found.retain(|pair| meaning(&pair.name) != Meaning::Foreign && pair.name.contains('.'));
        } else if line.is_message() {
            found.retain(|pair| pair.name.contains('.'));
        }
        if found.is_empty() {
            // So that the rest of a long value, such as a password, is not read as something else.
            lines[..used]
                .iter()
                .filter(|_| used > 1)
                .for_each(|it| log.skip(it.number, Reason::Other));
            return (used > 1).then_some(used);
        }
        found
            .into_iter()
            .for_each(|pair| self.add(line.number, pair, false));
        Some(used)
    }

    fn add(&mut self, line: u32, pair: Pair, is_yaml: bool) {
        let meaning = meaning(&pair.name);
        self.document.push(Entry {
            line,
            pair,
            meaning,
            is_yaml,
        });
    }

    /// `ConsumerConfig values:` and its entries; or another client's, which share some names.
    fn take_log(&mut self, lines: &[Line], log: &mut Log) -> usize {
        self.end_config(log);
        let heading = &lines[0].text;

        // A log collector puts the whole entry on one line.
        let inline = after(heading, "config values:").unwrap_or_default();
        let inline = ["\\n", "\\t", "\\r", "#012", "#011", "\""]
            .iter()
            .fold(inline.to_owned(), |text, it| text.replace(it, " "));
        let mut found: Vec<_> = pairs::logged(&inline)
            .into_iter()
            .map(|it| (lines[0].number, it))
            .collect();
        let mut used = 1;
        while let Some((text, length)) = logged_line(&lines[used..]) {
            found.extend(
                pairs::logged(&text)
                    .into_iter()
                    .map(|it| (lines[used].number, it)),
            );
            used += length;
        }
        // The heading may have been wrapped.
        let is_consumers = after(heading, "consumerconfig values:").is_some()
            || found.iter().any(|(_, it)| it.name == "max.poll.records");
        // Kafka Streams also logs consumers that belong to no group.
        let is_groupless = found
            .iter()
            .any(|(_, it)| it.name == "group.id" && it.value == "null");
        if is_consumers && !(is_groupless && self.has_read) {
            found
                .into_iter()
                .for_each(|(line, pair)| self.add(line, pair, false));
            self.end_config(log);
            self.configs
                .last_mut()
                .iter_mut()
                .for_each(|it| it.is_logged = true);
        } else {
            lines[..used]
                .iter()
                .for_each(|line| log.skip(line.number, Reason::OtherClient));
        }
        used
    }

    fn end_document(&mut self, log: &mut Log) {
        let document = take(&mut self.document);
        if document
            .iter()
            .any(|entry| entry.meaning == Meaning::Profile)
        {
            document
                .iter()
                .for_each(|entry| log.skip(entry.line, Reason::Profile));
            self.has_read |= document
                .iter()
                .any(|entry| names::is_spring(&entry.pair.name));
        } else {
            self.entries.extend(document);
        }
    }

    /// Says whether the text held any setting of a Kafka client.
    pub fn end_source(&mut self, log: &mut Log) -> bool {
        self.end_config(log);
        take(&mut self.has_read)
    }

    fn end_config(&mut self, log: &mut Log) {
        self.end_document(log);
        let (entries, mut config) = (take(&mut self.entries), Config::default());
        let mut values = BTreeMap::new();
        values.extend(
            entries
                .iter()
                .map(|it| (fold(&it.pair.name), it.pair.value.clone())),
        );
        for entry in &entries {
            let (name, value) = (&entry.pair.name, || resolve(&entry.pair.value, &values));
            match entry.meaning {
                Meaning::Modelled(key, kind, rank) => match entry.value(kind, value()) {
                    Ok(Stated::Value(value)) => config.set(key, value, rank),
                    Ok(Stated::Unresolved) if !config.unresolved.contains(&key) => {
                        config.unresolved.push(key)
                    }
                    Ok(_) => {}
                    Err(what) => log.refuse(entry.line, format!("for {key}, expected {what}")),
                },
                Meaning::Concurrency => config.concurrency = value().and_then(|it| it.parse().ok()),
                Meaning::AckMode => config.ack_mode = value().and_then(|it| names::ack_mode(&it)),
                Meaning::Ineffective => drop(self.ineffective.insert(valid::setting_name(name))),
                Meaning::Unmodelled => drop(self.left_out.insert(valid::setting_name(name))),
                Meaning::OtherClient => log.skip(entry.line, Reason::OtherClient),
                Meaning::Profile | Meaning::Foreign => log.skip(entry.line, Reason::Other),
            }
            if entry.meaning != Meaning::Foreign {
                self.has_read = true;
                config.dialect = config.dialect.max(Some(entry.dialect()));
            }
        }
        match self.configs.last_mut() {
            _ if config.is_empty() => {}
            Some(last) if last.get("group.id") == config.get("group.id") => last.overlay(&config),
            _ => self.configs.push(config),
        }
    }
}

enum Stated {
    Value(Value),
    Unresolved,
    Unset,
}

impl Entry {
    fn value(&self, kind: Kind, resolved: Option<String>) -> Result<Stated, &'static str> {
        let Some(text) = resolved else {
            return Ok(Stated::Unresolved);
        };
        if matches!(text.trim(), "" | "null" | "None" | "nil" | "[]")
            && !(kind == Kind::Reset && text == "None")
        {
            return Ok(Stated::Unset);
        }
        let is_expression = self.pair.form == Form::Expression;
        let is_variable = matches!(kind, Kind::Name | Kind::List) && !text.starts_with('[');
        match kind.read(text.trim()) {
            Ok(_) if is_expression && is_variable => Ok(Stated::Unresolved),
            Err(_) if is_expression => Ok(Stated::Unresolved),
            read => read.map(Stated::Value),
        }
    }

    fn dialect(&self) -> Dialect {
        let Pair { name, value, form } = &self.pair;
        let is_short = |words: &[&str]| words.iter().any(|word| value.starts_with(word));
        let has_its_words = match self.meaning {
            Meaning::Modelled(_, Kind::List, _) => {
                is_short(&["range", "roundrobin", "cooperative-sticky"])
            }
            Meaning::Modelled(_, Kind::Reset, _) => {
                is_short(&["smallest", "largest", "beginning", "end", "error"])
            }
            _ => names::is_librdkafkas(name),
        };
        match names::is_spring(name) {
            true if self.is_yaml => Dialect::SpringYaml,
            true => Dialect::SpringProperties,
            false if has_its_words || *form == Form::Librdkafka => Dialect::Librdkafka,
            false => Dialect::Properties,
        }
    }
}

/// The next entry of a logged configuration, and how many lines it takes.
fn logged_line(lines: &[Line]) -> Option<(String, usize)> {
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

/// Fills in `${name}` and `${name:default}`, innermost first. `None` if some value is unknown.
fn resolve(text: &str, values: &BTreeMap<String, String>) -> Option<String> {
    let mut text = text.to_owned();
    for _ in 0..MOST_PLACEHOLDERS {
        let Some(start) = text.rfind("${").filter(|_| text.len() <= LONGEST_VALUE) else {
            let is_template =
                text.starts_with(['$', '<', '@']) || text.contains("{{") || text.contains("#{");
            return Some(text).filter(|_| !is_template);
        };
        let end = start + text[start..].find('}')?;
        let inner = &text[start + 2..end];
        let (name, default) = inner
            .split_once(':')
            .map_or((inner, None), |(name, it)| (name, Some(it)));
        if valid::names_a_secret(name) {
            return None;
        }
        // A shell writes the default after ":-". A setting that refers to itself gets its default.
        let default = default.map(|it| it.strip_prefix('-').unwrap_or(it));
        let known = values
            .get(&fold(name))
            .filter(|it| !it.contains(&text[start..end]));
        let value = known.map(String::as_str).or(default)?.to_owned();
        text.replace_range(start..=end, &value);
    }
    None
}
