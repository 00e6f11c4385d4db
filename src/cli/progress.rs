//! A line on the terminal that says how far long work has got.

use std::io::{self, IsTerminal};
use std::sync::Mutex;
use std::time::{Duration, Instant};

const EVERY: Duration = Duration::from_millis(400);

/// It takes its line away when it is dropped.
pub struct Progress {
    /// When the line was last written, and its length. `None` if nobody is watching.
    line: Option<Mutex<(Instant, usize)>>,
}

impl Progress {
    pub fn new() -> Self {
        let is_watched = io::stderr().is_terminal();
        Self {
            line: is_watched.then(|| Mutex::new((Instant::now(), 0))),
        }
    }

    pub fn tell(&self, words: impl FnOnce() -> String) {
        if let Some(Ok(mut line)) = self.line.as_ref().map(Mutex::try_lock)
            && line.0.elapsed() >= EVERY
        {
            let (words, width) = (words(), line.1);
            eprint!("\r{words:width$}");
            *line = (Instant::now(), words.chars().count().max(width));
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some(Ok((_, width @ 1..))) = self.line.take().map(Mutex::into_inner) {
            eprint!("\r{:width$}\r", "");
        }
    }
}
