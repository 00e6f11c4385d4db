//! Consumer settings. Each format's reader gives [`Entry`]s, and [`consumers`] sorts those out.

mod boundary;
mod code;
mod command;
mod config;
mod constants;
mod consumers;
mod document;
mod entry;
mod files;
mod interpret;
mod listener;
mod logged;
mod names;
mod objects;
mod placeholders;
mod profiles;
mod properties;
mod scan;
mod spring;
mod syntax;
mod tokens;
mod values;

pub use config::{Config, Dialect, Ignored, Mistake, Value};
pub(super) use config::{OpenId, Wording};
pub(super) use consumers::Consumers;
pub(super) use values::REFRESH_INTERVAL;

use std::rc::Rc;

use document::Parsed;
use entry::{Entry, Form, Pair};
use files::SpringFile;
use names::Meaning;
use scan::Scanner;

use super::Expected;
use super::clues::{Clue, Strength};
use super::lines::{Line, after};
use super::manifests::{self, Manifests};
use super::reader::Log;
use super::{Client, Place, Reason};

#[derive(Default)]
pub(super) struct Collector {
    entries: Vec<Entry>,
    pub manifests: Manifests,
    /// Counts the files, and the consumers in logs. One unit's settings may complete another's.
    unit: usize,
    /// Counts what `---` parts, since each part may be for some profiles only.
    document: usize,
    paragraph: usize,
    comments: usize,
    file: Option<Rc<SpringFile>>,
    /// The text's own name is one of Spring's, so nothing in it starts another file.
    is_one_file: bool,
    /// The indentation of the ConfigMap's key whose file is being read.
    holder: Option<usize>,
    scanner: Scanner,
    /// Up to this line, a library has already failed to read the text as JSON, or as YAML.
    not_json: u32,
    not_yaml: u32,
    has_read: bool,
}

impl Collector {
    pub fn start_source(&mut self, name: &str) {
        self.start_file(SpringFile::named(name));
        self.is_one_file = self.file.is_some();
    }

    fn start_file(&mut self, file: Option<Rc<SpringFile>>) {
        self.end_unit();
        self.scanner = Scanner::default();
        self.file = file;
        self.holder = None;
    }

    /// Notes where one file ends and the next starts. Says whether the line does nothing else.
    fn follow_files(&mut self, line: &Line) -> bool {
        if self.is_one_file {
            return false;
        }
        if self.holder.take_if(|it| line.indent() <= *it).is_some() {
            self.end_document();
            self.file = None;
        }
        if let Some(name) = document::held_file(line) {
            self.end_document();
            self.file = SpringFile::named(name);
            self.holder = Some(line.indent());
            return true;
        }
        let is_heading = files::is_heading(line);
        let is_prompt = line.indent() == 0 && line.is_command();
        if is_heading || (is_prompt && files::prints_a_file(line)) {
            self.start_file(SpringFile::in_line(line));
        } else if is_prompt {
            self.end_document();
            self.file = None;
        }
        is_heading
    }

    /// Takes what spans lines: a YAML or JSON document, or a client's settings in a log.
    pub fn take_block(&mut self, lines: &[Line], log: &mut Log) -> Option<usize> {
        let line = &lines[0];
        let text = line.text.trim();
        if line.is_blank() {
            self.paragraph += 1;
            self.scanner.take_blank();
            return Some(1);
        }
        if self.follow_files(line) {
            return Some(1);
        }
        if matches!(text.split(" #").next(), Some("---" | "#---" | "!---")) {
            self.end_document();
            return Some(1);
        }
        if after(text, "config values:").is_some() {
            return Some(self.take_log(lines, log));
        }
        if self.scanner.holds(line) {
            return None;
        }
        let opens_yaml = document::opens_yaml(lines);
        (self.take_json(lines, log)).or_else(|| opens_yaml.then(|| self.take_yaml(lines, log))?)
    }

    /// Takes a comment, or a line with settings in it and the lines that continue it.
    pub fn take_line(&mut self, lines: &[Line], log: &mut Log) -> Option<usize> {
        let line = &lines[0];
        let is_comment = |mark| line.text.trim_start().starts_with(mark);
        if ["#", "!", "//", ";"].into_iter().any(is_comment) && !line.is_command() {
            self.comments += 1;
            return Some(1);
        }
        self.add(Pair::marking(line), log);
        if let Some((pairs, used)) = logged::without_heading(lines) {
            self.add(pairs, log);
            return Some(used);
        }
        if !self.scanner.holds(line) {
            if let Some(used) = self.take_yaml(lines, log) {
                return Some(used);
            }
            if let Some((pairs, used)) = properties::read(lines) {
                self.add(pairs, log);
                return Some(used);
            }
        }
        let (mut pairs, used) = self.scanner.scan(lines);
        // JSON with a comment or a comma too many is no program's map.
        if line.number <= self.not_json && !line.text.contains('\'') {
            for pair in pairs.iter_mut().filter(|it| it.sign.is_some()) {
                pair.sign = Some((Strength::Json, Client::Librdkafka));
            }
        }
        let has_pairs = pairs.iter().any(Pair::is_setting);
        self.add(pairs, log);
        if used > 1 && !has_pairs {
            skip(&lines[..used], Reason::Other, log);
        }
        (has_pairs || used > 1).then_some(used)
    }

    /// Takes a line without letters or digits, which may open or close a block of a program.
    pub fn take_marks(&mut self, lines: &[Line]) {
        self.scanner.scan(&lines[..1]);
    }

    fn take_json(&mut self, lines: &[Line], log: &mut Log) -> Option<usize> {
        if lines[0].number <= self.not_json
            || !document::opens_json(&lines[0])
            || lines[0].is_message()
        {
            return None;
        }
        let block = &lines[..document::json_extent(lines)];
        let Some(parsed) = document::read_json(block) else {
            if block.iter().any(manifests::names_a_kind) {
                log.refuse(block[0].number, Expected::Json);
                return Some(block.len());
            }
            self.not_json = block[block.len() - 1].number;
            return None;
        };
        if parsed.pairs.iter().any(|it| it.name == "level") {
            self.add(block.iter().filter_map(Pair::marking), log);
            skip(block, Reason::Message, log);
        } else {
            self.add_document(parsed, block, log);
        }
        Some(block.len())
    }

    fn take_yaml(&mut self, lines: &[Line], log: &mut Log) -> Option<usize> {
        let is_surely_yaml = document::opens_yaml(lines);
        if !is_surely_yaml && (lines[0].number <= self.not_yaml || lines[0].is_message()) {
            return None;
        }
        let block = &lines[..document::yaml_extent(lines)?];
        let is_about = |word| block.iter().any(|line| after(&line.text, word).is_some());
        match document::read_yaml(block) {
            Ok(parsed) => {
                let is_for_profiles = parsed.pairs.iter().any(|it| it.meaning == Meaning::Profile);
                self.add_document(parsed, block, log);
                self.document += usize::from(is_for_profiles);
            }
            Err(line) if block.iter().any(manifests::names_a_kind) => {
                match block.iter().find(|line| manifests::is_helms(line)) {
                    Some(action) => log.refuse(action.number, Expected::Template),
                    None => log.refuse(line, Expected::Yaml),
                }
            }
            Err(_) if !is_surely_yaml => {
                self.not_yaml = block[block.len() - 1].number;
                return None;
            }
            Err(line) if ["kafka", "spring", "consumer"].into_iter().any(is_about) => {
                log.refuse(line, Expected::Yaml)
            }
            Err(_) => skip(block, Reason::Other, log),
        }
        Some(block.len())
    }

    /// `ConsumerConfig values:` and its entries; or another client's, which share some names.
    fn take_log(&mut self, lines: &[Line], log: &mut Log) -> usize {
        let (pairs, used) = logged::with_heading(lines);
        // The heading may have been wrapped.
        let is_consumers = after(&lines[0].text, "consumerconfig values:").is_some()
            || pairs.iter().any(|it| it.name == "max.poll.records");
        // Kafka Streams also logs consumers that belong to no group.
        let is_groupless = (pairs.iter()).any(|it| it.name == "group.id" && it.value == "null");
        if is_consumers && !(is_groupless && self.has_read) {
            self.end_unit();
            self.add(Pair::marking(&lines[0]).into_iter().chain(pairs), log);
            self.end_unit();
        } else {
            skip(&lines[..used], Reason::OtherClient, log);
        }
        used
    }

    fn add_document(&mut self, parsed: Parsed, block: &[Line], log: &mut Log) {
        for object in &parsed.objects {
            self.manifests.take(object, block, log);
        }
        self.add(parsed.pairs, log);
    }

    fn add(&mut self, pairs: impl IntoIterator<Item = Pair>, log: &Log) {
        for pair in pairs {
            self.has_read |= pair.meaning.is_of_an_application();
            let place = Place {
                source: log.source,
                line: pair.line,
            };
            self.entries.push(Entry {
                clue: pair.clue().map(|sign| Clue::new(sign, place)),
                place,
                pair,
                unit: self.unit,
                document: self.document,
                paragraph: self.paragraph,
                comments: self.comments,
                file: self.file.clone(),
                is_override: false,
            });
        }
    }

    fn end_document(&mut self) {
        self.document += 1;
        self.paragraph += 1;
    }

    fn end_unit(&mut self) {
        self.end_document();
        self.unit += 1;
    }

    /// Says whether the text held any setting of an application.
    pub fn end_source(&mut self) -> bool {
        (self.not_json, self.not_yaml) = (0, 0);
        std::mem::take(&mut self.has_read)
    }

    /// Whether all that was read is how an application is deployed.
    pub fn has_only_manifests(&self) -> Option<Place> {
        let mut read = (self.entries.iter()).filter(|it| it.pair.meaning.is_of_an_application());
        let first = read.clone().next()?;
        (read.all(|it| it.pair.form == Form::Manifest) && !self.manifests.scales_by_lag())
            .then_some(first.place)
    }

    /// Waits for every text, since one may hold another's active profile or placeholders.
    pub fn finish(self, log: &mut Log) -> Consumers {
        let consumers = consumers::sort_out(profiles::keep_active(self.entries, log), log);
        let read = self.manifests.lines_read();
        log.skipped
            .retain(|it| !read.contains(&(it.source, it.first)));
        Consumers {
            manifests: self.manifests,
            ..consumers
        }
    }
}

fn skip(lines: &[Line], reason: Reason, log: &mut Log) {
    lines.iter().for_each(|line| log.skip(line.number, reason));
}
