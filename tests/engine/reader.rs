//! What the scenario reader accepts, and how it refuses the rest.

use rebalance_lab::scenario::{Plan, limits};

use crate::support::{lab, plan};

const PLAIN: &str = "\
title: Café 🚀
topics:
  A: { partitions: 2, rate: 20 }
groups:
  g:
    consumers: 2
    strategy: cooperative-sticky
    config:
      session.timeout.ms: 10000
events:
  - { at: 90s, do: kill, consumer: C2 }
";

#[track_caller]
fn refusal(text: &str) -> String {
    Plan::read(text).expect_err(text).to_string()
}

#[test]
fn a_file_means_the_same_however_it_was_saved_or_spelled() {
    let json = "{\n\t\"title\":\t\"Caf\\u00e9 \\ud83d\\ude80\",\n\t\"topics\": {\"A\": {\"partitions\":\t2, \"rate\": 2e1}},\n\t\
        \"groups\":{\"g\":{\"consumers\":2,\"strategy\":\"cooperative-sticky\",\"config\":{\"session.timeout.ms\":\"10000\"}}},\n\t\
        \"seed\": null,\n\t\"events\": [\n\t\t{\"at\": \"90s\", \"do\": \"kill\", \"consumer\": \"C2\"}\n\t]\n}";
    for text in [
        PLAIN.replace('\n', "\r\n"),
        format!("\u{feff}{PLAIN}"),
        format!("# A comment\n---\n{PLAIN}...\n"),
        PLAIN.trim_end().to_owned(),
        PLAIN
            .replace(": 2", ": 2.0")
            .replace("2.00", "20")
            .replace("10000", "10000.0"),
        PLAIN.replace("kill", "Kill").replace("topics", "Topics"),
        PLAIN.replace("cooperative-sticky", "CooperativeSticky"),
        PLAIN.replace(
            "cooperative-sticky",
            "org.apache.kafka.clients.consumer.CooperativeStickyAssignor",
        ),
        PLAIN.replace("90s", "1m 30s").replace("10000", "10s"),
        PLAIN.replace("90s", "1.5m").replace("10000", "'10000'"),
        PLAIN.replace("consumers: 2", "consumers: [C1, { name: C2 }]"),
        PLAIN.replace("consumers: 2", "<<: { consumers: 2, strategy: range }"),
        json.to_owned(),
        format!("\u{feff}{}", json.replace('\n', "\r\n")),
    ] {
        assert_eq!(plan(&text), plan(PLAIN), "{text}");
    }
}

#[test]
fn a_mistake_is_named_with_its_line_and_cause() {
    for (right, wrong, place, cause) in [
        (
            "partitions: 2",
            "partitions: 0",
            "line 3: topics.A.partitions",
            "from 1 to",
        ),
        (
            "partitions: 2, ",
            "",
            "line 3: topics.A",
            "\"partitions\" is missing",
        ),
        ("rate: 20", "rate: -1", "line 3: topics.A.rate", "not -1"),
        ("rate: 20", "rate: NaN", "line 3: topics.A.rate", "not NaN"),
        (
            "  A:",
            "  a/b:",
            "line 3: topics.a/b",
            "Kafka refuses the name",
        ),
        (
            "consumers: 2",
            "consumer: 2",
            "line 6: groups.g.consumer",
            "did you mean consumers?",
        ),
        (
            "consumers: 2",
            "consumers: [C2, C2]",
            "line 6: groups.g.consumers[1]",
            "listed twice",
        ),
        (
            "cooperative-sticky",
            "stiky",
            "line 7: groups.g.strategy",
            "unknown strategy \"stiky\"",
        ),
        (
            "strategy: cooperative-sticky",
            "subscribe: [Z]",
            "line 7: groups.g.subscribe",
            "unknown topic \"Z\"",
        ),
        (
            "strategy: cooperative-sticky",
            "pattern: '('",
            "line 7: groups.g.pattern",
            "not a regular expression",
        ),
        (
            "strategy: cooperative-sticky",
            "assign: { A: [2] }",
            "line 7: groups.g.assign",
            "no partition 2",
        ),
        (
            "strategy: cooperative-sticky",
            "subscribe: A\n    assign: { A: [0] }",
            "line 8: groups.g.assign",
            "contradicts subscribe",
        ),
        (
            "strategy: cooperative-sticky",
            "consumers: 3",
            "line 7: groups.g.consumers",
            "given twice",
        ),
        (
            "strategy: cooperative-sticky",
            "max.poll.records: 3",
            "line 7: groups.g.max.poll.records",
            "under \"config\"",
        ),
        (
            "10000",
            "3000",
            "line 8: groups.g.config",
            "must be below session.timeout.ms",
        ),
        (
            "session.timeout.ms",
            "session.timout.ms",
            "line 9: groups.g.config",
            "did you mean session.timeout.ms?",
        ),
        ("90s", "90", "line 11: events[0].at", "with a unit"),
        (
            "kill",
            "explode",
            "line 11: events[0].do",
            "unknown action \"explode\"",
        ),
        (
            "C2 }",
            "C9 }",
            "line 11: events[0].consumer",
            "unknown consumer \"C9\"",
        ),
        (
            "kill, consumer: C2",
            "add_partitions, topic: Z",
            "line 11: events[0].topic",
            "\"Z\"",
        ),
        (
            "kill, consumer: C2",
            "create_topic, topic: A, partitions: 1",
            "line 11: events[0]",
            "exists already",
        ),
        (
            "title: Café 🚀",
            "version: 2",
            "line 1: version",
            "version 1 only",
        ),
        ("    consumers", "\tconsumers", "line 6", "not valid YAML"),
    ] {
        let message = refusal(&PLAIN.replace(right, wrong));
        assert!(
            message.starts_with(place) && message.contains(cause),
            "{wrong}: {message}"
        );
    }
}

#[test]
fn what_pasting_leaves_behind_is_named() {
    assert!(refusal(&format!("```yaml\n{PLAIN}```")).starts_with("line 1: remove the ```"));
    assert!(
        refusal(&PLAIN.replace("consumers: ", "consumers:\u{a0}"))
            .starts_with("line 6: this line has a non-breaking space")
    );
}

const JSON: &str = r#"{
  "topics": { "A": 2 },
  "groups": {
    "g": { "strategy": "range" }
  }
}"#;

#[test]
fn curly_quotes_are_named_on_their_line() {
    for (text, line) in [
        (JSON.replace(" \"", " “").replace('"', "”"), 2),
        (JSON.replace("\"range\"", "“range”"), 4),
        (JSON.replace("\"range\"", "\"range”"), 4),
        (JSON.replace("\"groups\"", "“groups\""), 3),
        (JSON.replace("\"topics\"", "\"topics”"), 2),
        (PLAIN.replace("cooperative-sticky", "‘sticky’"), 7),
        (PLAIN.replace("consumers: 2", "subscribe: [„A“]"), 6),
        (PLAIN.replace("90s", "“90s”"), 11),
        (PLAIN.replace("C2", "“C2”"), 11),
    ] {
        let message = refusal(&text);
        let expected = format!("line {line}: this line has curly quotes");
        assert!(message.starts_with(&expected), "{text}\n{message}");
    }
    let titled = PLAIN.replace("Café", "“Café”");
    assert_eq!(plan(&titled).scenario().title.as_deref(), Some("“Café” 🚀"));
    assert!(refusal(&titled.replace("90s", "soon")).starts_with("line 11: events[0].at"));
}

#[test]
fn a_comment_of_another_language_is_named_on_its_line() {
    for (text, line) in [
        (format!("// exported today\n{JSON}"), 1),
        (format!("/* exported\n   today */\n{JSON}"), 1),
        (format!("{JSON}\n// the end"), 7),
        (JSON.replace("2 },", "2 }, // two"), 2),
        (JSON.replace("    \"g\"", "    // ours\n    \"g\""), 4),
        (format!("// exported today\n{PLAIN}"), 1),
        (PLAIN.replace("groups:", "// ours\ngroups:"), 4),
    ] {
        let message = refusal(&text);
        let expected = format!("line {line}: a comment cannot start with //");
        assert!(message.starts_with(&expected), "{text}\n{message}");
    }
    let slashes = JSON.replace("\"g\"", "\"//g\"");
    assert_eq!(plan(&slashes).scenario().groups[0].name, "//g");
    assert_eq!(plan(&format!("# exported today\n{JSON}")), plan(JSON));
}

#[test]
fn a_pattern_that_misses_its_topics_gets_a_note() {
    let scenario = |subscription: &str| {
        let created = "{ at: 1s, do: create_topic, topic: later, partitions: 1 }";
        format!(
            "topics: {{ orders: 1, orders.eu: 1 }}\ngroups: {{ g: {{ {subscription} }} }}\nevents: [{created}]"
        )
    };
    let notes = |subscription: &str| -> String {
        let plan = plan(&scenario(subscription));
        plan.notes().iter().map(ToString::to_string).collect()
    };
    assert_eq!(
        notes("pattern: ord*"),
        "line 2: groups.g.pattern: \"ord*\" matches no topic, because it is a regular expression, \
         not a wildcard; did you mean ord.*?"
    );
    assert!(notes("pattern: orders*").contains("leaves out some topics; did you mean orders.*?"));
    assert!(notes("pattern: eu").contains("must match a topic's whole name"));
    assert!(
        notes("strategy: uniform, broker_pattern: x")
            .contains("g.broker_pattern: \"x\" matches no")
    );
    assert!(refusal(&scenario("pattern: '*.eu'")).ends_with(r"did you mean .*\.eu?"));
    for fine in ["orders.*", "later", "orders?", "'.*'"] {
        assert_eq!(notes(&format!("pattern: {fine}")), "");
    }
}

#[test]
fn a_quoted_merge_key_is_only_a_name() {
    let plan = plan("{ topics: { A: 1 }, groups: { '<<': {} } }");
    assert_eq!(plan.scenario().groups[0].name, "<<");
}

#[test]
fn every_mistake_is_listed_at_once() {
    let message = refusal(&PLAIN.replace("rate: 20", "rate: x").replace("90s", "soon"));
    assert_eq!(
        Vec::from_iter(message.lines().map(|it| it.split(':').next().unwrap())),
        ["line 3", "line 11"]
    );
}

#[test]
fn an_event_names_its_group_unless_its_consumer_settles_it() {
    let groups = "topics: { A: 1 }\ngroups: { g: { consumers: 1 }, h: { consumers: 2 } }\n";
    let kill = |name: &str| format!("{groups}events: [{{ at: 1s, do: kill, consumer: {name} }}]");
    assert_eq!(
        plan(&kill("C2")).events()[0].group.map(|it| it.index()),
        Some(1)
    );
    assert!(refusal(&kill("C1")).contains("say which \"group\""));
}

#[test]
fn what_has_no_effect_is_accepted_with_a_note() {
    for scenario in [
        lab("A: 1", "config: { fetch.min.bytes: 1 }"),
        lab("A: 1", "consumers: [{ name: C1, fresh: true }]"),
        lab("A: 1", "")
            .with("duration: 10s")
            .at("20s", "kill, consumer: C1"),
    ] {
        assert_eq!(
            plan(&scenario.yaml()).notes().len(),
            1,
            "{}",
            scenario.yaml()
        );
    }
}

#[test]
fn what_is_past_a_limit_is_refused_before_it_is_built() {
    let aliases = (1..12).map(|level| {
        format!(
            "a{level}: &a{level} [{}]\n",
            format!("*a{}, ", level - 1).repeat(9)
        )
    });
    let rolls = (0..1000).fold(lab("A: 1", "consumers: 5000"), |it, _| {
        it.at("1s", "rolling_restart")
    });
    let many_groups = (0..5000).map(|number| format!("g{number}: {{ consumers: 5000 }}, "));
    let listed = |count, stem: &str| {
        (0..count)
            .map(|it| format!("{stem}{it}, "))
            .collect::<String>()
    };
    let everything = format!("assign: {{ A: [{}] }}", listed(100_000, ""));
    plan(&lab("A: 100000", &everything).yaml());
    for (text, cause) in [
        (
            lab("A: 100000", &format!("consumers: 5000, {everything}")).yaml(),
            "more than 512 MiB",
        ),
        (
            lab(
                "A: 1",
                &format!("strategy: [{}]", listed(10_001, "custom:s")),
            )
            .yaml(),
            "at most 10000 strategies",
        ),
        (
            lab(
                &format!("A: {{ partitions: 1, racks: [[{}]] }}", listed(10_001, "r")),
                "",
            )
            .yaml(),
            "at most 10000 replicas",
        ),
        (
            lab("A: 1", &format!("warm_up: {}", "é".repeat(100_000))).yaml(),
            "é … é",
        ),
        (lab("A: 4000000000", "").yaml(), "from 1 to 100000"),
        (
            lab("A: 60000, B: 60000", "").yaml(),
            "at most 100000 partitions",
        ),
        (lab("A: 1", "consumers: 99999999").yaml(), "from 0 to 5000"),
        (
            lab("A: 1", "").with("duration: 1000h").yaml(),
            "limit of 24h",
        ),
        (
            lab("A: { partitions: 1, rate: 1e30 }", "").yaml(),
            "to 1000000000",
        ),
        (
            lab("A: 1", "pattern: '(a{1000}){1000}'").yaml(),
            "not a regular expression",
        ),
        (
            format!(
                "topics: {{}}\ngroups: {{ {} }}",
                many_groups.collect::<String>()
            ),
            "at most 20 groups",
        ),
        (
            format!("a0: &a0 x\n{}", aliases.collect::<String>()),
            "counting aliases",
        ),
        ("- ".repeat(100_000), "nest more than"),
        ("#".repeat(limits::INPUT_BYTES + 1), "at most 2 MiB"),
        (
            lab("A: 1", "warm_up: 18446744073709551615s 999999999ns 1ns").yaml(),
            "is too long",
        ),
        (rolls.yaml(), "restarts"),
        (String::new(), "empty"),
    ] {
        let message = refusal(&text);
        assert!(message.contains(cause), "{cause}: {message}");
    }
}

#[test]
fn a_thousand_consumers_with_ten_thousand_partitions_are_allowed() {
    for strategy in ["cooperative-sticky", "uniform"] {
        let group = format!("consumers: 1000, strategy: {strategy}");
        let scenario = lab("A: 10000", &group).at("30s", "stop, consumer: C2");
        let report =
            rebalance_lab::soak::examine(&scenario.yaml()).expect("it is within the limits");
        let shares = report.groups["g"].assignment.values();
        assert_eq!(shares.len(), 999);
        assert!(
            shares
                .into_iter()
                .all(|share| (10..=11).contains(&share["A"].len()))
        );
    }
}

#[test]
fn the_largest_values_run() {
    let topic = "A: { partitions: 3, rate: 1000000000, backlog: 1000000000000 }";
    let config = "max.poll.records: 2147483647, max.poll.interval.ms: 2147483647, auto.commit.interval.ms: 2147483647";
    for processing in ["1us", "24h"] {
        let scenario = lab(
            topic,
            &format!("processing: {processing}, config: {{ {config} }}"),
        );
        let outcome = scenario
            .with("duration: 24h")
            .at("1h", "stall, consumer: C1, for: 24h")
            .run();
        assert_eq!(
            outcome.totals().produced,
            1_000_000_000_000 + 86_400 * 1_000_000_000
        );
    }
}
