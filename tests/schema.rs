//! Builds `static/scenario.schema.json` from the reader's tables and limits, and holds it to the
//! reader. `UPDATE_SCHEMA=1` rewrites the file; `js/tests/schema.test.js` gives it to a validator.

use std::{env, fs};

use rebalance_lab::log::Keys;
use rebalance_lab::model::{BrokerConfig, ConsumerConfig, Strategy};
use rebalance_lab::scenario::{Configurable, Key, Kind, Plan, Settings, Until, VERSION, limits};
use regex_lite::Regex;
use serde_json::{Map, Value, json};

const FILE: &str = "static/scenario.schema.json";

/// Each action with its required fields and its optional ones.
#[rustfmt::skip]
const ACTIONS: &[(&str, &[&str], &[&str])] = &[
    ("kill", &["consumer"], &[]),
    ("stop", &["consumer"], &[]),
    ("start", &["consumer"], &["set"]),
    ("restart", &["consumer"], &["down", "set"]),
    ("rolling_restart", &[], &["down", "every", "set"]),
    ("scale", &["to"], &[]),
    ("stall", &["consumer", "for"], &[]),
    ("disconnect", &["consumer", "for"], &[]),
    ("add_partitions", &["topic"], &["count"]),
    ("create_topic", &["topic", "partitions"], &["rate", "backlog", "producer_delay", "racks", "keys", "partitioner"]),
    ("delete_topic", &["topic"], &[]),
    ("set_rate", &["topic", "rate"], &[]),
];

fn defined(name: &str) -> Value {
    json!({ "$ref": format!("#/definitions/{name}") })
}

fn whole(least: u64, most: impl Into<u64>) -> Value {
    json!({ "type": "integer", "minimum": least, "maximum": most.into() })
}

fn list(items: Value) -> Value {
    json!({ "type": "array", "items": items })
}

fn one_or_list(item: Value) -> Value {
    json!({ "anyOf": [item, list(item.clone())] })
}

fn object(properties: impl Into<Value>, required: &[&str]) -> Value {
    let properties = properties.into();
    json!({ "type": "object", "properties": properties, "required": required, "additionalProperties": false })
}

/// Asks the reader's own table what the key accepts.
fn setting<C: Configurable>(key: &Key<C>) -> Value {
    let accepts = |text: &str| Settings::<C>::default().set(key.name, text).is_ok();
    match key.kind {
        Kind::Number => {
            let least = u64::from(!accepts("0"));
            let (mut most, mut refused) = (least, u64::from(u32::MAX));
            while most + 1 < refused {
                let middle = most.midpoint(refused);
                *(if accepts(&middle.to_string()) {
                    &mut most
                } else {
                    &mut refused
                }) = middle;
            }
            match accepts("1s") {
                true => json!({ "anyOf": [whole(least, most), defined("time")] }),
                false => whole(least, most),
            }
        }
        Kind::Flag => json!({ "type": "boolean" }),
        Kind::Choice(usual) if accepts("other") => json!({ "type": "string", "examples": usual }),
        Kind::Choice(words) if accepts("by_duration:PT1S") => {
            json!({ "anyOf": [{ "enum": words }, { "type": "string", "pattern": "^by_duration:P" }] })
        }
        Kind::Choice(words) => json!({ "enum": words }),
        Kind::List if accepts("other") => one_or_list(json!({ "type": "string" })),
        Kind::List => one_or_list(defined("strategies")),
        Kind::Text if accepts("other") => json!({ "type": "string" }),
        Kind::Text => defined("time"),
        Kind::Partitions => defined("partitions"),
        other => panic!("{other:?} has no schema"),
    }
}

fn settings<C: Configurable>(is_wanted: fn(&Key<C>) -> bool) -> Map<String, Value> {
    let keys = C::KEYS.iter().filter(|key| is_wanted(key));
    keys.map(|key| (key.name.to_owned(), setting(key)))
        .collect()
}

/// A map of every key, which also lets through those that Kafka knows and the model leaves out.
fn flat<C: Configurable>() -> Value {
    let mut schema = object(settings::<C>(|_| true), &[]);
    let left_out = format!("^({})", C::UNMODELLED.join("|").replace('.', "\\."));
    schema["patternProperties"] = json!({ left_out: {} });
    schema
}

/// A consumer's settings, beside `own` fields.
fn layer(own: Value, required: &[&str]) -> Value {
    let mut properties = own.as_object().expect("they are a map").clone();
    for name in settings::<ConsumerConfig>(|key| !key.is_kafkas()).keys() {
        properties.insert(name.clone(), defined(&format!("config/properties/{name}")));
    }
    properties.insert("fresh".to_owned(), json!({ "type": "boolean" }));
    properties.extend(["config", "set_aside"].map(|name| (name.to_owned(), defined("config"))));
    object(properties, required)
}

fn topic_fields() -> Value {
    let (records, weight) = (whole(0, limits::BACKLOG), whole(1, Keys::MOST));
    let weighted = json!({ "type": "object", "additionalProperties": weight });
    json!({
        "partitions": whole(1, limits::PARTITIONS),
        "rate": { "type": "number", "minimum": 0, "maximum": 1_000_000_000 },
        "backlog": one_or_list(records),
        "producer_delay": defined("time"),
        "racks": list(one_or_list(defined("name"))),
        "keys": { "anyOf": [weight, list(json!({ "type": ["string", "number"] })), weighted] },
        "partitioner": { "enum": ["murmur2", "crc32"] },
    })
}

fn event() -> Value {
    let field = |name: &str| match name {
        "at" | "down" | "every" | "for" => defined("time"),
        "group" | "consumer" | "topic" => defined("name"),
        "do" => json!({}),
        "set" => defined("set"),
        "to" => whole(0, limits::CONSUMERS),
        "count" => whole(1, limits::PARTITIONS),
        _ => defined(&format!("topic/properties/{name}")),
    };
    let rule = |&(action, required, optional): &(&str, &[&str], &[&str])| {
        let names = ["at", "do", "group"].iter().chain(required).chain(optional);
        let fields: Map<_, _> = names.map(|&name| (name.to_owned(), field(name))).collect();
        json!({ "if": { "properties": { "do": { "const": action } } }, "then": object(fields, required) })
    };
    json!({
        "type": "object",
        "required": ["at", "do"],
        "properties": { "do": { "enum": ACTIONS.iter().map(|it| it.0).collect::<Vec<_>>() } },
        "allOf": ACTIONS.iter().map(rule).collect::<Vec<_>>(),
    })
}

fn group() -> Value {
    let count = whole(0, limits::CONSUMERS);
    let own = json!({ "name": defined("name"), "owns": defined("partitions") });
    let consumer = json!({ "anyOf": [defined("name"), layer(own, &["name"])] });
    let autoscale = json!({
        "min": count, "max": count, "lag_per_consumer": whole(1, limits::BACKLOG),
        "every": defined("time"), "cooldown": defined("time"),
    });
    let consumers = json!({ "anyOf": [count, list(consumer)] });
    layer(
        json!({ "consumers": consumers, "autoscale": object(autoscale, &[]) }),
        &[],
    )
}

fn schema() -> Value {
    let strategies = Strategy::ALL.iter().chain(Strategy::SERVER);
    let names: Vec<_> = strategies.map(|it| it.name()).collect();
    let strategy = format!("({}|custom:[\\w.-]+|[\\w.]+Assignor)", names.join("|"));
    let (topic, variant) = (
        defined("topic"),
        layer(json!({ "title": defined("name") }), &[]),
    );
    let topic = json!({ "anyOf": [whole(1, limits::PARTITIONS), topic] });
    let variant = json!({ "anyOf": [defined("strategies"), variant] });
    let fields = json!({
        "version": { "const": VERSION },
        "title": { "type": "string" },
        "seed": { "type": "integer", "minimum": 0 },
        "duration": defined("time"),
        "until": { "enum": Until::NAMES },
        "broker": flat::<BrokerConfig>(),
        "topics": { "type": "object", "maxProperties": limits::TOPICS, "additionalProperties": topic },
        "groups": { "type": "object", "minProperties": 1, "maxProperties": limits::GROUPS, "additionalProperties": group() },
        "events": { "type": "array", "maxItems": limits::EVENTS, "items": event() },
        "compare": { "type": "array", "maxItems": limits::VARIANTS, "items": variant },
    });
    let mut schema = json!({
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "A Rebalance Lab scenario",
        "type": "object",
        "required": ["topics", "groups"],
        "additionalProperties": false,
        "properties": fields,
    });
    let numbers = one_or_list(whole(0, limits::PARTITIONS - 1));
    schema["definitions"] = json!({
        "time": { "anyOf": [{ "type": "string", "pattern": "^(\\d+(\\.\\d+)? ?[a-z]+ ?)+$" }, { "const": 0 }] },
        "name": { "type": ["string", "integer"], "minLength": 1, "maxLength": limits::NAME_LENGTH },
        "strategies": { "type": "string", "pattern": format!("^{strategy}(, ?{strategy})*$"), "examples": names },
        "partitions": { "type": "object", "additionalProperties": numbers },
        "topic": object(topic_fields(), &["partitions"]),
        "config": flat::<ConsumerConfig>(),
        "set": layer(json!({}), &[]),
    });
    schema
}

#[test]
fn the_published_schema_is_current() {
    let text = format!("{:#}\n", schema());
    if env::var_os("UPDATE_SCHEMA").is_some() {
        fs::write(FILE, &text).expect(FILE);
    }
    assert!(
        fs::read_to_string(FILE).expect(FILE) == text,
        "run this with UPDATE_SCHEMA=1"
    );
}

#[test]
fn every_field_that_the_reader_takes_is_in_the_schema() {
    let taken =
        Regex::new(r#"\.(?:take|require|optional|required)\(\s*"(\w+)""#).expect("it is fixed");
    let (schema, mut count) = (schema().to_string(), 0);
    for file in fs::read_dir("src/scenario/read")
        .expect("the reader is there")
        .flatten()
    {
        let source = fs::read_to_string(file.path()).expect("it is text");
        for field in taken.captures_iter(&source) {
            assert!(
                schema.contains(&format!("\"{}\":{{", &field[1])),
                "{}",
                &field[1]
            );
            count += 1;
        }
    }
    assert!(count > 30, "only {count} fields were found");
}

/// The reader lists what it expects in place of a word that it does not know.
#[test]
fn the_actions_and_their_fields_are_the_readers() {
    let complaints = |action: &str| {
        let event = format!("{{ at: 1s, do: {action}, zzzzzz: 1 }}");
        let text = format!("{{ topics: {{}}, groups: {{ g: {{}} }}, events: [{event}] }}");
        Plan::read(&text).expect_err("it has a mistake").to_string()
    };
    let expected = |complaints: &str| {
        let (_, rest) = complaints.split_once("; expected ").expect(complaints);
        let mut words: Vec<String> = rest
            .lines()
            .take(1)
            .flat_map(|it| it.split(", "))
            .map(String::from)
            .collect();
        words.sort();
        words
    };
    let mut actions: Vec<_> = ACTIONS.iter().map(|it| it.0).collect();
    actions.sort_unstable();
    assert_eq!(expected(&complaints("zzzzzz")), actions);
    for &(action, required, optional) in ACTIONS {
        let complaints = complaints(action);
        let mut fields = [&["at", "do", "group"], required, optional].concat();
        fields.sort_unstable();
        assert_eq!(expected(&complaints), fields);
        for field in fields {
            let is_missed = complaints.contains(&format!("\"{field}\" is missing"));
            assert_eq!(is_missed, required.contains(&field), "{action}: {field}");
        }
    }
}
