//! Streams all the files of Your group through the reader of logs, a piece at a time.

use gloo::file::callbacks::{FileReader, read_as_bytes};
use gloo::file::{Blob, FileReadError};
use rebalance_lab::import::{Expected, INPUT_BYTES};
use rebalance_lab::incident::{Diagnosis, Reader, Unusable};
use view::words::Message;
use yew::Callback;

use super::unpack::Unpacker;
use crate::import::Content;

/// Each is some 30 ms of work.
const PLAIN_PIECE: u64 = 1 << 20;
const PACKED_PIECE: u64 = 1 << 15;

pub type Piece = Result<Vec<u8>, FileReadError>;

pub struct Source {
    pub name: String,
    pub blob: Blob,
    /// Whether its text is wanted too, for the tool output and settings in it.
    pub is_new: bool,
}

#[derive(Default)]
pub struct Outcome {
    /// Of the new files.
    pub contents: Vec<(String, Content)>,
    /// `None` if none of the files is a log.
    pub diagnosis: Option<Result<Diagnosis, Unusable>>,
}

/// Dropping it cancels it.
pub struct Intake {
    /// The one that is being read comes last.
    waiting: Vec<Source>,
    current: Current,
    reader: Reader,
    is_full: bool,
    has_log: bool,
    contents: Vec<(String, Content)>,
    /// How much more text of logs may be kept.
    room: usize,
    done: u64,
    total: u64,
    deliver: Callback<Piece>,
    request: Option<FileReader>,
}

#[derive(Default)]
struct Current {
    /// The end of the last piece that was asked for.
    asked: u64,
    unpacker: Unpacker,
    text: Option<Vec<u8>>,
}

impl Intake {
    /// `None` without sources. What `deliver` is given must be passed to [`take`](Self::take).
    pub fn start(mut sources: Vec<Source>, deliver: Callback<Piece>) -> Option<Self> {
        sources.reverse();
        let mut intake = Self {
            total: sources.iter().map(|source| source.blob.size()).sum(),
            waiting: sources,
            current: Current::default(),
            reader: Reader::default(),
            is_full: false,
            has_log: false,
            contents: Vec::new(),
            room: INPUT_BYTES,
            done: 0,
            deliver,
            request: None,
        };
        intake.open_next().then_some(intake)
    }

    pub fn progress(&self) -> f64 {
        (self.done + self.current.asked) as f64 / self.total.max(1) as f64
    }

    /// Says whether all has been read.
    pub fn take(&mut self, piece: Piece) -> bool {
        let is_last = self.current.asked >= self.source().blob.size();
        let unpacked = piece.map_err(|_| "import-unopened").and_then(|bytes| {
            let unpacked = self.current.unpacker.take(bytes, is_last);
            unpacked.map_err(|_| "logs-damaged")
        });
        let problem = match unpacked {
            Ok(bytes) => {
                if !is_last {
                    // The browser fetches it while this one is read.
                    self.ask();
                }
                self.feed(&bytes);
                if !is_last && (!self.is_full || self.current.text.is_some()) {
                    return false;
                }
                None
            }
            Err(why) => Some(Message::new(why)),
        };
        self.close(problem);
        !self.open_next()
    }

    pub fn finish(self) -> Outcome {
        Outcome {
            contents: self.contents,
            diagnosis: self.has_log.then(|| self.reader.finish(None)),
        }
    }

    fn source(&self) -> &Source {
        self.waiting.last().expect("a file is open")
    }

    fn open_next(&mut self) -> bool {
        let Some(source) = self.waiting.last() else {
            return false;
        };
        let is_kept = source.is_new && source.blob.size() <= INPUT_BYTES as u64;
        self.current = Current {
            text: is_kept.then(Vec::new),
            ..Current::default()
        };
        self.reader.open(&source.name);
        self.ask();
        true
    }

    fn ask(&mut self) {
        let size = match self.current.unpacker.is_plain() {
            true => PLAIN_PIECE,
            false => PACKED_PIECE,
        };
        let (blob, deliver) = (&self.source().blob, self.deliver.clone());
        let end = blob.size().min(self.current.asked + size);
        let piece = blob.slice(self.current.asked, end);
        self.request = Some(read_as_bytes(&piece, move |bytes| deliver.emit(bytes)));
        self.current.asked = end;
    }

    fn feed(&mut self, bytes: &[u8]) {
        self.is_full = self.reader.feed(bytes).is_err();
        let text = &mut self.current.text;
        text.take_if(|text| text.len() + bytes.len() > INPUT_BYTES);
        if let Some(text) = text {
            text.extend_from_slice(bytes);
        }
    }

    fn close(&mut self, problem: Option<Message>) {
        let source = self.waiting.pop().expect("a file is open");
        // A reader that has refused no longer finds out, and settings may follow what it refused.
        let is_log = match self.is_full {
            true => self.current.text.as_deref().is_none_or(Reader::is_log),
            false => self.reader.close(),
        };
        self.has_log |= is_log;
        self.done += source.blob.size();
        let text = self.current.text.take().filter(|_| problem.is_none());
        let text = text.filter(|text| !is_log || text.len() <= self.room && !self.is_full);
        if is_log {
            self.room -= text.as_ref().map_or(0, Vec::len);
        }
        let too_large = || Expected::FewerBytes(INPUT_BYTES >> 20).message();
        let content = Content {
            problem: problem.or_else(|| (text.is_none() && !is_log).then(too_large)),
            text: text.map(|text| {
                String::from_utf8_lossy(&text)
                    .trim_start_matches('\u{feff}')
                    .into()
            }),
            is_log,
        };
        self.contents
            .extend(source.is_new.then_some((source.name, content)));
    }
}
