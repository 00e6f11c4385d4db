//! Reading in slices, for a caller that has a page to keep responsive.
//!
//! The reader is `async` only so that it can stop between two lines. It never waits for anything.

use std::future::poll_fn;
use std::ops::ControlFlow;
use std::pin::{Pin, pin};
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use super::lines::{self, Line};
use super::reader::Reader;
use super::{Expected, Facts, GROUPS, INPUT_BYTES, INPUT_LINES, Unreadable};

/// The work of one slice, in bytes that are looked over once.
const SLICE: usize = 800_000;
/// What even a blank line costs, in the same unit.
const LINE_COST: usize = 32;

type Outcome = Result<Facts, Vec<Unreadable>>;

/// A call of [`read_files`] that has yet to finish.
pub struct Reading(Pin<Box<dyn Future<Output = Outcome>>>);

impl Reading {
    /// Takes each file's name and text.
    pub fn new(files: Vec<(String, Rc<str>)>) -> Self {
        Self(Box::pin(async move {
            let files: Vec<_> = files
                .iter()
                .map(|(name, text)| (&**name, &**text))
                .collect();
            read(&files).await
        }))
    }

    /// Does one slice of the work, and gives the outcome or the rest. A few hundred lines take one.
    pub fn advance(mut self) -> ControlFlow<Outcome, Self> {
        match slice(self.0.as_mut()) {
            Poll::Ready(outcome) => ControlFlow::Break(outcome),
            Poll::Pending => ControlFlow::Continue(self),
        }
    }
}

/// As [`read`](super::read), with each text's file name before it. Spring's files, such as
/// `application-prod.yml`, then count as they do in Spring.
pub fn read_files(files: &[(&str, &str)]) -> Result<Facts, Vec<Unreadable>> {
    let mut reading = pin!(read(files));
    loop {
        if let Poll::Ready(outcome) = slice(reading.as_mut()) {
            return outcome;
        }
    }
}

fn slice(reading: Pin<&mut dyn Future<Output = Outcome>>) -> Poll<Outcome> {
    reading.poll(&mut Context::from_waker(Waker::noop()))
}

/// Counts the work done in this slice.
#[derive(Default)]
pub(super) struct Pace(usize);

impl Pace {
    /// Call it for each line of a pass. `weight` is 1 for a glance, and more for a closer look.
    pub async fn count(&mut self, line: &Line, weight: usize) {
        self.0 += (line.text.len() + LINE_COST) * weight;
        poll_fn(|_| match self.0 >= SLICE {
            true => {
                self.0 = 0;
                Poll::Pending
            }
            false => Poll::Ready(()),
        })
        .await;
    }
}

async fn read(files: &[(&str, &str)]) -> Outcome {
    let too_much = |source, expected| {
        vec![Unreadable {
            source,
            line: None,
            expected,
        }]
    };
    let (mut bytes, mut lines) = (0, 0);
    for (source, (_, text)) in files.iter().enumerate() {
        bytes += text.len();
        if bytes > INPUT_BYTES {
            return Err(too_much(source, Expected::FewerBytes(INPUT_BYTES >> 20)));
        }
        lines += lines::pieces(text).take(INPUT_LINES + 1).count();
        if lines > INPUT_LINES {
            return Err(too_much(source, Expected::FewerLines(INPUT_LINES)));
        }
    }
    let (mut reader, mut pace) = (Reader::default(), Pace::default());
    for (source, (name, text)) in files.iter().enumerate() {
        reader.read(source, name, text, &mut pace).await;
        if reader.groups.len() > GROUPS {
            return Err(too_much(source, Expected::FewerGroups(GROUPS)));
        }
    }
    let consumers = reader.finish();
    if consumers.configs.len() > GROUPS {
        return Err(too_much(files.len() - 1, Expected::FewerGroups(GROUPS)));
    }
    if reader.log.problems.is_empty() {
        Ok(Facts::gather(reader, consumers))
    } else {
        Err(reader.log.problems)
    }
}
