//! What gives a group's client away.

use super::{Basis, Client, Guess, Origin, Place};

/// From the weakest clue to the strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Strength {
    /// Kafka's names in JSON, as scripts keep them.
    Json,
    /// A setting that only the Java client has, which people copy to others.
    JavaName,
    /// Kafka's names in a map of Python, Go or JavaScript.
    Map,
    JavaClientId,
    /// One of librdkafka's words for a value, with which no Java consumer would be running.
    Value,
    JavaClass,
    /// A setting that only librdkafka has.
    Name,
    Library,
    /// Spring, which runs the Java client.
    Framework,
    /// Spring's own names for settings.
    Format,
    /// The running members have another client's default id.
    ClientId,
    Stated,
}

pub(super) type Sign = (Strength, Client);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Clue {
    strength: Strength,
    pub client: Client,
    place: Option<Place>,
}

/// In lower case. The first that a line has counts.
const LIBRARIES: &[(&str, Client)] = &[
    ("@kafkalistener", Client::Spring),
    ("springframework.kafka", Client::Spring),
    ("kafkalistenercontainer", Client::Spring),
    ("kafkamessagelistenercontainer", Client::Spring),
    ("defaultkafkaconsumerfactory", Client::Spring),
    ("ntainer#", Client::Spring),
    ("confluent_kafka", Client::Librdkafka),
    ("confluent-kafka-", Client::Librdkafka),
    ("using confluent.kafka", Client::Librdkafka),
    ("@confluentinc/kafka-javascript", Client::Librdkafka),
    ("rdkafka", Client::Librdkafka),
    ("rd_kafka_", Client::Librdkafka),
    ("kafka.configmap", Client::Librdkafka),
    ("clientconfig::new", Client::Librdkafka),
    ("new consumerconfig()", Client::Librdkafka),
    ("new consumerconfig {", Client::Librdkafka),
    ("kafkajs", Client::KafkaJs),
    (".consumer({", Client::KafkaJs),
    ("transport.kafka", Client::KafkaJs),
    ("@nestjs/microservices", Client::KafkaJs),
    ("sarama", Client::Sarama),
    (".consumer.group.session.", Client::Sarama),
    (".consumer.group.rebalance.", Client::Sarama),
    (".consumer.offsets.", Client::Sarama),
    ("kgo.", Client::Other),
    ("segmentio/kafka-go", Client::Other),
    ("kafka.readerconfig", Client::Other),
    ("aiokafka", Client::Other),
    ("from kafka import", Client::Other),
    ("= kafkaconsumer(", Client::Other),
    ("new kafkaconsumer", Client::Java),
    (
        "org.apache.kafka.clients.consumer.kafkaconsumer",
        Client::Java,
    ),
    ("input {", Client::Java),
];

/// How the clients' own ids start.
const CLIENT_IDS: &[(&str, Client)] = &[
    ("rdkafka", Client::Librdkafka),
    ("kafkajs", Client::KafkaJs),
    ("sarama", Client::Sarama),
    ("kgo", Client::Other),
    ("kafka-python-", Client::Other),
    ("aiokafka-", Client::Other),
    ("faust-", Client::Other),
    ("ruby-kafka", Client::Other),
];

/// How the settings of Kafka Connect and Kafka Streams start.
const JAVA_FRAMEWORKS: &[&str] = &["consumer.override.", "main.consumer."];

/// How the settings that only librdkafka has start.
const LIBRDKAFKA_ONLY: &[&str] = &[
    "metadata.broker.list",
    "enable.auto.offset.store",
    "enable.partition.eof",
    "queued.",
    "sasl.mechanisms",
    "sasl.username",
    "ssl.ca.location",
    "statistics.interval.ms",
    "topic.metadata.",
    "fetch.wait.max.ms",
    "group.protocol.type",
    "go.",
];

/// The Java client's settings with which librdkafka refuses to start.
pub(super) const JAVA_ONLY: &[&str] = &[
    "default.api.timeout.ms",
    "exclude.internal.topics",
    "fetch.max.wait.ms",
    "interceptor.classes",
    "metric.reporters",
    "receive.buffer.bytes",
    "sasl.client.callback.handler.class",
    "sasl.jaas.config",
    "sasl.login.callback.handler.class",
    "send.buffer.bytes",
    "ssl.enabled.protocols",
    "ssl.keystore.type",
    "ssl.protocol",
    "ssl.truststore.location",
    "ssl.truststore.password",
    "ssl.truststore.type",
];

impl Clue {
    pub fn new((strength, client): Sign, place: impl Into<Option<Place>>) -> Self {
        Self {
            strength,
            client,
            place: place.into(),
        }
    }

    /// The first, if they are as strong.
    pub fn stronger(first: Option<Self>, second: Option<Self>) -> Option<Self> {
        let strength = |clue: Option<Self>| clue.map(|it| it.strength);
        if strength(second) > strength(first) {
            second
        } else {
            first
        }
    }

    pub fn basis(self) -> Basis {
        let basis: Basis = match self.strength {
            Strength::Stated => Origin::Edited.into(),
            Strength::Format => Origin::Read.into(),
            Strength::Json | Strength::Map => Guess::Map.into(),
            Strength::JavaClientId | Strength::ClientId => Guess::ClientIds.into(),
            Strength::Library | Strength::Framework => Guess::Library.into(),
            _ => Guess::Setting.into(),
        };
        basis.at(self.place)
    }
}

/// In a line of a program or of a log.
pub(super) fn in_line(text: &str) -> Option<Sign> {
    let is_dotnet = text.ends_with("new ConsumerConfig");
    let lower = text.to_ascii_lowercase();
    let found = LIBRARIES.iter().find(|it| lower.contains(it.0));
    match found.map(|it| it.1) {
        Some(Client::Spring) => Some((Strength::Framework, Client::Spring)),
        // Kotlin has no `new` either.
        Some(Client::Other) if text.trim_start().starts_with("val ") => None,
        Some(client) => Some((Strength::Library, client)),
        None => is_dotnet.then_some((Strength::Library, Client::Librdkafka)),
    }
}

/// In one of Kafka's settings.
pub(super) fn in_setting(name: &str, value: &str) -> Option<Sign> {
    let own = name.rsplit('.').next().unwrap_or(name);
    let is_dotnets = ["GroupId", "SessionTimeoutMs", "MaxPollIntervalMs"].contains(&own);
    let is_javas = ["max.poll.records", "key.deserializer", "value.deserializer"];
    let is_in_java_framework = JAVA_FRAMEWORKS.iter().any(|it| name.starts_with(it));
    if is_in_java_framework || (name.ends_with("_CONFIG") && !name.contains("JAAS")) {
        Some((Strength::Library, Client::Java))
    } else if LIBRDKAFKA_ONLY.iter().any(|start| name.starts_with(start)) {
        Some((Strength::Name, Client::Librdkafka))
    } else if is_dotnets {
        Some((Strength::Map, Client::Librdkafka))
    } else if value.contains("org.apache.kafka.") || value.contains("Assignor") {
        Some((Strength::JavaClass, Client::Java))
    } else {
        (is_javas.contains(&name) || JAVA_ONLY.contains(&name))
            .then_some((Strength::JavaName, Client::Java))
    }
}

/// In the coordinator's name for the assignor.
pub(super) fn in_assignor(name: &str) -> Option<Sign> {
    (name == "RoundRobinAssigner").then_some((Strength::Library, Client::KafkaJs))
}

pub(super) fn in_client_id(id: &str, group: &str) -> Option<Sign> {
    let known = CLIENT_IDS.iter().find(|it| id.starts_with(it.0));
    let known = known.map(|it| it.1);
    let other = known.or(id.contains("segmentio/kafka-go").then_some(Client::Other));
    let is_javas = id.strip_prefix("consumer-").is_some_and(|rest| {
        rest.parse::<u32>().is_ok()
            || (rest.strip_prefix(group)).is_some_and(|it| it.starts_with('-'))
    });
    (other.map(|client| (Strength::ClientId, client)))
        .or(is_javas.then_some((Strength::JavaClientId, Client::Java)))
}
