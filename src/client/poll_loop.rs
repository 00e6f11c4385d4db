//! The poll thread. Rejoining, callbacks and commits all happen here, between batches.

use super::reader::Next;
use super::timers::Timer;
use super::{Consumer, Turn};
use crate::model::{
    CommitMode, ErrorCode, LeaveReason, MemberId, Millis, OffsetReset, Partition, Partitions,
    Request,
};
use crate::trace::{Callback, CommitKind, ConsumerFact, Occasion, Position, Positions};

/// One step of the poll thread. Some keep it busy until a timer or a response.
#[derive(Clone, Debug)]
pub(super) enum Chore {
    Process,
    Commit(CommitKind),
    CommitRevoked(Partitions),
    HeartbeatIfOwed,
    CommitIfRunEnded,
    SpendInCallback(Callback, Millis),
    RevokeBeforeJoin,
    Release(Partitions, Occasion),
    Acquire(Partitions),
    Join,
    HandOff,
    RevokeOnClose,
    Leave,
    /// Sends the LeaveGroup of a poll timeout, which the heartbeat thread could not.
    LeaveLate(MemberId),
    ReportLost(Partitions),
    Exit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Busy {
    Processing,
    InCallback(Callback),
    Committing(CommitKind),
    AwaitingHeartbeat,
    Closing,
}

impl Consumer {
    /// Something needs the poll thread, which attends to it once its batch is done.
    pub(super) fn wake(&mut self, turn: &mut Turn) {
        self.interrupt(turn);
        self.drive(turn);
    }

    /// Ends a stretch of keeping up: the records in flight become an ordinary batch.
    pub(super) fn interrupt(&mut self, turn: &mut Turn) {
        if self.is_in_poll() {
            self.last_poll = turn.now;
        }
        let was_streaming = self.reader.end_stream(turn);
        if was_streaming && self.config.background == 0 {
            self.end_standing_commit(turn);
            if self.reader.has_batch() {
                self.chores.push_back(Chore::Process);
                self.commit_after_batch();
            }
        }
    }

    pub(super) fn is_in_poll(&self) -> bool {
        // The commit before a join is awaited by further polls, not by blocking.
        matches!(
            self.busy,
            None | Some(Busy::Committing(CommitKind::AutoBeforeJoin))
        ) && !self.is_stalled()
    }

    /// Whether the poll thread is free, and has nothing queued.
    pub(super) fn is_between_batches(&self) -> bool {
        self.busy.is_none() && self.chores.is_empty() && !self.is_stalled()
    }

    /// Runs the poll thread until it is busy, or has nothing to do.
    pub(super) fn drive(&mut self, turn: &mut Turn) {
        while self.busy.is_none() && !self.is_stalled() {
            match self.chores.pop_front() {
                Some(Chore::Exit) => return turn.tell(ConsumerFact::Exited),
                Some(chore) => self.perform(chore, turn),
                None if self.is_stopping || self.fatal.is_some() => self.close(turn),
                None => {
                    self.poll(turn);
                    if self.chores.is_empty() && self.fatal.is_none() {
                        break;
                    }
                }
            }
        }
        self.after_turn(turn);
    }

    /// While it is out of poll(), and its heartbeat thread watches for that.
    pub(super) fn next_poll_due(&self) -> Option<Millis> {
        let is_watched = !self.is_in_poll()
            && self.membership.is_heartbeating
            && self.has_coordinator
            && self.config.profile().has_poll_interval;
        is_watched.then_some(self.last_poll + self.config.max_poll_interval)
    }

    /// Sets the timers that depend on what the poll thread is now doing.
    fn after_turn(&mut self, turn: &mut Turn) {
        self.join_in_background(turn);
        if self.membership.owes_heartbeat && !self.must_rejoin() {
            self.heartbeat(turn);
        }
        let deadline = self.next_poll_due().map(|due| due.max(turn.now));
        self.timers.set(Timer::PollDeadline, deadline);
        if self.config.background > 0 {
            let is_polling = self.is_connected && self.busy.is_none() && !self.is_stalled();
            let wake = self.reader.run_in_background(is_polling, turn);
            self.timers.set(Timer::Work, wake);
        }
    }

    fn perform(&mut self, chore: Chore, turn: &mut Turn) {
        match chore {
            Chore::Process => {
                self.busy = Some(Busy::Processing);
                self.timers.set(Timer::Work, self.reader.start_batch(turn));
            }
            Chore::Commit(kind) => self.commit(kind, turn),
            Chore::CommitRevoked(partitions) => self.commit_revoked(&partitions, turn),
            Chore::HeartbeatIfOwed => self.heartbeat_after_record(turn),
            Chore::CommitIfRunEnded => self.commit_at_end_of_run(),
            Chore::SpendInCallback(callback, time) => {
                self.busy = Some(Busy::InCallback(callback));
                self.timers.set(Timer::CallbackEnds, turn.now + time);
            }
            Chore::RevokeBeforeJoin => self.revoke_before_join(turn),
            // Fenced during the callback, it will report these as lost with the rest.
            Chore::Release(_, Occasion::Reconciling) if self.generation().is_none() => {}
            Chore::Release(partitions, _) => self.release(partitions, turn),
            Chore::Acquire(assignment) => self.acquire(assignment, turn),
            Chore::Join => self.join(turn),
            Chore::HandOff => self.hand_off(turn),
            Chore::RevokeOnClose => self.revoke_on_close(turn),
            Chore::Leave => self.leave_on_close(turn),
            Chore::LeaveLate(member) => turn.send(Request::Leave(member, LeaveReason::PollTimeout)),
            Chore::ReportLost(partitions) => {
                self.give_up(Callback::Lost, partitions, Occasion::Closing, turn)
            }
            Chore::Exit => unreachable!("drive() ends the process itself"),
        }
    }

    /// One pass inside poll(), in the order of `ClassicKafkaConsumer.poll`.
    fn poll(&mut self, turn: &mut Turn) {
        self.last_poll = turn.now;
        self.notice_metadata(turn);
        self.advance_refresh(turn);
        if !self.config.is_manual() && !self.is_working_through_fetch() {
            self.advance_membership(turn);
        }
        if !self.chores.is_empty() || self.fatal.is_some() || self.is_paused_for_callbacks() {
            return;
        }
        if !self.must_rejoin() {
            self.auto_commit_if_due(turn);
            self.fetch_missing_offsets(turn);
        }
        if self.config.background == 0 {
            self.advance_failing_fetch(turn);
            self.take_records(turn);
        }
    }

    fn take_records(&mut self, turn: &mut Turn) {
        self.timers.set(Timer::Work, None);
        let may_stream = !self.is_about_to_fail_commit()
            && !self.is_hindered_by_outage()
            && !self.is_hindered_by_deletion(turn.log)
            && !self.membership.has_committed
            && !(self.is_working_through_fetch()
                && (self.must_rejoin() || self.reader.is_in_run()));
        let next = match self.is_connected {
            true => self.reader.take(may_stream, turn),
            false if self.reader.take_fetched(turn) => Next::Batch,
            false => Next::Wait(None),
        };
        match next {
            Next::Batch => {
                if self.config.commit == CommitMode::BeforeProcessing {
                    self.chores.push_back(Chore::Commit(CommitKind::Sync));
                }
                self.chores.push_back(Chore::Process);
                self.commit_after_batch();
            }
            Next::Stream(delay) => self.begin_standing_commit(delay, turn),
            Next::Wait(until) => self.timers.set(Timer::Work, until),
        }
    }

    fn commit_after_batch(&mut self) {
        match self.config.commit {
            _ if self.config.profile().heartbeats_between_records() => {
                (self.chores).extend([Chore::HeartbeatIfOwed, Chore::CommitIfRunEnded])
            }
            CommitMode::Sync => self.chores.push_back(Chore::Commit(CommitKind::Sync)),
            CommitMode::Async => self.chores.push_back(Chore::Commit(CommitKind::Async)),
            CommitMode::Auto | CommitMode::BeforeProcessing => {}
        }
    }

    pub(super) fn on_work_timer(&mut self, turn: &mut Turn) {
        self.reader.finish_batch(turn);
        if self.config.background > 0 {
            return self.after_turn(turn);
        }
        self.busy.take_if(|busy| *busy == Busy::Processing);
        self.drive(turn);
    }

    pub(super) fn stall(&mut self, lasting: Millis, turn: &mut Turn) {
        self.interrupt(turn);
        let earlier = self.timers.get(Timer::StallEnds).unwrap_or(turn.now);
        let until = earlier.max(turn.now + lasting);
        self.timers.set(Timer::StallEnds, until);
        if self.busy == Some(Busy::Processing) {
            self.timers
                .set(Timer::Work, self.reader.postpone(until - earlier, turn));
        }
        turn.tell(ConsumerFact::Stalled { until });
        self.after_turn(turn);
    }

    fn fetch_missing_offsets(&mut self, turn: &mut Turn) {
        if self.is_fetching_offsets || self.reader.partitions().len() == self.owned.len() {
            return;
        }
        let missing = self
            .owned
            .iter()
            .copied()
            .filter(|it| turn.log.exists(*it) && !self.reader.has(*it));
        let missing: Vec<Partition> = missing.collect();
        if !missing.is_empty() {
            self.is_fetching_offsets = true;
            turn.send(Request::FetchOffsets(missing));
        }
    }

    pub(super) fn on_committed_offsets(
        &mut self,
        offsets: Vec<(Partition, Option<u64>)>,
        turn: &mut Turn,
    ) {
        // The partitions were given up since the request was sent.
        if !std::mem::take(&mut self.is_fetching_offsets) {
            return;
        }
        self.interrupt(turn);
        let mut positions = Vec::new();
        // An answer can be older than the request that is open.
        let is_wanted =
            |it: &Partition| turn.log.exists(*it) && self.owned.binary_search(it).is_ok();
        let offsets: Vec<_> = offsets
            .into_iter()
            .filter(|(it, _)| is_wanted(it))
            .collect();
        for (partition, committed) in offsets {
            match committed.or_else(|| self.reset_offset(partition, turn)) {
                Some(offset) => positions.push(Position {
                    partition,
                    offset,
                    is_reset: committed.is_none(),
                }),
                None => self.fatal = Some(ErrorCode::NoOffsetForPartition),
            }
        }
        self.reader.open(&positions, turn);
        if self.config.profile().commits_reset_at_once
            && self.config.offset_reset == OffsetReset::Latest
            && self.config.commit != CommitMode::Auto
            && positions.iter().any(|it| it.is_reset)
        {
            self.chores.push_back(Chore::Commit(CommitKind::Sync));
        }
        let positions = Positions::new(&positions, &self.owned);
        turn.tell(ConsumerFact::Positioned(positions.into()));
        self.drive(turn);
    }

    fn reset_offset(&self, partition: Partition, turn: &Turn) -> Option<u64> {
        match self.config.offset_reset {
            OffsetReset::Latest => Some(turn.log.end(partition, turn.now)),
            OffsetReset::Earliest => Some(0),
            OffsetReset::ByDuration(age) => {
                let just_before = turn.now.checked_sub(age + 1);
                let is_older = |then: &Millis| {
                    turn.log
                        .produced_at(partition, 0)
                        .is_some_and(|first| first <= *then)
                };
                Some(
                    just_before
                        .filter(is_older)
                        .map_or(0, |then| turn.log.end(partition, then)),
                )
            }
            OffsetReset::None => None,
        }
    }

    /// `close()`, which an application also reaches through a fatal error.
    fn close(&mut self, turn: &mut Turn) {
        if let Some(error) = self.fatal {
            turn.tell(ConsumerFact::Failed(error));
        }
        self.is_stopping = true;
        self.commits.retrying_until = None;
        self.timers.set(Timer::CommitRetry, None);
        if self.auto_commits_in_poll() || self.reader.is_in_run() {
            self.chores
                .push_back(Chore::Commit(CommitKind::AutoOnClose));
        }
        self.await_async_commit(turn);
        self.chores.extend([Chore::RevokeOnClose, Chore::Leave]);
        if self.config.profile().unsubscribes_first
            && !self.membership.is_classic()
            && !self.owned.is_empty()
        {
            self.chores.push_back(Chore::ReportLost(self.owned.clone()));
        }
        self.chores.push_back(Chore::Exit);
    }

    pub(super) fn do_first(&mut self, chores: Vec<Chore>) {
        chores
            .into_iter()
            .rev()
            .for_each(|chore| self.chores.push_front(chore));
    }
}
