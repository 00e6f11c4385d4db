//! Which sentence of `static/text/en/import.ftl` says each note, flag and origin, and with what.
//! The page and the command both word them from there.

use super::{Basis, Client, Flag, Guess, Ignored, Mistake, Note, Origin, Place, Refusal};
use crate::model::{Micros, Millis};

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sentence {
    pub key: &'static str,
    pub values: Vec<(&'static str, Filling)>,
}

/// What stands in one of a sentence's gaps.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Filling {
    Text(String),
    /// A setting's name.
    Code(String),
    /// Settings or topics.
    Names(Vec<String>),
    Consumers(Vec<String>),
    /// Of things that are few enough to spell out.
    Count(usize),
    Number(u64),
    Time(Millis),
    FineTime(Micros),
    Place(Place),
    Sentence(Sentence),
}

macro_rules! sentence {
    ($key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        Sentence { key: $key, values: vec![$((stringify!($name), $value)),*] }
    };
}

use Filling::{Code, Consumers, Count, FineTime, Number, Time};

fn text(text: &str) -> Filling {
    Filling::Text(text.to_owned())
}

fn names(names: &[impl ToString]) -> Filling {
    Filling::Names(names.iter().map(ToString::to_string).collect())
}

fn consumer(name: &str) -> Filling {
    Consumers(vec![name.to_owned()])
}

impl Client {
    /// Its name, as it stands in a list.
    pub fn title(self) -> Sentence {
        sentence!(match self {
            Self::Java => "import.client.java",
            Self::Spring => "import.client.spring",
            Self::Librdkafka => "import.client.librdkafka",
            Self::KafkaJs => "import.client.kafkajs",
            Self::Sarama => "import.client.sarama",
            Self::Other => "import.client.other",
        })
    }
}

impl Basis {
    /// `client` is the one whose defaults are taken.
    pub fn sentence(self, client: Client) -> Sentence {
        let why = self.reason.map(|it| Filling::Sentence(it.sentence()));
        match (self.origin, self.place.map(Filling::Place), why) {
            (_, Some(place), Some(why)) => {
                sentence!("import.origin.guessed-at", place = place, why = why)
            }
            (_, None, Some(why)) => sentence!("import.origin.guessed", why = why),
            (Origin::Read, Some(place), _) => sentence!("import.origin.read-at", place = place),
            (Origin::Read, ..) => sentence!("import.origin.read"),
            (Origin::Default, ..) => sentence!(
                "import.origin.default",
                client = Filling::Sentence(client.title())
            ),
            (Origin::Edited, ..) => sentence!("import.origin.edited"),
            _ => sentence!("import.origin.assumed"),
        }
    }
}

impl Guess {
    fn key(self) -> &'static str {
        match self {
            Self::Scanned => "import.guess.scanned",
            Self::OwnName => "import.guess.own-name",
            Self::PlaceholderDefault => "import.guess.placeholder-default",
            Self::RebalanceTimeout => "import.guess.rebalance-timeout",
            Self::Assignment => "import.guess.assignment",
            Self::Balanced => "import.guess.balanced",
            Self::Hosts => "import.guess.hosts",
            Self::SplitTopics => "import.guess.split-topics",
            Self::MemberIds => "import.guess.member-ids",
            Self::InstanceIdSetting => "import.guess.instance-id-setting",
            Self::AutoCommitOff => "import.guess.auto-commit-off",
            Self::Concurrency => "import.guess.concurrency",
            Self::Replicas => "import.guess.replicas",
            Self::ClientIds => "import.guess.client-ids",
            Self::Library => "import.guess.library",
            Self::Setting => "import.guess.setting",
            Self::Map => "import.guess.map",
        }
    }

    pub fn sentence(self) -> Sentence {
        sentence!(self.key())
    }

    /// For programs.
    pub fn name(self) -> &'static str {
        self.key().rsplit('.').next().unwrap_or_default()
    }
}

impl Note {
    pub fn sentence(&self) -> Sentence {
        match self {
            Self::Empty => sentence!("import.note.empty"),
            Self::Invented => sentence!("import.note.invented"),
            Self::Rebalancing => sentence!("import.note.rebalancing"),
            Self::Migrating(count) => sentence!("import.note.migrating", n = Count(*count)),
            Self::IdleUnseen => sentence!("import.note.idle-unseen"),
            Self::Unlisted(count) => sentence!("import.note.unlisted", n = Count(*count)),
            Self::Dealt => sentence!("import.note.dealt"),
            Self::Unowned(count) => sentence!("import.note.unowned", n = Count(*count)),
            Self::Abandoned(topics) => sentence!("import.note.abandoned", names = names(topics)),
            Self::UnnamedTopics => sentence!("import.note.unnamed-topics"),
            Self::EveryTopic => sentence!("import.note.every-topic"),
            Self::UnreadTopics(topics) => {
                sentence!("import.note.unread-topics", names = names(topics))
            }
            Self::AckMode(mode) => sentence!("import.note.ack-mode", mode = text(mode)),
            Self::OwnSubscriptions => sentence!("import.note.own-subscriptions"),
            Self::CustomAssignor => sentence!("import.note.custom-assignor"),
            Self::BorrowedSettings => sentence!("import.note.borrowed"),
            Self::OtherConsumers(count) => sentence!("import.note.others", n = Count(*count)),
            Self::Unresolved(keys) => sentence!("import.note.unresolved", names = names(keys)),
            Self::SetAside(keys) => sentence!("import.note.set-aside", names = names(keys)),
            Self::UnusedInstanceId => sentence!("import.note.unused-instance-id"),
            Self::SimulatedAsJava => sentence!("import.note.as-java"),
            Self::AssignmentTooLarge => sentence!("import.note.too-large"),
        }
    }
}

impl Flag {
    /// A few words, which [`sentence`](Self::sentence) explains.
    pub fn title(&self) -> Sentence {
        sentence!(match self {
            Self::WillNotStart(_) | Self::Refused(_) | Self::UnknownSetting(_) => {
                "import.flag.start"
            }
            Self::SessionRefused(_) => "import.flag.join",
            Self::SharedInstanceId => "import.flag.fencing",
            Self::NobodyReads(_) => "import.flag.nobody",
            Self::Idle { .. } => "import.flag.idle",
            Self::Skew { .. } => "import.flag.skew",
            Self::HotPartition { .. } => "import.flag.lag-skew",
            Self::SlowBatch { .. } => "import.flag.batch",
            Self::Overloaded { .. } => "import.flag.load",
            Self::StillEager => "import.flag.eager",
            Self::NotItsAssignment(_) | Self::NobodysAssignment => "import.flag.assignor",
            Self::Ineffective(_) | Self::NoBatches => "import.flag.ignored",
            Self::NeedsNewBoot => "import.flag.maybe-ignored",
            Self::Unit(_) => "import.flag.has-unit",
        })
    }

    pub fn sentence(&self) -> Sentence {
        match self {
            Self::WillNotStart(keys) => {
                sentence!("import.flag.other-protocol", names = names(keys))
            }
            Self::Refused(refusal) => refusal.sentence(),
            Self::UnknownSetting(it) => it.sentence("import.flag.unknown-setting"),
            Self::Ineffective(it) => it.sentence(match it.mistake {
                Mistake::Spelling => "import.flag.misspelt",
                Mistake::Place => "import.flag.misplaced",
                Mistake::List => "import.flag.list",
            }),
            Self::NoBatches => sentence!("import.flag.no-batches"),
            Self::NeedsNewBoot => sentence!("import.flag.new-boot"),
            Self::Unit(key) => sentence!("import.flag.unit", name = Code(key.to_string())),
            Self::SharedInstanceId => sentence!("import.flag.shared-id"),
            Self::SessionRefused(time) => sentence!("import.flag.session", time = Time(*time)),
            Self::NobodyReads(lag) => sentence!("import.flag.waiting", n = Number(*lag)),
            Self::Idle {
                consumers,
                is_spare,
            } => sentence!(
                if *is_spare {
                    "import.flag.spare"
                } else {
                    "import.flag.passed-over"
                },
                who = Consumers(consumers.clone())
            ),
            Self::Skew { most, least } => sentence!(
                "import.flag.loads",
                most = consumer(&most.0),
                n = Count(most.1),
                least = consumer(&least.0),
                few = Count(least.1)
            ),
            Self::HotPartition { name, lag, total } => sentence!(
                "import.flag.hot",
                name = text(name),
                lag = Number(*lag),
                total = Number(*total)
            ),
            Self::SlowBatch {
                batch,
                interval,
                allowed,
            } => sentence!(
                "import.flag.outlasts",
                batch = Time(*batch),
                interval = Time(*interval),
                allowed = FineTime(*allowed)
            ),
            Self::Overloaded { consumer: name } => {
                sentence!("import.flag.overloaded", who = consumer(name))
            }
            Self::StillEager => sentence!("import.flag.still-eager"),
            Self::NotItsAssignment(stated) => {
                sentence!("import.flag.not-its", strategy = text(stated.title()))
            }
            Self::NobodysAssignment => sentence!("import.flag.nobodys"),
        }
    }
}

impl Ignored {
    fn sentence(&self, key: &'static str) -> Sentence {
        sentence!(
            key,
            name = Code(self.name.clone()),
            place = Filling::Place(self.place),
            right = Code(self.right.clone())
        )
    }
}

impl Refusal {
    fn sentence(&self) -> Sentence {
        match self {
            Self::ShortPollInterval { interval, session } => sentence!(
                "import.refusal.poll-interval",
                interval = Time(*interval),
                session = Time(*session)
            ),
            Self::MixedAssignors => sentence!("import.refusal.mixed"),
            Self::UnknownAssignor => sentence!("import.refusal.assignor"),
            Self::UnknownReset => sentence!("import.refusal.reset"),
            Self::JavaSettings(keys) => sentence!("import.refusal.javas", names = names(keys)),
            Self::OutOfRange { key, most } => {
                sentence!(
                    "import.refusal.range",
                    name = Code(key.to_string()),
                    most = Time(*most)
                )
            }
            Self::NoClass => sentence!("import.refusal.class"),
            Self::LibrdkafkasReset => sentence!("import.refusal.java-reset"),
        }
    }
}
