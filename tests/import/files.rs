//! What a file's name means. The order of precedence is that of Spring Boot's manual.

use rebalance_lab::import::{self, Facts, Reason};

use crate::support::read;

const BASE: &str =
    "spring:\n  profiles.active: prod\n  kafka.consumer: {group-id: shop, max-poll-records: 100}\n";

fn yaml(records: u32) -> String {
    format!("spring:\n  kafka:\n    consumer:\n      max-poll-records: {records}\n")
}

fn property(records: u32) -> String {
    format!("spring.kafka.consumer.max-poll-records={records}\n")
}

fn records(facts: &Facts) -> Option<String> {
    facts
        .config
        .get("max.poll.records")
        .map(ToString::to_string)
}

/// In every rotation, forwards and backwards, as files and under each kind of heading in one text.
fn assert_records(files: &[(&str, &str)], expected: u32) {
    let mut files = files.to_vec();
    for turn in 0..2 * files.len() {
        files.rotate_left(1);
        if turn == files.len() {
            files.reverse();
        }
        let pasted = ["$ cat §", "==> § <==", "# §"].map(|heading| {
            let part = |(name, text): &(&str, &str)| heading.replace('§', name) + "\n" + text;
            read(&[&files.iter().map(part).collect::<String>()])
        });
        for facts in pasted.iter().chain([&import::read_files(&files).unwrap()]) {
            assert_eq!(records(facts), Some(expected.to_string()), "{files:?}");
        }
    }
}

#[test]
fn the_active_profiles_file_wins_and_the_others_are_skipped() {
    let dev = yaml(1);
    for (name, text) in [
        ("application-prod.yml", yaml(300)),
        ("application-prod.properties", property(300)),
        ("config/application-prod.yaml", yaml(300)),
    ] {
        let files = [
            ("application.yml", BASE),
            (name, &text),
            ("application-dev.yml", &dev),
        ];
        assert_records(&files, 300);
        let skipped = import::read_files(&files).unwrap().skipped;
        assert_eq!((skipped[0].source, skipped[0].reason), (2, Reason::Profile));
    }
}

#[test]
fn a_later_profile_wins_and_properties_beat_yaml() {
    let (one, two) = (yaml(1), yaml(2));
    for (active, expected) in [("a,b", 2), ("'b, a'", 1)] {
        let base = BASE.replace("prod", active);
        let files = [
            ("application.yml", &*base),
            ("application-a.yml", &one),
            ("application-b.yml", &two),
        ];
        assert_records(&files, expected);
    }
    let files = [
        ("application.yml", BASE),
        ("application.properties", &property(7)),
    ];
    assert_records(&files, 7);
}

#[test]
fn without_an_active_profile_its_file_counts_only_by_itself() {
    let (base, prod) = (yaml(1), yaml(2));
    let prod = ("application-prod.yml", &*prod);
    assert_records(&[("application.yml", &base), prod], 1);
    assert_records(&[prod], 2);
}

#[test]
fn a_profiles_file_replaces_the_values_of_its_own_application() {
    let prod = "spring.kafka.consumer.group-id=live\nspring.kafka.consumer.max-poll-records=${N}";
    let audit = BASE.replace("shop", "audit");
    let files = [
        ("shop/application.yml", BASE),
        ("audit/application.yml", &audit),
        ("shop/application-prod.properties", prod),
    ];
    let groups = import::read_files(&files).unwrap().groups;
    let stated = (groups.iter()).map(|it| (&*it.name, it.config.get("max.poll.records").is_some()));
    assert_eq!(Vec::from_iter(stated), [("audit", true), ("live", false)]);
}
