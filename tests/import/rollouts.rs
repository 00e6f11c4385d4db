//! Which alternatives a client is offered, and the steps to each. `trials.rs` has them tried live.

use rebalance_lab::import::advice::{
    Application, Measure, Obstacle, Step, Syntax, Task, is_known_to_differ, obstacle, rollout,
};
use rebalance_lab::import::{Client, Dialect, Draft, WhatIf};
use rebalance_lab::model::{ConsumerConfig, Strategy};
use rebalance_lab::scenario::{Action, Event, Settings};

use crate::support::{draft, offsets, report};

const COOPERATIVE: &str = "strategy=cooperative-sticky";
const KIP_848: &str = "strategy=uniform";

/// A line that shows each client.
const JAVA: &str = "max.poll.records=500";
const SPRING: &str = "spring.kafka.consumer.max-poll-records=500";
const LIBRDKAFKA: &str = "partition.assignment.strategy=range,roundrobin";

/// From pairs such as `static=true`, with spaces between them.
pub fn settings(pairs: &str) -> Settings {
    let mut settings = Settings::default();
    for pair in pairs.split_whitespace() {
        let (key, value) = pair.split_once('=').unwrap();
        settings.set(key, value).unwrap();
    }
    settings
}

fn config(pairs: &str) -> ConsumerConfig {
    settings(pairs).apply(ConsumerConfig::default())
}

fn steps(from: &str, change: &str, application: impl Into<Application>) -> Vec<Step> {
    let to = settings(change).apply(config(from));
    rollout(&config(from), &to, application)
}

/// Without the checks that come first.
fn tasks(from: &str, change: &str, application: impl Into<Application>) -> Vec<Task> {
    let all = steps(from, change, application).into_iter();
    all.map(|step| step.task)
        .filter(|task| !task.name().starts_with("check-"))
        .collect()
}

fn lines(steps: &[Step]) -> Vec<&str> {
    let all = steps.iter().map(|step| step.lines.as_str());
    all.filter(|lines| !lines.is_empty()).collect()
}

fn titles(draft: &Draft) -> Vec<String> {
    let variants = draft.what_if(WhatIf::Crash).unwrap().compare;
    variants.iter().map(|variant| variant.label()).collect()
}

fn advice_on(draft: &Draft, title: &str) -> Vec<Step> {
    let variants = draft.what_if(WhatIf::Deploy).unwrap().compare;
    let variant = variants.iter().find(|one| one.label() == title).unwrap();
    let to = variant.set.apply(draft.config().clone());
    rollout(draft.config(), &to, draft.application())
}

#[test]
fn alternatives_are_those_that_the_group_lacks() {
    assert_eq!(
        titles(&draft(&[&offsets()], &[])),
        ["As it is", "Cooperative", "Static ids", "KIP-848"]
    );
    assert_eq!(
        titles(&draft(
            &["partition.assignment.strategy=cooperative-sticky\ngroup.instance.id=a"],
            &[]
        )),
        ["As it is", "KIP-848"]
    );
    assert_eq!(
        titles(&draft(&["group.protocol=consumer"], &[])),
        ["As it is", "Static ids", "Server range"]
    );
}

#[test]
fn a_client_is_not_offered_what_it_lacks() {
    let of = |client| draft(&[&offsets()], &[("client", client)]);
    assert_eq!(titles(&of("kafkajs")), ["As it is"]);
    assert_eq!(titles(&of("sarama")), ["As it is", "Static ids"]);
    assert_eq!(
        of("sarama").left_out_alternatives()[0],
        (
            "Cooperative",
            Obstacle::NotSimulated(Strategy::CooperativeSticky)
        )
    );
    assert_eq!(
        of("kafkajs").left_out_alternatives(),
        [
            (
                "Cooperative",
                Obstacle::NoAssignor(Strategy::CooperativeSticky)
            ),
            ("Static ids", Obstacle::NoStaticIds),
            ("KIP-848", Obstacle::NoConsumerProtocol),
        ]
    );
    let unknown = advice_on(&of("other"), "KIP-848");
    assert_eq!(unknown[0].task, Task::CheckClient);
}

#[test]
fn the_binders_own_places_are_advised_to_a_group_that_uses_them() {
    let pasted = "spring.cloud.stream.bindings.orders-in-0.group=shop";
    assert_eq!(
        draft(&[pasted], &[]).application().syntax,
        Syntax::CloudStream
    );
    let (from, to) = (config("commit=sync"), config("commit=auto"));
    assert_eq!(
        obstacle(&from, &to, Syntax::CloudStream.into()),
        Some(Obstacle::Setting("enable.auto.commit"))
    );
}

#[test]
fn only_java_and_spring_are_given_javas_classes() {
    let all = [
        "range",
        "roundrobin",
        "sticky",
        "cooperative-sticky",
        "range,cooperative-sticky",
        "uniform",
    ];
    for &syntax in Syntax::ALL {
        let mut text = String::new();
        for (from, to) in all.iter().flat_map(|from| all.map(|to| (from, to))) {
            let found = steps(
                &format!("strategy={from}"),
                &format!("strategy={to}"),
                syntax,
            );
            for line in lines(&found).iter().flat_map(|lines| lines.lines()) {
                let names = line.strip_prefix("partition.assignment.strategy=");
                if let (Some(names), Syntax::Librdkafka) = (names, syntax) {
                    let is_eager = |name| matches!(name, "range" | "roundrobin");
                    let starts = names == "cooperative-sticky" || names.split(',').all(is_eager);
                    assert!(starts, "{line}, from {from} to {to}");
                }
                text += line;
            }
        }
        let is_java = matches!(syntax.client(), Client::Java | Client::Spring);
        assert_eq!(text.contains("org.apache"), is_java, "{syntax:?}");
    }
}

#[test]
fn the_way_to_cooperative_depends_on_the_client_and_its_list() {
    let two_rolls = [Task::OfferBoth, Task::DropOld];
    let full_stop = [Task::StopAll, Task::StartAll];
    assert_eq!(
        tasks("", COOPERATIVE, Dialect::Properties),
        [Task::OfferBothIfOld, Task::DropOld]
    );
    assert_eq!(
        tasks("strategy=roundrobin", COOPERATIVE, Dialect::SpringYaml),
        two_rolls
    );
    assert_eq!(
        tasks(
            "strategy=range,roundrobin",
            COOPERATIVE,
            Dialect::Librdkafka
        ),
        full_stop
    );
    assert_eq!(tasks("", COOPERATIVE, Syntax::Sarama), two_rolls);
    assert_eq!(tasks("", COOPERATIVE, Syntax::Other), full_stop);
}

#[test]
fn the_advised_rolls_work_where_one_roll_fails() {
    let draft = draft(
        &[&offsets(), "partition.assignment.strategy=RangeAssignor"],
        &[],
    );
    let steps = rollout(draft.config(), &config(COOPERATIVE), Dialect::Properties);
    let lines: Vec<(&str, &str)> = steps
        .iter()
        .filter_map(|it| it.lines.split_once('='))
        .collect();
    let errors = |lines: &[(&str, &str)]| {
        let mut scenario = draft.scenario();
        for (turn, (key, value)) in (0..).zip(lines) {
            let action = Action::RollingRestart {
                down: 5000,
                every: 20_000,
                set: settings(&format!("{key}={value}")),
            };
            scenario.events.push(Event {
                at: 10_000 + turn * 100_000,
                group: None,
                action,
            });
        }
        report(&scenario)["errors"].to_string()
    };
    assert_eq!(errors(&lines), "[]");
    assert!(errors(&lines[1..]).contains("INCONSISTENT_GROUP_PROTOCOL"));
}

#[test]
fn a_group_whose_assignments_carry_user_data_is_stopped_for_kip_848() {
    let mut own = Application::from(Syntax::Properties);
    own.has_own_assignor = true;
    let (roll, full_stop) = ([Task::SwitchProtocol], [Task::StopAll, Task::StartAll]);
    assert_eq!(tasks(COOPERATIVE, KIP_848, Syntax::Librdkafka), full_stop);
    assert_eq!(tasks("", KIP_848, own), full_stop);
    assert_eq!(
        tasks("strategy=custom:zoned", KIP_848, Syntax::Properties),
        full_stop
    );
    assert_eq!(tasks("strategy=range", KIP_848, Syntax::Librdkafka), roll);
    assert_eq!(tasks(COOPERATIVE, KIP_848, Syntax::Properties), roll);
}

#[test]
fn a_roll_between_protocols_first_asks_about_the_migration_policy() {
    for (from, change) in [("", KIP_848), (KIP_848, "strategy=range")] {
        let all = steps(from, change, Syntax::Properties);
        assert!(
            all.iter()
                .any(|step| step.task == Task::CheckMigrationPolicy)
        );
    }
}

#[test]
fn static_members_are_removed_between_stopping_and_starting() {
    assert_eq!(
        tasks(
            "strategy=range static=true",
            COOPERATIVE,
            Syntax::Librdkafka
        ),
        [Task::StopAll, Task::RemoveMembers, Task::StartAll]
    );
}

#[test]
fn a_group_keeps_offering_its_own_assignor_until_all_have_the_new_one() {
    let own = "partition.assignment.strategy=com.example.ZonedAssignor";
    let found = advice_on(&draft(&[&offsets(), own], &[]), "Cooperative");
    let cooperative = "org.apache.kafka.clients.consumer.CooperativeStickyAssignor";
    assert_eq!(found[0].task, Task::CheckOwnAssignor);
    assert_eq!(
        lines(&found),
        [
            format!("partition.assignment.strategy=YOUR_ASSIGNOR,{cooperative}"),
            format!("partition.assignment.strategy={cooperative}"),
        ]
    );
}

#[test]
fn spring_is_given_an_instance_id_for_each_listener() {
    let of = |syntax| lines(&steps("", "static=true", syntax)).concat();
    let attribute = "properties = {\n  \"group.instance.id=${INSTANCE_NAME}-LISTENER\"\n}";
    assert_eq!(of(Syntax::SpringYaml), attribute);
    assert_eq!(of(Syntax::SpringProperties), attribute);
    assert!(of(Syntax::CloudStream).contains("bindings.BINDING.consumer.configuration"));
}

#[test]
fn librdkafka_is_given_no_line_that_it_refuses() {
    for (change, why) in [
        ("strategy=sticky", Obstacle::NoAssignor(Strategy::Sticky)),
        (
            "strategy=range,cooperative-sticky",
            Obstacle::MixedAssignors,
        ),
        (
            "session.timeout.ms=400000",
            Obstacle::SessionAbovePollInterval,
        ),
        (
            "max.poll.interval.ms=20000",
            Obstacle::SessionAbovePollInterval,
        ),
        ("max.poll.records=10", Obstacle::Setting("max.poll.records")),
        (
            "auto.offset.reset=by_duration:PT1H",
            Obstacle::Setting("auto.offset.reset"),
        ),
    ] {
        let from = config("strategy=range");
        let to = settings(change).apply(from.clone());
        assert_eq!(obstacle(&from, &to, Syntax::Librdkafka.into()), Some(why));
        assert_eq!(rollout(&from, &to, Syntax::Librdkafka), []);
        assert_eq!(obstacle(&from, &to, Syntax::Properties.into()), None);
    }
    let reset = steps("", "auto.offset.reset=none", Syntax::Librdkafka);
    assert_eq!(lines(&reset), ["auto.offset.reset=error"]);
}

#[test]
fn librdkafkas_poll_interval_grows_with_its_session() {
    let group = draft(
        &[LIBRDKAFKA, "max.poll.interval.ms=60000"],
        &[("down", "40s")],
    );
    assert_eq!(
        lines(&advice_on(&group, "Static ids")),
        [
            "group.instance.id=NAME-OF-THIS-CONSUMER\nsession.timeout.ms=80000\nmax.poll.interval.ms=80000"
        ]
    );
}

#[test]
fn advised_lines_read_back_in_their_syntax() {
    let classic = [
        "partition.assignment.strategy",
        "session.timeout.ms",
        "heartbeat.interval.ms",
    ];
    for (syntax, more) in [
        (Syntax::Properties, None),
        (
            Syntax::SpringYaml,
            Some("spring.kafka.consumer.heartbeat-interval"),
        ),
        (
            Syntax::SpringProperties,
            Some("spring.kafka.consumer.heartbeat-interval"),
        ),
        (
            Syntax::CloudStream,
            Some("spring.kafka.consumer.heartbeat-interval"),
        ),
        (Syntax::Librdkafka, Some("group.protocol.type")),
    ] {
        let last = steps("", KIP_848, syntax).pop().unwrap();
        let read = draft(&[&last.lines], &[]);
        assert_eq!(read.config().strategies, [Strategy::Uniform]);
        if syntax != Syntax::Librdkafka {
            assert_eq!(read.application().syntax, syntax);
        }
        assert_eq!(
            last.remove,
            classic.into_iter().chain(more).collect::<Vec<_>>()
        );
    }
}

/// Spring commits what it has processed when it gives a partition up, so a handover repeats nothing.
#[test]
fn a_spring_group_repeats_no_record_in_a_deploy() {
    let duplicates = |client| {
        let edits = [("commit", "sync"), ("rate", "60")];
        let scenario = draft(&[client], &edits).what_if(WhatIf::Deploy).unwrap();
        let of = |set| {
            report(&scenario.with(set))["totals"]["duplicates"]
                .as_u64()
                .unwrap()
        };
        scenario
            .compare
            .iter()
            .map(|variant| of(&variant.set))
            .sum::<u64>()
    };
    assert_eq!(duplicates(SPRING), 0);
    assert!(duplicates(JAVA) > 0);
}

#[test]
fn figures_differ_only_where_another_client_is_simulated() {
    let differing = |client, simulated: &str| {
        let simulated = config(&format!("client={simulated}"));
        let differs = |measure: &Measure| is_known_to_differ(client, &simulated, *measure);
        Vec::from_iter(Measure::ALL.iter().copied().filter(differs))
    };
    for client in Client::ALL.iter().filter(|it| **it != Client::Other) {
        assert_eq!(differing(*client, client.name()), []);
    }
    assert_eq!(differing(Client::Spring, "java"), [Measure::Errors]);
    let of_commits = [Measure::Duplicates, Measure::Skipped, Measure::Errors];
    assert_eq!(differing(Client::Librdkafka, "java"), of_commits);
    assert_eq!(differing(Client::Java, "sarama"), of_commits);
}

#[test]
fn advice_is_for_the_simulated_client_until_another_is_chosen() {
    let simulated = config("client=kafkajs");
    let client = |application: Application| application.or_simulated(&simulated).client();
    assert_eq!(client(Application::default()), Client::KafkaJs);
    assert_eq!(client(Syntax::Properties.into()), Client::Java);
}
