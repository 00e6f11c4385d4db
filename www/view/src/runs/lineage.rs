//! Tells a consumer's processes apart. The trace knows them all by one name, but after a crash and
//! a restart the coordinator has a member for each.

use std::ops::RangeInclusive;
use std::rc::Rc;

use rebalance_lab::model::{ConsumerConfig, ConsumerId, GroupId, Millis, SortedMap};
use rebalance_lab::playback::Run;
use rebalance_lab::sim::{Activity, ConsumerFrame};
use rebalance_lab::trace::{ConsumerFact, CoordinatorFact, Fact, Removal};

#[derive(Debug, Default)]
pub struct Lineage {
    lives: SortedMap<ConsumerId, Life>,
    /// Whether some process speaks the classic protocol, and whether some speaks KIP-848.
    spoken: [bool; 2],
    /// Whether the group is ever under KIP-848.
    pub(super) has_epochs: bool,
}

#[derive(Debug, Default)]
struct Life {
    processes: Vec<Process>,
    /// Each with the way in which the same process had lost its place before, if it had.
    joins: Vec<(Millis, Option<Removal>)>,
    removals: Vec<Removed>,
    /// Each time that it began to be refused, or ceased to be.
    refusals: Vec<(Millis, bool)>,
    /// When a member of it was last removed or replaced.
    last_let_go: Option<Millis>,
    /// While the trace is read: the process behind each of its members, the oldest first.
    members: Vec<usize>,
    /// Likewise: how its latest process has lost its place.
    lapse: Option<Removal>,
}

#[derive(Debug)]
pub struct Process {
    pub started: Millis,
    pub config: Rc<ConsumerConfig>,
    was_killed: bool,
}

#[derive(Debug)]
pub struct Removed {
    at: Millis,
    process: usize,
    pub config: Rc<ConsumerConfig>,
    /// The consumer had started again, or had joined again, by then.
    pub is_former: bool,
}

impl Lineage {
    pub fn of(run: &Run, group: GroupId) -> Self {
        let mut lineage = Self::default();
        for event in run.events().iter().filter(|it| it.group == Some(group)) {
            lineage.take(event.at, &event.fact);
        }
        lineage
    }

    fn take(&mut self, at: Millis, fact: &Fact) {
        match *fact {
            Fact::Consumer(id, ConsumerFact::JoinRefused(_)) => {
                self.life(id).refusals.push((at, true));
            }
            Fact::Consumer(id, ConsumerFact::Started { .. })
            | Fact::Coordinator(
                CoordinatorFact::MemberAdded(id) | CoordinatorFact::MemberReplaced { new: id, .. },
            ) if !self.life(id).refusals.is_empty() => self.life(id).refusals.push((at, false)),
            _ => {}
        }
        match *fact {
            Fact::Consumer(id, ConsumerFact::Started { ref config, .. }) => {
                self.spoken[usize::from(config.uses_consumer_protocol())] |= !config.is_manual();
                self.life(id).lapse = None;
                self.life(id).processes.push(Process {
                    started: at,
                    config: config.clone(),
                    was_killed: false,
                })
            }
            Fact::Consumer(id, ConsumerFact::Killed) => {
                if let Some(process) = self.life(id).processes.last_mut() {
                    process.was_killed = true;
                }
            }
            Fact::Consumer(id, ConsumerFact::PollTimeout) => {
                self.life(id).lapse = Some(Removal::PollTimeout)
            }
            Fact::Coordinator(CoordinatorFact::MemberAdded(id)) => {
                let lapse = self.life(id).lapse;
                self.life(id).joins.push((at, lapse));
                self.life(id).add_member();
            }
            Fact::Coordinator(CoordinatorFact::MemberReplaced { old, new }) => {
                self.life(old).members.pop();
                self.life(old).last_let_go = Some(at);
                self.life(new).add_member();
            }
            Fact::Coordinator(CoordinatorFact::MemberRemoved(id, why)) => {
                self.life(id).remove_member(at, why)
            }
            Fact::Coordinator(CoordinatorFact::Loaded {
                ref restored,
                ref forgotten,
                ..
            }) => {
                for id in forgotten.iter() {
                    self.life(*id).members.pop();
                    self.life(*id).last_let_go = Some(at);
                }
                for id in restored.iter() {
                    let life = self.life(*id);
                    let process = life.removals.last().map_or(0, |it| it.process);
                    life.members.insert(0, process);
                }
            }
            Fact::Coordinator(CoordinatorFact::EpochRaised { .. }) => self.has_epochs = true,
            _ => {}
        }
    }

    fn life(&mut self, id: ConsumerId) -> &mut Life {
        self.lives.get_or_default(id)
    }

    /// Whether both protocols are spoken, at one time or another.
    pub fn is_mixed(&self) -> bool {
        self.spoken == [true; 2]
    }

    /// The processes that a consumer has had by `at`, in order.
    pub fn processes(&self, id: ConsumerId, at: Millis) -> &[Process] {
        let all = self.lives.get(&id).map_or(&[][..], |life| &life.processes);
        &all[..all.partition_point(|process| process.started <= at)]
    }

    /// The member of this consumer that was removed in this millisecond.
    pub fn removed(&self, id: ConsumerId, at: Millis) -> Option<&Removed> {
        self.lives.get(&id)?.removals.iter().rfind(|it| it.at == at)
    }

    /// When the coordinator is done with it. `None` if it was never a member.
    pub(super) fn forgotten(&self, id: ConsumerId) -> Option<Millis> {
        let life = self.lives.get(&id)?;
        match life.members.is_empty() {
            true => life.last_let_go,
            false => Some(Millis::MAX),
        }
    }

    /// Whether the coordinator does not let it join, and it keeps trying.
    pub fn is_refused(&self, consumer: &ConsumerFrame, at: Millis) -> bool {
        let refusals = (self.lives.get(&consumer.id)).map_or(&[][..], |life| &life.refusals);
        let latest = refusals.iter().rfind(|it| it.0 <= at);
        consumer.activity == Activity::Joining
            && !consumer.is_entitled
            && latest.is_some_and(|it| it.1)
    }

    pub fn lost_former_member(&self, id: ConsumerId, at: Millis) -> bool {
        self.removed(id, at).is_some_and(|it| it.is_former)
    }

    /// Whether it became a new member in this time. A static member that returns does not.
    pub fn has_joined(&self, id: ConsumerId, during: RangeInclusive<Millis>) -> bool {
        let joins = self.lives.get(&id).map_or(&[][..], |life| &life.joins);
        joins.iter().any(|(at, _)| during.contains(at))
    }

    /// How it had lost its place, if it joined in this millisecond without having been restarted.
    pub fn lapse_before_join(&self, id: ConsumerId, at: Millis) -> Option<Removal> {
        self.lives
            .get(&id)?
            .joins
            .iter()
            .rfind(|join| join.0 == at)?
            .1
    }
}

impl Life {
    fn add_member(&mut self) {
        self.members.push(self.processes.len() - 1);
        self.lapse = None;
    }

    /// A timeout takes the oldest member. One that leaves is not that of a killed process.
    fn remove_member(&mut self, at: Millis, why: Removal) {
        let could_speak = |process: &usize| !self.processes[*process].was_killed;
        let place = match why {
            Removal::Left => self.members.iter().position(could_speak),
            Removal::PollTimeout | Removal::GroupFull => self.members.len().checked_sub(1),
            _ => None,
        };
        let place = place.unwrap_or(0);
        let process = self.members.remove(place);
        self.last_let_go = Some(at);
        let is_former = process + 1 < self.processes.len() || place < self.members.len();
        if !is_former {
            self.lapse.get_or_insert(why);
        }
        self.removals.push(Removed {
            at,
            process,
            config: self.processes[process].config.clone(),
            is_former,
        });
    }
}
