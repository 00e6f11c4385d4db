//! A scenario as the flat list of steps that the Java harness plays. The engine resolves rolls,
//! scaling and layers of settings, so Java needs no reader of its own.

use std::collections::BTreeMap;

use rebalance_lab::model::{
    ConsumerConfig, GroupId, Millis, RECORDS_IN_A_FETCH, Rate, Subscription, TopicId,
};
use rebalance_lab::playback::Run;
use rebalance_lab::scenario::{Action, CONSUMER_KEYS, Scenario, Settings, TopicSpec};
use rebalance_lab::trace::{ConsumerFact, CoordinatorFact, Event, Fact, TopicFact};
use serde_json::{Map, Value, json};

pub fn of(name: &str, run: &Run) -> Value {
    let scenario = run.scenario();
    let mut steps: Vec<Value> = run.events().iter().flat_map(|it| steps(run, it)).collect();
    steps.sort_by_key(|step| step["at"].as_u64());
    let is_given = scenario.groups.iter().any(|group| !group.owned.is_empty());
    assert!(
        !is_given,
        "Kafka cannot be given an assignment to start with"
    );
    assert_distinct_clients(run);
    let broker = scenario.broker.iter();
    let with_offsets = scenario.groups.iter().filter(|group| !group.fresh);
    json!({
        "name": name,
        "duration": run.end(),
        "broker": Map::from_iter(broker.map(|(key, value)| (key.name.to_owned(), value.into()))),
        "topics": Vec::from_iter(scenario.topics.iter().map(whole_topic)),
        "groupsWithOffsets": Vec::from_iter(with_offsets.map(|group| &group.name)),
        "steps": steps,
    })
}

/// The harness tells consumers apart by name, and their messages by client id.
fn assert_distinct_clients(run: &Run) {
    let (mut groups, mut names) = (BTreeMap::new(), BTreeMap::new());
    for group in (0..run.scenario().groups.len()).map(GroupId::from_index) {
        for (name, config) in processes(run, group) {
            let client = config.client_id.clone().unwrap_or(name.clone());
            let is_distinct = *groups.entry(name.clone()).or_insert(group) == group
                && *names.entry(client).or_insert(name.clone()) == name;
            assert!(is_distinct, "{name} shares its name or client id");
        }
    }
}

/// Those of time 0 and those created later, in the order of the engine's ids.
pub fn all_topics(scenario: &Scenario) -> Vec<&TopicSpec> {
    let mut events: Vec<_> = scenario.events.iter().collect();
    events.sort_by_key(|event| event.at);
    let later = events.into_iter().filter_map(|event| match &event.action {
        Action::CreateTopic(spec) => Some(spec),
        _ => None,
    });
    scenario.topics.iter().chain(later).collect()
}

/// Each process that the group started, with its consumer's name.
pub fn processes(run: &Run, group: GroupId) -> impl Iterator<Item = (String, &ConsumerConfig)> {
    let events = run.events().iter();
    let events = events.filter(move |event| event.group == Some(group));
    events.filter_map(|event| match &event.fact {
        Fact::Consumer(id, ConsumerFact::Started { config, .. }) => {
            Some((run.name(*id).to_string(), &**config))
        }
        _ => None,
    })
}

fn setting(config: &ConsumerConfig, name: &str) -> String {
    let key = CONSUMER_KEYS.iter().find(|key| key.name == name);
    key.map(|key| key.value_in(config)).unwrap_or_default()
}

fn steps(run: &Run, event: &Event) -> Vec<Value> {
    let (consumer, fact) = match &event.fact {
        Fact::Consumer(consumer, fact) => (&**run.name(*consumer), fact),
        Fact::Topic(topic, fact) => return topic_steps(run.scenario(), event.at, *topic, fact),
        Fact::Coordinator(CoordinatorFact::Lost { until }) => {
            let [group] = &run.scenario().groups[..] else {
                panic!("the harness has one coordinator for all groups");
            };
            let (at, action) = (event.at, "move-coordinator");
            return vec![
                json!({ "at": at, "action": action, "group": group.name, "until": until }),
            ];
        }
        _ => return Vec::new(),
    };
    let (action, key, value) = match fact {
        ConsumerFact::Started { config, .. } => {
            let group = &run.scenario().groups[event.group.unwrap().index()].name;
            let settings = settings(run.scenario(), group, consumer, config);
            ("start", "settings", settings)
        }
        ConsumerFact::Stopping => ("stop", "until", json!(0)),
        ConsumerFact::Killed => ("kill", "until", json!(0)),
        ConsumerFact::Stalled { until } => ("stall", "until", json!(until)),
        ConsumerFact::Disconnected { until } => ("disconnect", "until", json!(until)),
        _ => return Vec::new(),
    };
    vec![json!({ "at": event.at, "action": action, "consumer": consumer, key: value })]
}

fn topic_steps(scenario: &Scenario, at: Millis, id: TopicId, fact: &TopicFact) -> Vec<Value> {
    let spec = all_topics(scenario)[id.index()];
    let step = |at, action, topic| json!({ "at": at, "action": action, "topic": topic });
    match fact {
        TopicFact::Created { .. } if id.index() < scenario.topics.len() => Vec::new(),
        TopicFact::Created { .. } => vec![step(at, "create", whole_topic(spec))],
        TopicFact::PartitionsAdded { total, .. } => {
            let topic = json!({ "name": spec.name, "partitions": total });
            let spread = step(at + spec.producer_delay, "spread", topic.clone());
            vec![step(at, "grow", topic), spread]
        }
        TopicFact::RateSet(rate) => {
            let topic = json!({ "name": spec.name, "rate": per_second(*rate) });
            vec![step(at, "rate", topic)]
        }
        TopicFact::Deleted => vec![step(at, "delete", json!({ "name": spec.name }))],
        other => panic!("the harness cannot play {other:?}"),
    }
}

fn whole_topic(spec: &TopicSpec) -> Value {
    let is_plain = spec.racks.is_empty() && spec.keys.is_none() && spec.backlogs.is_empty();
    assert!(
        is_plain,
        "the harness plays no racks, keys or uneven backlogs"
    );
    json!({
        "name": spec.name,
        "partitions": spec.partitions,
        "rate": per_second(spec.rate),
        "backlog": spec.backlog,
    })
}

fn per_second(rate: Rate) -> f64 {
    rate.thousandths() as f64 / 1000.0
}

fn settings(scenario: &Scenario, group: &str, name: &str, config: &ConsumerConfig) -> Value {
    let mut kafka = kafka_config(config);
    kafka.insert("group.id".into(), group.into());
    kafka.entry("client.id").or_insert(name.into());
    if let Some(id) = config.instance_id(name) {
        kafka.insert("group.instance.id".into(), id.into());
    }
    let mut settings = json!({
        "client": config.client.name(),
        "config": kafka,
        "batch": config.batch,
        "processingMicros": config.processing,
        "commit": setting(config, "commit"),
        "commitOnRevoke": config.commit_on_revoke,
        "warmUp": config.warm_up,
        "windDown": config.wind_down,
        "background": config.background,
    });
    match &config.subscription {
        Subscription::Every => {
            let names = all_topics(scenario).into_iter().map(|it| it.name.as_str());
            settings["topics"] = names.collect();
        }
        Subscription::Topics(names) => settings["topics"] = json!(**names),
        Subscription::Pattern(pattern) if !config.has_broker_pattern => {
            settings["pattern"] = pattern.as_str().into();
        }
        Subscription::Pattern(pattern) => settings["brokerPattern"] = pattern.as_str().into(),
        Subscription::Assign(topics) => {
            let topics = topics.iter().map(|(name, all)| (name.clone(), json!(all)));
            settings["assign"] = Map::from_iter(topics).into();
        }
    }
    settings
}

/// Only what differs from the engine's defaults, so that the real client's defaults check them.
fn kafka_config(config: &ConsumerConfig) -> Map<String, Value> {
    let mut client = Settings::default();
    client.set("client", config.client.name()).unwrap();
    let defaults = client.apply(ConsumerConfig::default());
    let mut kafka = Map::new();
    for key in CONSUMER_KEYS.iter().filter(|key| key.is_kafkas()) {
        let value = key.value_in(config);
        if value != key.value_in(&defaults) && !value.is_empty() {
            kafka.insert(key.name.into(), value.into());
        }
    }
    kafka.retain(|key, _| !config.profile().ignored.contains(&key.as_str()));
    // The engine lets a fetch fill any batch.
    if config.max_poll_records > RECORDS_IN_A_FETCH {
        let bytes = (config.max_poll_records * 1024).min(i32::MAX as u64);
        kafka.insert("max.partition.fetch.bytes".into(), bytes.to_string().into());
    }
    if kafka.contains_key("group.protocol") {
        for classic in [
            "partition.assignment.strategy",
            "session.timeout.ms",
            "heartbeat.interval.ms",
        ] {
            kafka.remove(classic);
        }
    } else if let Some(strategies) = kafka.get_mut("partition.assignment.strategy") {
        let names = (config.strategies.iter()).map(|it| match config.profile().is_java() {
            true => format!("org.apache.kafka.clients.consumer.{}Assignor", it.title()),
            false => it.name().to_owned(),
        });
        *strategies = names.collect::<Vec<_>>().join(",").into();
    }
    kafka
}
