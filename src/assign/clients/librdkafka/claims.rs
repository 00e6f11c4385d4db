//! What librdkafka makes of the partitions that members say they own.

use crate::assign::table::{NOBODY, Rank, Table};
use crate::model::sorted;

/// Each field goes by slot, and holds [`NOBODY`] where there is no such member.
pub(super) struct Claims {
    /// The claimant of the latest generation. Two claims of any one generation void them all.
    pub winners: Vec<Rank>,
    /// The claimant of the latest generation before the winner's.
    pub runners_up: Vec<Rank>,
    /// The claimant that the group lists last, whatever its generation.
    pub last_listed: Vec<Rank>,
}

impl Claims {
    pub fn settle(table: &Table) -> Self {
        let member = |rank: usize| table.member(rank as Rank);
        // The leader discards a member that subscribes to nothing.
        let heard = (0..table.member_count()).filter(|&rank| !member(rank).topics.is_empty());
        let oldest_first = sorted(heard.collect(), &|a, b| {
            member(a).generation.cmp(&member(b).generation)
        });
        let mut claims = Self {
            winners: table.vacant(),
            runners_up: table.vacant(),
            last_listed: table.vacant(),
        };
        let mut tied = Vec::new();
        for rank in oldest_first.into_iter().map(|rank| rank as Rank) {
            let claimant = table.member(rank);
            for slot in claimant.owned.iter().filter_map(|&claim| table.slot(claim)) {
                let rival = std::mem::replace(&mut claims.winners[slot], rank);
                claims.runners_up[slot] = rival;
                if rival != NOBODY && table.member(rival).generation == claimant.generation {
                    tied.push(slot);
                }
                if rival == NOBODY || table.index(claims.last_listed[slot]) < table.index(rank) {
                    claims.last_listed[slot] = rank;
                }
            }
        }
        for slot in tied {
            claims.winners[slot] = NOBODY;
            claims.runners_up[slot] = NOBODY;
        }
        claims
    }
}
