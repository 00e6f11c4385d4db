//! The settings that a group's consumers run with: as stated, or else their own client's defaults.

use super::assumptions::Assumer;
use super::{CLASSIC_KEYS, Edits, Note};
use crate::import::{Basis, Client, Config, Guess, Origin, Value};
use crate::model::ConsumerConfig;
use crate::problem::{Flaw, Problem};
use crate::scenario::{CONSUMER_KEYS, Settings};

const USUAL_PROCESSING: &str = "10ms";

/// These are always shown. Other settings are shown where they are not the Java client's defaults.
const DECISIVE_KEYS: &[&str] = &[
    "session.timeout.ms",
    "heartbeat.interval.ms",
    "max.poll.interval.ms",
    "max.poll.records",
];

/// Where a client's default is not the Java client's. A rebalance timeout stands for the poll
/// interval of a client that has none, and one that hands over single records polls one.
const DEFAULTS: &[(Client, &str, &str)] = &[
    (Client::Spring, "commit", "sync"),
    (Client::Librdkafka, "max.poll.records", "1"),
    (Client::KafkaJs, "commit", "sync"),
    (Client::KafkaJs, "session.timeout.ms", "30000"),
    (Client::KafkaJs, "max.poll.interval.ms", "60000"),
    (Client::Sarama, "session.timeout.ms", "10000"),
    (Client::Sarama, "max.poll.interval.ms", "60000"),
    (Client::Sarama, "max.poll.records", "1"),
    (Client::Sarama, "auto.commit.interval.ms", "1000"),
];

/// Whether the client is put out of the group when it does not poll.
pub(super) fn has_poll_interval(client: Client) -> bool {
    matches!(client, Client::Java | Client::Spring | Client::Librdkafka)
}

fn unstated(client: Client, key: &str, javas: &str) -> (String, Basis) {
    let own = DEFAULTS.iter().find(|it| (it.0, it.1) == (client, key));
    let basis = match (client, key) {
        (Client::Other, _) | (Client::KafkaJs, "max.poll.records") => Origin::Assumed.into(),
        (_, "max.poll.interval.ms") if !has_poll_interval(client) => Guess::RebalanceTimeout.into(),
        _ => Origin::Default.into(),
    };
    (own.map_or(javas, |it| it.2).to_owned(), basis)
}

/// librdkafka has both names, for other purposes.
fn means_the_same(client: Client, key: &str) -> bool {
    client != Client::Librdkafka || !["max.poll.records", "metadata.max.age.ms"].contains(&key)
}

/// Takes all but the assignor, which `settings` has already.
pub(super) fn configure(
    stated: &Config,
    client: Client,
    settings: &mut Settings,
    assumer: &mut Assumer,
) -> Result<Option<Note>, Problem> {
    let javas = ConsumerConfig::default();
    let is_server_side = super::strategy(settings).is_server_side();
    let is_aside = |key: &str| is_server_side && CLASSIC_KEYS.contains(&key);
    let keys =
        (CONSUMER_KEYS.iter()).filter(|key| key.is_kafkas() && Edits::KEYS.contains(&key.name));
    for key in keys.filter(|key| !is_aside(key.name)) {
        let usual = key.value_in(&javas);
        let value = match stated.setting(key.name) {
            Some(it) if means_the_same(client, key.name) => (it.value.to_string(), it.basis),
            _ => unstated(client, key.name, &usual),
        };
        let is_news = value.0 != usual || assumer.edits.get(key.name).is_some();
        if is_news || DECISIVE_KEYS.contains(&key.name) {
            assumer.take(key.name, value, |it| {
                set_unless(settings, key.name, it, &usual)
            })?;
        }
    }
    assumer.take("commit", commit(stated, client), |it| {
        set_unless(settings, "commit", it, "auto")
    })?;
    // Spring's containers also commit what is processed when they give a partition up.
    if client == Client::Spring && settings.get("commit").is_some() {
        settings.set("commit_on_revoke", "true")?;
    }
    assumer.take("processing", (USUAL_PROCESSING, Origin::Assumed), |it| {
        settings.set("processing", it)
    })?;
    assumer.take("warm_up", ("0s", Origin::Assumed), |it| {
        set_unless(settings, "warm_up", it, "0s")
    })?;
    let is_stated = |key: &&str| is_server_side && stated.get(key).is_some();
    let aside: Vec<_> = CLASSIC_KEYS.into_iter().filter(is_stated).collect();
    Ok((!aside.is_empty()).then_some(Note::SetAside(aside)))
}

fn set_unless(settings: &mut Settings, key: &str, text: &str, usual: &str) -> Result<(), Flaw> {
    if text == usual {
        return Ok(());
    }
    settings.set(key, text)
}

fn commit(stated: &Config, client: Client) -> (String, Basis) {
    match stated.setting("enable.auto.commit") {
        // KafkaJS's auto-commit follows each batch.
        Some(on) if on.value == Value::Flag(true) && client == Client::KafkaJs => {
            ("sync".to_owned(), on.basis)
        }
        Some(on) if on.value == Value::Flag(true) => ("auto".to_owned(), on.basis),
        Some(_) if client == Client::Spring => unstated(client, "commit", "auto"),
        Some(off) => (
            "sync".to_owned(),
            Basis::from(Guess::AutoCommitOff).at(off.basis.place),
        ),
        None => unstated(client, "commit", "auto"),
    }
}
