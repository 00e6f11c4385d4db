//! A crowd's rebalance, with the consumers to whom the same thing happens taken together.

use rebalance_lab::model::ConsumerId;
use rebalance_lab::playback::{Change, Holdings};

use crate::runs::census::{Load, Standing, even_share};

/// In the order of the rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    /// It has a row to itself.
    Followed,
    Gone,
    New,
    Overloaded,
    Gained,
    /// As many as before, but other ones.
    Swapped,
    Lost,
    Untouched,
    /// No more than an even share, where there is nothing to compare it with.
    Even,
    Idle,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Cohort {
    pub role: Role,
    pub members: Vec<ConsumerId>,
    pub before: Spread,
    pub after: Spread,
    /// Partitions that come from other consumers.
    pub gained: usize,
}

/// How many partitions a cohort's members hold.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spread {
    pub least: usize,
    pub most: usize,
    pub total: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Cohorts {
    pub rows: Vec<Cohort>,
    /// How many partitions go from one row to another: `flows[from][to]`.
    pub flows: Vec<Vec<usize>>,
    /// Everyone's load afterwards; or before, while that is not known.
    pub loads: Vec<(ConsumerId, Load)>,
    pub even: usize,
}

impl Cohorts {
    /// Until the outcome `is_known`, the rows give nothing of it away.
    pub fn new(change: &Change, is_known: bool, followed: &[ConsumerId]) -> Self {
        let shown = if is_known {
            &change.after
        } else {
            &change.before
        };
        let even = even_share(shown.values().map(Vec::len).sum(), shown.len());
        let ids = || change.before.keys().chain(change.after.keys());
        let mut gains = vec![0; ids().max().map_or(0, |id| id.index() + 1)];
        change
            .moves
            .iter()
            .filter(|_| is_known)
            .for_each(|it| gains[it.to.index()] += 1);
        let (mut rows, mut loads) = (Vec::<Cohort>::new(), Vec::new());
        for (id, &gained) in (0..).map(ConsumerId).zip(&gains) {
            let [before, after] = [&change.before, &change.after].map(|it| held(it, id));
            let standing = match held(shown, id) {
                _ if before.or(after).is_none() => continue,
                Some(held) => Standing::by_share(held, even),
                None => Standing::Stopped,
            };
            let role = match (before, after, standing) {
                _ if followed.contains(&id) => Role::Followed,
                (_, None, _) => Role::Gone,
                (None, ..) if !change.before.is_empty() || !is_known => Role::New,
                (.., Standing::Overloaded) => Role::Overloaded,
                (.., Standing::Idle) => Role::Idle,
                (Some(before), Some(after), _) if is_known => compared(before, after, gained),
                _ => Role::Even,
            };
            let held = held(shown, id).unwrap_or(0);
            loads.push((
                id,
                Load {
                    standing,
                    held,
                    gained,
                    ..Load::default()
                },
            ));
            enrol(
                &mut rows,
                role,
                id,
                [before, after].map(Option::unwrap_or_default),
                gained,
            );
        }
        let mut row_of = vec![0; gains.len()];
        for (row, cohort) in rows.iter().enumerate() {
            cohort
                .members
                .iter()
                .for_each(|id| row_of[id.index()] = row);
        }
        let mut flows = vec![vec![0; rows.len()]; rows.len()];
        for it in change.moves.iter().filter(|_| is_known) {
            flows[row_of[it.from.index()]][row_of[it.to.index()]] += 1;
        }
        Self {
            rows,
            flows,
            loads,
            even,
        }
    }
}

fn held(holdings: &Holdings, id: ConsumerId) -> Option<usize> {
    holdings.get(&id).map(Vec::len)
}

fn compared(before: usize, after: usize, gained: usize) -> Role {
    match gained {
        _ if after > before => Role::Gained,
        _ if after < before => Role::Lost,
        0 => Role::Untouched,
        _ => Role::Swapped,
    }
}

fn enrol(rows: &mut Vec<Cohort>, role: Role, id: ConsumerId, held: [usize; 2], gained: usize) {
    let place = rows.partition_point(|it| it.role < role);
    if role == Role::Followed || rows.get(place).is_none_or(|it| it.role != role) {
        let [before, after] = held.map(|it| Spread {
            least: it,
            most: it,
            total: 0,
        });
        rows.insert(
            place,
            Cohort {
                role,
                members: Vec::new(),
                before,
                after,
                gained: 0,
            },
        );
    }
    let row = &mut rows[place];
    row.members.push(id);
    row.gained += gained;
    for (spread, held) in [&mut row.before, &mut row.after].into_iter().zip(held) {
        (spread.least, spread.most) = (spread.least.min(held), spread.most.max(held));
        spread.total += held;
    }
}
