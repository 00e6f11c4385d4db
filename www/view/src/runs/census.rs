//! How each consumer and each partition stands in one frame: the view model for groups of every size.

use rebalance_lab::model::{CompactSort, ConsumerId, Millis, Partition};
use rebalance_lab::playback::Change;
use rebalance_lab::sim::{Activity, ConsumerFrame, Frame, PartitionFrame};

use super::Scene;
pub use super::fate::{Fate, fates};
use crate::Shared;
use crate::words::{Key, Label, Phrase, t};

/// A consumer is behind once a record has waited this long for it.
const BEHIND: Millis = 10_000;
/// Records that have waited less for a reader are in transit, and no pile.
const PILES_UP: Millis = 2000;
/// A pile is full with this many seconds of the mean partition's records.
const FULL_PILE_SECONDS: f64 = 50.0;
/// So that one rare record is not a full pile.
const LEAST_FULL_PILE: f64 = 5.0;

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
    /// Its pod is not ready yet.
    Starting,
    /// It waits for a rebalance to end.
    Paused,
    #[default]
    Fine,
}

/// How a partition's square is drawn, the most telling first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Look {
    Unread,
    HadToMove,
    MovedNeedlessly,
    /// It gets its first owner. Only in before and after.
    New,
    Plain,
}

#[derive(Debug)]
pub struct Census {
    /// In the order of the frame's consumers.
    pub loads: Vec<Load>,
    /// In the order of the frame's partitions.
    pub partitions: Vec<PartitionState>,
    /// How many records make a full pile.
    pub full_pile: f64,
    pub even: usize,
    /// The rebalance on show, once its outcome is known.
    pub change: Option<Shared<Change>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PartitionState {
    pub partition: Partition,
    pub is_wanted: bool,
    pub is_read: bool,
    pub owner: Option<ConsumerId>,
    /// Records that are still to be read.
    pub waiting: u64,
    /// The age of the oldest of them.
    pub wait: Millis,
    /// Whether it has a pile worth showing. With a consumer that keeps up it has none.
    pub is_behind: bool,
    /// How full to draw the pile, from 0 to 1. It is 0 unless the partition is behind.
    pub pile: f64,
    /// In the rebalance on show, once its outcome is known.
    pub fate: Fate,
    /// Whether that rebalance moves it, and its new owner holds it by now.
    pub has_arrived: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Load {
    pub standing: Standing,
    pub held: usize,
    /// Of those, how many it has just got from others.
    pub gained: usize,
    /// Of those, how many had to move.
    pub needed: usize,
    pub lag: u64,
    /// The age of its oldest unprocessed record.
    pub wait: Millis,
    pub duplicates: u64,
    pub skipped: u64,
}

impl Standing {
    pub const TELLING: [Self; 8] = [
        Self::Down,
        Self::Stuck,
        Self::Behind,
        Self::Overloaded,
        Self::Idle,
        Self::Stopped,
        Self::Starting,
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
            "starting",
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
            Self::Starting => (with_tip!("crowd-starting"), "crowd-starting.counted"),
            Self::Paused => (with_tip!("crowd-paused"), "crowd-paused.counted"),
            Self::Fine => return None,
        };
        Some(Legend { label, counted })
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

impl PartitionState {
    fn of(frame: &Frame, partition: &PartitionFrame) -> Self {
        // What is committed but unprocessed was skipped, and waits for nobody.
        let oldest = partition.processed.max(partition.committed.unwrap_or(0));
        let produced = (partition.waiting > 0)
            .then(|| frame.log.produced_at(partition.partition, oldest))
            .flatten();
        let wait = produced.map_or(0, |at| frame.at.saturating_sub(at));
        Self {
            partition: partition.partition,
            is_wanted: partition.is_wanted,
            is_read: partition.is_read,
            owner: partition.owner,
            waiting: partition.waiting,
            wait,
            is_behind: partition.waiting > 0 && (!partition.is_read || wait > PILES_UP),
            pile: 0.0,
            fate: Fate::Stayed,
            has_arrived: false,
        }
    }

    /// Whether the group asks for it and nobody reads it.
    pub fn is_unread(&self) -> bool {
        self.is_wanted && !self.is_read
    }

    pub fn look(&self) -> Look {
        match self.has_arrived {
            _ if self.is_unread() => Look::Unread,
            true => self.fate.into(),
            false => Look::Plain,
        }
    }
}

impl From<Fate> for Look {
    fn from(fate: Fate) -> Self {
        match fate {
            Fate::HadToMove => Self::HadToMove,
            Fate::MovedNeedlessly => Self::MovedNeedlessly,
            Fate::Stayed => Self::Plain,
        }
    }
}

impl Look {
    pub const ALL: [Self; 5] = [
        Self::Unread,
        Self::HadToMove,
        Self::MovedNeedlessly,
        Self::New,
        Self::Plain,
    ];

    /// Its class in pictures.
    pub fn name(self) -> &'static str {
        ["unread", "needed", "needless", "new", "plain"][self as usize]
    }

    pub fn has_moved(self) -> bool {
        matches!(self, Self::HadToMove | Self::MovedNeedlessly)
    }

    pub fn legend(self) -> Legend {
        let (label, counted) = match self {
            Self::Unread => (with_tip!("crowd-unread"), "crowd-unread.counted"),
            Self::HadToMove => (with_tip!("crowd-needed"), "crowd-needed.counted"),
            Self::MovedNeedlessly => (with_tip!("crowd-needless"), "crowd-needless.counted"),
            Self::New => (Label::plain("crowd-new"), "crowd-new.counted"),
            Self::Plain => (Label::plain("crowd-stayed"), "crowd-stayed.counted"),
        };
        Legend { label, counted }
    }
}

/// The words for a standing or a look.
#[derive(Clone, Copy)]
pub struct Legend {
    pub label: Label,
    counted: Key,
}

impl Legend {
    /// What it is called, which is also how it is searched for.
    pub fn word(self) -> &'static str {
        self.label.text()
    }

    pub fn counting(self, count: usize) -> Phrase {
        say!(self.counted, n = count)
    }
}

/// The dead keep their partitions for as long as the coordinator takes them for members.
pub fn is_holder(consumer: &ConsumerFrame) -> bool {
    consumer.activity.is_running() || consumer.member_id.is_some()
}

pub fn even_share(partitions: usize, consumers: usize) -> usize {
    partitions.div_ceil(consumers.max(1))
}

fn full_pile(frame: &Frame, partitions: &[PartitionState]) -> f64 {
    let (mut thousandths, mut wanted, mut largest) = (0, 0, 0);
    for topic in partitions.chunk_by(|a, b| a.partition.topic == b.partition.topic) {
        if topic.iter().any(|state| state.is_wanted) {
            let about = frame.log.topic(topic[0].partition.topic);
            thousandths += about.rate().thousandths();
            wanted += topic.len();
        }
    }
    for state in partitions.iter().filter(|state| state.is_behind) {
        largest = largest.max(state.waiting);
    }
    let mean_inflow = thousandths as f64 / 1000.0 / wanted.max(1) as f64;
    (mean_inflow * FULL_PILE_SECONDS)
        .max(LEAST_FULL_PILE)
        .max(largest as f64)
}

fn place_among(partitions: &[PartitionState], partition: Partition) -> Option<usize> {
    let found = partitions.binary_search_by_key(&partition, |state| state.partition);
    found.ok()
}

impl Census {
    pub(super) fn of(scene: &Scene) -> Self {
        let Scene { side, frame, .. } = scene;
        let episode = side.current(frame.at);
        let known = episode.filter(|it| frame.at >= side.episodes[*it].reveal.start);
        let change = known.map(|it| side.change(it));
        let mut loads = vec![Load::default(); frame.consumers.len()];
        let states = frame.partitions.iter();
        let mut partitions: Vec<_> = states.map(|it| PartitionState::of(frame, it)).collect();
        let full_pile = full_pile(frame, &partitions);
        for state in partitions.iter_mut().filter(|state| state.is_behind) {
            state.pile = state.waiting as f64 / full_pile;
        }
        if let Some(change) = &change {
            let fates = side.memo(change.clone(), || fates(change));
            for (moved, fate) in change.moves.iter().zip(fates.iter()) {
                let Some(place) = place_among(&partitions, moved.partition) else {
                    continue;
                };
                let state = &mut partitions[place];
                state.fate = *fate;
                state.has_arrived = state.owner == Some(moved.to);
                if let Some(place) = scene.place(moved.to).filter(|_| state.look().has_moved()) {
                    let load = &mut loads[place];
                    load.gained += 1;
                    load.needed += usize::from(*fate == Fate::HadToMove);
                }
            }
        }
        let members = frame.consumers.iter().filter(|it| is_holder(it));
        let wanted = partitions.iter().filter(|state| state.is_wanted);
        let even = even_share(wanted.count(), members.count());
        for (load, consumer) in loads.iter_mut().zip(&frame.consumers) {
            load.add_up(frame, &partitions, consumer);
            load.standing = load.standing(consumer, even);
        }
        Self {
            loads,
            partitions,
            full_pile,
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

    pub fn partition(&self, partition: Partition) -> Option<&PartitionState> {
        Some(&self.partitions[place_among(&self.partitions, partition)?])
    }

    /// The partitions that the group asks for, in order.
    pub fn wanted(&self) -> impl Iterator<Item = &PartitionState> + Clone {
        self.partitions.iter().filter(|state| state.is_wanted)
    }

    /// The records in all the piles.
    pub fn piled_up(&self) -> u64 {
        let piles = self.partitions.iter().filter(|state| state.is_behind);
        piles.map(|state| state.waiting).sum()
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
    fn add_up(&mut self, frame: &Frame, states: &[PartitionState], consumer: &ConsumerFrame) {
        if !is_holder(consumer) {
            return;
        }
        for place in (consumer.owned.iter()).filter_map(|owned| place_among(states, *owned)) {
            let partition = &frame.partitions[place];
            self.held += 1;
            self.lag += partition.lag();
            self.duplicates += partition.duplicates;
            self.skipped += partition.skipped;
            self.wait = self.wait.max(states[place].wait);
        }
    }

    fn standing(&self, consumer: &ConsumerFrame, even: usize) -> Standing {
        match consumer.activity {
            Activity::Killed(_) | Activity::Failed(_) => Standing::Down,
            Activity::Stopped(_) => Standing::Stopped,
            Activity::Starting => Standing::Starting,
            Activity::Stalled
            | Activity::RetryingCommit
            | Activity::AwaitingCoordinator
            | Activity::Disconnected
            | Activity::Evicted => Standing::Stuck,
            Activity::Idle => Standing::Idle,
            _ if self.held == 0 => Standing::Paused,
            _ if self.wait >= BEHIND => Standing::Behind,
            _ => Standing::by_share(self.held, even),
        }
    }
}
