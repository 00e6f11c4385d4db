//! Once faults stop, a viable group settles.

use crate::model::time::SECOND;
use crate::model::{BrokerConfig, Client, ConsumerConfig, LATENCY, Millis, SortedSet};
use crate::trace::{Cause, ConsumerFact, CoordinatorFact, Event, Fact};

/// A removal, a join and two cooperative rounds can each wait for every timeout.
const ROUNDS: u64 = 4;
/// Room for the messages of a rebalance.
const MARGIN: Millis = SECOND / 10;

/// What one consumer is taken to have at most.
const MOST_PARTITIONS: u64 = 100;

#[derive(Clone, Debug, Default)]
pub(super) struct Settling {
    is_rebalancing: bool,
    last_fault: Millis,
    /// Some consumer's settings can get it evicted with no fault at all.
    is_unviable: bool,
    has_racks: bool,
    /// Where racks count, this assignor can move a partition in every round, and so for ever.
    has_librdkafkas_sticky: bool,
    /// The longest of any consumer: its timeouts together, and its metadata's age.
    timeouts: Millis,
    metadata_age: Millis,
    has_epochs: bool,
    /// The broker's assignors that its consumers have asked for.
    assignors: SortedSet<String>,
    in_flight_until: Millis,
}

fn is_viable(config: &ConsumerConfig) -> bool {
    let is_silent_in_records = config.profile().heartbeats_between_records();
    let batch = match config.background {
        // After a rebalance begins, it still takes a record from each partition.
        _ if is_silent_in_records => MOST_PARTITIONS * config.processing / 1000,
        0 => config.processing.saturating_mul(config.max_poll_records) / 1000,
        _ => 0,
    };
    let away = batch + config.warm_up + 2 * config.wind_down + MARGIN;
    // A reconciliation has three steps, with a batch before each.
    if config.uses_consumer_protocol() {
        return away + 3 * batch < config.max_poll_interval;
    }
    // A cooperative member processes while it joins, and sends no heartbeats then.
    let silence = config.heartbeat_interval
        + if config.is_cooperative() || is_silent_in_records {
            away
        } else {
            MARGIN
        };
    config.is_manual()
        || (away + config.heartbeat_interval < config.max_poll_interval
            && silence < config.session_timeout)
}

impl Settling {
    pub fn observe(&mut self, event: &Event) {
        use ConsumerFact as C;
        let fault_ends = match &event.fact {
            // Kafka does not settle either, for as long as the vote is split.
            Fact::Coordinator(CoordinatorFact::EpochRaised {
                cause: Cause::AssignorTie,
                ..
            }) if self.assignors.len() > 1 => {
                self.is_rebalancing = true;
                event.at
            }
            Fact::Coordinator(
                CoordinatorFact::RebalanceStarted { .. } | CoordinatorFact::EpochRaised { .. },
            ) => {
                return self.is_rebalancing = true;
            }
            Fact::Coordinator(CoordinatorFact::TargetReached { .. }) => {
                self.in_flight_until = event.at + LATENCY;
                return self.is_rebalancing = false;
            }
            Fact::Coordinator(
                CoordinatorFact::Stable { .. }
                | CoordinatorFact::Empty { .. }
                | CoordinatorFact::Converted { .. }
                | CoordinatorFact::Loaded {
                    is_rebalance_lost: true,
                    ..
                },
            ) => {
                return self.is_rebalancing = false;
            }
            Fact::Message(_) if self.has_epochs => {
                return self.in_flight_until = event.at + LATENCY;
            }
            Fact::Consumer(_, C::Started { config, .. }) => {
                self.has_racks |= config.rack.is_some();
                self.has_librdkafkas_sticky |=
                    config.client == Client::Librdkafka && config.is_cooperative();
                self.is_unviable |=
                    !is_viable(config) || (self.has_racks && self.has_librdkafkas_sticky);
                self.has_epochs |= config.uses_consumer_protocol();
                self.assignors.extend(config.remote_assignor.clone());
                let timeouts = config.session_timeout + config.max_poll_interval;
                self.timeouts = self.timeouts.max(timeouts);
                self.metadata_age = self.metadata_age.max(config.metadata_max_age);
                event.at
            }
            Fact::Consumer(_, C::Stalled { until } | C::Disconnected { until }) => *until,
            Fact::Coordinator(CoordinatorFact::Lost { until }) => *until,
            Fact::Consumer(_, C::CommitRetrying { until, .. }) => *until,
            Fact::Consumer(_, C::Killed | C::Stopping | C::Exited) | Fact::Topic(..) => event.at,
            _ => return,
        };
        self.last_fault = self.last_fault.max(fault_ends);
    }

    pub fn is_rebalancing(&self) -> bool {
        self.is_rebalancing
    }

    /// Under KIP-848 a group looks stable while a grant or a new subscription is on its way.
    pub fn is_in_flight(&self, now: Millis) -> bool {
        now < self.in_flight_until
    }

    /// Whether the group has had all the time that it could need.
    pub fn is_overdue(&self, now: Millis, broker: &BrokerConfig) -> bool {
        let it = &broker.consumer;
        let mut brokers_waits = broker.initial_rebalance_delay;
        if self.has_epochs {
            brokers_waits = brokers_waits
                .max(it.session_timeout + 3 * it.heartbeat_interval + it.assignment_interval);
        }
        let round = self.timeouts + brokers_waits + SECOND;
        !self.is_unviable && now > self.last_fault + self.metadata_age + ROUNDS * round
    }
}
