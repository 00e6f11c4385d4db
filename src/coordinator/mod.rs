//! The broker's side of one group: membership and committed offsets.

mod classic;
mod consumer;
mod failover;
mod ids;
mod migration;
mod offsets;
mod routine;

pub(crate) use classic::ClassicGroup;
pub(crate) use consumer::ConsumerGroup;
pub(crate) use offsets::OffsetStore;

use std::rc::Rc;

use crate::log::Log;
use crate::model::{
    BrokerConfig, CommitRequest, ConsumerId, ErrorCode, GroupState, KnownIds, MemberId, Millis,
    Protocol, Request, Response,
};
use crate::trace::{CoordinatorFact, Shares};
use ids::Ids;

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
    /// The assignment that the scenario gives the group to start with.
    pub given: Option<&'a Shares>,
    pub known_ids: &'a KnownIds,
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
pub(crate) enum Group {
    Classic(ClassicGroup),
    Consumer(ConsumerGroup),
}

impl Group {
    pub fn protocol(&self) -> Protocol {
        match self {
            Self::Classic(_) => Protocol::Classic,
            Self::Consumer(_) => Protocol::Consumer,
        }
    }

    pub fn state(&self) -> GroupState {
        match self {
            Self::Classic(it) => it.state,
            Self::Consumer(it) => it.state(),
        }
    }

    /// Whether the member's partitions are still its own.
    pub fn entitles(&self, member: MemberId) -> bool {
        match self {
            Self::Classic(it) => it.entitles(member),
            Self::Consumer(it) => it.entitles(member),
        }
    }

    fn may_commit(&self, commit: &CommitRequest) -> Result<(), ErrorCode> {
        match self {
            Self::Classic(it) => it.may_commit(commit.identity.as_ref()),
            Self::Consumer(it) => it.may_commit(commit),
        }
    }

    fn take_changed(&mut self) -> bool {
        match self {
            Self::Classic(it) => it.take_changed(),
            Self::Consumer(it) => it.take_changed(),
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Coordinator {
    pub group: Group,
    pub offsets: OffsetStore,
    pub ids: Ids,
    /// While there is no coordinator: when the next one will have loaded the group.
    pub back_at: Option<Millis>,
    broker: Rc<BrokerConfig>,
    seed: u64,
}

impl Coordinator {
    pub fn new(protocol: Protocol, broker: BrokerConfig, seed: u64, name: &str) -> Self {
        let broker = Rc::new(broker);
        let group = match protocol {
            Protocol::Classic => Group::Classic(ClassicGroup::new(broker.clone())),
            Protocol::Consumer => Group::Consumer(ConsumerGroup::new(broker.clone(), seed)),
        };
        Self {
            group,
            offsets: OffsetStore::default(),
            ids: Ids::new(seed, name),
            back_at: None,
            broker,
            seed,
        }
    }

    pub fn next_timer(&self) -> Option<Millis> {
        match &self.group {
            _ if self.back_at.is_some() => None,
            Group::Classic(it) => it.next_timer(),
            Group::Consumer(it) => it.next_timer(),
        }
    }

    pub fn on_timer(&mut self, turn: &mut Turn) {
        match &mut self.group {
            _ if self.back_at.is_some() => return,
            Group::Classic(it) => it.on_timer(turn),
            Group::Consumer(it) => it.on_timer(turn),
        }
        self.follow_up(turn);
    }

    pub fn on_request(&mut self, from: Peer, request: Request, turn: &mut Turn) {
        match (request, &mut self.group) {
            (Request::Commit(commit), _) => self.commit(from, *commit, turn),
            (Request::FetchOffsets(partitions), _) => {
                self.offsets.catch_up(turn.log, turn.now);
                let offsets = partitions.into_iter().map(|it| (it, self.offsets.get(it)));
                turn.send(from, Response::Offsets(offsets.collect()));
            }
            (Request::Join(join), _) => self.join(from, &join, turn),
            (Request::Sync(who, shares), Group::Classic(group)) => {
                group.sync(from, &who, shares, turn)
            }
            (Request::Sync(who, _), Group::Consumer(group)) => {
                let result = group.sync(&who, turn.now);
                turn.send(from, Response::Sync(result));
            }
            (Request::Heartbeat(who), group) => {
                let result = match group {
                    Group::Classic(it) => it.heartbeat(&who, turn.now),
                    Group::Consumer(it) => it.classic_heartbeat(&who, turn.now),
                };
                turn.send(from, Response::Heartbeat(who.generation, result));
            }
            (Request::Leave(member, reason), Group::Classic(group)) => {
                group.leave(member, reason, turn)
            }
            (Request::Leave(member, reason), Group::Consumer(group)) => {
                group.leave(member, reason, turn)
            }
            (Request::ConsumerHeartbeat(request), _) => {
                self.consumer_heartbeat(from, &request, turn)
            }
        }
        self.follow_up(turn);
    }

    /// Kafka checks who commits, but not whose partitions they are, nor that offsets rise.
    fn commit(&mut self, from: Peer, mut commit: CommitRequest, turn: &mut Turn) {
        self.offsets.end_standing(from.consumer, turn.log, turn.now);
        let mut names_unknown = false;
        commit.offsets.retain(|&(partition, _)| {
            names_unknown |= turn.log.is_unknown(partition);
            turn.log.exists(partition)
        });
        let result = self.group.may_commit(&commit);
        let (number, is_standing) = (commit.number, commit.trailing.is_some());
        if result.is_ok() {
            // Under KIP-848, only heartbeats keep a session alive.
            if let (Some(who), Group::Classic(group)) = (&commit.identity, &mut self.group) {
                group.renew_session(who.member, turn.now);
            }
            self.offsets.commit(from, commit);
        }
        // The other partitions are committed all the same, but this is the error that is read first.
        let result = match names_unknown && !is_standing {
            true => Err(ErrorCode::UnknownTopicOrPartition),
            false => result,
        };
        // A standing commit is answered only when one of those it stands for would be refused.
        if !is_standing || result.is_err() {
            turn.send(from, Response::Commit(number, result));
        }
    }

    fn follow_up(&mut self, turn: &mut Turn) {
        self.downgrade_if_due(turn);
        if let Group::Classic(group) = &mut self.group {
            group.read_queued_leaves(turn);
        }
        self.review_standing_commits(turn);
    }

    fn review_standing_commits(&mut self, turn: &mut Turn) {
        if !self.group.take_changed() {
            return;
        }
        let refused = self.offsets.standing().filter_map(|(peer, commit)| {
            let error = self.group.may_commit(commit).err()?;
            Some((*peer, Response::Commit(commit.number, Err(error))))
        });
        for (peer, response) in refused.collect::<Vec<_>>() {
            self.offsets.end_standing(peer.consumer, turn.log, turn.now);
            turn.send(peer, response);
        }
    }
}
