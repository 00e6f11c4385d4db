//! Who cannot keep up. Rates are in thousandths of a record each second.

use rebalance_lab::model::ConsumerId;
use rebalance_lab::sim::{Activity, ConsumerFrame, Frame};

use super::Statement;
use crate::runs::{Side, capacity};
use crate::words::Phrase;
use crate::words::format::rate;

/// A consumer with less to spare than this share of its capacity has none to speak of.
const LEAST_SPARE: u64 = 200;
/// Seconds of records that make a backlog.
const BACKLOG: u64 = 2;

#[derive(Clone, Debug, PartialEq)]
pub enum Load {
    /// Each of them gets more than it can process. The rates are their sums.
    TooMuch {
        who: Vec<ConsumerId>,
        arriving: u64,
        capacity: u64,
    },
    /// Each of them needs all its time for what arrives, and so a backlog stays.
    NoneToSpare { who: Vec<ConsumerId>, arriving: u64 },
    /// Each of them has a single partition.
    NeedsPartitions(Vec<ConsumerId>),
    /// All running consumers together could not keep up, however they shared.
    TooMuchForAll { arriving: u64, capacity: u64 },
}

struct Share {
    id: ConsumerId,
    partitions: usize,
    arriving: u64,
    capacity: u64,
    waiting: u64,
}

impl Share {
    fn of(frame: &Frame, consumer: &ConsumerFrame) -> Self {
        let held = || consumer.owned.iter().filter_map(|it| frame.partition(*it));
        Self {
            id: consumer.id,
            partitions: held().count(),
            arriving: held().map(|it| frame.log.inflow(it.partition)).sum(),
            capacity: capacity(frame, consumer),
            waiting: held().map(|it| it.end.saturating_sub(it.processed)).sum(),
        }
    }

    fn is_too_much(&self) -> bool {
        exceeds(self.arriving, self.capacity)
    }

    fn has_none_to_spare(&self) -> bool {
        // Each partition's share is rounded up.
        let is_over = self.arriving.saturating_sub(self.partitions as u64) > self.capacity;
        let has_backlog =
            self.waiting > BACKLOG * self.arriving.div_ceil(1000) + self.partitions as u64;
        is_over || (has_backlog && self.arriving >= self.capacity - self.capacity / LEAST_SPARE)
    }
}

/// By enough to show in the figures that are given.
fn exceeds(arriving: u64, capacity: u64) -> bool {
    arriving > capacity.saturating_add(capacity / 100 + 1)
}

pub(super) fn of(frame: &Frame) -> Vec<Statement> {
    let readers = frame
        .consumers
        .iter()
        .filter(|it| it.activity == Activity::Reading);
    let shares: Vec<_> = readers.map(|consumer| Share::of(frame, consumer)).collect();
    let is_too_much = shares.iter().any(Share::is_too_much);
    let is_behind = if is_too_much {
        Share::is_too_much
    } else {
        Share::has_none_to_spare
    };
    let behind: Vec<_> = shares.into_iter().filter(is_behind).collect();
    if behind.is_empty() {
        return Vec::new();
    }
    let who: Vec<_> = behind.iter().map(|share| share.id).collect();
    let arriving = behind.iter().map(|share| share.arriving).sum();
    let capacity = behind.iter().map(|share| share.capacity).sum();
    let cure = (behind.iter().all(|share| share.partitions == 1))
        .then(|| Load::NeedsPartitions(who.clone()));
    let load = match is_too_much {
        true => Load::TooMuch {
            who,
            arriving,
            capacity,
        },
        false => Load::NoneToSpare { who, arriving },
    };
    [load]
        .into_iter()
        .chain(cure)
        .map(Statement::Load)
        .collect()
}

/// For a group whose partitions keep changing hands.
pub(super) fn of_all(frame: &Frame) -> Option<Load> {
    let wanted = frame.partitions.iter().filter(|it| it.is_wanted);
    let most_threads = |it: &ConsumerFrame| match it.config.profile().reads_partitions_in_parallel {
        true => frame.partitions.len() as u64,
        false => 1,
    };
    let arriving = wanted.map(|it| frame.log.inflow(it.partition)).sum();
    let running = frame.consumers.iter().filter(|it| it.activity.is_running());
    let capacity = running
        .map(|it| it.config.capacity().saturating_mul(most_threads(it)))
        .reduce(u64::saturating_add)?;
    exceeds(arriving, capacity).then_some(Load::TooMuchForAll { arriving, capacity })
}

impl Load {
    pub(super) fn worded(&self, side: &Side) -> Phrase {
        match self {
            Self::TooMuch {
                who,
                arriving,
                capacity,
            } => say!(
                "load-too-much",
                who = side.names(who),
                arriving = rate(*arriving),
                capacity = rate(*capacity)
            ),
            Self::NoneToSpare { who, arriving } => say!(
                "load-none-to-spare",
                who = side.names(who),
                arriving = rate(*arriving)
            ),
            Self::NeedsPartitions(who) => say!("load-needs-partitions", who = side.names(who)),
            Self::TooMuchForAll { arriving, capacity } => say!(
                "load-too-much-for-all",
                arriving = rate(*arriving),
                capacity = rate(*capacity)
            ),
        }
    }
}
