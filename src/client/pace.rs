//! How fast a consumer can work. Inflows are in millionths of a record each millisecond.

use crate::model::time::SECOND;
use crate::model::{CommitMode, ConsumerConfig, LATENCY, Micros, Millis, RECORDS_IN_A_FETCH};

const WHOLE: u128 = 1_000_000;
/// Polls further apart than this are few enough to simulate one by one.
const LONGEST_STREAM_DELAY: Millis = 100;

#[derive(Clone, Copy, Debug)]
pub(super) struct Pace {
    pub each: Micros,
    pub background: u64,
    /// The most records that are simulated as one batch.
    pub max_records: u64,
    pub in_a_poll: u64,
    /// KafkaJS: the most records of one partition that it fetches, and then commits together.
    pub run: Option<u64>,
    /// Each partition goes at this pace, whatever the others do.
    pub is_parallel: bool,
    /// The wait for a blocking commit, in every batch.
    overhead: Millis,
    longest_delay: Millis,
}

/// Under auto-commit nothing happens between polls, so very short ones are simulated together.
fn polls_in_a_batch(config: &ConsumerConfig, records: u64) -> u64 {
    const SHORT: Micros = 10_000;
    const TOGETHER: Micros = 50_000;
    let poll = config.processing.saturating_mul(records);
    let profile = config.profile();
    let is_short = (config.processing < 1000 || !profile.is_java()) && poll < SHORT;
    let is_uneventful = config.commit == CommitMode::Auto || profile.heartbeats_between_records();
    if is_short && is_uneventful && config.max_poll_interval >= SECOND {
        TOGETHER.checked_div(poll).unwrap_or(u64::MAX)
    } else {
        1
    }
}

impl ConsumerConfig {
    /// The most records that it can process, in thousandths of a record each second. Under
    /// Sarama, that is for each partition.
    pub fn capacity(&self) -> u64 {
        Pace::new(self, false).capacity()
    }

    /// The most records that are simulated as one batch.
    pub(crate) fn largest_batch(&self) -> u64 {
        Pace::new(self, false).max_records
    }
}

impl Pace {
    pub fn new(config: &ConsumerConfig, is_literal: bool) -> Self {
        let blocks = matches!(
            config.commit,
            CommitMode::Sync | CommitMode::BeforeProcessing
        );
        // Background threads never hold up the poll thread, so any delay of theirs can be a stream.
        let longest_delay = match config.background {
            _ if is_literal => 0,
            0 => LONGEST_STREAM_DELAY.min(config.max_poll_interval / 2),
            _ => Millis::MAX,
        };
        let profile = config.profile();
        let run = (profile.heartbeats_between_records()).then_some(config.max_poll_records);
        let in_a_poll = run.map_or(config.max_poll_records, |_| 1);
        let polls = if is_literal {
            1
        } else {
            polls_in_a_batch(config, in_a_poll)
        };
        Self {
            each: config.processing,
            background: config.background,
            max_records: in_a_poll.max(config.background).saturating_mul(polls),
            in_a_poll,
            run,
            is_parallel: profile.reads_partitions_in_parallel,
            overhead: if blocks { 2 * LATENCY } else { 0 },
            longest_delay,
        }
    }

    pub fn threads(self) -> u64 {
        self.background.max(1)
    }

    /// The most records that one fetch brings from a partition. It always fills a batch.
    pub fn fetch_records(self) -> u64 {
        self.run.unwrap_or(self.max_records.max(RECORDS_IN_A_FETCH))
    }

    /// How long the poll thread takes over a batch, if that is long enough for prefetching to show.
    pub fn long_batch(self, records: u64) -> Option<Millis> {
        let length = records.saturating_mul(self.each) / 1000;
        (self.background == 0 && self.run.is_none() && length > LONGEST_STREAM_DELAY)
            .then_some(length)
    }

    /// Whether full batches take records at least as fast as they arrive.
    pub fn sustains(self, inflow: u64) -> bool {
        inflow <= self.capacity()
    }

    /// The inflow that full batches just keep up with.
    fn capacity(self) -> u64 {
        let records = u128::from(self.run.unwrap_or(self.max_records));
        let work = (records * u128::from(self.each)).div_ceil(1000 * u128::from(self.threads()));
        let full_batch = work.max(1) + u128::from(self.overhead);
        u64::try_from(records * WHOLE / full_batch).unwrap_or(u64::MAX)
    }

    /// How long a record takes from the log to being done, if that stays short at this inflow.
    pub fn stream_delay(self, inflow: u64) -> Option<Millis> {
        if inflow == 0 || !self.sustains(inflow) {
            return None;
        }

        // While it commits, records queue up; those take time, in which more queue up.
        let delay = self.each.div_ceil(1000).max(1) + self.time_to_make_up(self.overhead, inflow);
        (delay <= self.longest_delay).then_some(delay)
    }

    /// Batches last whole milliseconds, which can keep a consumer this far behind for ever.
    pub fn rounding(self, inflow: u64) -> Millis {
        if self.each.is_multiple_of(1000 * self.threads()) && self.each > 0 {
            return 0;
        }
        (self.time_to_make_up(1, inflow) + 1).min(LONGEST_STREAM_DELAY)
    }

    /// The millionths of its time that an inflow keeps it busy, up to all of it.
    pub fn load(self, inflow: u64) -> u64 {
        let load = u128::from(inflow) * u128::from(self.each) / 1000 / u128::from(self.threads());
        load.min(WHOLE) as u64
    }

    /// Whether a queue of this many records is too brief to tell from none.
    pub fn overlooks(self, queue: u64) -> bool {
        queue.saturating_mul(self.each) / self.threads() <= LONGEST_STREAM_DELAY * 1000
    }

    fn time_to_make_up(self, pause: Millis, inflow: u64) -> Millis {
        let spare = WHOLE - u128::from(self.load(inflow));
        (u128::from(pause) * WHOLE / spare.max(1)) as Millis
    }
}
