//! Reads a [`Frame`] off the simulation without changing it.

use super::Simulation;
use super::frame::{
    Activity, ConsumerFrame, Countdown, Doing, FormerMember, Frame, InFlight, PartitionFrame,
    PodPhase, Records,
};
use super::group::Group;
use super::membership::{MemberEntry, Membership};
use super::processes::Comeback;
use super::tally::Tally;
use crate::client::{Busy, Consumer, Phase};
use crate::coordinator::OffsetStore;
use crate::ledger::{Account, Entry, Ledger};
use crate::log::Work;
use crate::model::{ConsumerId, GroupId, GroupState, Millis, Partition};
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
        let books = self.books(group, &mut ());
        let Membership {
            state,
            generation,
            epochs,
            strategy,
            barrier,
            mut entries,
        } = Membership::of(&group.coordinator);
        let consumers = group
            .consumers
            .iter()
            .map(|id| self.consumer_frame(*id, state, entries.remove(id).unwrap_or_default()));
        let in_group = self
            .agenda
            .in_flight()
            .filter(|it| self.consumers[it.peer.consumer.index()].group == id);
        let messages = in_group.map(|it| InFlight {
            message: it.message(),
            arrives: it.arrives,
            is_routine: !it.is_traced,
        });
        let records = self.totals(group, &books);
        let waits = books.ledger.recent_waits;
        let tally = Tally {
            max_lag: group.tally.max_lag.max(records.lag),
            max_wait: (waits.longest.max(waits.longest_lost))
                .max(records.wait.min(self.now - waits.from)),
            ..group.tally
        };
        Frame {
            at: self.now,
            group: id,
            log: self.log.clone(),
            state,
            generation,
            epochs,
            strategy,
            barrier,
            coordinator_back: group.coordinator.back_at,
            consumers: consumers.collect(),
            pods: group.fleet.pods.clone(),
            partitions: self.partition_frames(group, &books),
            messages: messages.collect(),
            records,
            tally,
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

    pub(super) fn existing_partitions(&self) -> impl Iterator<Item = Partition> {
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
            out_of_order: ledger.out_of_order(),
            lag,
            max_lag: group.max_lag.max(lag),
            wait: now.saturating_sub(oldest.unwrap_or(now)),
            max_wait: ledger.max_wait,
        }
    }

    fn partition_frames(&self, group: &Group, books: &Books) -> Vec<PartitionFrame> {
        let frames = self.existing_partitions().map(|partition| {
            let account = books.ledger.account(partition);
            let (is_wanted, end) = (
                group.scope.has(partition),
                self.log.end(partition, self.now),
            );
            PartitionFrame {
                partition,
                is_wanted,
                waiting: match is_wanted {
                    true => end - account.map_or(0, Account::closed_count),
                    false => 0,
                },
                next: None,
                to_repeat: 0,
                pioneer: account.and_then(Account::pioneer),
                owner: None,
                is_read: false,
                end,
                processed: account.map_or(0, Account::processed_end),
                committed: books.offsets.get(partition),
                duplicates: account.map_or(0, |it| it.mishaps().duplicates),
                skipped: account.map_or(0, |it| it.mishaps().skipped),
            }
        });
        let mut frames: Vec<PartitionFrame> = frames.collect();
        for &id in &group.consumers {
            let (slot, is_entitled) = (&self.consumers[id.index()], self.is_entitled(id));
            let Some(process) = &slot.process else {
                continue;
            };
            let done = process.processed(&self.log, self.now);
            for partition in process.owned().iter() {
                let Ok(index) = frames.binary_search_by_key(partition, |it| it.partition) else {
                    continue;
                };
                let frame = &mut frames[index];
                if frame.owner.is_none() || (is_entitled && !frame.is_read) {
                    let lane = done.binary_search_by_key(partition, |lane| lane.0);
                    frame.owner = Some(id);
                    frame.is_read = slot.reading.binary_search(partition).is_ok();
                    frame.next = lane.ok().map(|lane| done[lane].1);
                    let begun = frame.next.zip(books.ledger.account(*partition));
                    frame.to_repeat = begun.map_or(0, |(next, it)| it.processed_from(next));
                }
            }
        }
        frames
    }

    fn consumer_frame(
        &self,
        id: ConsumerId,
        state: GroupState,
        mut entries: Vec<MemberEntry>,
    ) -> ConsumerFrame {
        // After a crash and a restart a consumer has two entries, and the later is the live one.
        let member = entries.pop();
        let slot = &self.consumers[id.index()];
        let (process, is_entitled) = (slot.process.as_ref(), self.is_entitled(id));
        let config = process.map_or(&slot.config, Consumer::config).clone();
        let (activity, owned) = match process {
            Some(process) => (
                activity(process, is_entitled, state),
                process.owned().clone(),
            ),
            None => (slot.ending.clone()).unwrap_or((Activity::Starting, Default::default())),
        };
        let pod = (slot.pod).map(|place| &self.groups[slot.group.index()].fleet.pods[place]);
        let outdated = process.filter(|process| process.is_outdated_by(self.log.metadata()));
        let countdown = |ends: Option<u64>, length| ends.map(|ends| Countdown { ends, length });
        ConsumerFrame {
            id,
            name: slot.name.clone(),
            activity,
            doing: process.map(|it| doing(it, self.now)),
            owned,
            is_entitled,
            is_leader: member.as_ref().is_some_and(|it| it.is_leader),
            member_id: member.as_ref().map(|it| it.id.clone()),
            generation: process.and_then(Consumer::generation),
            session: member.as_ref().and_then(|it| it.session),
            ghost_session: entries.iter().rev().find_map(|it| it.session),
            former: entries.into_iter().map(former_member).collect(),
            is_connected: process.is_some_and(Consumer::is_connected),
            member: member.and_then(|it| it.reconciliation),
            next_heartbeat: process.and_then(Consumer::next_heartbeat),
            must_rejoin: process.is_some_and(Consumer::must_rejoin),
            poll: countdown(
                process.and_then(Consumer::poll_deadline),
                config.max_poll_interval,
            ),
            metadata: countdown(
                outdated.and_then(Consumer::next_metadata_refresh),
                config.metadata_max_age,
            ),
            retries_commit_until: process.and_then(Consumer::retrying_until),
            comes_back: match slot.comeback {
                Some(Comeback::At(at)) => Some(at),
                _ => pod.and_then(|it| it.until.filter(|_| it.phase == PodPhase::Starting)),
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
            batch: match process.map(Consumer::work) {
                Some(Work::Batch(batch)) => batch.progress(self.now),
                _ => None,
            },
            keeps_up_within: match process.map(Consumer::work) {
                Some(Work::Stream(stream)) => Some(stream.delay),
                _ => None,
            },
            config,
        }
    }
}

fn former_member(entry: MemberEntry) -> FormerMember {
    FormerMember {
        session: entry.session,
        member: entry.reconciliation,
    }
}

fn doing(process: &Consumer, now: Millis) -> Doing {
    match process.busy() {
        Some(Busy::InCallback(Callback::Assigned)) => Doing::InAssigned,
        Some(Busy::InCallback(_)) => Doing::InRevoked,
        Some(Busy::Committing(CommitKind::OnRevoke)) => Doing::CommittingOnRevoke,
        Some(Busy::Committing(CommitKind::AutoOnClose) | Busy::Closing) => Doing::Closing,
        Some(Busy::Committing(CommitKind::Sync)) => Doing::Committing,
        _ if process.last_async_commit() == Some(now) => Doing::Committing,
        Some(Busy::Processing | Busy::AwaitingHeartbeat) => Doing::Processing,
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
        _ if process.awaits_coordinator() => Activity::AwaitingCoordinator,
        _ if process.is_held_up_by_commit() => Activity::RetryingCommit,
        // Across a conversion, a member can be told that its generation is over and yet keep its place.
        Some(Busy::Processing)
            if has_partitions && !is_in_step && process.generation().is_none() =>
        {
            Activity::FinishingBatch
        }
        _ if !is_in_step && has_partitions => Activity::ReadingWhileJoining,
        _ if !is_in_step => Activity::Joining,
        Some(Busy::Processing)
            if process.must_rejoin()
                && (matches!(
                    state,
                    GroupState::PreparingRebalance | GroupState::Reconciling
                ) || process.config().uses_consumer_protocol()) =>
        {
            Activity::FinishingBatch
        }
        _ if has_partitions => Activity::Reading,
        _ => Activity::Idle,
    }
}
