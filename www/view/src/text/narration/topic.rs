//! What happens to a topic, and when the group will learn of it.

use rebalance_lab::model::time::SECOND;
use rebalance_lab::model::{ConsumerId, Millis, Rate, Subscription, TopicId};
use rebalance_lab::sim::ConsumerFrame;
use rebalance_lab::trace::TopicFact;

use super::Statement;
use super::member::is_live_member;
use crate::runs::{Scene, Side};
use crate::text::epochs;
use crate::words::Phrase;
use crate::words::format::duration;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TopicNews {
    Rate(TopicId, Rate),
    Grown(TopicId, u32),
    Created(TopicId),
    Deleted(TopicId),
    NotSubscribed(TopicId),
    SeenSoon { by: ConsumerId },
    SeenOnRefresh { by: ConsumerId, every: Millis },
    MatchedOnRefresh { by: ConsumerId, every: Millis },
    SeenOnHeartbeat,
    MatchedByBroker,
}

pub(super) fn of(scene: &Scene, at: Millis, topic: TopicId, fact: &TopicFact) -> Vec<Statement> {
    let news = match *fact {
        TopicFact::RateSet(rate) => return vec![Statement::Topic(TopicNews::Rate(topic, rate))],
        TopicFact::PartitionsAdded { count, .. } => TopicNews::Grown(topic, count),
        TopicFact::Created { .. } => TopicNews::Created(topic),
        _ => TopicNews::Deleted(topic),
    };
    let all = [news].into_iter().chain(wait(scene, at, topic, news));
    all.map(Statement::Topic).collect()
}

fn wait(scene: &Scene, at: Millis, topic: TopicId, news: TopicNews) -> Option<TopicNews> {
    let (frame, is_new) = (&scene.frame, matches!(news, TopicNews::Created(_)));
    let name = &*frame.log.topic(topic).name;
    let subscribes = |consumer: &ConsumerFrame| consumer.config.subscription.covers(name);
    if !frame.consumers.iter().any(subscribes) {
        return (!frame.consumers.is_empty()).then_some(TopicNews::NotSubscribed(topic));
    }
    // Under KIP-848 the broker watches the topics, unless a client has to match its own pattern.
    let hears_from = |consumer: &&ConsumerFrame| {
        let has_pattern = matches!(consumer.config.subscription, Subscription::Pattern(_));
        let matches_itself = is_new && has_pattern && !consumer.config.leaves_pattern_to_broker();
        is_live_member(consumer)
            && consumer.config.uses_consumer_protocol()
            && consumer.is_connected
            && consumer.next_heartbeat.is_some()
            && subscribes(consumer)
            && !matches_itself
    };
    if frame.epochs.is_some() && frame.consumers.iter().any(|it| hears_from(&it)) {
        // A topic can be gone again before the coordinator has seen it.
        let mut targets = epochs::rows(frame).flat_map(|row| row.member.target.iter());
        if matches!(news, TopicNews::Deleted(_)) && !targets.any(|it| it.topic == topic) {
            return None;
        }
        let mut members = frame.consumers.iter().filter(hears_from);
        return match is_new && members.all(|it| it.config.leaves_pattern_to_broker()) {
            true => Some(TopicNews::MatchedByBroker),
            false => (frame.at <= at + epochs::broker(scene).heartbeat_interval)
                .then_some(TopicNews::SeenOnHeartbeat),
        };
    }
    let watchers = frame
        .consumers
        .iter()
        .filter(|it| it.is_connected && (it.is_leader || subscribes(it)));
    let (watcher, refresh) = watchers
        .filter_map(|consumer| Some((consumer, consumer.metadata?)))
        .min_by_key(|(_, refresh)| refresh.ends)?;
    let (by, every) = (watcher.id, refresh.length);
    // An error can bring a refresh forward, but nothing does for added partitions.
    let is_soon = refresh.ends <= at + SECOND && !matches!(news, TopicNews::Grown(..));
    let will_fetch_it = watcher.owned.iter().any(|held| held.topic == topic);
    Some(match watcher.config.subscription {
        _ if is_soon => TopicNews::SeenSoon { by },
        // Its next fetch will tell it, whenever that is.
        _ if will_fetch_it && matches!(news, TopicNews::Deleted(_)) => return None,
        Subscription::Pattern(_) if is_new && subscribes(watcher) => {
            TopicNews::MatchedOnRefresh { by, every }
        }
        _ => TopicNews::SeenOnRefresh { by, every },
    })
}

impl TopicNews {
    pub(super) fn is_wait(self) -> bool {
        matches!(
            self,
            Self::SeenSoon { .. }
                | Self::SeenOnRefresh { .. }
                | Self::MatchedOnRefresh { .. }
                | Self::SeenOnHeartbeat
                | Self::MatchedByBroker
        )
    }

    pub(super) fn worded(self, side: &Side) -> Phrase {
        let name = |topic| &*side.run.log().topic(topic).name;
        match self {
            Self::Rate(topic, rate) => {
                say!("story-rate", topic = name(topic), rate = rate)
            }
            Self::Grown(topic, count) => {
                say!("story-partitions-added", topic = name(topic), n = count)
            }
            Self::Created(topic) => say!("story-topic-created", topic = name(topic)),
            Self::Deleted(topic) => say!("story-topic-deleted", topic = name(topic)),
            Self::NotSubscribed(_) if side.run.scenario().groups.len() > 1 => {
                say!("story-other-groups")
            }
            Self::NotSubscribed(_) => say!("story-unsubscribed"),
            Self::SeenSoon { by } => say!("story-notices-soon", who = side.name(by)),
            Self::SeenOnRefresh { by, every } => say!(
                "story-leader-waits",
                who = side.name(by),
                time = duration(every)
            ),
            Self::MatchedOnRefresh { by, every } => say!(
                "story-pattern-waits",
                who = side.name(by),
                time = duration(every)
            ),
            Self::SeenOnHeartbeat if side.lineage.is_mixed() => say!("epochs-topic-waits-mixed"),
            Self::SeenOnHeartbeat => say!("epochs-topic-waits"),
            Self::MatchedByBroker => say!("epochs-pattern-waits"),
        }
    }
}
