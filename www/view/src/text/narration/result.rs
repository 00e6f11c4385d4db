//! What a finished rebalance came to, and the words for that.

use rebalance_lab::model::{ConsumerId, Partition, Strategy};

use crate::runs::Side;
use crate::words::format::words;
use crate::words::{Key, Phrase};

type Consumers = Vec<ConsumerId>;

#[derive(Clone, Debug, PartialEq)]
pub enum Outcome {
    NoTopics,
    FormedWithoutPartitions,
    /// Not all of them are reading yet, or still.
    FirstGiven {
        who: Consumers,
        total: usize,
    },
    First {
        who: Consumers,
        total: usize,
    },
    FirstEven {
        who: Consumers,
        each: usize,
    },
    /// Without a strategy, the scenario gave the assignment.
    FirstLeavesIdle {
        who: Consumers,
        total: usize,
        idle: Consumers,
        strategy: Option<Strategy>,
    },
    FirstHasSpare {
        who: Consumers,
        idle: Consumers,
    },
    Invitation(ConsumerId),
    Gone(Consumers),
    Joined(Consumers),
    BackAsNew(Consumers),
    MovedMore {
        strategy: Strategy,
        moved: usize,
        fewest: usize,
    },
    Moved(usize),
    MovedToBalance(usize),
    MovedAmongStayers(Vec<Partition>),
    OnlyOrphans {
        gone: Consumers,
        heirs: Consumers,
        partitions: Vec<Partition>,
    },
    OnlyToNewcomers {
        who: Consumers,
        partitions: Vec<Partition>,
    },
    OnlyNew(Vec<Partition>),
    OnlyDropped(Vec<Partition>),
    /// Taken from their owners, and given to nobody yet.
    Withheld(Vec<Partition>),
    HeldNothing(Consumers),
    NoneToSpare(Consumers),
    Idle(Consumers),
    Same(Consumers),
    NothingMoved,
    /// Told in place of all the others, until the last of them is done.
    Repeats {
        who: Consumers,
        partitions: Vec<Partition>,
        records: u64,
    },
    Lost(u64),
    AllPaused,
    Paused(Consumers),
    StillEager(Consumers),
    NobodyPaused,
    RestWasRead,
}

impl Outcome {
    pub(super) fn is_aside(&self) -> bool {
        matches!(
            self,
            Self::Invitation(_)
                | Self::AllPaused
                | Self::Paused(_)
                | Self::StillEager(_)
                | Self::NobodyPaused
                | Self::RestWasRead
        )
    }

    pub(super) fn worded(&self, side: &Side) -> Phrase {
        let about = |key: Key, who: &[ConsumerId]| say!(key, who = side.names(who));
        let of = |key: Key, partitions: &[Partition]| {
            say!(key, partitions = side.partitions(partitions))
        };
        match self {
            Self::NoTopics => say!("verdict-no-topics"),
            Self::FormedWithoutPartitions => say!("verdict-first-nothing"),
            Self::FirstGiven { who, total } => {
                say!("verdict-first-given", who = side.names(who), n = *total)
            }
            Self::First { who, total } => {
                say!("verdict-first", who = side.names(who), n = *total)
            }
            Self::FirstEven { who, each } => say!(
                "verdict-first-even",
                who = side.names(who),
                n = each * who.len(),
                each = *each
            ),
            Self::FirstLeavesIdle {
                who,
                total,
                idle,
                strategy,
            } => say!(
                match strategy {
                    Some(_) => "verdict-first-idle",
                    None => "verdict-first-idle-given",
                },
                who = side.names(who),
                n = *total,
                idle = side.names(idle),
                strategy = strategy.map_or("", Strategy::title)
            ),
            Self::FirstHasSpare { who, idle } => say!(
                "verdict-first-spare",
                who = side.names(who),
                idle = side.names(idle)
            ),
            Self::Invitation(victim) => about("verdict-invite", &[*victim]),
            Self::Gone(who) => about("verdict-gone", who),
            Self::Joined(who) => about("verdict-joined", who),
            Self::BackAsNew(who) => about("verdict-back-as-new", who),
            Self::MovedMore {
                strategy,
                moved,
                fewest,
            } => waste(*strategy, *moved, *fewest),
            Self::Moved(count) => say!("verdict-moved", n = *count),
            Self::MovedToBalance(count) => say!("verdict-balanced", n = *count),
            Self::MovedAmongStayers(partitions) => of("verdict-bystanders", partitions),
            Self::OnlyOrphans {
                gone,
                heirs,
                partitions,
            } => say!(
                "verdict-only-orphans",
                who = side.names(gone),
                heirs = side.names(heirs),
                partitions = side.partitions(partitions)
            ),
            Self::OnlyToNewcomers { who, partitions } => say!(
                "verdict-only-welcomes",
                who = side.names(who),
                partitions = side.partitions(partitions)
            ),
            Self::OnlyNew(partitions) => of("verdict-only-new", partitions),
            Self::OnlyDropped(partitions) => of("verdict-only-dropped", partitions),
            Self::Withheld(partitions) => of("verdict-withheld", partitions),
            Self::HeldNothing(who) => about("verdict-held-nothing", who),
            Self::NoneToSpare(who) => about("verdict-newcomer-idle", who),
            Self::Idle(who) => about("verdict-idle", who),
            Self::Same(who) => about("verdict-same", who),
            Self::NothingMoved => say!("verdict-nothing-moved"),
            Self::Repeats {
                who,
                partitions,
                records,
            } => say!(
                "verdict-repeats",
                who = side.names(who),
                partitions = side.partitions(partitions),
                n = *records
            ),
            Self::Lost(records) => say!("verdict-lost", n = *records),
            Self::AllPaused => say!("verdict-all-paused"),
            Self::Paused(who) => about("verdict-one-paused", who),
            Self::StillEager(who) => about("verdict-still-eager", who),
            Self::NobodyPaused => say!("verdict-nobody-paused"),
            Self::RestWasRead => say!("verdict-rest-read-on"),
        }
    }
}

fn waste(strategy: Strategy, moved: usize, fewest: usize) -> Phrase {
    // Two numbers in one sentence are written alike.
    let number = |count: usize| {
        if moved > 12 {
            crate::words::phrase(count)
        } else {
            words(count)
        }
    };
    let key = match fewest {
        0 => "verdict-moved-needlessly",
        _ => "verdict-moved-more",
    };
    say!(
        key,
        strategy = strategy.title(),
        n = number(moved),
        fewest = number(fewest)
    )
}
