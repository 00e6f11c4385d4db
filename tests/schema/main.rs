//! Makes the JSON Schema and the TypeScript types from the tables of settings and actions, and holds
//! the tables to the reader. `js/tests/` gives the results to a validator and to the compiler.

mod json;
mod typescript;

use std::{env, fs};

use rebalance_lab::model::{BrokerConfig, ConsumerConfig};
use rebalance_lab::scenario::{Configurable, Field, Kind, Plan, Presence, Settings, Verb};
use regex_lite::Regex;
use serde_json::{Value, json};

const TYPES: &str = "js/package/types.d.ts";

fn text_of(file: &str) -> String {
    fs::read_to_string(file).expect(file)
}

fn assert_current(file: &str, text: &str) {
    if env::var_os("UPDATE_SCHEMA").is_some() {
        fs::write(file, text).expect(file);
    }
    assert!(
        text_of(file) == text,
        "{file} is out of date. Renew it with: UPDATE_SCHEMA=1 cargo test --test schema current"
    );
}

#[test]
fn the_published_schema_is_current() {
    let text = format!("{:#}\n", json::schema());
    assert_current("static/scenario.schema.json", &text);
}

#[test]
fn the_typescript_types_are_current() {
    const START: &str = "// Generated from the tables of settings and actions.\n";
    const END: &str = "// End of the generated part.\n";
    let text = text_of(TYPES);
    let (before, rest) = text.split_once(START).expect(START);
    let (_, after) = rest.split_once(END).expect(END);
    let types = typescript::types();
    assert_current(TYPES, &format!("{before}{START}\n{types}\n{END}{after}"));
}

/// The fields that are in neither table.
#[test]
fn every_field_that_the_reader_takes_is_in_the_schema_and_the_types() {
    let taken =
        Regex::new(r#"\.(?:take|require|optional|required)\(\s*"(\w+)""#).expect("it is fixed");
    let schema = json::schema().to_string();
    let types = text_of(TYPES).replace("?:", ":");
    let mut count = 0;
    let files = fs::read_dir("src/scenario/read").expect("the reader is there");
    for file in files.flatten() {
        let source = fs::read_to_string(file.path()).expect("it is text");
        for found in taken.captures_iter(&source) {
            let field = &found[1];
            assert!(schema.contains(&format!("\"{field}\":{{")), "{field}");
            assert!(types.contains(&format!(" {field}: ")), "{field}");
            count += 1;
        }
    }
    assert!(count > 20, "only {count} fields were found");
}

#[test]
fn the_manual_lists_every_action_with_its_fields_and_their_defaults() {
    let manual = text_of("docs/scenarios.md");
    for verb in Verb::ALL {
        let mut fields = verb.fields();
        fields.retain(|field| !Field::OF_TOPIC.contains(field));
        let listed = fields.iter().map(|field| match field.row().presence {
            Presence::Or(default) => format!("`{}` (`{default}`)", field.name()),
            _ => format!("`{}`", field.name()),
        });
        let listed = listed.collect::<Vec<_>>().join(", ");
        let row = format!("| `{}` | {listed}", verb.name());
        assert!(
            manual.contains(&row),
            "docs/scenarios.md needs a row: {row}"
        );
    }
}

/// Values of this kind, and values that are not.
fn good_and_bad(kind: Kind) -> (Vec<String>, Vec<String>) {
    let texts = |texts: &[&str]| texts.iter().map(|text| text.to_string()).collect();
    match kind {
        Kind::Count { least, most } | Kind::Millis { least, most } => (
            vec![least.to_string(), most.to_string()],
            vec![(i128::from(least) - 1).to_string(), (most + 1).to_string()],
        ),
        Kind::Time => (texts(&["1500ms"]), texts(&["1500"])),
        Kind::Flag => (texts(&["true", "false"]), texts(&["other"])),
        Kind::Choice(words) | Kind::OffsetReset(words) => (texts(words), texts(&["other"])),
        Kind::Strategies => (texts(&["uniform", "range"]), texts(&["other"])),
        Kind::Partitions => (texts(&["A: 0, 1"]), texts(&["other"])),
        _ => (texts(&["other"]), Vec::new()),
    }
}

fn assert_kinds_are_true<C: Configurable>() {
    for key in C::KEYS {
        let accepts = |text: &String| Settings::<C>::default().set(key.name, text).is_ok();
        let (good, bad) = good_and_bad(key.kind);
        // No one strategy suits both the client and the broker.
        let is_enough = key.kind == Kind::Strategies && good.iter().any(accepts);
        assert!(is_enough || good.iter().all(accepts), "{}", key.name);
        assert!(!bad.iter().any(accepts), "{}", key.name);
    }
}

#[test]
fn each_setting_takes_what_its_kind_says() {
    assert_kinds_are_true::<ConsumerConfig>();
    assert_kinds_are_true::<BrokerConfig>();
}

/// Unlike any default, and spelled as the writer spells it.
fn sample(field: Field) -> Value {
    match (field, field.row().kind) {
        (Field::Consumer, _) => json!("C1"),
        (Field::Topic, _) => json!("A"),
        (_, Kind::Count { .. } | Kind::Rate | Kind::Backlog | Kind::Keys) => json!(7),
        (_, Kind::Time) => json!(format!("{}s", 7 + field as u32)),
        (_, Kind::Flag) => json!(true),
        (_, Kind::Choice(words)) => json!(words.last()),
        (_, Kind::Settings) => json!({ "static": true }),
        (_, Kind::Racks) => json!(["east"]),
        _ => json!("new"),
    }
}

fn plan_of(event: &Value) -> Result<Plan, String> {
    let group = json!({ "pods": (event["do"] == "rollout").then_some(1) });
    let scenario = json!({ "topics": { "A": 2 }, "groups": { "g": group }, "events": [event] });
    Plan::read(&scenario.to_string()).map_err(|problems| problems.to_string())
}

#[test]
fn every_action_is_written_as_it_was_read_and_needs_only_its_required_fields() {
    for verb in Verb::ALL {
        let mut event = json!({ "at": "1s", "do": verb.name() });
        for field in verb.fields() {
            event[field.name()] = sample(field);
        }
        let written = plan_of(&event).expect("it is whole").scenario().to_json();
        let written: Value = serde_json::from_str(&written).expect("it is JSON");
        assert_eq!(written["events"][0], event);
        for row in verb.fields().into_iter().map(Field::row) {
            let mut without = event.clone();
            without[row.name] = Value::Null;
            let is_missed = plan_of(&without).is_err();
            assert_eq!(is_missed, row.presence == Presence::Required, "{without}");
        }
    }
}

#[test]
fn typed_text_is_read_as_a_file_is() {
    let typed = |down: &str| {
        let consumer = (Field::Consumer, "a: [b] # c".to_owned());
        Verb::Restart.with(&[consumer, (Field::Down, down.to_owned())])
    };
    let action = typed("1m 30s").expect("it is a time");
    assert_eq!(action.consumer(), Some("a: [b] # c"));
    for mistake in ["", "soon", "25h"] {
        assert_eq!(typed(mistake).expect_err(mistake).0[0].path, "down".into());
    }
}
