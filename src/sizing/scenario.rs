//! The scenario that plays a workload out.

use super::{Fraction, Workload, seconds};
use crate::model::time::{MINUTE, SECOND, write_micros};
use crate::model::{Millis, RECORDS_IN_A_FETCH};
use crate::problem::Flaw;
use crate::scenario::{Plan, limits};

impl Workload {
    /// The normal traffic that a scenario shows before the burst, and after it has cleared.
    pub const LEAD_IN: Millis = 30 * SECOND;

    /// The chosen partitions and consumers under the normal rate, and the burst if there is one.
    pub fn plan(&self) -> Result<Plan, Flaw> {
        let (partitions, consumers) = (self.partitions(), self.consumers());
        if consumers > limits::CONSUMERS.into() {
            return Err(Flaw::TooManyToSimulate {
                count: consumers,
                most: limits::CONSUMERS,
            });
        }
        let (start, rate) = (Self::LEAD_IN, plain(self.rate));
        let (mut events, mut duration) = (String::new(), 4 * start);
        if let Some(burst) = self.burst {
            let end = start + burst.lasting;
            // A backlog that never clears is watched until the burst's last record is done.
            let outcome = self.outcome();
            // That record may also wait for a fetch from each of its consumer's other partitions.
            let ahead = (outcome.shares[0].partitions_each - 1) * RECORDS_IN_A_FETCH;
            let last_done = outcome.wait + seconds(ahead.saturating_mul(self.processing));
            let after = outcome
                .drain
                .unwrap_or(last_done.max(seconds(2000 * burst.lasting)));
            let after = (after * SECOND.into()).ceil().min(limits::DURATION.into()) as u64;
            duration = (end + after + start)
                .next_multiple_of(SECOND)
                .min(limits::DURATION);
            for (at, rate) in [(start, &plain(burst.peak)), (end, &rate)] {
                if at <= duration {
                    events += &format!("{{ at: {at}ms, do: set_rate, topic: A, rate: {rate} }},");
                }
            }
        }
        // Short batches keep commits, and so lag, close to the work done, and polls on time.
        let batch = (duration / 1000).clamp(SECOND, MINUTE) * 1000 / self.processing;
        let mut config = format!("max.poll.records: {}", batch.clamp(1, 500));
        if self.processing > 2 * MINUTE * 1000 {
            config += &format!(", max.poll.interval.ms: {}", self.processing / 500);
        }
        let processing = write_micros(self.processing);
        let text = format!(
            "duration: {duration}ms
broker: {{ group.initial.rebalance.delay.ms: 0 }}
topics: {{ A: {{ partitions: {partitions}, rate: {rate} }} }}
groups: {{ orders: {{ consumers: {consumers}, processing: {processing}, config: {{ {config} }} }} }}
events: [{events}]"
        );
        Plan::read(&text).map_err(|problems| problems.into_first().flaw)
    }
}

/// A scenario's rates are in thousandths.
fn plain(rate: Fraction) -> String {
    let thousandths = (rate * 1000.into()).ceil();
    format!("{}.{:03}", thousandths / 1000, thousandths % 1000)
}
