//! Sarama's `range` and `roundrobin`. Both ignore instance ids and racks.

use super::{Offer, OwnAssignor, by_id_bytes};
use crate::assign::journal::Journal;
use crate::assign::table::{Rank, Table};
use crate::assign::{Why, range};
use crate::model::{Strategy, sorted};

pub(super) const OFFER: Offer = Offer {
    own: &[
        OwnAssignor {
            strategy: Strategy::Range,
            table: by_id_bytes,
            algorithm: range::cut_blindly,
        },
        OwnAssignor {
            strategy: Strategy::RoundRobin,
            table: by_id_bytes,
            algorithm: deal_in_text_order,
        },
    ],
    brokers: &[],
    takes_custom: true,
};

/// Partitions are sorted as text, so `A-10` comes before `A-2`, and topics can interleave.
fn deal_in_text_order(table: &Table, journal: &Journal) -> Vec<Rank> {
    let text = |slot| {
        let partition = table.partition(slot);
        let name = &table.group.topics[partition.topic.index()].name;
        name.bytes().chain([b'-']).chain(digits(partition.number))
    };
    let slots = (0..table.slot_count()).collect();
    let slots = sorted(slots, &|a, b| text(a).cmp(text(b)));
    let mut owners = table.vacant();
    journal.sort_partitions(&mut slots.iter().copied(), &owners);
    let mut turn = 0;
    for slot in slots {
        let subscribers = &table.subscribers[table.partition(slot).topic.index()];
        let seat = subscribers.partition_point(|&rank| rank < turn);
        let rank = subscribers[seat % subscribers.len()];
        owners[slot] = rank;
        journal.give(slot, rank, Why::Turn);
        turn = rank + 1;
    }
    owners
}

fn digits(number: u32) -> impl Iterator<Item = u8> {
    let places = (0..=number.checked_ilog10().unwrap_or(0)).rev();
    places.map(move |place| b'0' + (number / 10_u32.pow(place) % 10) as u8)
}
