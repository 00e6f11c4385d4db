//! The tables of each version of the tools.

use rebalance_lab::import::Facts;
use serde_json::{Value, json};

use crate::support::{facts, members, offsets, read, refusal, state, table, with_uuids};

fn summary(text: &str, group: &str) -> Value {
    let group = &facts(text)["groups"][group];
    json!([group["topics"], group["members"], group["total_lag"]])
}

#[test]
fn offsets_give_topics_members_assignment_and_lag() {
    assert_eq!(
        summary(&offsets(), "shop"),
        json!([{ "orders": 4, "refunds": 2 }, 3, 1234])
    );
    let group = &facts(&offsets())["groups"]["shop"];
    let assignment = json!({
        "consumer-1-1c9e": { "orders": [0, 1], "refunds": [0] },
        "consumer-1-58a2": { "orders": [2], "refunds": [1] },
        "consumer-1-a47d": { "orders": [3] },
    });
    assert_eq!(group["assignment"], assignment);
    assert_eq!(
        group["lag"],
        json!({ "orders": { "0": 1000, "1": 200, "2": 30, "3": 0 }, "refunds": { "0": 4 } })
    );
    assert_eq!(
        facts(&members())["groups"]["shop"]["assignment"],
        assignment
    );
}

#[test]
fn old_versions_have_an_owner_or_no_group() {
    let commas = "GROUP, TOPIC, PARTITION, CURRENT OFFSET, LOG END OFFSET, LAG, OWNER\n\
        shop, orders, 0, 5, 9, 4, consumer-1_/192.0.2.1\nshop, orders, 1, unknown, 9, unknown, consumer-1_/192.0.2.2\n\
        shop, orders, 2, 1, 9, 8, none";
    let padded = commas
        .replace(", ", "    ")
        .replace("CURRENT OFFSET", "CURRENT-OFFSET")
        .replace("LOG END OFFSET", "LOG-END-OFFSET");
    for text in [commas, &padded] {
        assert_eq!(summary(text, "shop"), json!([{ "orders": 3 }, 2, 12]));
        assert!(!facts(text).to_string().contains("192"));
    }
    let glued = with_uuids(
        "$ kafka-consumer-groups.sh --describe --group=my-group-1 --bootstrap-server b:9092\n\
        TOPIC  PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG  CONSUMER-ID  HOST  CLIENT-ID\n\
        orders 0 5 9 4 a-long-client-name-@0/192.0.2.1   a-long-client-name\n\
        -      - - - - a-long-client-name-@1/192.0.2.2   a-long-client-name",
    );
    assert_eq!(
        summary(&glued, "my-group-1"),
        json!([{ "orders": 1 }, 2, 4])
    );
}

#[test]
fn output_without_a_group_takes_the_name_that_other_text_gives() {
    let bare = offsets().replace("GROUP ", "").replace("\nshop ", "\n");
    assert_eq!(summary(&bare, "my-group")[1], 3);
    assert_eq!(summary(&format!("group.id=shop\n{bare}"), "shop")[1], 3);
    assert_eq!(
        summary(&format!("{bare}\n{}", state("range", "Stable", 4)), "shop"),
        json!([{ "orders": 4, "refunds": 2 }, 4, 1234])
    );
}

#[test]
fn members_may_be_static_idle_or_without_topic_names() {
    let text = table(&[
        "GROUP|CONSUMER-ID|GROUP-INSTANCE-ID|HOST|CLIENT-ID|#PARTITIONS|ASSIGNMENT",
        "shop|app-@0||/192.0.2.3|app|0|-",
        "shop|pod-1-@1|pod-1|/192.0.2.2|app|2|(1), (1)",
        "shop|pod-0-@2|pod-0|/192.0.2.1|app|3|(0,2), (0)",
    ]);
    assert_eq!(summary(&text, "shop"), json!([{}, 3, null]));
    assert_eq!(
        facts(&text)["groups"]["shop"]["static"],
        json!(["pod-0", "pod-1"])
    );
}

#[test]
fn a_state_may_have_no_strategy() {
    for (strategy, name, count, expected) in [
        ("sticky", "Stable", 7, json!(["sticky", "stable", 7])),
        ("", "Empty", 0, json!([null, "empty", 0])),
        (
            "-",
            "CompletingRebalance",
            2,
            json!([null, "rebalancing", 2]),
        ),
    ] {
        let group = &facts(&state(strategy, name, count))["groups"]["shop"];
        assert_eq!(
            json!([group["assignor"], group["state"], group["members"]]),
            expected
        );
    }
}

fn rpk() -> String {
    let rows = table(&[
        "TOPIC|PARTITION|CURRENT-OFFSET|LOG-END-OFFSET|LAG|MEMBER-ID|INSTANCE-ID|CLIENT-ID|HOST|ERROR",
        "orders|0|5|9|4|pod-0-@0|pod-0|kgo|192.0.2.1|",
        "orders|1|5|7|2|kgo-@1||kgo|192.0.2.2|NOT_LEADER_FOR_PARTITION: This server is not the leader.",
        "orders|2|-|0|-|||||",
    ]);
    format!(
        "GROUP        shop\nCOORDINATOR  1\nSTATE        Stable\nBALANCER     roundrobin\nMEMBERS      3\nTOTAL-LAG    6\n\n{rows}"
    )
}

#[test]
fn rpk_has_a_summary_and_blank_cells() {
    let two = format!(
        "{}\nGROUP  other\nSTATE  Empty\nBALANCER\nMEMBERS  0\n",
        rpk()
    );
    assert_eq!(summary(&two, "shop"), json!([{ "orders": 3 }, 3, 6]));
    assert_eq!(summary(&two, "other"), json!([{}, 0, null]));
    assert_eq!(facts(&two)["groups"]["shop"]["static"], json!(["pod-0"]));
}

#[test]
fn names_may_have_spaces_and_client_ids_may_be_blank() {
    let client = "app@web.example.com (github.com/segmentio/kafka-go)";
    let rows = table(&[
        "GROUP|TOPIC|PARTITION|CURRENT-OFFSET|LOG-END-OFFSET|LAG|CONSUMER-ID|HOST|CLIENT-ID",
        &format!("my shop|orders|0|1|3|2|{client}-@0|/192.0.2.1|{client}"),
        "my shop|orders|1|1|3|2|-@1|/192.0.2.1|",
    ]);
    let text = format!("$ kafka-consumer-groups --describe --group 'my shop'\n{rows}");
    assert_eq!(summary(&text, "my shop"), json!([{ "orders": 2 }, 2, 4]));
    assert!(!facts(&text).to_string().contains("example"));
}

#[test]
fn topics_are_read_in_each_spelling() {
    let text = "Topic:old\tPartitionCount:2\tReplicationFactor:1\tConfigs:\n\tTopic: old\tPartition: 0\tLeader: 1\tReplicas: 1\tIsr: 1\n\
        Topic: new  TopicId: 9xK2  PartitionCount: 12  ReplicationFactor: 3  Configs: retention.ms=1000\n\
        \tTopic: filtered\tPartition: 4\tLeader: none\tReplicas: 1\tIsr: ";
    assert_eq!(
        facts(text)["topics"],
        json!({ "old": 2, "new": 12, "filtered": 5 })
    );
    assert_eq!(facts(text)["config"], json!({}));
}

fn each_line(text: &str, change: impl Fn(&str) -> String) -> String {
    text.lines().map(|line| change(line) + "\n").collect()
}

fn wrapped(text: &str, width: usize) -> String {
    each_line(text, |line| {
        line.as_bytes()
            .chunks(width)
            .map(|it| str::from_utf8(it).unwrap())
            .collect::<Vec<_>>()
            .join("\n")
    })
}

fn sorted(text: &str) -> String {
    let mut lines: Vec<&str> = text.lines().collect();
    lines.sort_by_key(|line| line.to_lowercase());
    lines.join("\n")
}

#[test]
fn what_copying_does_to_a_table_changes_nothing() {
    let collapsed = |text: &str, with: &str| {
        each_line(text, |line| {
            line.split_whitespace().collect::<Vec<_>>().join(with)
        })
    };
    for text in [offsets(), members(), state("range", "Stable", 3), rpk()] {
        let variants = [
            format!("\u{feff}{}", text.replace('\n', "\r\n")),
            text.replace('\n', "\r"),
            text.replace('\n', "\n\n"),
            collapsed(&text, " "),
            collapsed(&text, "\t"),
            collapsed(&text, "\u{a0} "),
            each_line(&text, |line| format!("> {line}")),
            each_line(&text, |line| {
                format!("kafka-1  | 2026-01-05T10:00:00.123Z {line}")
            }),
            each_line(&text, |line| format!("    {line}  ")),
            each_line(&text, |line| format!("\"{line}\"")),
            each_line(&text, |line| format!("\"{line}\";;")),
            each_line(&text, |line| format!("'{line}',")),
            each_line(&text, |line| format!("\u{1b}[1;32m{line}\u{1b}[0m")),
            format!(
                "is this bad? 3 of the 4 look stuck\n```{}```\nthanks\n",
                text.trim()
            ),
            format!(
                "me@box:~$ ./run.sh\n[2026-01-05 10:00:00,001] WARN Node 3 is down (x)\n{text}me@box:~$ "
            ),
            format!("{text}\n{text}"),
            text.replace("GROUP", "Group")
                .replace("TOPIC", "topic")
                .replace("LAG", "Lag"),
            sorted(&text),
            sorted(&text.repeat(2)),
            text.lines().rev().collect::<Vec<_>>().join("\n"),
        ];
        for variant in variants {
            assert_eq!(
                facts(&variant)["groups"],
                facts(&text)["groups"],
                "{variant}"
            );
        }
    }
}

#[test]
fn a_table_may_be_wrapped_at_any_width() {
    let recorded = include_str!("../kafka/live/tool-output/all-groups-members-verbose.txt");
    let idle = table(&[
        "TOPIC|PARTITION|CURRENT-OFFSET|LOG-END-OFFSET|LAG|CONSUMER-ID|HOST|CLIENT-ID",
        "orders|0|5|9|4|app-@0|/192.0.2.1|app",
        "-|-|-|-|-|app-@1|/192.0.2.2|app",
        "-|-|-|-|-|app-@2|/192.0.2.3|app",
    ]);
    for text in [offsets(), members(), idle, recorded.to_owned()] {
        for width in 60..200 {
            let cut = wrapped(&text, width);
            for variant in [each_line(&cut, |line| format!("    {line}  ")), cut] {
                assert_eq!(
                    facts(&variant)["groups"],
                    facts(&text)["groups"],
                    "at {width}:\n{variant}"
                );
            }
        }
    }
    let between_words = offsets()
        .replace(" consumer-shop-1-", "\nconsumer-shop-1-")
        .replace(" CONSUMER-ID", "\nCONSUMER-ID");
    assert_eq!(facts(&between_words)["groups"], facts(&offsets())["groups"]);
}

#[test]
fn a_wrapped_command_still_names_its_group() {
    let bare = offsets().replace("GROUP ", "").replace("\nshop ", "\n");
    let text = format!(
        "$ {}/kafka-consumer-groups.sh --describe --group long-name\n{bare}",
        "d".repeat(30)
    );
    assert_eq!(summary(&wrapped(&text, 80), "long-name")[2], 1234);
}

#[test]
fn each_command_has_its_own_output() {
    let bare = offsets().replace("GROUP ", "").replace("\nshop ", "\n");
    let ask = |group| {
        format!(
            "docker exec kafka \\\n  kafka-consumer-groups.sh \\\n  --group {group} \\\n  --describe\n{bare}"
        )
    };
    let text = format!(
        "{}{}{}$ kafka-consumer-groups.sh --list\nshop\n",
        ask("a"),
        ask("b"),
        offsets()
    );
    assert_eq!(
        ["a", "b", "shop"].map(|group| summary(&text, group)[2].clone()),
        [1234; 3]
    );
}

#[test]
fn rows_may_lose_their_header_or_gain_bars_and_prefixes() {
    let bars = |line: &str| {
        format!(
            "| {} |",
            line.split_whitespace().collect::<Vec<_>>().join(" | ")
        )
    };
    for variant in [
        offsets().split_once('\n').unwrap().1.to_owned(),
        each_line(&offsets(), bars).replacen('\n', "\n|---|---|\n", 1),
        each_line(&offsets(), |line| format!("[10:00:00] {line}")),
    ] {
        assert_eq!(
            facts(&variant)["groups"],
            facts(&offsets())["groups"],
            "{variant}"
        );
    }
}

#[test]
fn later_output_replaces_earlier_output() {
    let later = offsets()
        .replace("a47d03e8", "ffffffff")
        .replace("1000  ", "1     ");
    assert_eq!(
        summary(&format!("{}\n{later}", offsets()), "shop"),
        json!([{ "orders": 4, "refunds": 2 }, 3, 235])
    );
}

#[test]
fn one_paste_equals_several_files() {
    let parts = [
        offsets(),
        "session.timeout.ms: 9000\n".to_owned(),
        members(),
        state("range", "Stable", 3),
        "Topic: a PartitionCount: 2\n".to_owned(),
    ];
    let (apart, together) = (
        read(&parts.each_ref().map(String::as_str)),
        read(&[&parts.concat()]),
    );
    // Only the lines that values were read on differ.
    let without_places = |facts: &Facts| {
        let mut all: Value = serde_json::from_str(&facts.to_json(&[])).unwrap();
        all.as_object_mut().unwrap().remove("origins");
        (all, facts.groups[0].members.clone())
    };
    assert_eq!(without_places(&apart), without_places(&together));
    assert_eq!(
        (
            together.groups[0].total_lag,
            together.config.iter().count(),
            together.topics.len()
        ),
        (Some(1234), 1, 1)
    );
}

#[test]
fn a_damaged_row_is_named_with_what_was_expected() {
    let cut = offsets()[..offsets().rfind("900").unwrap()].to_owned();
    for (text, expected) in [
        (
            offsets().replace("1000 ", "lots "),
            "line 4: expected a number or - under LAG",
        ),
        (
            offsets().replacen(" 2  ", " two", 1),
            "line 2: expected a number below 100000 under PARTITION",
        ),
        (
            offsets().replacen(" 3     ", " 100000", 1),
            "line 7: expected a number below 100000 under PARTITION",
        ),
        (cut, "line 7: expected a number or - under LOG-END-OFFSET"),
        (
            members().replace("(0,1)", "(0)"),
            "line 3: expected as many partitions as #PARTITIONS says",
        ),
        (state("range", "Fine", 3), "line 2: expected a state"),
        (
            rpk().replace("MEMBERS      3", "MEMBERS      few"),
            "line 5: expected a count after MEMBERS",
        ),
        (
            "\nTopic: a PartitionCount: many".to_owned(),
            "line 2: expected a number after PartitionCount:",
        ),
        (
            "\n\ndear diary".to_owned(),
            "line 3: expected the output of kafka-consumer-groups",
        ),
        (
            offsets().replace("CONSUMER-ID", "CONSUMR-ID"),
            "line 1: expected CONSUMER-ID in this header",
        ),
        (
            offsets() + "sh",
            "line 8: expected a topic's name under TOPIC",
        ),
        (
            offsets().replacen(" 30 ", " 30 7 ", 1),
            "line 2: expected a value or - under CONSUMER-ID",
        ),
        ("\n".repeat(500_001), "the limit is 500000 lines"),
        (
            String::new(),
            "line 1: expected the output of kafka-consumer-groups",
        ),
    ] {
        assert!(refusal(&text).starts_with(expected), "{}", refusal(&text));
    }
}

#[test]
fn lines_that_give_no_facts_are_listed() {
    let text = format!(
        "$ ls\nNote: only Java consumers\n{}...\nany ideas?\n",
        offsets()
    );
    let skipped = facts(&text)["skipped"].as_array().unwrap().clone();
    let skipped: Vec<Value> = skipped
        .iter()
        .map(|it| json!([it["lines"], it["reason"]]))
        .collect();
    assert_eq!(
        json!(skipped),
        json!([
            [[1, 1], "command"],
            [[2, 2], "message"],
            [[10, 11], "other"]
        ])
    );
}

#[test]
fn a_line_of_any_log_leaves_a_table_as_it_is() {
    let lines = [
        r#"{"groupId":"shop","groupProtocol":"RoundRobinAssigner","isLeader":true,"level":"INFO"}"#,
        r#"{"level":"info","msg":"joined","session.timeout.ms":"soon","memberId":"a-@3"}"#,
        "time=10:00 level=info msg=joined group_protocol=range member=a-@3",
        "%4|1700000000.123|MAXPOLL|app#consumer-1| [thrd:main]: exceeded by 3 4 5 ms",
        "[sarama] 2026/01/05 10:00:00 consumer/broker/1 added subscription to orders/0",
        "2026/01/05 10:00:00 joined a-@3",
        "Member a-@3 has left the group after 3 tries in 45 s at generation 7",
        "Revoking 3 of 12 partitions after 5 seconds",
        "* Set group.protocol=consumer to try it out.",
    ];
    let table = offsets();
    for line in lines.map(with_uuids) {
        for text in [
            format!("{line}\n{table}"),
            table.replacen('\n', &format!("\n{line}\n"), 1),
            table.replace(
                "\nshop            orders          0",
                &format!("\n{line}\nshop orders 0"),
            ),
            format!("{table}\n{line}"),
        ] {
            assert_eq!(summary(&text, "shop"), summary(&table, "shop"), "{text}");
            assert_eq!(facts(&text)["config"], json!({}), "{text}");
        }
    }
}
