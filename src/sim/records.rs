//! Keeps each group's ledger in step with what its consumers do.

use super::Simulation;
use crate::client::Consumer;
use crate::ledger::{Entry, Handover, Ledger, Skip};
use crate::log::{Slice, Work};
use crate::model::{CompactSort, ConsumerId, GroupId, Millis, Partition};
use crate::trace::{Callback, ConsumerFact, Event, Fact, Occasion};

/// The offset that reading goes on from, and why, if no ended process explains it.
type Floor = (Partition, u64, Option<Skip>);

const UPDATE_EVERY: Millis = 5000;
const FEW_KEYS: u64 = 256;

impl Simulation {
    /// A frame enters the work in progress on a copy. With many keys that can mean a pass over
    /// them all, which is better made once, here, than for every frame.
    /// It is done at round times, so that after a leap it comes when it would have without one.
    pub(super) fn update_ledgers_by(&mut self, next_step: Millis) {
        if next_step < self.ledgers_due {
            return;
        }
        self.now = next_step - next_step % UPDATE_EVERY;
        self.ledgers_due = self.now + UPDATE_EVERY;
        let keyed = self.log.topics().filter_map(|(id, _)| self.log.keyed(id));
        if keyed.map(|it| it.cycle.length()).sum::<u64>() > FEW_KEYS {
            for group in (0..self.groups.len()).map(GroupId::from_index) {
                self.with_group_ledger(group, Ledger::advance_all);
            }
        }
    }

    pub(super) fn with_ledger(
        &mut self,
        consumer: ConsumerId,
        change: impl FnOnce(&mut Ledger, &mut Entry),
    ) {
        self.with_group_ledger(self.consumers[consumer.index()].group, change);
    }

    pub(super) fn with_group_ledger(
        &mut self,
        group: GroupId,
        change: impl FnOnce(&mut Ledger, &mut Entry),
    ) {
        let (at, facts) = (self.now, &mut self.facts);
        let tell = &mut |consumer, partition, offsets| {
            let fact = Fact::Consumer(consumer, ConsumerFact::Processed(partition, offsets));
            facts.push(Event {
                at,
                group: Some(group),
                fact,
            });
        };
        change(
            &mut self.groups[group.index()].ledger,
            &mut Entry {
                log: &self.log,
                now: at,
                tell,
            },
        );
    }

    pub(super) fn account_for(&mut self, id: ConsumerId, fact: &ConsumerFact) {
        let group = self.consumers[id.index()].group;
        match fact {
            ConsumerFact::PollTimeout => {
                // Under KIP-848 it is still a member, but what it has done so far was done in time.
                self.with_ledger(id, |ledger, entry| ledger.advance(id, entry));
                self.note_eviction(id)
            }
            ConsumerFact::Callback {
                callback: Callback::Assigned,
                ..
            } => {}
            ConsumerFact::Callback {
                partitions,
                occasion,
                ..
            } => {
                let how = if *occasion == Occasion::Closing {
                    Handover::Closed
                } else {
                    Handover::Revoked
                };
                self.with_ledger(id, |ledger, entry| {
                    ledger.hand_over(id, partitions, how, entry)
                });
            }
            ConsumerFact::Positioned(positions) => {
                self.groups[group.index()].ledger.reinstate(id);
                let floors = positions.iter().map(|it| {
                    (
                        it.partition,
                        it.offset,
                        it.is_reset.then_some(Skip::Reset(id)),
                    )
                });
                self.pass_over(group, floors.collect());
            }
            _ => {}
        }
    }

    pub(super) fn note_eviction(&mut self, id: ConsumerId) {
        if let Some(process) = self.consumers[id.index()]
            .process
            .as_ref()
            .filter(|_| !self.is_entitled(id))
        {
            let owned = process.owned().clone();
            self.with_ledger(id, |ledger, entry| {
                ledger.hand_over(id, &owned, Handover::Evicted, entry)
            });
        }
    }

    /// A process has ended, and whatever it had in hand with it.
    pub(super) fn close_accounts(&mut self, id: ConsumerId, process: &Consumer, how: Handover) {
        let why = if process.config().background > 0 {
            Skip::LeftInQueue(id)
        } else {
            Skip::CommittedFirst(id)
        };
        let mut dropped: Vec<Partition> = process
            .in_hand(&self.log, self.now)
            .iter()
            .map(|it| it.partition)
            .collect();
        dropped.dedup();
        self.groups[self.consumers[id.index()].group.index()].has_dropped_queue |=
            process.config().background > 0 && !dropped.is_empty();
        self.with_ledger(id, |ledger, entry| {
            ledger.set_work(id, Work::Idle, entry);
            ledger.hand_over(id, process.owned(), how, entry);
            dropped
                .iter()
                .for_each(|partition| ledger.drop_records(*partition, why));
        });
        let left = [&dropped[..], process.owned()].concat();
        self.pass_over_committed(self.consumers[id.index()].group, &left);
    }

    /// Nobody will go back for records below the committed offsets of these partitions.
    pub(super) fn pass_over_committed(&mut self, group: GroupId, partitions: &[Partition]) {
        let offsets = &mut self.groups[group.index()].coordinator.offsets;
        offsets.catch_up(&self.log, self.now);
        let floor = |&partition: &Partition| match self.log.exists(partition) {
            true => (partition, offsets.get(partition).unwrap_or(0), None),
            false => (
                partition,
                self.log.end(partition, self.now),
                Some(Skip::TopicDeleted),
            ),
        };
        let floors = partitions.iter().map(floor).collect();
        self.pass_over(group, floors);
    }

    /// A reader that lets go may have been the last that was coming to the records behind a reset.
    pub(super) fn pass_over_resets(&mut self, id: ConsumerId, released: &[Partition]) {
        let floors = released.iter().map(|&partition| (partition, 0, None));
        self.pass_over(self.consumers[id.index()].group, floors.collect());
    }

    fn pass_over(&mut self, group: GroupId, mut floors: Vec<Floor>) {
        let state = &self.groups[group.index()];
        floors.retain(|&(it, floor, _)| {
            state.scope.has(it) && state.ledger.has_open_records_below(it, floor)
        });
        if floors.is_empty() {
            return;
        }
        floors.compact_sort_by_key(|floor| floor.0);
        let mut readers = state.consumers.clone();
        readers.retain(|id| self.may_read_any(*id, &floors));
        let in_hand = self.still_to_process(&readers);
        self.with_group_ledger(group, |ledger, entry| {
            readers.iter().for_each(|id| ledger.advance(*id, entry));
            for (partition, floor, why) in floors {
                let first = in_hand.partition_point(|slice| slice.partition < partition);
                let count = in_hand[first..].partition_point(|slice| slice.partition == partition);
                ledger.pass_over(partition, floor, &in_hand[first..first + count], why, entry);
            }
        });
    }

    /// Background threads can still have records of partitions that were given up.
    fn may_read_any(&self, id: ConsumerId, floors: &[Floor]) -> bool {
        let has_floor = |it: &Partition| floors.binary_search_by_key(it, |floor| floor.0).is_ok();
        let process = self.consumers[id.index()].process.as_ref();
        process.is_some_and(|it| it.config().background > 0 || it.owned().iter().any(has_floor))
    }

    /// What running consumers have in hand, and what the entitled ones will come to.
    fn still_to_process(&self, consumers: &[ConsumerId]) -> Vec<Slice> {
        let mut slices = Vec::new();
        for &id in consumers {
            let Some(process) = &self.consumers[id.index()].process else {
                continue;
            };
            slices.extend(process.in_hand(&self.log, self.now));
            if self.is_entitled(id) {
                let positions = process.positions(&self.log, self.now).into_iter();
                let ahead = positions.filter(|(partition, _)| self.log.exists(*partition));
                slices.extend(ahead.map(|(partition, start)| Slice {
                    partition,
                    start,
                    end: u64::MAX,
                }));
            }
        }
        slices.compact_sort_by_key(|slice| slice.partition);
        slices
    }
}
