//! The settings that a group's consumers run with: as stated, or else their own client's defaults.

use super::assumptions::Assumer;
use super::{CLASSIC_KEYS, Edits, Note};
use crate::import::settings::REFRESH_INTERVAL;
use crate::import::{Basis, Client, Config, Guess, Origin, Value};
use crate::model::ConsumerConfig;
use crate::problem::{Flaw, Problem};
use crate::scenario::{CONSUMER_KEYS, Settings};

const USUAL_PROCESSING: &str = "10ms";

/// These are always shown. Other settings are shown where they are not the client's defaults.
const DECISIVE_KEYS: &[&str] = &[
    "session.timeout.ms",
    "heartbeat.interval.ms",
    "max.poll.interval.ms",
    "max.poll.records",
    "enable.auto.offset.store",
];

/// Whether the client is put out of the group when it does not poll.
pub(super) fn has_poll_interval(client: Client) -> bool {
    (client.in_engine()).is_some_and(|known| known.profile().has_poll_interval)
}

fn basis_of_default(client: Client, key: &str) -> Basis {
    match (client, key) {
        (Client::Other, _) | (Client::KafkaJs, "max.poll.records") => Origin::Assumed.into(),
        (_, "max.poll.interval.ms") if !has_poll_interval(client) => Guess::RebalanceTimeout.into(),
        _ => Origin::Default.into(),
    }
}

/// `key` is the scenario's name for the setting.
fn stated_value(stated: &Config, client: Client, key: &str) -> Option<(String, Basis)> {
    // librdkafka's own `metadata.max.age.ms` only limits the age of its cache.
    let is_refresh = (client, key) == (Client::Librdkafka, "metadata.max.age.ms");
    let setting = stated.setting(if is_refresh { REFRESH_INTERVAL } else { key })?;
    let value = match setting.value {
        // It then never refreshes.
        Value::Number(0) if is_refresh => i32::MAX.to_string(),
        _ => setting.value.to_string(),
    };
    Some((value, setting.basis))
}

/// Takes all but the assignor, which `settings` has already.
pub(super) fn configure(
    stated: &Config,
    client: Client,
    settings: &mut Settings,
    assumer: &mut Assumer,
) -> Result<Option<Note>, Problem> {
    let mut only_client = Settings::default();
    let simulated = client.in_engine().unwrap_or_default();
    set_unless(&mut only_client, "client", simulated.name(), "java")?;
    settings.overlay(&only_client);
    let defaults = only_client.apply(ConsumerConfig::default());
    let is_server_side = super::strategy(settings).is_server_side();
    let has_effect = |key: &str| {
        let is_aside = is_server_side && CLASSIC_KEYS.contains(&key);
        !is_aside && !simulated.profile().ignored.contains(&key)
    };
    let keys =
        (CONSUMER_KEYS.iter()).filter(|key| key.is_kafkas() && Edits::KEYS.contains(&key.name));
    for key in keys.filter(|key| has_effect(key.name)) {
        let usual = key.value_in(&defaults);
        let value = stated_value(stated, client, key.name)
            .unwrap_or_else(|| (usual.clone(), basis_of_default(client, key.name)));
        let is_news = value.0 != usual || assumer.edits.get(key.name).is_some();
        if is_news || DECISIVE_KEYS.contains(&key.name) {
            assumer.take(key.name, value, |it| {
                set_unless(settings, key.name, it, &usual)
            })?;
        }
    }
    if has_effect("batch") {
        let by_javas_name = assumer.edits.get("max.poll.records");
        let key = by_javas_name.map_or("batch", |_| "max.poll.records");
        assumer.take(key, ("1", Origin::Assumed), |it| {
            set_unless(settings, "batch", it, "1")
        })?;
    }
    let usual = (CONSUMER_KEYS.iter().find(|key| key.name == "commit"))
        .expect("a scenario has this key")
        .value_in(&defaults);
    assumer.take("commit", commit(stated, client, &usual), |it| {
        set_unless(settings, "commit", it, &usual)
    })?;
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

fn commit<'a>(stated: &Config, client: Client, usual: &'a str) -> (&'a str, Basis) {
    match stated.setting("enable.auto.commit") {
        // KafkaJS's auto-commit follows each batch.
        Some(on) if on.value == Value::Flag(true) && client == Client::KafkaJs => (usual, on.basis),
        Some(on) if on.value == Value::Flag(true) => ("auto", on.basis),
        Some(off) if client != Client::Spring => (
            "sync",
            Basis::from(Guess::AutoCommitOff).at(off.basis.place),
        ),
        _ => (usual, basis_of_default(client, "commit")),
    }
}
