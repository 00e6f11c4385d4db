//! The commands `key` and `size`.
#![cfg(feature = "cli")]

use std::process::{Command, Output};

use serde_json::{Value, json};

use crate::support::plan;

const SALE: &str = "size --rate 50 --processing 50ms --burst 3 --burst-for 5m";

fn command(line: &str) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_rebalance-lab"));
    command.args(line.split(' ')).output().unwrap()
}

fn printed(line: &str) -> String {
    let output = command(line);
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

fn parsed(line: &str) -> Value {
    serde_json::from_str(&printed(line)).unwrap()
}

#[test]
fn key_prints_the_hash_and_the_partition() {
    assert_eq!(
        parsed("key --partitions 6 --json -- a"),
        json!({ "hash": -1_563_381_124, "partition": 4 })
    );
    let crc32 = "key --partitions 6 --partitioner crc32 --json -- ";
    assert_eq!(
        parsed(&format!("{crc32}a")),
        json!({ "hash": 3_904_355_907u32, "partition": 3 })
    );
    assert_eq!(parsed(crc32), json!({ "hash": 0, "partition": null }));
    assert_eq!(
        printed("key --partitions 6 a abc"),
        "\"a\": partition 4 (murmur2 is -1563381124; without its sign bit, 584102524 mod 6 = 4)\n\
         \"abc\": partition 3 (murmur2 is 479470107; 479470107 mod 6 = 3)\n"
    );
    assert_eq!(
        printed("key --partitions 1000 --partitioner fnv1a a"),
        "\"a\": partition 76 (fnv1a is -468965076; without its sign, 468965076 mod 1000 = 76)\n"
    );
}

#[test]
fn size_prints_answers_or_the_working_or_a_scenario() {
    assert_eq!(
        parsed(&format!("{SALE} --json")),
        json!({ "partitions": 3, "backlog": 27000, "drain_ms": 2_700_000 })
    );
    let tight = parsed(
        "size --rate 50 --processing 60ms --peak 150 --burst-for 5m --p90 100ms --max-delay 1m --json",
    );
    assert_eq!(
        tight,
        json!({ "partitions": 3, "backlog": 30000, "drain_ms": null, "partitions_at_p90": 5, "partitions_for_delay": 8 })
    );
    let working = printed(&format!("{SALE} --brokers 5"));
    for line in [
        "50/s x 50ms = 2.5, so 3",
        "27,000 / (60 - 50)/s = 45m",
        "30,000 records, or 10m of work",
        "on 3 of 5",
    ] {
        assert!(working.contains(line), "{working}");
    }
    let scenario = plan(&printed(&format!("{SALE} --scenario")))
        .scenario()
        .clone();
    assert_eq!(
        (scenario.topics[0].partitions, scenario.events.len()),
        (3, 2)
    );
}

#[test]
fn bad_arguments_exit_with_2_and_name_the_flag() {
    for (line, cause) in [
        ("key --partitions 0 a", "--partitions"),
        (
            "key --partitions 3 --partitioner md5 a",
            "expected murmur2, crc32 or fnv1a",
        ),
        (
            "size --rate -1 --processing 50ms",
            "--rate: expected records a second",
        ),
        (
            "size --rate 50 --processing 50ms --burst 3",
            "--burst-for: say how long",
        ),
        (
            "size --rate 900000 --processing 1s --scenario",
            "at most 5000 consumers",
        ),
    ] {
        let output = command(line);
        assert_eq!(output.status.code(), Some(2), "{line}");
        assert!(
            String::from_utf8_lossy(&output.stderr).contains(cause),
            "{output:?}"
        );
    }
}
