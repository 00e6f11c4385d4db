//! What a person should know about an imported group.

use super::{Draft, Refusal};
use crate::import::manifests::Found;
use crate::import::{Client, Config, Ignored, Place};
use crate::model::{BrokerConfig, Micros, Millis, Strategy};

/// Where the scenario had to depart from what was read, or go beyond it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Note {
    Empty,
    /// No output shows the group's members.
    Invented,
    Rebalancing,
    /// This many members are still classic, and are taken to have moved to KIP-848.
    Migrating(usize),
    /// The output leaves out members that have no partition.
    IdleUnseen,
    /// This many members were counted but not listed, and are taken to be idle.
    Unlisted(usize),
    /// The output has no assignment, so the assignor made one.
    Dealt,
    /// This many partitions had no owner, and were given one.
    Unowned(usize),
    /// Topics with offsets but no owner, which are left out.
    Abandoned(Vec<String>),
    /// No output names the group's topics.
    UnnamedTopics,
    /// The group is taken to read every topic that was described.
    EveryTopic,
    /// Topics that were described, but that the group does not read.
    UnreadTopics(Vec<String>),
    /// Spring's `ack-mode`, which is simulated as a commit after each batch.
    AckMode(&'static str),
    /// The assignment fits only if members subscribe to different topics.
    OwnSubscriptions,
    /// The assignor is not one of Kafka's.
    CustomAssignor,
    /// The settings name a group that no output describes.
    BorrowedSettings,
    /// The text has this many other consumers' settings, which are left out.
    OtherConsumers(usize),
    /// Settings whose values the text does not give plainly.
    Unresolved(Vec<&'static str>),
    /// Settings of the classic protocol, in a group that does not use it.
    SetAside(Vec<&'static str>),
    /// The settings have an instance id, but the members that were seen have none.
    UnusedInstanceId,
    /// The engine does not know the client.
    SimulatedAsJava,
    /// The simulated client refuses or lacks this assumption's value, so the Java client stands in.
    BeyondClient(&'static str),
    /// The scenario has no room for the assignment, so the group forms anew.
    AssignmentTooLarge,
    /// Nothing names the group, so its name is made up.
    Unnamed,
    /// The settings choose one protocol, and the members that were seen use the other.
    OtherProtocol,
    /// One consumer's settings name two groups, and one name replaces the other.
    TwoNames,
    /// An autoscaler was given without its workload.
    OnlyScaler,
    /// This many workloads could be the group's, so none is used.
    SeveralWorkloads(usize),
    /// Every workload belongs to another group.
    OthersWorkloads,
    /// A manifest's values are yet to be filled in, so it is not used.
    Template,
    /// Settings of Kubernetes or KEDA that have no effect here.
    NotSimulated(Vec<&'static str>),
    /// The manifest has this many replicas, and the members suggest another number.
    OtherReplicas(u32),
    /// The pods have this many consumers, which is not the number of members.
    OtherSize(u32),
    /// The instance id does not come and go with the pod's name.
    IdNotOfPod,
    /// The instance ids are taken to be the names of a Deployment's pods.
    IdsOfPods,
    /// Pods cannot start from today's assignment.
    PodsFormAnew,
    /// The members differ in their topics or in being static, and those in pods cannot.
    PodsAlike,
    /// Static ids would do harm under a Deployment, so they are not compared.
    NoStaticIds,
}

impl Note {
    /// Why the manifests do not say how the group is deployed, if there are some.
    pub(in crate::import) fn of_manifests(config: &Config) -> Option<Self> {
        match &config.manifest {
            Found::Nothing | Found::One(_) => None,
            Found::OnlyScaler(_) => Some(Self::OnlyScaler),
            Found::Several(count) => Some(Self::SeveralWorkloads(*count)),
            Found::OfOtherGroups => Some(Self::OthersWorkloads),
            Found::Template => Some(Self::Template),
        }
    }

    /// Whether a what-if is not quite what the text would lead one to expect.
    #[doc(hidden)]
    pub fn qualifies_a_what_if(&self) -> bool {
        matches!(
            self,
            Self::OnlyScaler
                | Self::SeveralWorkloads(_)
                | Self::OthersWorkloads
                | Self::Template
                | Self::NotSimulated(_)
                | Self::IdNotOfPod
                | Self::IdsOfPods
                | Self::NoStaticIds
                | Self::BeyondClient(_)
        )
    }
}

/// Something about the group that may want fixing.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Flag {
    /// The client refuses to start with these settings of the other protocol.
    WillNotStart(Vec<&'static str>),
    Refused(Refusal),
    /// librdkafka refuses to start with a name that it does not know.
    UnknownSetting(Ignored),
    /// Every process that has these settings has the same `group.instance.id`.
    SharedInstanceId,
    /// A broker with default limits refuses this session timeout.
    SessionRefused(Millis),
    /// This many records wait, and there is no member.
    NobodyReads(u64),
    /// `is_spare`: there are too few partitions, as opposed to an assignor that passes them over.
    Idle {
        consumers: Vec<String>,
        is_spare: bool,
    },
    /// The busiest and the least busy consumer, with their numbers of partitions.
    Skew {
        most: (String, usize),
        least: (String, usize),
    },
    /// One partition has most of the lag.
    HotPartition {
        name: String,
        lag: u64,
        total: u64,
    },
    /// A full batch takes `batch`. Each record may take `allowed`.
    SlowBatch {
        batch: Millis,
        interval: Millis,
        allowed: Micros,
    },
    /// Records come faster than this consumer processes them.
    Overloaded {
        consumer: String,
    },
    /// CooperativeSticky is preferred, but an eager assignor in the list keeps rebalances eager.
    StillEager,
    /// The stated assignor would not have given this assignment.
    NotItsAssignment(Strategy),
    /// None of Kafka's assignors would have.
    NobodysAssignment,
    Ineffective(Ignored),
    /// librdkafka has no use for `max.poll.records` in a consumer group.
    NoBatches,
    /// Boot has `max-poll-interval` only from 3.5.
    NeedsNewBoot,
    /// This time has a unit, where Kafka expects milliseconds.
    Unit(&'static str),
    /// In a properties file, the comment or the quotes on this line are part of the value.
    CommentOrQuotes(&'static str, Place),
    /// The `group.instance.id` on this line is different at each start.
    ChangingInstanceId(Place),
}

/// Less lag than this is no news, wherever it is.
const NOTABLE_LAG: u64 = 1000;

impl Draft {
    pub(super) fn find_flags(&self) -> Vec<Flag> {
        let config = &self.config;
        let is_still_eager = config.strategies[0] == Strategy::CooperativeSticky
            && !config.is_cooperative()
            && self.client != Client::Librdkafka;
        let slow_batch = config
            .full_batch_outlasts_poll_interval()
            .then(|| Flag::SlowBatch {
                batch: config.processing.saturating_mul(config.max_poll_records) / 1000,
                interval: config.max_poll_interval,
                allowed: self.time_allowed(),
            });
        let (lag, broker) = (
            self.topics.iter().map(|it| it.backlog).sum(),
            BrokerConfig::default(),
        );
        let is_allowed = (broker.min_session_timeout..=broker.max_session_timeout)
            .contains(&config.session_timeout);
        let flags = [
            (!is_allowed).then_some(Flag::SessionRefused(config.session_timeout)),
            (self.members.is_empty() && lag > 0).then_some(Flag::NobodyReads(lag)),
            slow_batch.filter(|_| self.has_poll_interval()),
            self.idle(),
            self.skew(),
            self.hot_partition()
                .filter(|_| !self.members.is_empty() && !self.notes.contains(&Note::Dealt)),
            self.overload(),
            is_still_eager.then_some(Flag::StillEager),
        ];
        flags.into_iter().flatten().collect()
    }

    /// The mean time for a record at which a full batch outlasts the poll interval.
    pub fn time_allowed(&self) -> Micros {
        self.config.max_poll_interval * 1000 / self.config.max_poll_records
    }

    fn idle(&self) -> Option<Flag> {
        let idle = self.members.iter().filter(|it| it.owns.is_empty());
        let consumers: Vec<String> = idle.map(|it| it.name.clone()).collect();
        let is_spare = self.members.iter().all(|it| it.owns.len() <= 1);
        // In the middle of a rebalance, a newcomer has nothing yet.
        let is_news =
            !consumers.is_empty() && (is_spare || !self.notes.contains(&Note::Rebalancing));
        is_news.then_some(Flag::Idle {
            consumers,
            is_spare,
        })
    }

    fn skew(&self) -> Option<Flag> {
        let loads = || {
            self.members
                .iter()
                .map(|it| (&it.name, it.owns.len()))
                .filter(|it| it.1 > 0)
        };
        let (most, least) = (
            loads().rev().max_by_key(|it| it.1)?,
            loads().min_by_key(|it| it.1)?,
        );
        (most.1 >= least.1 + 2).then(|| Flag::Skew {
            most: (most.0.clone(), most.1),
            least: (least.0.clone(), least.1),
        })
    }

    fn hot_partition(&self) -> Option<Flag> {
        let lags = || {
            self.topics.iter().flat_map(|topic| {
                (0..)
                    .zip(&topic.backlogs)
                    .map(move |(number, lag)| (topic, number, *lag))
            })
        };
        let (topic, number, lag): (_, u32, _) = lags().max_by_key(|it| it.2)?;
        let total: u64 = lags().map(|it| it.2).sum();
        (lag >= NOTABLE_LAG && lag * 4 > total * 3 && self.partitions() > 2).then(|| {
            Flag::HotPartition {
                name: format!("{}-{number}", topic.name),
                lag,
                total,
            }
        })
    }

    fn overload(&self) -> Option<Flag> {
        let busiest = self.members.iter().rev().max_by_key(|it| it.owns.len())?;
        let per_thread = match self.config.profile().reads_partitions_in_parallel {
            true => 1,
            false => busiest.owns.len(),
        };
        let work = u128::from(self.rate.thousandths())
            * per_thread as u128
            * u128::from(self.config.processing);
        // Thousandths of records a second, times microseconds, against one second of time.
        (work >= u128::from(self.partitions()) * 1_000_000_000).then(|| Flag::Overloaded {
            consumer: busiest.name.clone(),
        })
    }
}
