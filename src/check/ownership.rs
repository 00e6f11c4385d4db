//! Generations only rise, and a partition has one owner: never two, and in the end not none.

use std::rc::Rc;

use super::verdict::Remarks;
use super::{FindingKind, ViolationKind};
use crate::log::Log;
use crate::model::{
    Api, ConsumerConfig, ConsumerId, Millis, Partition, PartitionMap, Protocol, SortedMap,
    SortedSet, TopicId,
};
use crate::trace::{
    Callback, ConsumerFact, CoordinatorFact, Event, Fact, Message, Removal, Shares, TopicFact,
};

#[derive(Clone, Debug, Default)]
pub(super) struct Ownership {
    generation: u32,
    /// `None` during the join phase.
    leader: Option<ConsumerId>,
    is_stable: bool,
    /// The group uses KIP-848, where `generation` stands still.
    has_epochs: bool,
    processes: SortedMap<ConsumerId, Process>,
    /// A dead process stays a member for a while, so one consumer can be in the group twice.
    memberships: SortedMap<ConsumerId, u32>,
    partitions: PartitionMap<Holders>,
    topics: SortedMap<TopicId, Extent>,
    /// The last static member to return, if no rebalance has followed.
    returned: Option<(Millis, ConsumerId)>,
    /// Under KIP-848: the latest target, unless the group epoch has moved past it.
    target: Option<Shares>,
    /// When the group epoch or the topics last changed, and who last changed the epoch.
    changed: (Millis, Option<ConsumerId>),
    /// During a classic rebalance: what a new coordinator would go back to.
    before_rebalance: Option<Settled>,
}

#[derive(Clone, Copy, Debug)]
struct Settled {
    generation: u32,
    leader: Option<ConsumerId>,
    is_stable: bool,
    returned: Option<(Millis, ConsumerId)>,
}

#[derive(Clone, Debug)]
struct Process {
    config: Rc<ConsumerConfig>,
    held: SortedSet<Partition>,
    /// The last generation whose JoinGroup was answered.
    generation: u32,
    /// It took part in every generation since it last held nothing.
    is_unbroken: bool,
    eviction: Option<Eviction>,
    /// The coordinator keeps turning it away, so its subscription does not count.
    is_refused: bool,
}

#[derive(Clone, Copy, Debug)]
struct Eviction {
    at: Millis,
    /// Its own poll timeout ended its membership.
    has_left: bool,
    finding: Option<usize>,
}

#[derive(Clone, Debug, Default)]
struct Holders {
    /// Those whose listener was given the partition, and has not given it up.
    consumers: Vec<ConsumerId>,
    /// The last generation that granted it, and to whom.
    grant: Option<(u32, ConsumerId)>,
    /// The last generation in which it was found to be left unowned.
    reported: Option<u32>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Extent {
    partitions: u32,
    /// One past the highest partition that was ever granted.
    granted: u32,
}

impl Ownership {
    pub fn observe(&mut self, event: &Event, remarks: &mut Remarks) {
        match &event.fact {
            Fact::Coordinator(fact) => self.on_coordinator(event.at, fact, remarks),
            Fact::Consumer(id, fact) => self.on_consumer(event.at, *id, fact, remarks),
            Fact::Message(Message {
                consumer,
                api: Api::JoinGroup,
                is_request: false,
                error: None,
                ..
            }) => {
                if let Some(process) = self.processes.get_mut(consumer) {
                    let follows = process.is_unbroken && self.generation <= process.generation + 1;
                    process.is_unbroken = follows || process.held.is_empty();
                    process.generation = self.generation;
                    process.is_refused = false;
                }
            }
            Fact::Topic(topic, TopicFact::Deleted) => drop(self.topics.remove(topic)),
            Fact::Topic(
                topic,
                TopicFact::Created { partitions: total } | TopicFact::PartitionsAdded { total, .. },
            ) => {
                self.topics.get_or_default(*topic).partitions = *total;
                self.changed.0 = event.at;
            }
            _ => {}
        }
    }

    fn on_coordinator(&mut self, at: Millis, fact: &CoordinatorFact, remarks: &mut Remarks) {
        match *fact {
            CoordinatorFact::MemberAdded(id) => *self.memberships.get_or_default(id) += 1,
            CoordinatorFact::MemberRemoved(id, why) => {
                if self.end_membership(id) == 0 || why == Removal::PollTimeout {
                    self.evict(id, at);
                } else if let (Some(process), true) = (self.processes.get_mut(&id), self.has_epochs)
                {
                    process.is_unbroken &= why == Removal::Left;
                }
            }
            CoordinatorFact::MemberReplaced { old, new } => {
                self.end_membership(old);
                *self.memberships.get_or_default(new) += 1;
                self.evict(old, at);
                if !self.has_epochs {
                    self.returned = Some((at, new));
                }
                if self.leader == Some(old) {
                    self.leader = Some(new);
                    self.report_unnoticed(remarks);
                }
            }
            CoordinatorFact::RebalanceStarted { .. } => {
                self.before_rebalance.get_or_insert(Settled {
                    generation: self.generation,
                    leader: self.leader,
                    is_stable: self.is_stable,
                    returned: self.returned,
                });
                (self.leader, self.is_stable) = (None, false);
            }
            CoordinatorFact::JoinCompleted {
                generation,
                leader,
                ref absent,
                ..
            } => {
                self.enter_generation(generation, self.generation + 1, at, remarks);
                (self.leader, self.returned) = (Some(leader), None);
                for id in absent.iter() {
                    if self.memberships.get(id) == Some(&1) {
                        self.evict(*id, at);
                    }
                }
            }
            CoordinatorFact::MemberAdvanced(id, _) => {
                if let Some(process) = self.processes.get_mut(&id) {
                    process.is_unbroken |= process.held.is_empty();
                }
            }
            CoordinatorFact::EpochRaised { by, .. } => {
                (self.has_epochs, self.returned, self.target) = (true, None, None);
                self.changed = (at, Some(by));
            }
            CoordinatorFact::TargetAssigned { ref target, .. } => {
                self.target = Some(target.clone())
            }
            CoordinatorFact::MemberAway(_)
            | CoordinatorFact::TargetReached { .. }
            | CoordinatorFact::Lost { .. } => {}
            CoordinatorFact::Loaded {
                generation,
                ref restored,
                ref forgotten,
                ..
            } => {
                if let Some(settled) = self.before_rebalance.take() {
                    self.enter_generation(generation, settled.generation, at, remarks);
                    self.go_back(settled, restored, forgotten);
                }
            }
            CoordinatorFact::Converted {
                to,
                generation,
                by,
                ref assignment,
            } => {
                self.convert(to, generation, assignment, at, remarks);
                self.returned = Some((at, by)).filter(|_| !assignment.is_empty());
                (self.target, self.changed) = (Some(assignment.clone()), (at, Some(by)));
            }
            CoordinatorFact::Empty { .. } if self.has_epochs => {}
            CoordinatorFact::Empty { generation, .. } => {
                self.before_rebalance = None;
                self.enter_generation(generation, self.generation + 1, at, remarks);
            }
            CoordinatorFact::Stable {
                generation,
                ref assignment,
            } => {
                self.enter_generation(generation, self.generation, at, remarks);
                self.is_stable = true;
                self.before_rebalance = None;
                self.grant(assignment, at, remarks);
            }
        }
    }

    /// Kafka carries over what it has stored, and not what members hold. So a member that holds
    /// more, in the middle of a rebalance, can find that given to another.
    fn convert(
        &mut self,
        to: Protocol,
        generation: u32,
        assignment: &Shares,
        at: Millis,
        remarks: &mut Remarks,
    ) {
        let is_upgrade = to == Protocol::Consumer;
        self.before_rebalance = None;
        if is_upgrade && !assignment.is_empty() {
            self.enter_generation(generation, self.generation, at, remarks);
        }
        for (id, process) in self.processes.iter_mut() {
            let share = assignment.iter().rfind(|(owner, _)| owner == id);
            let is_stored =
                |it: &Partition| share.is_some_and(|(_, share)| share.binary_search(it).is_ok());
            process.is_unbroken &= process.held.iter().all(is_stored);
            process.generation = generation;
        }
        self.partitions
            .values_mut()
            .for_each(|it| (it.grant, it.reported) = (None, None));
        (self.generation, self.has_epochs, self.leader) = (generation, is_upgrade, None);
    }

    fn go_back(&mut self, settled: Settled, restored: &[ConsumerId], forgotten: &[ConsumerId]) {
        self.leader = settled.leader;
        self.is_stable = settled.is_stable;
        self.returned = settled.returned;
        for id in forgotten {
            self.end_membership(*id);
        }
        for id in restored {
            *self.memberships.get_or_default(*id) += 1;
        }
        // Nothing was handed to another meanwhile, so only one that has itself left is still out.
        for process in self.processes.values_mut() {
            process.eviction.take_if(|it| !it.has_left);
        }
    }

    fn enter_generation(&mut self, next: u32, expected: u32, at: Millis, remarks: &mut Remarks) {
        let last = std::mem::replace(&mut self.generation, next);
        if next != expected {
            remarks.violation(at, ViolationKind::GenerationOutOfOrder { last, next });
        }
    }

    /// Says how many memberships the consumer has left.
    fn end_membership(&mut self, id: ConsumerId) -> u32 {
        let count = self.memberships.get_or_default(id);
        *count = count.saturating_sub(1);
        *count
    }

    fn evict(&mut self, id: ConsumerId, at: Millis) {
        if let Some(process) = self.processes.get_mut(&id) {
            process.is_unbroken = false;
            if !process.held.is_empty() {
                process.eviction.get_or_insert(Eviction {
                    at,
                    has_left: false,
                    finding: None,
                });
            }
        }
    }

    fn grant(&mut self, assignment: &Shares, at: Millis, remarks: &mut Remarks) {
        for (owner, partitions) in assignment.iter() {
            for &partition in partitions.iter() {
                let grant = &mut self.partitions.entry(partition).grant;
                if let Some((generation, other)) = grant.replace((self.generation, *owner))
                    && generation == self.generation
                {
                    remarks.violation(at, ViolationKind::granted_twice(partition, other, *owner));
                }
                if let Some(extent) = self.topics.get_mut(&partition.topic) {
                    extent.granted = extent.granted.max(partition.number + 1);
                }
            }
        }
    }

    fn on_consumer(
        &mut self,
        at: Millis,
        id: ConsumerId,
        fact: &ConsumerFact,
        remarks: &mut Remarks,
    ) {
        match fact {
            ConsumerFact::Started { config, .. } => {
                let process = Process {
                    config: config.clone(),
                    held: SortedSet::new(),
                    generation: 0,
                    is_unbroken: false,
                    eviction: None,
                    is_refused: false,
                };
                self.processes.insert(id, process);
            }
            ConsumerFact::Killed | ConsumerFact::Exited => {
                for partition in self
                    .processes
                    .remove(&id)
                    .into_iter()
                    .flat_map(|it| it.held)
                {
                    self.partitions
                        .entry(partition)
                        .consumers
                        .retain(|it| *it != id);
                }
            }
            ConsumerFact::JoinRefused(_) => {
                if let Some(process) = self.processes.get_mut(&id) {
                    process.is_refused = true;
                }
            }
            ConsumerFact::PollTimeout => {
                self.evict(id, at);
                if let Some(eviction) = self
                    .processes
                    .get_mut(&id)
                    .and_then(|it| it.eviction.as_mut())
                {
                    eviction.has_left = true;
                }
            }
            ConsumerFact::Callback {
                callback,
                partitions,
                ..
            } => self.on_callback(at, id, *callback, partitions, remarks),
            ConsumerFact::Processed(_, offsets) => {
                let process = self.processes.get_mut(&id);
                // What it did before the eviction is told in that same millisecond.
                if let Some(eviction) = process.and_then(|it| it.eviction.as_mut())
                    && eviction.at < at
                {
                    eviction.add_records(id, offsets.end - offsets.start, remarks);
                }
            }
            _ => {}
        }
    }

    fn on_callback(
        &mut self,
        at: Millis,
        id: ConsumerId,
        callback: Callback,
        partitions: &[Partition],
        remarks: &mut Remarks,
    ) {
        let Some(process) = self.processes.get_mut(&id) else {
            return;
        };
        process.eviction = None;
        if callback != Callback::Assigned {
            (process.held).retain(|it| partitions.binary_search(it).is_err());
            for &partition in partitions {
                let holders = &mut self.partitions.entry(partition).consumers;
                holders.retain(|it| *it != id);
            }
            return;
        }
        process.held.extend(partitions.iter().copied());
        let is_in_good_standing = |id: &ConsumerId| {
            let process = self.processes.get(id);
            process.is_some_and(|it| it.is_unbroken && it.generation == self.generation)
        };
        for &partition in partitions {
            let holders = &mut self.partitions.entry(partition).consumers;
            if let Some(other) = holders.iter().copied().find(is_in_good_standing)
                && is_in_good_standing(&id)
            {
                remarks.violation(at, ViolationKind::granted_twice(partition, other, id));
            }
            holders.reserve_exact(1);
            holders.push(id);
        }
    }

    /// A returning leader takes today's partitions for the ones that it assigned.
    fn report_unnoticed(&mut self, remarks: &mut Remarks) {
        let assigned_topics = self.topics.iter().filter(|(_, it)| it.granted > 0);
        let added = assigned_topics.flat_map(|(&topic, extent)| {
            (extent.granted..extent.partitions).map(move |number| Partition { topic, number })
        });
        if self.is_stable {
            self.report_left_unowned(added.collect(), remarks);
        }
    }

    fn report_left_unowned(&mut self, mut partitions: Vec<Partition>, remarks: &mut Remarks) {
        let generation = self.generation;
        partitions.retain(|it| {
            self.partitions.entry(*it).reported.replace(generation) != Some(generation)
        });
        if let Some((at, returned)) = self.returned
            && !partitions.is_empty()
        {
            let kind = FindingKind::LeftUnowned {
                returned,
                partitions: partitions.into(),
            };
            remarks.finding(at, kind);
        }
    }

    /// Whether the group is under KIP-848 and none of its running consumers is.
    fn is_left_to_classic(&self) -> bool {
        let configs = self.processes.values().map(|it| &it.config);
        let mut members = configs.filter(|it| !it.is_manual());
        self.has_epochs && members.all(|it| !it.uses_consumer_protocol())
    }

    /// Whether a target is due that no heartbeat will compute.
    pub fn is_stranded(&self) -> bool {
        let has_members = self.memberships.values().any(|it| *it > 0);
        self.target.is_none() && has_members && self.is_left_to_classic()
    }

    /// In a group that has settled, somebody holds every subscribed partition.
    pub fn audit(&mut self, log: &Log, at: Millis, remarks: &mut Remarks) {
        let is_subscribed = |name: &str| {
            let admitted = self.processes.values().filter(|it| !it.is_refused);
            let mut configs = admitted.map(|it| &it.config);
            configs.any(|config| !config.is_manual() && config.subscription.covers(name))
        };
        let subscribed = log
            .topics()
            .filter(|(_, topic)| !topic.is_deleted && is_subscribed(&topic.name))
            .flat_map(|(topic, _)| log.partitions(topic));
        let (mut passed_by, mut stranded, mut unowned) = (Vec::new(), Vec::new(), Vec::new());
        let is_left_to_classic = self.is_left_to_classic();
        let is_in_target = |partition: &Partition| {
            let mut shares = self.target.iter().flat_map(|it| it.iter());
            shares.any(|(_, share)| share.binary_search(partition).is_ok())
        };
        for partition in subscribed {
            let holders = self.partitions.entry(partition);
            let is_granted = holders.grant.is_some_and(|it| it.0 == self.generation);
            match holders.consumers[..] {
                [] if is_left_to_classic && !is_in_target(&partition) => stranded.push(partition),
                [] if !is_granted && self.returned.is_some() => passed_by.push(partition),
                [] => unowned.push(partition),
                [_] => {}
                [one, other, ..] => {
                    remarks.violation(at, ViolationKind::granted_twice(partition, one, other))
                }
            }
        }
        self.report_left_unowned(passed_by, remarks);
        if let ((at, Some(after)), false) = (self.changed, stranded.is_empty()) {
            let partitions = stranded.into();
            remarks.finding(at, FindingKind::Stranded { after, partitions });
        }
        if !unowned.is_empty() {
            remarks.violation(at, ViolationKind::Unowned(unowned.into()));
        }
    }
}

impl Eviction {
    fn add_records(&mut self, consumer: ConsumerId, count: u64, remarks: &mut Remarks) {
        let records = 0;
        let kind = FindingKind::EvictedStillProcessing { consumer, records };
        self.finding = self.finding.or_else(|| remarks.finding(self.at, kind));
        if let Some(index) = self.finding
            && let FindingKind::EvictedStillProcessing { records, .. } =
                &mut remarks.findings[index].kind
        {
            *records += count;
        }
    }
}
