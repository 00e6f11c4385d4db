//! Members' loads, as the sticky assignors weigh them: who has least, and how uneven they are.

use super::table::{Rank, Table, pack, unpack};
use crate::model::CompactSort;

/// A knockout tournament: the second half of `tree` holds each member's load and seat, and every
/// earlier node the lesser of its two children. Ties go to the lower rank.
pub(super) struct Lightest<'a> {
    members: &'a [Rank],
    tree: Vec<u64>,
}

impl<'a> Lightest<'a> {
    /// `members` are ascending, and `loads` go by rank.
    pub fn new(members: &'a [Rank], loads: &[u32]) -> Self {
        let mut tree = Vec::with_capacity(2 * members.len());
        tree.resize(members.len(), 0);
        let seats = (0..).zip(members);
        tree.extend(seats.map(|(seat, &rank)| pack(loads[rank as usize], seat)));
        for node in (1..members.len()).rev() {
            tree[node] = tree[2 * node].min(tree[2 * node + 1]);
        }
        Self { members, tree }
    }

    /// The least load and who has it, if there are any members.
    pub fn get(&self) -> Option<(u32, Rank)> {
        let (load, seat) = unpack(*self.tree.get(1)?);
        Some((load, self.members[seat as usize]))
    }

    /// Adds one to the least load, and returns whose it was.
    pub fn load_one(&mut self) -> Option<Rank> {
        let (load, seat) = unpack(*self.tree.get(1)?);
        self.replay(seat as usize, load + 1);
        Some(self.members[seat as usize])
    }

    pub fn set(&mut self, rank: Rank, load: u32) {
        if let Ok(seat) = self.members.binary_search(&rank) {
            self.replay(seat, load);
        }
    }

    fn replay(&mut self, seat: usize, load: u32) {
        let mut node = self.members.len() + seat;
        let mut winner = pack(load, seat as u32);
        while node > 1 {
            self.tree[node] = winner;
            winner = winner.min(self.tree[node ^ 1]);
            node /= 2;
        }
        self.tree[1] = winner;
    }
}

/// The load differences summed over all pairs of members that share a topic with anyone.
/// It wraps round as Kafka's 32-bit sum does.
pub(super) fn unevenness(table: &Table, loads: &[u32]) -> i32 {
    let mut shares = vec![false; loads.len()];
    let subscribers = table.topics.iter().map(|&topic| &table.subscribers[topic]);
    for ranks in subscribers.filter(|ranks| ranks.len() > 1) {
        for &rank in ranks.iter() {
            shares[rank as usize] = true;
        }
    }
    let sharing = loads.iter().zip(shares).filter(|(_, shares)| *shares);
    let mut loads: Vec<u64> = sharing.map(|(&load, _)| load.into()).collect();
    loads.compact_sort();
    let (mut differences, mut lesser_total) = (0, 0);
    for (lesser_count, load) in (0..).zip(loads) {
        differences += load * lesser_count - lesser_total;
        lesser_total += load;
    }
    differences as i32
}
