//! Texts and groups that are too large to take in one go.

use std::fmt::Write;
use std::ops::ControlFlow;

use rebalance_lab::import::{self, Draft, Edits, Note, Reading};
use rebalance_lab::scenario::limits;

use crate::support::{UUIDS, offsets};

/// One topic, whose partitions are dealt round 100 members.
fn described(topic: &str, partitions: u32) -> String {
    let mut text = "GROUP TOPIC PARTITION LAG CONSUMER-ID\n".to_owned();
    for number in 0..partitions {
        let (member, uuid) = (number % 100, UUIDS[0]);
        _ = writeln!(text, "shop {topic} {number} 7 c{member}-{uuid}");
    }
    text
}

fn in_slices(text: &str) -> (Result<import::Facts, Vec<import::Unreadable>>, usize) {
    let (mut reading, mut slices) = (Reading::new(vec![(String::new(), text.into())]), 1);
    loop {
        match reading.advance() {
            ControlFlow::Break(outcome) => return (outcome, slices),
            ControlFlow::Continue(rest) => reading = rest,
        }
        slices += 1;
    }
}

#[test]
fn a_short_text_takes_one_slice() {
    assert_eq!(in_slices(&offsets()), (import::read(&[&offsets()]), 1));
}

#[test]
fn a_long_text_takes_many_slices_and_loses_no_row() {
    let (facts, slices) = in_slices(&described("orders", 10_000));
    let group = &facts.unwrap().groups[0];
    assert_eq!((group.member_count, group.total_lag), (100, Some(70_000)));
    assert!(slices > 5, "{slices}");
}

#[test]
fn a_mistake_in_the_last_slice_has_its_line() {
    let (outcome, _) = in_slices(&(described("orders", 10_000) + "shop orders x 7 -\n"));
    assert_eq!(outcome.unwrap_err()[0].line, Some(10_002));
}

#[test]
fn an_assignment_is_left_out_only_if_a_scenario_has_no_room_for_it() {
    // Each of 100 members names each topic once, so 100 names of 200 letters take 2 MB.
    for (length, is_left_out) in [(5, false), (150, false), (200, true)] {
        let topic = |number| described(&format!("t{number:0length$}"), 100);
        let facts = import::read(&[&(0..100).map(topic).collect::<String>()]).unwrap();
        let draft = Draft::new(&facts, 0, &Edits::default()).unwrap();
        assert_eq!(
            draft.notes().contains(&Note::AssignmentTooLarge),
            is_left_out,
            "{length}"
        );
        assert!(draft.scenario().to_yaml().len() < limits::INPUT_BYTES);
    }
}
