//! Settings with which a consumer does not start, or does not do what they seem to say.

use super::{CLASSIC_KEYS, Draft, Flag};
use crate::import::clues::JAVA_ONLY;
use crate::import::settings::{OpenId, Wording};
use crate::import::{Client, Config, Group, Guess, Mistake, Value};
use crate::model::time::HOUR;
use crate::model::{Millis, Strategy};
use crate::scenario::Workload;

/// Why a client refuses to start, other than for the settings of the other protocol.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    /// librdkafka needs a poll interval as long as its session timeout.
    ShortPollInterval {
        interval: Millis,
        session: Millis,
    },
    /// librdkafka cannot offer eager and cooperative assignors together.
    MixedAssignors,
    /// librdkafka has only three, by its own names.
    UnknownAssignor,
    /// librdkafka has neither `none` nor `by_duration`.
    UnknownReset,
    /// librdkafka does not know these of the Java client's settings.
    JavaSettings(Vec<&'static str>),
    OutOfRange {
        key: &'static str,
        most: Millis,
    },
    /// The Java client needs an assignor's class.
    NoClass,
    /// The Java client does not know librdkafka's words for where to start.
    LibrdkafkasReset,
    /// Spring's container refuses a manual `ack-mode` with auto-commit.
    ManualAckWithAutoCommit,
}

/// The most that librdkafka allows.
const LIMITS: &[(&str, Millis)] = &[
    ("session.timeout.ms", HOUR),
    ("heartbeat.interval.ms", HOUR),
    ("max.poll.interval.ms", 24 * HOUR),
    ("auto.commit.interval.ms", 24 * HOUR),
    ("metadata.max.age.ms", 24 * HOUR),
];

impl Draft {
    pub(super) fn faults(&self, group: &Group) -> Vec<Flag> {
        let stated = &group.config;
        let is_librdkafka = self.client == Client::Librdkafka;
        let refusals = match self.client {
            _ if stated.is_logged => Vec::new(),
            Client::Librdkafka => self.librdkafkas_refusals(stated),
            Client::Java | Client::Spring => javas_refusals(stated),
            _ => Vec::new(),
        };
        let mut flags = Vec::from_iter(self.other_protocols_settings(stated));
        flags.extend(refusals.into_iter().map(Flag::Refused));
        flags.extend(stated.ignored.iter().cloned().map(|it| match it.mistake {
            Mistake::Spelling if is_librdkafka => Flag::UnknownSetting(it),
            Mistake::Spelling | Mistake::Place | Mistake::List => Flag::Ineffective(it),
        }));
        for setting in &stated.settings {
            flags.extend((setting.wording == Wording::WithUnit).then_some(Flag::Unit(setting.key)));
            if let (Wording::WithCommentOrQuotes, Some(place)) =
                (setting.wording, setting.basis.place)
                && matches!(self.client, Client::Java | Client::Spring)
            {
                flags.push(Flag::CommentOrQuotes(setting.key, place));
            }
            flags.extend(setting.needs_boot_3_5.then_some(Flag::NeedsNewBoot));
        }
        let has_batch = stated.get("max.poll.records").is_some();
        flags.extend((is_librdkafka && has_batch).then_some(Flag::NoBatches));
        flags.extend(
            self.shares_an_instance_id(group)
                .then_some(Flag::SharedInstanceId),
        );
        let changing = match stated.open_id {
            Some(OpenId::OfPod(_)) if self.cluster.kind == Some(Workload::StatefulSet) => None,
            Some(OpenId::Changing(place) | OpenId::OfPod(place)) => Some(place),
            _ => None,
        };
        if let Some(place) = changing
            && self.members.iter().any(|it| it.is_static)
        {
            flags.push(Flag::ChangingInstanceId(place));
        }
        flags
    }

    fn other_protocols_settings(&self, stated: &Config) -> Option<Flag> {
        let is_new = stated.text("group.protocol") == Some("consumer");
        let mut keys = match (self.client, is_new) {
            (Client::Java | Client::Spring | Client::Librdkafka, true) => CLASSIC_KEYS.to_vec(),
            (Client::Java | Client::Spring, false) => vec!["group.remote.assignor"],
            _ => Vec::new(),
        };
        keys.retain(|key| stated.get(key).is_some());
        if is_new && self.client == Client::Librdkafka {
            keys.extend(
                stated
                    .unmodelled
                    .iter()
                    .find(|it| **it == "group.protocol.type"),
            );
        }
        (!keys.is_empty() && !stated.is_logged).then_some(Flag::WillNotStart(keys))
    }

    fn librdkafkas_refusals(&self, stated: &Config) -> Vec<Refusal> {
        let (strategies, is_classic) = (
            &self.config.strategies,
            !self.config.strategies[0].is_server_side(),
        );
        let (interval, session) = (self.config.max_poll_interval, self.config.session_timeout);
        let is_foreign = |key| matches!(wording(stated, key), Wording::Javas | Wording::Neithers);
        let is_unknown =
            is_foreign("partition.assignment.strategy") || strategies.contains(&Strategy::Sticky);
        let is_mixed = strategies.contains(&Strategy::CooperativeSticky) && strategies.len() > 1;
        let mut javas = stated.unmodelled.clone();
        javas.retain(|it| JAVA_ONLY.contains(it));
        let too_long = LIMITS.iter().map(|&(key, most)| {
            matches!(stated.get(key), Some(Value::Number(millis)) if *millis > most)
                .then_some(Refusal::OutOfRange { key, most })
        });
        let refusals = [
            (is_classic && interval < session)
                .then_some(Refusal::ShortPollInterval { interval, session }),
            (is_classic && is_unknown).then_some(Refusal::UnknownAssignor),
            is_mixed.then_some(Refusal::MixedAssignors),
            is_foreign("auto.offset.reset").then_some(Refusal::UnknownReset),
            (!javas.is_empty()).then_some(Refusal::JavaSettings(javas)),
        ];
        refusals.into_iter().chain(too_long).flatten().collect()
    }

    /// One id for all, unless the running members show that each has its own.
    fn shares_an_instance_id(&self, group: &Group) -> bool {
        let fixed = group.config.basis("group.instance.id");
        fixed.is_some_and(|it| it.reason != Some(Guess::PlaceholderDefault))
            && !group.config.is_logged
            && group.members.iter().filter(|it| it.is_static).count() < 2
    }
}

fn wording(stated: &Config, key: &str) -> Wording {
    stated.setting(key).map_or(Wording::Common, |it| it.wording)
}

fn javas_refusals(stated: &Config) -> Vec<Refusal> {
    let is_foreign = |key| {
        matches!(
            wording(stated, key),
            Wording::Librdkafkas | Wording::Neithers
        )
    };
    let is_manual = stated.ack_mode.is_some_and(|it| it.starts_with("manual"));
    let has_auto_commit = stated.get("enable.auto.commit") == Some(&Value::Flag(true));
    let refusals = [
        (is_manual && has_auto_commit).then_some(Refusal::ManualAckWithAutoCommit),
        is_foreign("partition.assignment.strategy").then_some(Refusal::NoClass),
        is_foreign("auto.offset.reset").then_some(Refusal::LibrdkafkasReset),
    ];
    refusals.into_iter().flatten().collect()
}
