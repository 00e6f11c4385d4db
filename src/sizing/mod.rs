//! How many partitions a workload needs, in exact arithmetic.
//!
//! Records are taken to arrive steadily, to be spread evenly, and to be processed one at a time by
//! each consumer. Rates are in records a second, and the times in answers are in seconds.

mod answer;
mod burst;
mod footprint;
mod fraction;
mod read;
mod scenario;

pub use answer::Answer;
pub use burst::{Outcome, Share, Shortcut};
pub use footprint::Footprint;
pub use fraction::Fraction;

use crate::model::{Micros, Millis};

/// Made by [`Workload::read`], which holds it to the limits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Workload {
    pub rate: Fraction,
    /// The mean time for one record.
    pub processing: Micros,
    /// The time that nine records in ten stay within.
    pub p90: Option<Micros>,
    pub burst: Option<Burst>,
    /// From a record's being produced to its being done.
    pub max_delay: Option<Millis>,
    pub brokers: Option<u64>,
    pub replication_factor: u64,
    partitions: Option<u64>,
    consumers: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Burst {
    pub peak: Fraction,
    pub lasting: Millis,
}

/// A number of partitions, each with a consumer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Need {
    /// Before rounding.
    pub exact: Fraction,
    pub partitions: u64,
}

impl Need {
    fn rounded_up(exact: Fraction) -> Self {
        let partitions = (exact.ceil() as u64).max(1);
        Self { exact, partitions }
    }
}

fn seconds(micros: Micros) -> Fraction {
    Fraction::new(micros.into(), 1_000_000)
}

impl Workload {
    /// To keep up with the normal rate, if a record takes `each`.
    pub fn for_normal(&self, each: Micros) -> Need {
        Need::rounded_up(self.rate * seconds(each))
    }

    /// To keep up with the peak as it comes.
    pub fn for_peak(&self, each: Micros) -> Option<Need> {
        Some(Need::rounded_up(self.burst?.peak * seconds(each)))
    }

    /// To fall behind in the burst by no more than the longest delay, and catch up afterwards.
    /// `None` if either is not given, or one record alone takes longer than the delay.
    ///
    /// The burst's last record is done `lasting + max_delay` after the burst began, so the work
    /// of the whole burst has that long, less the time of that record.
    pub fn for_delay(&self, each: Micros) -> Option<Need> {
        let (lasting, peak) = (self.burst?.lasting * 1000, self.for_peak(each)?);
        let allowed = lasting + (self.max_delay? * 1000).checked_sub(each)?;
        let mut need = Need::rounded_up(peak.exact * seconds(lasting) / seconds(allowed));
        let with_headroom = self.for_normal(each).exact.floor() as u64 + 1;
        need.partitions = need.partitions.max(with_headroom).min(peak.partitions);
        Some(need)
    }

    /// Those that were chosen, or else one for each consumer that was, or else what is needed.
    pub fn partitions(&self) -> u64 {
        let chosen = self.partitions.or(self.consumers);
        chosen.unwrap_or_else(|| self.for_normal(self.processing).partitions)
    }

    pub fn consumers(&self) -> u64 {
        self.consumers.unwrap_or_else(|| self.partitions())
    }

    /// The consumers that have a partition.
    pub fn working(&self) -> u64 {
        self.consumers().min(self.partitions())
    }
}
