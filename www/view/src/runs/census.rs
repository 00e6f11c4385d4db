//! How each consumer and each partition of a crowd stands, in one frame.

use rebalance_lab::model::{CompactSort, Millis, Partition};
use rebalance_lab::playback::{Change, Move};
use rebalance_lab::sim::{Activity, ConsumerFrame, Frame};

use super::Scene;
use crate::Shared;
use crate::words::{Key, Label, t};

/// A consumer is behind once a record has waited this long for it.
const BEHIND: Millis = 10_000;

/// The most telling first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    /// Killed, or ended by an error.
    Down,
    /// Stalled, cut off or evicted.
    Stuck,
    Behind,
    /// It holds more than an even share, rounded up.
    Overloaded,
    Idle,
    Stopped,
    /// It waits for a rebalance to end.
    Paused,
    #[default]
    Fine,
}

/// A partition's standing, the most telling first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Lot {
    Unread,
    /// In the rebalance on show.
    Moved,
    Kept,
}

#[derive(Debug)]
pub struct Census {
    /// In the order of the frame's consumers.
    pub loads: Vec<Load>,
    /// The partitions that the group asks for, in order.
    pub lots: Vec<(Partition, Lot)>,
    pub even: usize,
    /// The rebalance on show, once its outcome is known.
    pub change: Option<Shared<Change>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Load {
    pub standing: Standing,
    pub held: usize,
    /// Of those, how many it has just got from others.
    pub gained: usize,
    pub lag: u64,
    /// The age of its oldest unprocessed record.
    pub wait: Millis,
    pub duplicates: u64,
    pub skipped: u64,
}

impl Standing {
    pub const TELLING: [Self; 7] = [
        Self::Down,
        Self::Stuck,
        Self::Behind,
        Self::Overloaded,
        Self::Idle,
        Self::Stopped,
        Self::Paused,
    ];

    /// Its class in pictures.
    pub fn name(self) -> &'static str {
        [
            "down",
            "stuck",
            "behind",
            "overloaded",
            "idle",
            "stopped",
            "paused",
            "reading",
        ][self as usize]
    }

    /// Those that are fine are not counted.
    pub fn legend(self) -> Option<Legend> {
        let (label, counted) = match self {
            Self::Down => (with_tip!("crowd-down"), "crowd-down.counted"),
            Self::Stuck => (with_tip!("crowd-stuck"), "crowd-stuck.counted"),
            Self::Behind => (with_tip!("crowd-behind"), "crowd-behind.counted"),
            Self::Overloaded => (with_tip!("crowd-overloaded"), "crowd-overloaded.counted"),
            Self::Idle => (with_tip!("crowd-idle"), "crowd-idle.counted"),
            Self::Stopped => (with_tip!("crowd-stopped"), "crowd-stopped.counted"),
            Self::Paused => (with_tip!("crowd-paused"), "crowd-paused.counted"),
            Self::Fine => return None,
        };
        Some(Legend::new(self.name(), label, counted))
    }

    pub fn word(self) -> &'static str {
        self.legend()
            .map_or_else(|| t("crowd-reading"), Legend::word)
    }

    pub fn by_share(held: usize, even: usize) -> Self {
        match held {
            0 => Self::Idle,
            _ if held > even => Self::Overloaded,
            _ => Self::Fine,
        }
    }
}

impl Lot {
    pub fn name(self) -> &'static str {
        ["unread", "moved", "kept"][self as usize]
    }
}

/// The words for a standing or a lot that is counted above a picture.
#[derive(Clone, Copy)]
pub struct Legend {
    /// Its class in pictures.
    pub sign: &'static str,
    pub label: Label,
    counted: Key,
}

impl Legend {
    pub const UNREAD: Self = Self::new("unread", with_tip!("crowd-unread"), "crowd-unread.counted");
    pub const MOVED: Self = Self::new("moved", with_tip!("crowd-moved"), "crowd-moved.counted");

    const fn new(sign: &'static str, label: Label, counted: Key) -> Self {
        Self {
            sign,
            label,
            counted,
        }
    }

    /// What it is called, which is also how it is searched for.
    pub fn word(self) -> &'static str {
        self.label.text()
    }

    pub fn counting(self, count: usize) -> String {
        say!(self.counted, n = count).to_string()
    }
}

/// The dead keep their partitions for as long as the coordinator takes them for members.
pub fn is_holder(consumer: &ConsumerFrame) -> bool {
    consumer.activity.is_running() || consumer.member_id.is_some()
}

pub fn even_share(partitions: usize, consumers: usize) -> usize {
    partitions.div_ceil(consumers.max(1))
}

impl Census {
    pub(super) fn of(Scene { side, frame, .. }: &Scene) -> Self {
        let episode = side.current(frame.at);
        let known = episode.filter(|it| frame.at >= side.episodes[*it].reveal.start);
        let change = known.map(|it| side.change(it));
        let mut loads = vec![Load::default(); frame.consumers.len()];
        let mut moves = change.iter().flat_map(|it| &it.moves).peekable();
        let mut lots = Vec::new();
        for it in frame.partitions.iter().filter(|it| it.is_wanted) {
            while moves
                .next_if(|earlier| earlier.partition < it.partition)
                .is_some()
            {}
            let is_landed = |one: &&Move| one.partition == it.partition && Some(one.to) == it.owner;
            let lot = match moves.next_if(is_landed) {
                _ if !it.is_read => Lot::Unread,
                Some(Move { to, .. }) => {
                    loads[side.place(*to)].gained += 1;
                    Lot::Moved
                }
                None => Lot::Kept,
            };
            lots.push((it.partition, lot));
        }
        let members = frame.consumers.iter().filter(|it| is_holder(it));
        let even = even_share(lots.len(), members.count());
        for (load, consumer) in loads.iter_mut().zip(&frame.consumers) {
            load.add_up(frame, consumer);
            load.standing = load.standing(consumer, even);
        }
        Self {
            loads,
            lots,
            even,
            change,
        }
    }

    /// One that is behind may be overloaded as well.
    pub fn is(&self, load: &Load, standing: Standing) -> bool {
        load.standing == standing
            || (standing == Standing::Overloaded
                && load.standing == Standing::Behind
                && load.held > self.even)
    }

    pub fn count(&self, standing: Standing) -> usize {
        self.loads.iter().filter(|it| self.is(it, standing)).count()
    }

    pub fn lot(&self, partition: Partition) -> Option<Lot> {
        Some(self.lots[self.place(partition)?].1)
    }

    /// Among `lots`.
    pub fn place(&self, partition: Partition) -> Option<usize> {
        self.lots.binary_search_by_key(&partition, |it| it.0).ok()
    }

    /// The consumers' places: the most telling first, then the longest waited for, then the fullest.
    pub fn ranking(&self) -> impl Iterator<Item = usize> + use<> {
        const FIELD: u64 = (1 << 20) - 1;
        let key = |(place, load): (u64, &Load)| {
            let falling = |value: u64| FIELD - value.min(FIELD);
            // Short waits come and go, and would shuffle the order.
            let wait = falling(load.wait / BEHIND);
            (load.standing as u64) << 60 | wait << 40 | falling(load.held as u64) << 20 | place
        };
        let mut keys: Vec<u64> = (0..).zip(&self.loads).map(key).collect();
        keys.compact_sort();
        keys.into_iter().map(|key| (key & FIELD) as usize)
    }
}

impl Load {
    fn add_up(&mut self, frame: &Frame, consumer: &ConsumerFrame) {
        if !is_holder(consumer) {
            return;
        }
        for it in consumer.owned.iter().filter_map(|it| frame.partition(*it)) {
            self.held += 1;
            self.lag += it.lag();
            self.duplicates += it.duplicates;
            self.skipped += it.skipped;
            // What is committed but unprocessed was skipped, and waits for nobody.
            let next = it.processed.max(it.committed.unwrap_or(0));
            if next < it.end
                && let Some(produced) = frame.log.produced_at(it.partition, next)
            {
                self.wait = self.wait.max(frame.at.saturating_sub(produced));
            }
        }
    }

    fn standing(&self, consumer: &ConsumerFrame, even: usize) -> Standing {
        match consumer.activity {
            Activity::Killed(_) | Activity::Failed(_) => Standing::Down,
            Activity::Stopped(_) => Standing::Stopped,
            Activity::Stalled
            | Activity::RetryingCommit
            | Activity::Disconnected
            | Activity::Evicted => Standing::Stuck,
            Activity::Idle => Standing::Idle,
            _ if self.held == 0 => Standing::Paused,
            _ if self.wait >= BEHIND => Standing::Behind,
            _ => Standing::by_share(self.held, even),
        }
    }
}
