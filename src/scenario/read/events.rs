//! Reads the events of a scenario.

use super::fields::{Fields, Place};
use super::{consumer_count, partition_count, settings, topic_fields};
use crate::problem::Flaw;
use crate::scenario::{Action, Event, Settings, values};

const ACTIONS: &[&str] = &[
    "kill",
    "stop",
    "start",
    "restart",
    "rolling_restart",
    "scale",
    "stall",
    "disconnect",
    "add_partitions",
    "create_topic",
    "delete_topic",
    "set_rate",
];

pub(super) fn event(place: &Place) -> Option<Event> {
    let mut fields = place.fields();
    let at = fields.required("at", values::duration);
    let group = fields.optional("group", values::name);
    let name = fields.required("do", |text| {
        Ok(ACTIONS[values::choice(Flaw::UnknownAction, text, ACTIONS)?])
    })?;
    let action = action(name, &mut fields);
    fields.finish();
    Some(Event {
        at: at?,
        group,
        action,
    })
}

/// A field that cannot be read gets a stand-in, so that the others are still checked.
fn action(name: &str, fields: &mut Fields) -> Action {
    let consumer = |fields: &mut Fields| {
        fields
            .required("consumer", values::name)
            .unwrap_or_default()
    };
    let topic = |fields: &mut Fields| {
        fields
            .required("topic", values::kafka_name)
            .unwrap_or_default()
    };
    let lasting = |fields: &mut Fields| fields.required("for", values::duration).unwrap_or(0);
    let down = |fields: &mut Fields| {
        fields
            .optional("down", values::duration)
            .unwrap_or(Action::DEFAULT_DOWN)
    };
    match name {
        "kill" => Action::Kill {
            consumer: consumer(fields),
        },
        "stop" => Action::Stop {
            consumer: consumer(fields),
        },
        "start" => Action::Start {
            consumer: consumer(fields),
            set: set(fields),
        },
        "restart" => Action::Restart {
            consumer: consumer(fields),
            down: down(fields),
            set: set(fields),
        },
        "rolling_restart" => Action::RollingRestart {
            down: down(fields),
            every: fields
                .optional("every", values::duration)
                .unwrap_or(Action::DEFAULT_EVERY),
            set: set(fields),
        },
        "scale" => Action::Scale {
            to: fields.required("to", consumer_count).unwrap_or(0),
        },
        "stall" => Action::Stall {
            consumer: consumer(fields),
            lasting: lasting(fields),
        },
        "disconnect" => Action::Disconnect {
            consumer: consumer(fields),
            lasting: lasting(fields),
        },
        "add_partitions" => Action::AddPartitions {
            topic: topic(fields),
            count: fields.optional("count", partition_count).unwrap_or(1),
        },
        "create_topic" => Action::CreateTopic(topic_fields(&topic(fields), fields)),
        "delete_topic" => Action::DeleteTopic {
            topic: topic(fields),
        },
        "set_rate" => Action::SetRate {
            topic: topic(fields),
            rate: fields.required("rate", str::parse).unwrap_or_default(),
        },
        _ => unreachable!("every name in ACTIONS has an arm"),
    }
}

fn set(fields: &mut Fields) -> Settings {
    let place = fields.take("set");
    place
        .map(|place| settings(place.fields()))
        .unwrap_or_default()
}
