//! Reads a [`Frame`] off the simulation without changing it.

use std::collections::BTreeMap;

use super::Simulation;
use super::frame::{
    Activity, Barrier, ConsumerFrame, Countdown, Doing, Frame, InFlight, PartitionFrame, Records,
};
use super::group::Group;
use super::processes::Comeback;
use crate::client::{Busy, Consumer, Phase};
use crate::coordinator::{ClassicGroup, Member, OffsetStore};
use crate::ledger::{Account, Entry, Ledger};
use crate::model::{ConsumerId, GroupId, GroupState, MemberId, Millis, Partition};
use crate::trace::{Callback, CommitKind, ConsumerFact, Event, Fact, Observer};

/// A group's ledger and offsets, with the work in progress entered.
struct Books {
    ledger: Ledger,
    offsets: OffsetStore,
}

impl Simulation {
    /// The group's totals as of now. The observer is told of the work in progress that they
    /// include, which the run itself reports only later.
    pub fn records(&self, group: GroupId, observer: &mut dyn Observer) -> Records {
        let group = &self.groups[group.index()];
        self.totals(group, &self.books(group, observer))
    }

    pub fn frame(&self, id: GroupId) -> Frame {
        let group = &self.groups[id.index()];
        let (books, state) = (self.books(group, &mut ()), &group.coordinator.group);
        // After a crash and a restart a consumer has two entries, and the later is the live one.
        let mut members: BTreeMap<ConsumerId, Vec<_>> = BTreeMap::new();
        for entry in state.members.iter() {
            members.entry(entry.1.consumer).or_default().push(entry);
        }
        let consumers = group
            .consumers
            .iter()
            .map(|id| self.consumer_frame(*id, state, members.get(id).map_or(&[], Vec::as_slice)));
        let in_group = self
            .agenda
            .in_flight()
            .filter(|it| self.consumers[it.peer.consumer.index()].group == id);
        let messages = in_group.map(|it| InFlight {
            message: it.message(),
            arrives: it.arrives,
            is_routine: !it.is_traced,
        });
        Frame {
            at: self.now,
            group: id,
            log: self.log.clone(),
            state: state.state,
            generation: state.generation,
            strategy: state.strategy,
            barrier: barrier(state),
            consumers: consumers.collect(),
            partitions: self.partition_frames(group, &books),
            messages: messages.collect(),
            records: self.totals(group, &books),
            marks: books.ledger.marks,
            requests: group.requests.clone(),
        }
    }

    fn books(&self, group: &Group, observer: &mut dyn Observer) -> Books {
        let mut books = Books {
            ledger: group.ledger.clone(),
            offsets: group.coordinator.offsets.clone(),
        };
        let tell = &mut |consumer, partition, offsets| {
            let fact = Fact::Consumer(consumer, ConsumerFact::Processed(partition, offsets));
            observer.observe(Event {
                at: self.now,
                group: Some(group.id),
                fact,
            });
        };
        books.ledger.advance_all(&mut Entry {
            log: &self.log,
            now: self.now,
            tell,
        });
        books.offsets.catch_up(&self.log, self.now);
        books
    }

    fn existing_partitions(&self) -> impl Iterator<Item = Partition> {
        self.log
            .topics()
            .filter(|(_, topic)| !topic.is_deleted)
            .flat_map(|(topic, _)| self.log.partitions(topic))
    }

    fn totals(&self, group: &Group, Books { ledger, offsets }: &Books) -> Records {
        let (log, now) = (&self.log, self.now);
        let (produced, lag) = (
            group.scope.produced(log, now),
            group.scope.lag(offsets, log, now),
        );
        let wanted = self
            .existing_partitions()
            .filter(|partition| group.scope.has(*partition));
        let oldest = wanted
            .filter_map(|it| log.produced_at(it, ledger.account(it).map_or(0, Account::first_open)))
            .min();
        Records {
            produced,
            processed: ledger.processed,
            duplicates: ledger.duplicates,
            skipped: ledger.skipped,
            pending: produced - ledger.processed - ledger.skipped,
            lag,
            max_lag: group.max_lag.max(lag),
            wait: now.saturating_sub(oldest.unwrap_or(now)),
            max_wait: ledger.max_wait,
        }
    }

    fn partition_frames(&self, group: &Group, books: &Books) -> Vec<PartitionFrame> {
        let frames = self.existing_partitions().map(|partition| {
            let account = books.ledger.account(partition);
            PartitionFrame {
                partition,
                is_wanted: group.scope.has(partition),
                owner: None,
                is_read: false,
                end: self.log.end(partition, self.now),
                processed: account.map_or(0, Account::processed_end),
                committed: books.offsets.get(partition),
                duplicates: account.map_or(0, |it| it.duplicates),
                skipped: account.map_or(0, |it| it.skipped),
            }
        });
        let mut frames: Vec<PartitionFrame> = frames.collect();
        for &id in &group.consumers {
            let (slot, is_entitled) = (&self.consumers[id.index()], self.is_entitled(id));
            for partition in slot
                .process
                .iter()
                .flat_map(|process| process.owned().iter())
            {
                if let Ok(index) = frames.binary_search_by_key(partition, |frame| frame.partition) {
                    let frame = &mut frames[index];
                    if frame.owner.is_none() || (is_entitled && !frame.is_read) {
                        (frame.owner, frame.is_read) =
                            (Some(id), slot.reading.binary_search(partition).is_ok());
                    }
                }
            }
        }
        frames
    }

    fn consumer_frame(
        &self,
        id: ConsumerId,
        group: &ClassicGroup,
        entries: &[(MemberId, &Member)],
    ) -> ConsumerFrame {
        let member = entries.last().copied();
        let slot = &self.consumers[id.index()];
        let (process, is_entitled) = (slot.process.as_ref(), self.is_entitled(id));
        let config = process.map_or(&slot.config, Consumer::config).clone();
        let (activity, owned) = match process {
            Some(process) => (
                activity(process, is_entitled, group.state),
                process.owned().clone(),
            ),
            None => slot
                .ending
                .clone()
                .expect("a consumer is started as soon as it is added"),
        };
        let outdated = process.filter(|process| process.is_outdated_by(self.log.metadata()));
        let countdown = |ends: Option<u64>, length| ends.map(|ends| Countdown { ends, length });
        let session = |(_, it): (_, &Member)| {
            countdown(
                it.expiry().filter(|_| it.held_join().is_none()),
                it.session_timeout,
            )
        };
        ConsumerFrame {
            id,
            name: slot.name.clone(),
            activity,
            doing: process.map(|it| doing(it, self.now)),
            owned,
            is_entitled,
            is_leader: member.is_some_and(|(member, _)| group.leader == Some(member)),
            member_id: member.map(|(_, member)| member.id.clone()),
            generation: process.and_then(Consumer::generation),
            session: member.and_then(session),
            ghost_session: entries.iter().rev().skip(1).find_map(|it| session(*it)),
            poll: countdown(
                process.and_then(Consumer::poll_deadline),
                config.max_poll_interval,
            ),
            metadata: countdown(
                outdated.and_then(Consumer::next_metadata_refresh),
                config.metadata_max_age,
            ),
            comes_back: match slot.comeback {
                Some(Comeback::At(at)) => Some(at),
                _ => None,
            },
            whole_assignment: process.and_then(Consumer::whole_assignment).cloned(),
            positions: process
                .map(|it| it.positions(&self.log, self.now))
                .unwrap_or_default(),
            in_hand: process
                .iter()
                .flat_map(|it| it.in_hand(&self.log, self.now))
                .map(|slice| slice.len())
                .sum(),
            config,
        }
    }
}

fn barrier(group: &ClassicGroup) -> Option<Barrier> {
    let ends = group
        .phase_ends
        .filter(|_| group.state == GroupState::PreparingRebalance)?;
    let absent = group
        .members
        .iter()
        .filter(|(_, member)| member.held_join().is_none());
    let pending = group.pending.values().map(|member| member.consumer);
    Some(Barrier {
        waiting_for: absent
            .map(|(_, member)| member.consumer)
            .chain(pending)
            .collect(),
        is_initial_delay: group.initial_delay.is_some(),
        ends,
    })
}

fn doing(process: &Consumer, now: Millis) -> Doing {
    match process.busy() {
        Some(Busy::InCallback(Callback::Assigned)) => Doing::InAssigned,
        Some(Busy::InCallback(_)) => Doing::InRevoked,
        Some(Busy::Committing(CommitKind::OnRevoke)) => Doing::CommittingOnRevoke,
        Some(Busy::Committing(CommitKind::AutoOnClose)) => Doing::Closing,
        Some(Busy::Committing(CommitKind::Sync)) => Doing::Committing,
        _ if process.last_async_commit() == Some(now) => Doing::Committing,
        Some(Busy::Processing) => Doing::Processing,
        _ if process.is_stalled() => Doing::Processing,
        _ => Doing::Polling,
    }
}

fn activity(process: &Consumer, is_entitled: bool, state: GroupState) -> Activity {
    let has_partitions = !process.owned().is_empty();
    let is_in_step = process.config().is_manual() || process.phase() == Phase::Stable;
    match process.busy() {
        _ if process.is_stalled() => Activity::Stalled,
        _ if !process.is_connected() => Activity::Disconnected,
        Some(Busy::InCallback(callback)) => Activity::InCallback(callback),
        _ if process.is_stopping() => Activity::Stopping,
        _ if has_partitions && !is_entitled => Activity::Evicted,
        _ if !is_in_step && has_partitions => Activity::ReadingWhileJoining,
        _ if !is_in_step => Activity::Joining,
        Some(Busy::Processing)
            if state == GroupState::PreparingRebalance && process.must_rejoin() =>
        {
            Activity::FinishingBatch
        }
        _ if has_partitions => Activity::Reading,
        _ => Activity::Idle,
    }
}
