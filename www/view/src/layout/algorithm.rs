//! An assignor at work: free partitions in a pool, and a row for each member.

use rebalance_lab::assign::{Group, Step};
use rebalance_lab::model::{Partition, SortedSet, TopicId};

use super::{Grid, Rect, chip_width, share_of};

/// Where everything is after some of an assignor's steps.
#[derive(Debug, Default, PartialEq)]
pub struct Table {
    /// Members, in the order of their rows.
    pub order: Vec<usize>,
    /// Every partition to be assigned. One keeps its slot in the pool, empty, once it is dealt.
    pub pool: Vec<Partition>,
    /// By member, in the order dealt.
    pub hands: Vec<Vec<Partition>>,
    pub withheld: SortedSet<Partition>,
}

impl Table {
    pub fn after(group: &Group, steps: &[Step]) -> Self {
        let topics: SortedSet<TopicId> = group
            .members
            .iter()
            .flat_map(|member| member.topics.iter().copied())
            .collect();
        let partitions = |topic: TopicId| {
            (0..group.topics[topic.index()].partitions)
                .map(move |number| Partition { topic, number })
        };
        let mut table = Self {
            order: (0..group.members.len()).collect(),
            pool: topics.into_iter().flat_map(partitions).collect(),
            hands: vec![Vec::new(); group.members.len()],
            withheld: SortedSet::new(),
        };
        steps.iter().for_each(|step| table.take(step));
        table
    }

    fn take(&mut self, step: &Step) {
        match step {
            Step::SortMembers(order) => self.order.clone_from(order),
            Step::SortPartitions(sorted) => {
                let free: SortedSet<&Partition> = sorted.iter().collect();
                self.pool = sorted
                    .iter()
                    .chain(self.pool.iter().filter(|it| !free.contains(it)))
                    .copied()
                    .collect();
            }
            Step::Keep { member, partitions } => self.hands[*member].extend(partitions),
            Step::Give {
                member, partition, ..
            } => self.hands[*member].push(*partition),
            Step::Move {
                partition,
                from,
                to,
            } => {
                self.hands[*from].retain(|it| it != partition);
                self.hands[*to].push(*partition);
            }
            Step::Withhold { partition, .. } => {
                self.withheld.insert(*partition);
            }
            _ => {}
        }
    }
}

pub struct Places {
    pub pool: Grid,
    pub rows: Grid,
    /// Relative to a row's corner.
    pub hand: Grid,
    pub is_labelled: bool,
    pub height: f64,
}

impl Places {
    /// `table` is the finished one, so that nothing changes size along the way.
    pub fn new(table: &Table, room: Rect, name_width: f64, label_length: usize) -> Self {
        let (members, most) = (
            table.hands.len().max(1),
            table.hands.iter().map(Vec::len).max().unwrap_or(0).max(1),
        );
        let is_labelled = table.pool.len() <= 36 && members <= 10;
        let chip = if is_labelled {
            Rect::new(0.0, 0.0, chip_width(label_length) + 6.0, 30.0)
        } else {
            Rect::new(0.0, 0.0, 10.0, 10.0)
        };
        let (gap, left) = (if is_labelled { 7.0 } else { 2.0 }, name_width + 24.0);
        let pool = Grid::fitting(
            Rect {
                x: left,
                y: 2.0,
                ..chip
            },
            gap,
            room.w - left,
        );
        let columns = if is_labelled {
            1
        } else {
            members
                .div_ceil(13)
                .min(super::columns_in(room.w, left + 60.0, 8.0))
        };
        let width = share_of(room.w, columns, 8.0);
        let hand = Grid::fitting(chip, gap, width - left - 6.0);
        let (top, lines) = (
            pool.height(table.pool.len()) + 18.0,
            members.div_ceil(columns),
        );
        let (least, row_gap) = (
            hand.height(most) + if is_labelled { 8.0 } else { 5.0 },
            if is_labelled { 6.0 } else { 1.0 },
        );
        let height = share_of(room.h - top, lines, row_gap)
            .max(least)
            .min(least + 20.0);
        let rows = Grid {
            cell: Rect::new(0.0, top, width, height),
            gap: row_gap,
            columns,
        };
        let hand = hand.moved_to(left, (height - hand.height(most)) / 2.0);
        Self {
            pool,
            rows,
            hand,
            is_labelled,
            height: top + rows.height(members),
        }
    }
}

#[cfg(test)]
mod tests {
    use rebalance_lab::assign::{Assignor, Member, RoundRobin, Topic};

    use super::*;

    #[test]
    fn the_table_sorts_members_as_text_and_ends_with_the_deal() {
        let member = |id: &str| Member {
            id: id.to_owned(),
            topics: vec![TopicId(0)],
            ..Member::default()
        };
        let topics = vec![Topic {
            name: "A".to_owned(),
            partitions: 3,
            racks: Vec::new(),
        }];
        let group = Group {
            topics,
            members: vec![member("C2"), member("C10")],
        };
        let table = Table::after(&group, &RoundRobin.steps(&group).unwrap());
        let numbers = |member: usize| {
            table.hands[member]
                .iter()
                .map(|it| it.number)
                .collect::<Vec<_>>()
        };
        assert_eq!(
            (table.order.clone(), numbers(1), numbers(0)),
            (vec![1, 0], vec![0, 2], vec![1])
        );
    }
}
