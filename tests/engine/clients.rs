//! Other clients than Java's: their settings, and what sets them apart. tests/conformance holds
//! each to recordings.

use rebalance_lab::model::{Client, CommitMode, ConsumerConfig, Strategy};
use rebalance_lab::scenario::Plan;

use crate::support::{Outcome, assert_in, assert_soon_after, lab, plan};

fn config(plan: &Plan) -> ConsumerConfig {
    let group = &plan.scenario().groups[0];
    let usual = group.settings.apply(ConsumerConfig::default());
    group.consumers[0].settings.apply(usual)
}

fn config_of(group: &str) -> ConsumerConfig {
    config(&plan(&lab("A: 2", group).yaml()))
}

fn refusal(group: &str) -> String {
    Plan::read(&lab("A: 2", group).yaml())
        .expect_err(group)
        .to_string()
}

#[test]
fn each_client_has_its_own_defaults() {
    use CommitMode::{Auto, Sync};
    use Strategy::{CooperativeSticky, Range, RoundRobin};
    for (client, strategies, session, batch, commit) in [
        ("java", &[Range, CooperativeSticky][..], 45_000, 500, Auto),
        ("spring", &[Range, CooperativeSticky], 45_000, 500, Sync),
        ("librdkafka", &[Range, RoundRobin], 45_000, 1, Auto),
        ("KafkaJS", &[RoundRobin], 30_000, 1024, Sync),
        ("sarama", &[Range], 10_000, 1, Auto),
    ] {
        let it = config_of(&format!("client: {client}"));
        assert_eq!(
            (
                &it.strategies[..],
                it.session_timeout,
                it.max_poll_records,
                it.commit
            ),
            (strategies, session, batch, commit),
            "{client}"
        );
    }
}

#[test]
fn what_is_stated_beats_a_clients_default_in_any_layer() {
    // Both values are Java's defaults, so only their being stated can keep them.
    let stated = "commit: auto, config: { session.timeout.ms: 45000 }";
    for client in ["spring", "sarama"] {
        let client = format!("client: {client}");
        let compared = plan(
            &lab("A: 2", stated)
                .with(&format!("compare: [{{ title: t, {client} }}]"))
                .yaml(),
        );
        let side = compared
            .scenario()
            .with(&compared.scenario().compare[0].set);
        for it in [
            config_of(&format!("{stated}, {client}")),
            config_of(&format!("{stated}, consumers: [{{ name: C1, {client} }}]")),
            config_of(&format!("{client}, consumers: [{{ name: C1, {stated} }}]")),
            config(&Plan::new(side).unwrap()),
        ] {
            assert_eq!((it.commit, it.session_timeout), (CommitMode::Auto, 45_000));
        }
    }
}

#[test]
fn a_change_of_client_leaves_none_of_the_old_defaults() {
    let back = config_of("client: sarama, consumers: [{ name: C1, client: java }]");
    assert_eq!(back, ConsumerConfig::default());
    let classic = config_of(
        "client: librdkafka, strategy: uniform, consumers: [{ name: C1, config: { group.protocol: classic } }, C2]",
    );
    assert_eq!(classic.strategies, [Strategy::Range, Strategy::RoundRobin]);
}

#[test]
fn librdkafka_takes_its_batch_from_the_application_and_not_from_max_poll_records() {
    let plan = plan(
        &lab(
            "A: 2",
            "client: librdkafka, config: { max.poll.records: 50 }",
        )
        .yaml(),
    );
    assert_eq!(config(&plan).max_poll_records, 1);
    assert!(
        plan.notes()[0]
            .to_string()
            .contains("max.poll.records has no effect")
    );
    assert_eq!(
        config_of("client: librdkafka, batch: 50").max_poll_records,
        50
    );
}

#[test]
fn a_client_refuses_what_it_lacks() {
    for (group, why) in [
        (
            "client: librdkafka, strategy: sticky",
            "sticky is not offered",
        ),
        (
            "client: librdkafka, strategy: [range, cooperative-sticky]",
            "eager strategy",
        ),
        (
            "client: librdkafka, config: { max.poll.interval.ms: 44999 }",
            "below session.timeout.ms",
        ),
        (
            "client: librdkafka, config: { auto.offset.reset: none }",
            "none is not offered",
        ),
        ("client: kafkajs, strategy: range", "range is not offered"),
        (
            "client: kafkajs, static: true",
            "static: true is not offered",
        ),
        (
            "client: kafkajs, consumers: [C1, { name: C2, client: java }]",
            "no other client",
        ),
        (
            "client: sarama, config: { group.protocol: consumer }",
            "uniform is not offered",
        ),
        (
            "client: spring, commit: before-processing",
            "before-processing is not offered",
        ),
        ("client: librdkafk", "librdkafka"),
    ] {
        assert!(refusal(group).contains(why), "{}", refusal(group));
    }
}

#[test]
fn a_scenario_offers_the_strategies_that_all_its_clients_have() {
    let offered = |group: &str| {
        let plan = plan(&lab("A: 2", group).yaml());
        let all = Strategy::ALL.iter().chain(Strategy::SERVER);
        let offered = all.filter(|it| plan.scenario().offers(**it));
        offered.map(|it| it.name()).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(offered("client: kafkajs"), "roundrobin");
    assert_eq!(
        offered("consumers: [C1, { name: C2, client: sarama }]"),
        "range roundrobin"
    );
    assert_eq!(
        offered("client: librdkafka"),
        "range roundrobin cooperative-sticky uniform server-range"
    );
    // The classic protocol would need a longer poll interval.
    assert_eq!(
        offered("client: librdkafka, strategy: uniform, config: { max.poll.interval.ms: 9000 }"),
        "uniform server-range"
    );
    assert_eq!(offered("consumers: 1").split(' ').count(), 6);
}

/// The first record takes from 3 s to 23 s, and the crash comes after a commit at 5 s or sooner.
fn crash_in_a_record(settings: &str) -> Outcome {
    lab(
        "A: { partitions: 1, backlog: 3 }",
        &format!("processing: 20s, {settings}"),
    )
    .at("12s", "kill, consumer: C1")
    .at("13s", "start, consumer: C2")
    .run()
}

#[test]
fn only_librdkafkas_defaults_lose_the_record_in_hand() {
    assert_eq!(crash_in_a_record("client: librdkafka").totals().skipped, 1);
    let by_hand = "client: librdkafka, config: { enable.auto.offset.store: false }";
    for safe in [
        by_hand,
        "client: java",
        "client: spring",
        "client: kafkajs",
        "client: sarama",
    ] {
        let totals = crash_in_a_record(safe).totals();
        assert_eq!((totals.skipped, totals.processed), (0, 3), "{safe}");
    }
}

#[test]
fn a_slow_kafkajs_handler_loses_its_session_and_never_gets_past_its_record() {
    let run = |client: &str| {
        let group = format!(
            "client: {client}, processing: 50s, config: {{ session.timeout.ms: 30000, max.poll.records: 1 }}"
        );
        lab("A: { partitions: 1, backlog: 2 }", &group)
            .with("duration: 3m")
            .run()
    };
    let kafkajs = run("kafkajs");
    assert_soon_after(kafkajs.first("session"), 33_000);
    assert_eq!(
        (kafkajs.totals().processed, kafkajs.totals().duplicates),
        (1, 2)
    );
    for other in ["java", "librdkafka", "sarama"] {
        let totals = run(other).totals();
        assert_eq!((totals.processed, totals.duplicates), (2, 0), "{other}");
    }
}

#[test]
fn sarama_works_on_its_partitions_side_by_side() {
    let processed = |client: &str| {
        let group = format!("client: {client}, processing: 1s");
        let lab = lab("A: { partitions: 4, backlog: 400 }", &group);
        lab.with("duration: 13.5s").run().totals().processed
    };
    assert_eq!((processed("librdkafka"), processed("sarama")), (10, 40));
}

#[test]
fn user_data_in_an_assignment_blocks_the_upgrade() {
    let errors = |settings: &str| {
        lab("A: 4", settings)
            .at("10s", "start, consumer: C2")
            .at("30s", "start, consumer: C3, set: { strategy: uniform }")
            .run()
            .errors()
    };
    assert_eq!(
        errors("client: librdkafka, strategy: cooperative-sticky"),
        ["C3 GROUP_ID_NOT_FOUND"]
    );
    assert!(errors("client: librdkafka, strategy: range").is_empty());
    assert!(errors("client: java, strategy: cooperative-sticky").is_empty());
}

#[test]
fn a_refused_librdkafka_consumer_joins_once_it_can() {
    let outcome = lab("A: 2", "client: librdkafka")
        .at(
            "10s",
            "start, consumer: C2, set: { strategy: cooperative-sticky }",
        )
        .at("30s", "stop, consumer: C1")
        .run();
    assert_eq!(outcome.errors(), ["C2 INCONSISTENT_GROUP_PROTOCOL"]);
    assert_eq!(outcome.assignment(), "C2 A0 A1");
    // One backoff at most, and then the initial delay.
    assert_in(outcome.rebalance(1).ended_ms, 33_000..35_100);
}

#[test]
fn the_leaders_client_makes_the_assignment() {
    let assignment = |client: Client| {
        let group = format!(
            "client: {client}, strategy: range, consumers: [C1, {{ name: C2, static: true }}]"
        );
        lab("A: 1", &group).run().assignment()
    };
    assert_eq!(assignment(Client::Java), "C1; C2 A0");
    assert_eq!(assignment(Client::Librdkafka), "C1 A0; C2");
}

#[test]
fn a_commit_that_a_rebalance_puts_off_is_no_error_under_spring() {
    let joined = |client| {
        let group = format!("consumers: 2, client: {client}, commit: sync, processing: 200ms");
        lab(
            "A: { partitions: 4, rate: 6 }",
            &format!("{group}, strategy: cooperative-sticky"),
        )
        .at("20s", "stall, consumer: C2, for: 10s")
        .at("21s", "start, consumer: C3")
        .run()
    };
    assert!(
        joined("java")
            .errors()
            .contains(&"C1 COMMIT_FAILED".to_owned())
    );
    let spring = joined("spring");
    assert!(!spring.never("REBALANCE_IN_PROGRESS"));
    assert_eq!(spring.errors(), [""; 0]);
}
