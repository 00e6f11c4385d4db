//! A whole rebalance as one look for each partition, which is how a large one is drawn.

use rebalance_lab::model::{ConsumerId, Partition, SortedMap};
use rebalance_lab::playback::{Change, Holdings};

use super::census::{Look, fates};
use super::{Side, Subject};
use crate::Shared;

#[derive(Debug)]
pub struct Moves {
    /// In the partitions' order.
    rows: Vec<Row>,
}

#[derive(Debug)]
struct Row {
    partition: Partition,
    owners: [Option<ConsumerId>; 2],
    before: Look,
    after: Look,
}

impl Moves {
    pub fn of(side: &Side, change: &Shared<Change>) -> Shared<Self> {
        side.memo(change.clone(), || Self::new(side, change))
    }

    fn new(side: &Side, change: &Change) -> Self {
        let (before, after) = (owners(&change.before), owners(&change.after));
        let left_over = before.iter().filter(|(it, _)| side.run.log().exists(**it));
        let all: SortedMap<Partition, ConsumerId> = (left_over.chain(&after))
            .map(|(partition, owner)| (*partition, *owner))
            .collect();
        let fates = fates(change);
        let row = |&partition: &Partition| {
            let owners = [&before, &after].map(|owners| owners.get(&partition).copied());
            let moved = (change.moves).binary_search_by_key(&partition, |it| it.partition);
            let is_kept = owners[0].is_some_and(|owner| change.after.contains_key(&owner));
            Row {
                partition,
                owners,
                before: if is_kept { Look::Plain } else { Look::Unread },
                after: match (owners, moved) {
                    (_, Ok(place)) => fates[place].into(),
                    ([None, _], _) => Look::New,
                    ([_, None], _) => Look::Unread,
                    _ => Look::Plain,
                },
            }
        };
        Self {
            rows: all.keys().map(row).collect(),
        }
    }

    /// Each partition's look once this share of the rebalance is revealed. At 0 nothing is given
    /// away. Then what had to move turns at once, and the needless moves follow one by one.
    pub fn looks(&self, revealed: f64) -> Vec<Look> {
        let mut to_turn = (self.count(Look::MovedNeedlessly) as f64 * revealed) as usize;
        let look = |row: &Row| match row.after {
            _ if revealed <= 0.0 => row.before,
            Look::MovedNeedlessly if to_turn == 0 => row.before,
            Look::MovedNeedlessly => {
                to_turn -= 1;
                row.after
            }
            _ => row.after,
        };
        self.rows.iter().map(look).collect()
    }

    /// In the end.
    pub fn count(&self, look: Look) -> usize {
        self.rows.iter().filter(|row| row.after == look).count()
    }

    /// The places of a partition, or of those that a consumer had and, if that `is_known`, gets.
    pub fn places_of(&self, subject: Subject, is_known: bool) -> Vec<usize> {
        let is_meant = |row: &Row| match subject {
            Subject::Partition(partition) => row.partition == partition,
            Subject::Consumer(id) => row.owners[..=usize::from(is_known)].contains(&Some(id)),
        };
        let places = 0..self.rows.len();
        places.filter(|it| is_meant(&self.rows[*it])).collect()
    }
}

fn owners(holdings: &Holdings) -> SortedMap<Partition, ConsumerId> {
    let shares = holdings.iter();
    shares
        .flat_map(|(owner, share)| share.iter().map(|partition| (*partition, *owner)))
        .collect()
}

/// Gives cells their looks where each stands for several partitions. One unread partition marks
/// its cell. Every other look gets cells in proportion to its partitions, and at least one.
#[derive(Default)]
pub struct Blend {
    /// By look, how many partitions the cells so far have not shown.
    owed: [isize; Look::ALL.len()],
}

impl Blend {
    pub fn next_cell(&mut self, shared: &[Look]) -> Look {
        for look in shared {
            self.owed[*look as usize] += 1;
        }
        let is_due = |look: &Look| {
            shared.contains(look) && (*look == Look::Unread || self.owed[*look as usize] > 0)
        };
        let look = Look::ALL.into_iter().find(is_due).unwrap_or(Look::Plain);
        self.owed[look as usize] -= shared.len() as isize;
        look
    }
}
