//! Fixtures in the shapes that the tools print, and ways to read them.

use rebalance_lab::import::{self, Client, Draft, Edits, Facts, WhatIf};
use rebalance_lab::playback::Run;
use rebalance_lab::report::Report;
use rebalance_lab::scenario::{Plan, Scenario};
use serde_json::Value;

pub const UUIDS: [&str; 4] = [
    "1c9e4b07-52d3-4a8e-9f16-7be0c3a5d214",
    "58a2f6d1-0e7c-4b39-8d45-e21f9a6c70b3",
    "a47d03e8-96b1-4c52-b7a0-3d58e1f4c692",
    "e03b71c5-4fa8-47d6-a1c9-85b26d0e3f47",
];

/// Pads the cells, which `|` parts, as the tools do. `@0` to `@3` stand for UUIDs.
pub fn table(rows: &[&str]) -> String {
    let rows: Vec<String> = rows.iter().map(|row| with_uuids(row)).collect();
    let width = |column: usize| {
        rows.iter()
            .filter_map(|row| row.split('|').nth(column))
            .map(str::len)
            .fold(15, usize::max)
    };
    let line = |row: &String| {
        let cells = row
            .split('|')
            .enumerate()
            .map(|(column, cell)| format!("{cell:0$} ", width(column)));
        cells.collect::<String>().trim_end().to_owned() + "\n"
    };
    rows.iter().map(line).collect()
}

pub fn with_uuids(text: &str) -> String {
    (0..)
        .zip(UUIDS)
        .fold(text.to_owned(), |text, (place, uuid)| {
            text.replace(&format!("@{place}"), uuid)
        })
}

/// Range's assignment of orders (4) and refunds (2) to three members, with a lag of 1,234.
pub fn offsets() -> String {
    table(&[
        "GROUP|TOPIC|PARTITION|CURRENT-OFFSET|LOG-END-OFFSET|LAG|CONSUMER-ID|HOST|CLIENT-ID",
        "shop|orders|2|500|530|30|consumer-shop-1-@1|/192.0.2.2|consumer-shop-1",
        "shop|refunds|1|-|70|-|consumer-shop-1-@1|/192.0.2.2|consumer-shop-1",
        "shop|orders|0|100|1100|1000|consumer-shop-1-@0|/192.0.2.1|consumer-shop-1",
        "shop|orders|1|300|500|200|consumer-shop-1-@0|/192.0.2.1|consumer-shop-1",
        "shop|refunds|0|40|44|4|consumer-shop-1-@0|/192.0.2.1|consumer-shop-1",
        "shop|orders|3|900|900|0|consumer-shop-1-@2|/192.0.2.3|consumer-shop-1",
    ])
}

/// The same group, in the way of Kafka 2.4 to 3.7.
pub fn members() -> String {
    table(&[
        "GROUP|CONSUMER-ID|HOST|CLIENT-ID|#PARTITIONS|ASSIGNMENT",
        "shop|consumer-shop-1-@1|/192.0.2.2|consumer-shop-1|2|orders(2), refunds(1)",
        "shop|consumer-shop-1-@0|/192.0.2.1|consumer-shop-1|3|orders(0,1), refunds(0)",
        "shop|consumer-shop-1-@2|/192.0.2.3|consumer-shop-1|1|orders(3)",
    ])
}

pub fn state(strategy: &str, state: &str, count: u32) -> String {
    let row = format!("shop|broker.example.com:9092 (2)|{strategy}|{state}|{count}");
    table(&[
        "GROUP|COORDINATOR (ID)|ASSIGNMENT-STRATEGY|STATE|#MEMBERS",
        &row,
    ])
}

pub fn read(texts: &[&str]) -> Facts {
    let facts = import::read(texts)
        .unwrap_or_else(|problems| panic!("{problems:?} in\n{}", texts.join("\n")));
    // Large pastes have tests of their own, which count the time.
    if texts.iter().map(|text| text.len()).sum::<usize>() < 20_000 {
        assert_no_client_is_refused(&facts, texts);
    }
    facts
}

/// Every paste of these tests is held to this, under its own client and each of the others.
fn assert_no_client_is_refused(facts: &Facts, texts: &[&str]) {
    for name in [""]
        .into_iter()
        .chain(Client::ALL.iter().map(|it| it.name()))
    {
        let mut edits = Edits::default();
        edits.set("client", name).unwrap();
        let Ok(draft) = Draft::new(facts, facts.main_group(), &edits) else {
            continue;
        };
        // No client starts with this.
        if draft.config().heartbeat_interval >= draft.config().session_timeout {
            continue;
        }
        let what_ifs = WhatIf::ALL.iter().filter_map(|what| draft.what_if(*what));
        for scenario in what_ifs.chain([draft.scenario()]) {
            if let Err(problems) = Plan::new(scenario) {
                panic!("client={name}: {problems} in\n{}", texts.join("\n"));
            }
        }
    }
}

pub fn facts(text: &str) -> Value {
    serde_json::from_str(&read(&[text]).to_json(&[])).unwrap()
}

pub fn refusal(text: &str) -> String {
    import::read(&[text]).expect_err(text)[0].to_string()
}

pub fn draft(texts: &[&str], edits: &[(&str, &str)]) -> Draft {
    let mut all = Edits::default();
    edits
        .iter()
        .for_each(|(key, value)| all.set(key, value).unwrap());
    let facts = read(texts);
    Draft::new(&facts, facts.main_group(), &all).unwrap()
}

/// Runs it from its file, as a user would.
pub fn run(scenario: &Scenario) -> Run {
    Run::new(Plan::read(&scenario.to_yaml()).unwrap()).unwrap()
}

pub fn report(scenario: &Scenario) -> Value {
    let report = serde_json::to_value(Report::of(&run(scenario))).unwrap();
    report["groups"][&scenario.groups[0].name].clone()
}
