//! The engine's side: a run, told in the words of a recording.

use std::collections::BTreeMap;
use std::rc::Rc;

use rebalance_lab::model::{
    Api, Client, ConsumerId, ErrorCode, GroupId, Millis, Partition, Protocol,
};
use rebalance_lab::playback::Run;
use rebalance_lab::scenario::{self, Action, GroupSpec, Plan};
use rebalance_lab::sim::Simulation;
use rebalance_lab::trace::{
    Callback, Cause, ConsumerFact, CoordinatorFact, Event, Fact, Message, Purpose, Removal, Shares,
};

use crate::plan::processes;
use crate::recording::{Counts, Line, Recording};

pub fn recording(run: &Run) -> Recording {
    let mut lines = Vec::new();
    let groups = run.scenario().groups.iter();
    let mut protocols = Vec::from_iter(groups.map(GroupSpec::protocol));
    let (mut last_leaves, mut has_just_converted) = (BTreeMap::new(), false);
    let mut clients = BTreeMap::new();
    for event in run.events() {
        let Some(id) = event.group else { continue };
        if let Fact::Consumer(id, ConsumerFact::Started { config, .. }) = &event.fact {
            clients.insert(*id, config.client);
        }
        let group = run.scenario().groups[id.index()].name.as_str();
        let told = match &as_seen(&event.fact, &clients) {
            // KafkaJS makes its own commits, and does not tell the application how they went.
            Fact::Consumer(id, ConsumerFact::CommitRefused { .. })
                if clients[id] == Client::KafkaJs =>
            {
                continue;
            }
            Fact::Consumer(id, fact) => {
                Vec::from_iter(of_consumer(run, fact).map(|it| (name(run, *id), it)))
            }
            Fact::Message(message) => {
                if message.api == Api::LeaveGroup || message.purpose == Some(Purpose::Leave) {
                    last_leaves.insert(message.consumer, message.api);
                }
                Vec::from_iter(of_message(message).map(|it| (name(run, message.consumer), it)))
            }
            Fact::Coordinator(CoordinatorFact::Converted {
                to,
                generation,
                assignment,
                ..
            }) => {
                protocols[id.index()] = *to;
                let stored = of_conversion(run, event, *to, *generation, assignment);
                stored.into_iter().map(|it| (group, it)).collect()
            }
            Fact::Coordinator(CoordinatorFact::Lost { .. }) => {
                vec![(group, "coordinator-lost".into())]
            }
            Fact::Coordinator(CoordinatorFact::Loaded { .. }) => {
                vec![(group, "coordinator-back".into())]
            }
            Fact::Coordinator(CoordinatorFact::RebalanceStarted { .. }) if has_just_converted => {
                vec![(group, "rebalance downgrade".into())]
            }
            Fact::Coordinator(fact @ CoordinatorFact::MemberRemoved(who, _))
                if last_leaves.remove(who) == Some(Api::LeaveGroup) =>
            {
                Vec::from_iter(of_classic_group(run, event.at, fact).map(|it| (group, it)))
            }
            Fact::Coordinator(fact) if protocols[id.index()] == Protocol::Classic => {
                Vec::from_iter(of_classic_group(run, event.at, fact).map(|it| (group, it)))
            }
            Fact::Coordinator(fact) => of_consumer_group(run, group, fact),
            _ => continue,
        };
        has_just_converted = matches!(
            event.fact,
            Fact::Coordinator(CoordinatorFact::Converted { .. })
        );
        lines.extend(told.into_iter().map(|(subject, fact)| Line {
            at: event.at,
            subject: subject.to_owned(),
            fact,
        }));
    }
    Recording { lines }
}

/// The fact as far as it can be observed. Only the Java client tells the coordinator why it joins
/// or leaves.
fn as_seen(fact: &Fact, clients: &BTreeMap<ConsumerId, Client>) -> Fact {
    use CoordinatorFact::{MemberRemoved, RebalanceStarted};
    let is_silent = |id: &ConsumerId| !clients[id].profile().is_java();
    let mut seen = fact.clone();
    match &mut seen {
        Fact::Coordinator(MemberRemoved(id, why @ Removal::PollTimeout)) if is_silent(id) => {
            *why = Removal::Left;
        }
        Fact::Coordinator(RebalanceStarted {
            cause:
                cause @ (Cause::PartitionsRevoked | Cause::MetadataChanged | Cause::SubscriptionChanged),
            by,
            ..
        }) if is_silent(by) => *cause = Cause::MemberRejoined,
        // Sarama has one callback for both.
        Fact::Consumer(
            id,
            ConsumerFact::Callback {
                callback: callback @ Callback::Lost,
                ..
            },
        ) if clients[id] == Client::Sarama => *callback = Callback::Revoked,
        _ => {}
    }
    seen
}

/// The totals are those that the page and the report show.
pub fn counts(run: &Run, group: GroupId) -> Counts {
    // A run does not keep who processed what, so this watches another. Work is told when it ends.
    let mut scenario = run.scenario().clone();
    scenario
        .events
        .extend(processes(run, group).map(|(consumer, _)| scenario::Event {
            at: run.end(),
            group: Some(run.scenario().groups[group.index()].name.clone()),
            action: Action::Kill { consumer },
        }));
    let mut events: Vec<Event> = Vec::new();
    let mut simulation = Simulation::new(Rc::new(Plan::new(scenario).unwrap()));
    simulation.run_until(run.end(), &mut events).unwrap();
    let frame = run.outcome().frame(group);
    let mut counts = Counts {
        duplicates: frame.records.duplicates,
        skipped: frame.records.skipped,
        committed: frame.partitions.iter().filter_map(|it| it.committed).sum(),
        processed: BTreeMap::new(),
    };
    for event in events.iter().filter(|event| event.group == Some(group)) {
        if let Fact::Consumer(id, ConsumerFact::Processed(partition, offsets)) = &event.fact {
            let topic = &run.log().topic(partition.topic).name;
            let partition = format!("{topic}-{}", partition.number);
            counts.add_processed(name(run, *id), &partition, offsets.end - offsets.start);
        }
    }
    counts
}

fn of_consumer(run: &Run, fact: &ConsumerFact) -> Option<String> {
    Some(match fact {
        ConsumerFact::Started { .. } => "started".into(),
        ConsumerFact::Killed => "killed".into(),
        ConsumerFact::Exited => "exited".into(),
        ConsumerFact::Failed(ErrorCode::UnknownServerError) => {
            "failed UnknownServerException".into()
        }
        ConsumerFact::Failed(error) => format!("failed {error:?}Exception"),
        ConsumerFact::Callback {
            callback,
            partitions,
            ..
        } => format!("{callback:?}").to_lowercase() + " " + &list(run, partitions),
        ConsumerFact::CommitRefused { kind, reason } if !kind.is_automatic() => match reason {
            ErrorCode::FencedInstanceId => return None,
            ErrorCode::RequestTimedOut => "commit-failed TimeoutException".into(),
            ErrorCode::UnknownTopicOrPartition | ErrorCode::CoordinatorNotAvailable => {
                "commit-failed RetriableCommitFailedException".into()
            }
            ErrorCode::RebalanceInProgress => "commit-failed RebalanceInProgressException".into(),
            _ => "commit-failed CommitFailedException".into(),
        },
        _ => return None,
    })
}

fn of_message(message: &Message) -> Option<String> {
    let error = message.error.map_or("NONE", ErrorCode::name);
    match (message.api, message.is_request) {
        (Api::LeaveGroup, true) => Some("leaves".into()),
        (_, true) | (Api::OffsetCommit | Api::OffsetFetch, _) => None,
        (api, false) => (matches!(api, Api::JoinGroup | Api::SyncGroup) || error != "NONE")
            .then(|| format!("answer {} {error}", api.name())),
    }
}

fn of_classic_group(run: &Run, at: Millis, fact: &CoordinatorFact) -> Option<String> {
    Some(match fact {
        CoordinatorFact::MemberAdded(id) => format!("added {}", name(run, *id)),
        CoordinatorFact::MemberRemoved(id, why) => {
            format!("removed {} {}", why.name(), name(run, *id))
        }
        // The line before it says which removal.
        CoordinatorFact::RebalanceStarted {
            cause: Cause::MemberRemoved(_),
            ..
        } => "rebalance member-removed".into(),
        CoordinatorFact::RebalanceStarted { cause, .. } => format!("rebalance {}", cause.name()),
        CoordinatorFact::JoinCompleted { generation, .. } => format!("generation {generation}"),
        CoordinatorFact::Empty { generation, .. } => format!("empty {generation}"),
        CoordinatorFact::Stable {
            generation,
            assignment,
        } => {
            let vote = vote(run, at, *generation, assignment);
            format!("stable {generation} {vote} {}", shares(run, assignment))
        }
        _ => return None,
    })
}

/// Kafka stores the group anew, unless it is empty.
fn of_conversion(
    run: &Run,
    event: &Event,
    to: Protocol,
    from: u32,
    members: &Shares,
) -> Vec<String> {
    let shares = shares(run, members);
    match to {
        _ if members.is_empty() => Vec::new(),
        Protocol::Classic => {
            let frame = run.frame(event.group.unwrap(), event.at);
            let leader = &frame.consumers.iter().find(|it| it.is_leader).unwrap().name;
            let strategy = frame.strategy.unwrap().name();
            vec![format!("stable {from} {strategy} leader {leader} {shares}")]
        }
        _ => vec![
            format!("group-epoch {from}"),
            format!("target {from} {shares}"),
        ],
    }
}

fn of_consumer_group<'a>(
    run: &'a Run,
    group: &'a str,
    fact: &CoordinatorFact,
) -> Vec<(&'a str, String)> {
    match fact {
        CoordinatorFact::EpochRaised { epoch, .. } => vec![(group, format!("group-epoch {epoch}"))],
        CoordinatorFact::TargetAssigned { epoch, target, .. } => {
            vec![(group, format!("target {epoch} {}", shares(run, target)))]
        }
        CoordinatorFact::Empty { generation, .. } => vec![(group, format!("target {generation}"))],
        CoordinatorFact::MemberAdvanced(id, it) => {
            let (has, revoking) = (list(run, &it.assigned), list(run, &it.revoking));
            let fact = format!("member-epoch {} has {has} revoking {revoking}", it.epoch);
            vec![(name(run, *id), fact)]
        }
        CoordinatorFact::MemberAway(id) => vec![(name(run, *id), "leaves -2".into())],
        // A heartbeat does not tell the coordinator why its member leaves.
        CoordinatorFact::MemberRemoved(id, Removal::Left | Removal::PollTimeout) => vec![
            (name(run, *id), "leaves -1".into()),
            (group, format!("removed member-left {}", name(run, *id))),
        ],
        CoordinatorFact::MemberRemoved(id, why) => {
            vec![(group, format!("removed {} {}", why.name(), name(run, *id)))]
        }
        _ => Vec::new(),
    }
}

/// The strategy and leader of the generation that has these members.
fn vote(run: &Run, at: Millis, wanted: u32, members: &Shares) -> String {
    let mut earlier = run.events().iter().rev().skip_while(|it| it.at > at);
    let found = earlier.find_map(|event| match &event.fact {
        Fact::Coordinator(CoordinatorFact::JoinCompleted {
            generation,
            leader,
            strategy,
            ..
        }) if *generation == wanted && members.iter().any(|(id, _)| id == leader) => {
            let mut all = processes(run, event.group?);
            let protocol = match all.any(|(_, config)| config.client == Client::KafkaJs) {
                true => "RoundRobinAssigner",
                false => strategy.name(),
            };
            Some(format!("{protocol} leader {}", name(run, *leader)))
        }
        _ => None,
    });
    found.expect("a join phase comes before every stable generation")
}

fn shares(run: &Run, shares: &Shares) -> String {
    let named = |(id, share): &(_, Rc<[_]>)| format!("{}={}", name(run, *id), list(run, share));
    let mut shares: Vec<String> = shares.iter().map(named).collect();
    shares.sort();
    shares.join(" ")
}

fn list(run: &Run, partitions: &[Partition]) -> String {
    let named = |it: &Partition| (&run.log().topic(it.topic).name, it.number);
    let mut named: Vec<_> = partitions.iter().map(named).collect();
    named.sort();
    let texts = named.iter().map(|(topic, n)| format!("{topic}-{n}"));
    format!("[{}]", texts.collect::<Vec<_>>().join(","))
}

fn name(run: &Run, consumer: ConsumerId) -> &str {
    run.name(consumer)
}
