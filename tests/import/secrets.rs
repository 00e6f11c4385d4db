//! Secrets planted in every kind of paste reach no fact, scenario, link or message.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use rebalance_lab::import::{self, Draft, Edits, WhatIf};

use crate::settings::{LOG, SPRING, config};
use crate::support::{members, offsets, state};

/// `§` stands for the secret.
const SECRETS: &[&str] = &[
    "sasl.password=§",
    "sasl.password: §",
    "sasl.password:§",
    "sasl.password §",
    "ssl.key.password = §",
    "password=\"§\"",
    "KAFKA_SASL_PASSWORD=§",
    "'sasl.password': '§'",
    "\"password\":\"§\"",
    "--password §",
    "-X sasl.password=§",
    "<password>§</password>",
    "sasl.jaas.config=a.PlainLoginModule required username=\"svc\" password=\"§\";",
    "Endpoint=sb://hub.example.net/;SharedAccessKey=§",
    "https://svc:§@registry.example.com",
    "svc:§@broker.example.com:9092",
    "basic.auth.user.info=svc:§",
    "Authorization: Bearer §",
    "sasl.§=true",
    "spring.kafka.properties.§.max-poll-records=1",
    "${DB_PASSWORD:§}",
    "ssl.key.password=abc,group.id=§",
    "KAFKA_SASL_PASSWORD=abc;group.instance.id=§",
    "--password abc,group.id=§",
];

const JOINTS: &[&str] = &[
    " ", ", ", ",", ";", "; ", "&", "|", "\t", " # ", "\\n", " \\\n  ", "\n", "\n  ", "\n- ",
];

pub const FRAGMENTS: &[&str] = &[
    "group.id: shop",
    "group.id=shop\ngroup.instance.id=shop-1\nclient.id=shop",
    "group.id=shop\npartition.assignment.strategy=range\nauto.offset.reset=by_duration:PT1H",
    "group.protocol=consumer\ngroup.remote.assignor=uniform\nmax.poll.records=5",
    "group.id=${sasl.password}\ngroup.instance.id=a-${KAFKA_SASL_PASSWORD}",
    "export KAFKA_GROUP_ID=shop\nexport KAFKA_SESSION_TIMEOUT_MS=9000",
    "$ kcat -b h:9092 -X group.id=shop -X session.timeout.ms=6000",
    "$ kafka-consumer-groups.sh --describe --group shop\nTOPIC PARTITION LAG\norders 0 4",
    "$ rpk group describe 'shop'\nGROUP shop\nBALANCER range\nMEMBERS 2",
    "Consumer group 'shop' has no active members.\nTopic: orders PartitionCount: 2",
    "{\n  \"group.id\": \"shop\",\n  \"partition.assignment.strategy\": [\"range\"]\n}",
    "conf = {'group.id': 'shop', 'group.instance.id': 'shop-1'}",
    "props.put(ConsumerConfig.GROUP_ID_CONFIG, \"shop\");\nprops.put(\"group.instance.id\", PASSWORD);",
    "var settings = new ConsumerConfig\n{\n  GroupId = \"shop\",\n};",
    "kafka.consumer({ groupId: 'shop', sessionTimeout: 20000 })",
    "input {\n  kafka {\n    group_id => \"shop\"\n  }\n}",
    "services:\n  worker:\n    environment:\n      - KAFKA_GROUP_ID=shop",
    "spring:\n  cloud.stream.bindings.in:\n    group: shop\n  kafka.consumer.session-timeout: 9s",
    "mp.messaging.incoming.in.group.id=shop\n%prod.kafka.max.poll.records=5",
    "12:00:00 INFO started with group.id=shop",
    "c := sarama.NewConfig()\nc.Consumer.Group.Session.Timeout = 25 * time.Second\nsarama.NewConsumerGroup(b, \"shop\", c)",
    "p.put(\"partition.assignment.strategy\",\n  List.of(RangeAssignor.class,\n    Mine.class));",
    "kind: Deployment\nspec:\n  replicas: 2\n  env:\n  - name: KAFKA_GROUP_ID\n    value: shop",
];

/// The secret is under a harmless name, where the consumer's settings do not see it.
const HIDING_PLACES: &[&str] = &[
    "def connect():\n    value = \"§\"\ndef make():\n    return Consumer({\"group.id\": value})",
    "value = \"§\"\ndef make(value):\n    return Consumer({\"group.id\": value})",
    "value = \"§\"\nvalue = read()\nc = {\"group.id\": value}",
    "c = {\"group.id\": value}\nvalue = \"§\"",
    "Value = \"§\"\nc = {\"group.id\": value}",
    "void a() { String VALUE = \"§\"; }\nvoid b() { p.put(\"group.id\", VALUE); }",
    "fun a() {\n  val value = \"§\"\n}\nfun b(value: String) = mapOf(\"group.id\" to \"${value}\")",
    "group.id=jobs\nssl.key.password=abc, group.id=§",
    "group.id: jobs\ndb:\n  password: abc -Dgroup.id=§",
];

fn pastes() -> Vec<String> {
    let whole = [offsets(), members(), state("range", "Stable", 3)];
    let fragments = FRAGMENTS
        .iter()
        .chain(&[SPRING, LOG, crate::manifests::CHECKOUT]);
    fragments.map(|it| it.to_string()).chain(whole).collect()
}

/// Everything that the texts give. A link holds the scenario's JSON.
pub fn everything_from(texts: &[&str]) -> String {
    let facts = match import::read(texts) {
        Ok(facts) => facts,
        Err(problems) => return format!("{problems:?}"),
    };
    let mut all = format!("{facts:?}{}", facts.to_json(&[]));
    for place in 0..facts.groups.len().max(1) {
        let draft = Draft::new(&facts, place, &Edits::default());
        all += &format!("{draft:?}");
        for draft in draft.iter() {
            let what_ifs = WhatIf::ALL.iter().filter_map(|it| draft.what_if(*it));
            all.extend(what_ifs.chain([draft.scenario()]).map(|it| it.to_json()));
        }
    }
    all
}

/// The ends of lines, of values in quotes, and of names.
fn gaps(text: &str) -> Vec<usize> {
    let is_gap = |(at, letter): &(usize, char)| match letter {
        '"' | '\'' => text[..*at].ends_with(char::is_alphanumeric),
        other => *other == '\n',
    };
    let inner = text.char_indices().filter(is_gap).map(|(at, _)| at);
    let names = ["shop", "shop-1", "orders", "range"].into_iter();
    let ends = names.flat_map(|name| text.match_indices(name).map(|(at, it)| at + it.len()));
    inner.chain(ends).chain([text.len()]).collect()
}

#[test]
fn a_password_on_the_groups_line_is_not_part_of_its_name() {
    let text = "group.id: shop, sasl.username: svc, sasl.password: hunter2";
    assert!(!everything_from(&[text]).contains("hunter2"));
    for text in [text, "group.id=shop ssl.key.password=hunter2"] {
        assert_eq!(config(text), serde_json::json!({ "group.id": "shop" }));
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: std::env::var("IMPORT_CASES").map_or(4000, |it| it.parse().unwrap()),
        failure_persistence: None,
        rng_seed: RngSeed::Fixed(11),
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_secret_comes_out_of_another_scope_or_value(
        place in select(HIDING_PLACES),
        paste in select(FRAGMENTS),
        end in "[A-Za-z0-9_.-]{0,6}",
    ) {
        let text = place.replace('§', &format!("zq7xw9{end}"));
        let all = format!("{:?}", import::read(&[&text, paste]));
        prop_assert!(!all.contains("zq7xw9"), "from\n{}", text);
    }

    #[test]
    fn no_planted_secret_comes_out(
        paste in select(pastes()),
        gap in any::<prop::sample::Index>(),
        joint in select(JOINTS),
        form in select(SECRETS),
        (before, after) in ("[A-Za-z]{0,4}", "[A-Za-z0-9+/=!_.-]{0,6}"),
        has_table in any::<bool>(),
    ) {
        const MARK: &str = "zq7xw9";
        let (mut text, secret) = (paste.clone(), format!("{before}{MARK}{after}"));
        text.insert_str(*gap.get(&gaps(&paste)), &format!("{joint}{}", form.replace('§', &secret)));
        let table = offsets();
        let texts = [&*text, &*table];
        let all = everything_from(&texts[..=usize::from(has_table)]).to_lowercase();
        prop_assert!(!all.contains(MARK), "from\n{}", text);
    }
}
