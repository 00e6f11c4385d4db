//! Seeded damage to good input, which must be read or refused, and never panic.
//! `IMPORT_CASES=1000000` runs more of it.

use rebalance_lab::import::{self, Draft, Edits, WhatIf};
use rebalance_lab::scenario::Plan;

use crate::secrets::FRAGMENTS;
use crate::settings::{LOG, SPRING};
use crate::support::{members, offsets, state};

const SPLINTERS: &[&str] = &[
    "\n",
    " ",
    "\\",
    "${",
    "}",
    "'",
    "\"",
    "[",
    "(",
    ":",
    "=",
    ",",
    "-",
    "#",
    "é",
    "𝄞",
    "\u{1b}",
    "\r",
    "---\n",
    "/",
    "_/",
    "*x",
    "\\u",
    "0",
    "99999",
    "18446744073709551616",
    "-9223372036854775808",
    "9223372036854775807",
    "--group ",
    "Config values:",
    "-X ",
    "GROUP ",
    "Topic:",
];

struct Dice(u64);

impl Dice {
    fn below(&mut self, count: usize) -> usize {
        self.0 = self
            .0
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 33) as usize % count
    }

    fn damage(&mut self, text: &mut String, samples: &[String]) {
        let start = text.floor_char_boundary(self.below(text.len() + 1));
        let length = [0, 1, 4, 40, 400][self.below(5)];
        let end = text.floor_char_boundary(start + length);
        let sample = &samples[self.below(samples.len())];
        let from = self.below(sample.len());
        let piece = match self.below(4) {
            0 => "",
            1 => sample
                .get(from..sample.len().min(from + self.below(200)))
                .unwrap_or_default(),
            _ => SPLINTERS[self.below(SPLINTERS.len())],
        };
        text.replace_range(start..end, piece);
    }
}

#[test]
fn damaged_input_is_read_or_refused() {
    let samples = [
        offsets(),
        members(),
        members().replace("orders", "").replace("refunds", ""),
        state("range", "Stable", 4),
        SPRING.to_owned(),
        LOG.to_owned(),
        crate::manifests::CHECKOUT.to_owned(),
        crate::manifests::LIST.to_owned(),
        FRAGMENTS[..10].join("\n"),
        FRAGMENTS[10..].join("\n\n"),
        include_str!("../kafka/live/tool-output/search-members-verbose.txt").to_owned(),
        "GROUP g\nMEMBERS 2\nTopic: orders\tPartitionCount: 5\nkcat -X group.id=g\n{'max.poll.records': 5}\n".to_owned(),
    ];
    let cases = std::env::var("IMPORT_CASES").map_or(2000, |it| it.parse().unwrap());
    let (mut played, mut refused) = (0, 0);
    for seed in 0..cases {
        let mut dice = Dice(seed);
        let mut text: String = (0..=dice.below(3))
            .map(|_| &*samples[dice.below(samples.len())])
            .collect();
        (0..=dice.below(4)).for_each(|_| dice.damage(&mut text, &samples));
        match std::panic::catch_unwind(|| is_played(&text, seed % 2 == 0)) {
            Ok(true) => played += 1,
            Ok(false) => refused += 1,
            Err(_) => panic!("seed {seed}:\n{text}"),
        }
    }
    assert!(
        played > cases / 5 && refused > cases / 5,
        "{played} played, {refused} refused"
    );
}

fn is_played(text: &str, replaces_names: bool) -> bool {
    let mut facts = match import::read(&[text]) {
        Ok(facts) => facts,
        Err(problems) => {
            assert!(
                problems
                    .iter()
                    .all(|it| it.line.is_some() && it.to_string().contains("expected"))
            );
            return false;
        }
    };
    if replaces_names {
        facts.replace_names();
    }
    facts.to_json(&[]);
    let Ok(draft) = Draft::new(&facts, facts.main_group(), &Edits::default()) else {
        return false;
    };
    for scenario in WhatIf::ALL.iter().filter_map(|it| draft.what_if(*it)) {
        // Only what Kafka would refuse too may stand in the way.
        if let Err(problems) = Plan::new(scenario) {
            let is_kafkas = [
                "must be below session.timeout.ms",
                "a name is 1 to",
                "a backlog is at most",
                "at most 5000 consumers",
            ];
            assert!(
                is_kafkas.iter().any(|it| problems.to_string().contains(it)),
                "{problems}"
            );
            return false;
        }
    }
    true
}
