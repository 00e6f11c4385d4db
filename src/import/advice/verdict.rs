//! What an alternative comes to against the settings as they are, and why.

use std::mem::discriminant;

use super::Difference;
use crate::model::{ConsumerConfig, GroupId, Millis};
use crate::playback::{Measure, Run, Standing, Trouble};
use crate::trace::{Cause, CoordinatorFact, Fact, Removal};

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verdict {
    pub outcome: Outcome,
    /// Whether fewer partitions are moved, revoked or warmed up. `None` if as many are, or if
    /// those counts go different ways.
    pub disturbs_less: Option<bool>,
    pub differences: Vec<Difference>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The alternative has this trouble, so nothing else can recommend it.
    Troubled(Trouble),
    /// It has this trouble, and so do the settings as they are.
    NoCure(Trouble),
    /// The settings as they are have this trouble, and the alternative has none.
    Cures(Trouble),
    WaitsLess,
    WaitsAlike,
    /// With the reason, if it is sure.
    WaitsLonger(Option<Delay>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delay {
    /// A silent member is noticed only when this longer session ends.
    Session {
        current: Millis,
        alternative: Millis,
    },
    /// A static member's partitions are kept for it while it is down.
    KeptForOwner,
    /// Each handover waits for a heartbeat.
    Heartbeats,
}

impl Verdict {
    pub fn of(current: &Run, alternative: &Run, group: GroupId) -> Self {
        let mut sides = [current, alternative].map(|run| Standing::of(run, group));
        Standing::judge(&mut sides);
        let differences = Difference::between(&sides[0], &sides[1]);
        let find = |measure| differences.iter().find(|it| it.measure == measure);
        // Behind a backlog every side has the same longest wait, and the gap tells them apart.
        let wait = find(Measure::LongestWait).or(find(Measure::LongestGap));
        let outcome = match (sides[0].troubles.first(), sides[1].troubles.first(), wait) {
            (Some(own), Some(trouble), _) if discriminant(own) == discriminant(trouble) => {
                Outcome::NoCure(*trouble)
            }
            (_, Some(trouble), _) => Outcome::Troubled(*trouble),
            (Some(trouble), ..) => Outcome::Cures(*trouble),
            (.., None) => Outcome::WaitsAlike,
            (.., Some(wait)) if wait.is_gain() => Outcome::WaitsLess,
            (.., Some(wait)) => Outcome::WaitsLonger(delay(current, alternative, group, wait)),
        };
        let disturbances = [Measure::Moves, Measure::Revoked, Measure::CacheRebuilds];
        let mut gains = disturbances
            .into_iter()
            .filter_map(find)
            .map(Difference::is_gain);
        let first = gains.next();
        Self {
            outcome,
            disturbs_less: first.filter(|first| gains.all(|it| it == *first)),
            differences,
        }
    }
}

fn delay(current: &Run, alternative: &Run, group: GroupId, wait: &Difference) -> Option<Delay> {
    let [from, to] = [current, alternative].map(|run| Timers::of(run, group));
    let has_expiry = alternative
        .history(group)
        .rebalances
        .iter()
        .any(|it| it.cause == Cause::MemberRemoved(Removal::SessionExpired));
    let has_return = alternative.events().iter().any(|it| {
        it.group == Some(group)
            && matches!(
                it.fact,
                Fact::Coordinator(CoordinatorFact::MemberReplaced { .. })
            )
    });
    let hands_over = |it: &Timers| it.config.is_cooperative() || it.config.uses_consumer_protocol();
    if has_expiry && to.session > from.session {
        Some(Delay::Session {
            current: from.session,
            alternative: to.session,
        })
    } else if has_return && to.config.is_static && !from.config.is_static {
        Some(Delay::KeptForOwner)
    } else {
        let is_within_heartbeats = wait.alternative - wait.current <= 2 * to.heartbeat;
        let is_new = !hands_over(&from) || to.heartbeat > from.heartbeat;
        (hands_over(&to) && is_new && is_within_heartbeats).then_some(Delay::Heartbeats)
    }
}

/// Under KIP-848 these are the broker's, whatever the consumer asks for.
struct Timers {
    config: ConsumerConfig,
    session: Millis,
    heartbeat: Millis,
}

impl Timers {
    fn of(run: &Run, group: GroupId) -> Self {
        let settings = &run.scenario().groups[group.index()].settings;
        let (config, broker) = (
            settings.apply(ConsumerConfig::default()),
            run.outcome().broker(),
        );
        let (session, heartbeat) = match config.uses_consumer_protocol() {
            true => (
                broker.consumer.session_timeout,
                broker.consumer.heartbeat_interval,
            ),
            false => (config.session_timeout, config.heartbeat_interval),
        };
        Self {
            config,
            session,
            heartbeat,
        }
    }
}
