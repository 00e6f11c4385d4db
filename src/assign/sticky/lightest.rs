//! Finds the least-loaded of some members while their loads change.

use crate::assign::table::{Rank, pack, unpack};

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
