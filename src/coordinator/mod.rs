//! The broker's side of one group: membership and committed offsets.

mod classic;
mod offsets;

pub(crate) use classic::{ClassicGroup, Member};
pub(crate) use offsets::OffsetStore;

use crate::log::Log;
use crate::model::{BrokerConfig, CommitRequest, ConsumerId, Millis, Request, Response};
use crate::trace::CoordinatorFact;

/// Where a request came from. A new process, or a reconnection, is a new connection.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Peer {
    pub consumer: ConsumerId,
    pub connection: u32,
}

#[derive(Debug)]
pub(crate) enum Output {
    Send(Peer, Response),
    Fact(CoordinatorFact),
}

/// The time of one input, and the outbox for what it causes.
pub(crate) struct Turn<'a> {
    pub now: Millis,
    pub log: &'a Log,
    pub out: &'a mut Vec<Output>,
}

impl Turn<'_> {
    fn send(&mut self, to: Peer, response: Response) {
        self.out.push(Output::Send(to, response));
    }

    fn tell(&mut self, fact: CoordinatorFact) {
        self.out.push(Output::Fact(fact));
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Coordinator {
    pub group: ClassicGroup,
    pub offsets: OffsetStore,
}

impl Coordinator {
    pub fn new(broker: BrokerConfig, seed: u64, name: &str) -> Self {
        Self {
            group: ClassicGroup::new(broker, seed, name),
            offsets: OffsetStore::default(),
        }
    }

    pub fn next_timer(&self) -> Option<Millis> {
        self.group.next_timer()
    }

    pub fn on_timer(&mut self, turn: &mut Turn) {
        self.group.on_timer(turn);
        self.review_standing_commits(turn);
    }

    pub fn on_request(&mut self, from: Peer, request: Request, turn: &mut Turn) {
        match request {
            Request::Join(join) => self.group.join(from, *join, turn),
            Request::Sync(who, shares) => self.group.sync(from, &who, shares, turn),
            Request::Heartbeat(who) => {
                let result = self.group.heartbeat(&who, turn.now);
                turn.send(from, Response::Heartbeat(who.generation, result));
            }
            Request::Leave(member, reason) => self.group.leave(member, reason, turn),
            Request::Commit(commit) => self.commit(from, *commit, turn),
            Request::FetchOffsets(partitions) => {
                self.offsets.catch_up(turn.log, turn.now);
                let offsets = partitions.into_iter().map(|it| (it, self.offsets.get(it)));
                turn.send(from, Response::Offsets(offsets.collect()));
            }
        }
        self.review_standing_commits(turn);
    }

    /// Kafka checks who commits, but not whose partitions they are, nor that offsets rise.
    fn commit(&mut self, from: Peer, commit: CommitRequest, turn: &mut Turn) {
        self.offsets.end_standing(from.consumer, turn.log, turn.now);
        let result = self.group.may_commit(commit.identity.as_ref());
        let (number, is_standing) = (commit.number, commit.trailing.is_some());
        if result.is_ok() {
            if let Some(who) = &commit.identity {
                self.group.renew_session(who.member, turn.now);
            }
            self.offsets.commit(from, commit);
        }
        // A standing commit is answered only when one of those it stands for would be refused.
        if !is_standing || result.is_err() {
            turn.send(from, Response::Commit(number, result));
        }
    }

    fn review_standing_commits(&mut self, turn: &mut Turn) {
        if !self.group.take_changed() {
            return;
        }
        let refused = self.offsets.standing().filter_map(|(peer, commit)| {
            let error = self.group.may_commit(commit.identity.as_ref()).err()?;
            Some((*peer, Response::Commit(commit.number, Err(error))))
        });
        for (peer, response) in refused.collect::<Vec<_>>() {
            self.offsets.end_standing(peer.consumer, turn.log, turn.now);
            turn.send(peer, response);
        }
    }
}
