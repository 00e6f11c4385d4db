//! Where Kafka's assignors note their steps as they run, in terms of ranks and slots.

use std::cell::RefCell;

use super::table::{NOBODY, Rank, Ranking, Table};
use super::{AssignError, Assignment, Group, Step, Why};
use crate::model::{CompactSort, TopicId};

/// Returns an owner for each slot.
pub(super) type Algorithm<'a> = &'a dyn Fn(&Table, &Journal) -> Vec<Rank>;

pub(super) fn answer(
    group: &Group,
    ranking: Ranking,
    algorithm: Algorithm,
) -> Result<Assignment, AssignError> {
    Ok(answer_on(&Table::new(group, ranking)?, algorithm))
}

pub(super) fn answer_on(table: &Table, algorithm: Algorithm) -> Assignment {
    let journal = Journal { table, steps: None };
    table.assignment(&algorithm(table, &journal))
}

pub(super) fn steps(
    group: &Group,
    ranking: Ranking,
    algorithm: Algorithm,
) -> Result<Vec<Step>, AssignError> {
    Ok(steps_on(&Table::new(group, ranking)?, algorithm))
}

pub(super) fn steps_on(table: &Table, algorithm: Algorithm) -> Vec<Step> {
    let members = table.ranks().map(|rank| table.index(rank)).collect();
    let steps = RefCell::new(vec![Step::SortMembers(members)]);
    let journal = Journal {
        table,
        steps: Some(&steps),
    };
    algorithm(table, &journal);
    steps.into_inner()
}

/// Builds no step unless someone asked for them.
pub(super) struct Journal<'a> {
    table: &'a Table<'a>,
    steps: Option<&'a RefCell<Vec<Step>>>,
}

impl Journal<'_> {
    #[inline]
    fn note(&self, step: impl FnOnce(&Table) -> Step) {
        if let Some(steps) = self.steps {
            steps.borrow_mut().push(step(self.table));
        }
    }

    pub fn is_kept(&self) -> bool {
        self.steps.is_some()
    }

    /// A place to [`rewind`](Self::rewind) to.
    pub fn mark(&self) -> usize {
        self.steps.map_or(0, |steps| steps.borrow().len())
    }

    /// Forgets an attempt that the algorithm has discarded.
    pub fn rewind(&self, mark: usize) {
        if let Some(steps) = self.steps {
            steps.borrow_mut().truncate(mark);
        }
    }

    /// The free ones among `slots`, in that order.
    pub fn sort_partitions(&self, slots: &mut dyn Iterator<Item = usize>, owners: &[Rank]) {
        self.note(|table| {
            let free = slots.filter(|&slot| owners[slot] == NOBODY);
            Step::SortPartitions(free.map(|slot| table.partition(slot)).collect())
        });
    }

    pub fn topic(&self, topic: usize, each: usize, extra: usize) {
        self.note(|table| {
            let subscribers = table.subscribers[topic].iter();
            Step::Topic {
                topic: TopicId::from_index(topic),
                subscribers: subscribers.map(|&rank| table.index(rank)).collect(),
                each: each as u32,
                extra: extra as u32,
            }
        });
    }

    pub fn quota(&self, each: usize, extra: usize) {
        self.note(|_| Step::Quota {
            each: each as u32,
            extra: extra as u32,
        });
    }

    /// The member's claims that stand in `owners`, if any do.
    pub fn keep(&self, rank: Rank, owners: &[Rank]) {
        let Some(steps) = self.steps else { return };
        let table = self.table;
        let mut partitions = table.member(rank).owned.clone();
        partitions.retain(|&claim| table.slot(claim).is_some_and(|slot| owners[slot] == rank));
        partitions.compact_sort();
        partitions.dedup();
        if !partitions.is_empty() {
            let member = table.index(rank);
            steps.borrow_mut().push(Step::Keep { member, partitions });
        }
    }

    #[inline]
    pub fn give(&self, slot: usize, rank: Rank, why: Why) {
        self.note(|table| Step::Give {
            member: table.index(rank),
            partition: table.partition(slot),
            why,
        });
    }

    pub fn transfer(&self, slot: usize, from: Rank, to: Rank) {
        self.note(|table| Step::Move {
            partition: table.partition(slot),
            from: table.index(from),
            to: table.index(to),
        });
    }

    pub fn withhold(&self, slot: usize, rank: Rank) {
        self.note(|table| Step::Withhold {
            partition: table.partition(slot),
            member: table.index(rank),
        });
    }
}
