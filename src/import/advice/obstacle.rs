//! What a client cannot do, and so is never advised to.

use super::snippet::{self, Setting};
use super::{Application, Measure};
use crate::import::Client;
use crate::model::{CommitMode, ConsumerConfig, Strategy};
use crate::scenario::{Pods, Workload};

/// Why an application cannot have a configuration.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Obstacle {
    NoStaticIds,
    NoConsumerProtocol,
    NoAssignor(Strategy),
    /// librdkafka does not start with an eager and a cooperative assignor in one list.
    MixedAssignors,
    /// Nor with a session timeout above its poll interval.
    SessionAbovePollInterval,
    /// The client has no such setting, or does not take this value.
    Setting(&'static str),
    /// A Deployment's pods have new names after each rollout, and so would have new instance ids.
    NamesChange,
    /// The real client has this assignor, and the simulated one does not.
    NotSimulated(Strategy),
}

/// The reason, if there is one, why these pods should not go from one configuration to another.
#[doc(hidden)]
pub fn obstacle_in_pods(
    from: &ConsumerConfig,
    to: &ConsumerConfig,
    pods: &Pods,
) -> Option<Obstacle> {
    let becomes_static = is_static(to) && !is_static(from);
    (becomes_static && pods.kind == Workload::Deployment).then_some(Obstacle::NamesChange)
}

/// The first reason, if there is one, why the application cannot go from one configuration to another.
pub fn obstacle(
    from: &ConsumerConfig,
    to: &ConsumerConfig,
    application: Application,
) -> Option<Obstacle> {
    let (client, syntax) = (application.client(), application.syntax);
    let is_classic = !to.strategies[0].is_server_side();
    if !is_classic && matches!(client, Client::KafkaJs | Client::Sarama) {
        return Some(Obstacle::NoConsumerProtocol);
    }
    if is_static(to) && client == Client::KafkaJs {
        return Some(Obstacle::NoStaticIds);
    }
    if is_classic && to.strategies != from.strategies {
        let is_missing = |strategy: &&Strategy| {
            let is_unwritten = strategy.is_custom() && !from.strategies.contains(strategy);
            is_unwritten || snippet::assignor(syntax, **strategy).is_none()
        };
        if let Some(missing) = to.strategies.iter().find(is_missing) {
            return Some(Obstacle::NoAssignor(*missing));
        }
        let has_cooperative = to.strategies.iter().any(|one| one.is_cooperative());
        if client == Client::Librdkafka && has_cooperative && !to.is_cooperative() {
            return Some(Obstacle::MixedAssignors);
        }
    }
    if client == Client::Librdkafka && is_classic && to.session_timeout > to.max_poll_interval {
        return Some(Obstacle::SessionAbovePollInterval);
    }
    let is_unknown = |setting: &Setting| snippet::spell(syntax, setting).is_none();
    let unknown = snippet::changed(from, to).into_iter().find(is_unknown);
    unknown.map(|(key, _)| Obstacle::Setting(key))
}

pub(super) fn is_static(config: &ConsumerConfig) -> bool {
    config.is_static || config.instance_id.is_some()
}

/// Whether the real client would give another figure than the one that `config` simulates.
pub fn is_known_to_differ(client: Client, config: &ConsumerConfig, measure: Measure) -> bool {
    match (client, Client::from(config.client)) {
        (real, simulated) if real == simulated => false,
        // Spring keeps a commit that was refused for a rebalance, and makes it again on revoking.
        (Client::Spring, Client::Java) | (Client::Java, Client::Spring) => match measure {
            Measure::Errors => true,
            Measure::Duplicates => config.commit != CommitMode::Auto && !config.commit_on_revoke,
            _ => false,
        },
        // Each stores and commits offsets at moments of its own.
        _ => matches!(
            measure,
            Measure::Duplicates | Measure::Skipped | Measure::Errors
        ),
    }
}
