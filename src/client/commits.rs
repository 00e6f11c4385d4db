//! Committing offsets, and what the application hears when that fails.

use super::membership::Phase;
use super::poll_loop::Busy;
use super::timers::Timer;
use super::{Consumer, Output, Turn};
use crate::model::time::{MINUTE, SECOND};
use crate::model::{
    CommitMode, CommitRequest, ErrorCode, Identity, LATENCY, Millis, Offsets, Request,
};
use crate::trace::{CommitKind, ConsumerFact};

/// `default.api.timeout.ms`.
const SYNC_TIMEOUT: Millis = MINUTE;
/// How long `close()` waits.
pub(super) const CLOSE_TIMEOUT: Millis = 30 * SECOND;
/// How long the application lets an empty poll() wait, which bounds how often it can auto-commit.
const EMPTY_POLL: Millis = 100;
/// How often a standing commit that was refused is made again.
const STANDING_RETRY: Millis = SECOND;

#[derive(Clone, Debug)]
pub(super) struct Commits {
    pub auto_due: Millis,
    sent: u64,
    unanswered: Vec<Sent>,
    is_standing: bool,
    last_async: Option<Millis>,
    pub last_refusal: Option<(CommitKind, ErrorCode)>,
    /// When it gives up on a commit that names a deleted topic.
    pub retrying_until: Option<Millis>,
    /// What the timer has committed during the work in progress.
    pub timed: Offsets,
}

#[derive(Clone, Debug)]
struct Sent {
    number: u64,
    kind: CommitKind,
    generation: Option<u32>,
    is_awaited: bool,
}

impl Commits {
    pub fn new(auto_due: Millis) -> Self {
        Self {
            auto_due,
            sent: 0,
            unanswered: Vec::new(),
            is_standing: false,
            last_async: None,
            last_refusal: None,
            retrying_until: None,
            timed: Vec::new(),
        }
    }
}

impl Consumer {
    pub fn last_async_commit(&self) -> Option<Millis> {
        self.commits.last_async
    }

    /// Java's auto-commit has no thread of its own.
    pub(super) fn auto_commits_in_poll(&self) -> bool {
        self.config.commit == CommitMode::Auto && self.config.profile().is_java()
    }

    pub(super) fn auto_commit_spacing(&self) -> Millis {
        self.config.auto_commit_interval.max(EMPTY_POLL)
    }

    pub(super) fn auto_commit_if_due(&mut self, turn: &mut Turn) {
        if !self.auto_commits_in_poll() || !self.has_coordinator {
            return;
        }
        if self.commits.auto_due <= turn.now {
            self.commits.auto_due = turn.now + self.config.auto_commit_interval;
            self.commit(CommitKind::AutoInPoll, turn);
        }
        let soonest = if self.config.auto_commit_interval < EMPTY_POLL {
            turn.now + EMPTY_POLL
        } else {
            0
        };
        self.timers
            .set(Timer::AutoCommit, self.commits.auto_due.max(soonest));
    }

    /// From one auto-commit to the next, if its timer is set for a time at which one is due.
    pub(super) fn auto_commit_period(&self) -> Option<Millis> {
        let is_due = self.timers.get(Timer::AutoCommit)? >= self.commits.auto_due;
        is_due.then_some(self.auto_commit_spacing())
    }

    /// A consumer that keeps up is never long out of poll(), so this need not interrupt it.
    pub(super) fn on_auto_commit_due(&mut self, turn: &mut Turn) {
        if self.is_between_batches() && !self.must_rejoin() {
            self.auto_commit_if_due(turn);
        }
    }

    pub(super) fn commit(&mut self, kind: CommitKind, turn: &mut Turn) {
        if kind == CommitKind::Async {
            self.commits.last_async = Some(turn.now);
        }
        self.commit_offsets(kind, self.offsets_to_commit(kind, turn), turn);
    }

    pub(super) fn commit_offsets(&mut self, kind: CommitKind, offsets: Offsets, turn: &mut Turn) {
        let timeout = match kind {
            CommitKind::AutoInPoll | CommitKind::AutoBeforeReconciling | CommitKind::Async => None,
            CommitKind::AutoBeforeJoin => Some(self.config.max_poll_interval),
            CommitKind::AutoOnClose => Some(CLOSE_TIMEOUT),
            CommitKind::Sync | CommitKind::OnRevoke => Some(SYNC_TIMEOUT),
        };
        if self.send_commit(kind, offsets, None, timeout.is_some(), turn)
            && let Some(timeout) = timeout
        {
            self.busy = Some(Busy::Committing(kind));
            self.timers.set(Timer::CommitTimeout, turn.now + timeout);
        }
    }

    /// A listener commits what it has processed. The client commits its positions.
    pub(super) fn offsets_to_commit(&self, kind: CommitKind, turn: &Turn) -> Offsets {
        let parked = self.reader.parked().iter();
        if !self.config.profile().is_java() {
            let mut offsets = self.stored_offsets(turn.log, turn.now);
            let existing = parked.filter(|it| turn.log.exists(it.partition));
            offsets.extend(existing.map(|it| (it.partition, it.start)));
            return offsets;
        }
        if kind == CommitKind::OnRevoke {
            let mut offsets = self.reader.processed(turn.log, turn.now);
            let known = parked.filter(|it| it.start > 0 || turn.log.exists(it.partition));
            offsets.extend(known.map(|it| (it.partition, it.start)));
            return offsets;
        }
        let mut offsets = self.reader.positions_at_poll(turn.log, turn.now);
        offsets.extend(parked.map(|it| (it.partition, it.end)));
        offsets
    }

    pub(super) fn commit_without_waiting(&mut self, kind: CommitKind, turn: &mut Turn) {
        let offsets = self.offsets_to_commit(kind, turn);
        self.send_commit(kind, offsets, None, false, turn);
    }

    /// Stands for the commit around each of the many small batches of a consumer that keeps up.
    pub(super) fn begin_standing_commit(&mut self, delay: Millis, turn: &mut Turn) {
        let (kind, behind) = match self.config.commit {
            CommitMode::Auto => return,
            CommitMode::Sync => (CommitKind::Sync, delay),
            CommitMode::Async => (CommitKind::Async, delay),
            CommitMode::BeforeProcessing => (CommitKind::Sync, 0),
        };
        let offsets = self.reader.positions_at_poll(turn.log, turn.now);
        self.commits.is_standing =
            self.send_commit(kind, offsets, Some(behind + LATENCY), false, turn);
    }

    /// Sends the last of the commits that the standing one stood for.
    pub(super) fn end_standing_commit(&mut self, turn: &mut Turn) {
        if !std::mem::take(&mut self.commits.is_standing) {
            return;
        }
        let standing = self
            .commits
            .unanswered
            .pop()
            .expect("a standing commit is the last one sent");
        let mut offsets = match self.config.commit {
            CommitMode::BeforeProcessing => self.reader.positions(turn.log, turn.now),
            _ => self.reader.processed(turn.log, turn.now),
        };
        // It was made just before the deletion that ends it.
        offsets.retain(|(partition, _)| turn.log.exists(*partition));
        let identity = self.membership.identity();
        self.transmit(
            Sent {
                is_awaited: false,
                ..standing
            },
            identity,
            offsets,
            None,
            turn,
        );
    }

    /// Why the client would refuse a commit without sending it.
    fn reason_not_to_commit(&self) -> Option<ErrorCode> {
        match self.phase() {
            // Under KIP-848 the client leaves it to the coordinator.
            _ if self.config.is_manual() || !self.membership.is_classic() => None,
            Phase::Stable => None,
            Phase::Unjoined if self.generation().is_none() => {
                Some(self.fatal.unwrap_or(ErrorCode::UnknownMemberId))
            }
            _ => Some(ErrorCode::RebalanceInProgress),
        }
    }

    /// Whether its next commit would be the first of a series to fail. That takes a real batch.
    pub(super) fn is_about_to_fail_commit(&self) -> bool {
        self.config.commit != CommitMode::Auto
            && self.commits.last_refusal.is_none()
            && self.reason_not_to_commit().is_some()
    }

    pub(super) fn send_commit(
        &mut self,
        kind: CommitKind,
        offsets: Offsets,
        trailing: Option<Millis>,
        is_awaited: bool,
        turn: &mut Turn,
    ) -> bool {
        if offsets.is_empty() {
            return false;
        }
        if !self.has_coordinator && !is_awaited {
            if kind == CommitKind::Async {
                self.tell_refusal(kind, ErrorCode::CoordinatorNotAvailable, turn);
            }
            return false;
        }
        if let Some(reason) = self.reason_not_to_commit().filter(|_| self.has_coordinator) {
            self.tell_refusal(kind, reason, turn);
            return false;
        }
        self.commits.sent += 1;
        let sent = Sent {
            number: self.commits.sent,
            kind,
            generation: self.generation(),
            is_awaited,
        };
        self.transmit(sent, self.membership.identity(), offsets, trailing, turn);
        true
    }

    fn transmit(
        &mut self,
        sent: Sent,
        identity: Option<Identity>,
        offsets: Offsets,
        trailing: Option<Millis>,
        turn: &mut Turn,
    ) {
        let request = Request::Commit(Box::new(CommitRequest {
            number: sent.number,
            identity,
            offsets,
            trailing,
        }));
        turn.out.push(match sent.kind {
            CommitKind::AutoInPoll | CommitKind::Sync | CommitKind::Async => {
                Output::SendQuietly(request)
            }
            _ if self.commits.retrying_until.is_some() => Output::SendQuietly(request),
            _ => Output::Send(request),
        });
        if self.is_connected || sent.is_awaited {
            self.commits.unanswered.push(sent);
        }
    }

    pub(super) fn on_commit_response(
        &mut self,
        number: u64,
        result: Result<(), ErrorCode>,
        turn: &mut Turn,
    ) {
        let Some(index) = self
            .commits
            .unanswered
            .iter()
            .position(|sent| sent.number == number)
        else {
            return;
        };
        let is_last = index + 1 == self.commits.unanswered.len();
        let sent = self.commits.unanswered.remove(index);
        let mut needs_poll_thread = sent.is_awaited;
        match result {
            Ok(()) if self.holds_deleted_partition(turn.log) => {}
            Ok(()) => self.commits.last_refusal = None,
            Err(ErrorCode::UnknownTopicOrPartition) => {
                return self.on_unknown_topic(sent.kind, sent.is_awaited, turn);
            }
            Err(error) => {
                let was_standing = is_last && std::mem::take(&mut self.commits.is_standing);
                // No rebalance will tell a consumer that uses assign() when the group has emptied.
                if was_standing && self.config.is_manual() {
                    self.timers
                        .set(Timer::CommitRetry, turn.now + STANDING_RETRY);
                }
                self.tell_refusal(sent.kind, error, turn);
                let is_current = self.config.profile().heeds_refused_commits
                    && self.membership.is_classic()
                    && self.phase() == Phase::Stable
                    && self.generation() == sent.generation;
                if is_current {
                    self.interrupt(turn);
                    self.on_membership_error(error);
                }
                needs_poll_thread |= is_current;
            }
        }
        if sent.is_awaited {
            self.stop_awaiting_commit(turn);
        }
        if needs_poll_thread {
            self.wake(turn);
        }
    }

    pub(super) fn on_commit_timeout(&mut self, turn: &mut Turn) {
        if let Some(Busy::Committing(kind)) = self.busy {
            self.tell_refusal(kind, ErrorCode::RequestTimedOut, turn);
            self.commits.unanswered.retain(|sent| !sent.is_awaited);
            self.stop_awaiting_commit(turn);
            self.wake(turn);
        }
    }

    /// After a reconnection, only a commit that the poll thread waits for is sent again.
    pub(super) fn retry_commit(&mut self, turn: &mut Turn) {
        self.commits.unanswered.clear();
        if self.commits.retrying_until.is_some() {
            self.timers.set(Timer::CommitRetry, turn.now + 1);
        } else if let Some(Busy::Committing(kind)) = self.busy {
            self.stop_awaiting_commit(turn);
            self.commit(kind, turn);
        }
    }

    pub(super) fn stop_awaiting_commit(&mut self, turn: &Turn) {
        if self.busy.take() == Some(Busy::Committing(CommitKind::AutoBeforeJoin))
            && !self.is_stalled()
        {
            self.last_poll = turn.now;
        }
        self.timers.set(Timer::CommitTimeout, None);
        self.commits.retrying_until = None;
    }

    pub(super) fn tell_refusal(&mut self, kind: CommitKind, reason: ErrorCode, turn: &mut Turn) {
        if self.commits.last_refusal.replace((kind, reason)) != Some((kind, reason)) {
            turn.tell(ConsumerFact::CommitRefused { kind, reason });
        }
    }
}
