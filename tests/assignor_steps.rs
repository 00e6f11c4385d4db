//! An assignor's steps lead to its answer, and what they say along the way is true.

use std::collections::{BTreeMap, BTreeSet};

use rebalance_lab::assign::case::Case;
use rebalance_lab::assign::{
    AssignError, Assignment, Assignor, Assignors, Client, Group, Step, Why, assignor,
};
use rebalance_lab::model::{Partition, Strategy, TopicId};
use serde_json::{Value, json};

fn recorded_groups() -> impl Iterator<Item = Group> {
    include_str!("kafka/recording.jsonl").lines().map(|line| {
        let case: Case = serde_json::from_str(line).expect("each line is a case");
        case.group().expect("the case is valid")
    })
}

/// Carries out steps, and objects to any that does not fit the state it meets.
struct Replay<'a> {
    group: &'a Group,
    owners: BTreeMap<Partition, usize>,
    loads: Vec<u32>,
    to_give: BTreeSet<Partition>,
    quota: Option<u32>,
}

impl<'a> Replay<'a> {
    fn of(group: &'a Group, steps: &[Step]) -> Self {
        let mut replay = Self {
            group,
            owners: BTreeMap::new(),
            loads: vec![0; group.members.len()],
            to_give: BTreeSet::new(),
            quota: None,
        };
        steps.iter().for_each(|step| replay.follow(step));
        assert_eq!(replay.to_give, BTreeSet::new());
        replay
    }

    fn follow(&mut self, step: &Step) {
        match *step {
            Step::SortMembers(ref order) => {
                let sorted: BTreeSet<usize> = order.iter().copied().collect();
                assert!(sorted.into_iter().eq(0..order.len()));
                assert_eq!(order.len(), self.group.members.len());
            }
            Step::SortPartitions(ref order) => self.to_give.extend(order),
            Step::Topic {
                topic,
                ref subscribers,
                each,
                extra,
            } => {
                let shared = each * subscribers.len() as u32 + extra;
                assert_eq!(shared, self.group.topics[topic.index()].partitions);
                assert!(subscribers.iter().all(|&it| self.subscribes(it, topic)));
            }
            Step::Quota { each, .. } => self.quota = Some(each),
            Step::Keep {
                member,
                ref partitions,
            } => {
                for partition in partitions {
                    assert!(self.group.members[member].owned.contains(partition));
                    self.add(member, *partition);
                }
            }
            Step::Give {
                member,
                partition,
                why,
            } => {
                assert!(self.to_give.remove(&partition));
                assert!(self.holds(why, member, partition.topic), "{step:?}");
                self.add(member, partition);
            }
            Step::Move {
                partition,
                from,
                to,
            } => {
                self.remove(from, partition);
                self.add(to, partition);
            }
            Step::Withhold { partition, member } => self.remove(member, partition),
            _ => panic!("{step:?} is not replayed"),
        }
    }

    fn holds(&self, why: Why, member: usize, topic: TopicId) -> bool {
        let load = self.loads[member];
        match why {
            Why::BelowQuota => Some(load) < self.quota,
            Why::Extra => self.quota.is_none_or(|each| load == each),
            Why::LeastLoaded => (0..self.loads.len())
                .all(|other| load <= self.loads[other] || !self.subscribes(other, topic)),
            _ => why != Why::Unexplained,
        }
    }

    fn subscribes(&self, member: usize, topic: TopicId) -> bool {
        self.group.members[member].topics.contains(&topic)
    }

    fn add(&mut self, member: usize, partition: Partition) {
        assert_eq!(self.owners.insert(partition, member), None);
        self.loads[member] += 1;
    }

    fn remove(&mut self, member: usize, partition: Partition) {
        assert_eq!(self.owners.remove(&partition), Some(member));
        self.loads[member] -= 1;
    }

    fn assignment(&self) -> Assignment {
        let mut assignment = vec![Vec::new(); self.group.members.len()];
        for (&partition, &member) in &self.owners {
            assignment[member].push(partition);
        }
        assignment
    }
}

#[test]
fn steps_lead_to_the_answer_in_every_recorded_group() {
    let mut reasons = BTreeSet::new();
    let mut moves = 0;
    for group in recorded_groups() {
        for &strategy in Strategy::ALL.iter().chain(Strategy::SERVER) {
            let steps = assignor(strategy)
                .steps(&group)
                .expect("the group is valid");
            let replayed = Replay::of(&group, &steps).assignment();
            assert_eq!(Ok(replayed), assignor(strategy).assign(&group));
            for step in steps {
                match step {
                    Step::Give { why, .. } => _ = reasons.insert(why),
                    Step::Move { .. } => moves += 1,
                    _ => {}
                }
            }
        }
    }
    assert_eq!(reasons.len(), 7, "only {reasons:?} were reached");
    assert!(moves > 0);
}

#[test]
fn other_clients_steps_lead_to_their_answers() {
    let (assignors, mut moves) = (Assignors::default(), 0);
    for (client, recording) in [
        (Client::Librdkafka, include_str!("kafka/librdkafka.jsonl")),
        (Client::Sarama, include_str!("kafka/sarama.jsonl")),
        (Client::KafkaJs, include_str!("kafka/kafkajs.jsonl")),
    ] {
        for line in recording.lines() {
            let case: Case = serde_json::from_str(line).unwrap();
            let group = case.group().unwrap();
            let assignor = client
                .assignor(case.strategy.parse().unwrap(), &assignors)
                .unwrap();
            let steps = assignor.steps(&group).unwrap();
            let replayed = Replay::of(&group, &steps).assignment();
            assert_eq!(Ok(replayed), assignor.assign(&group), "{line}");
            moves += steps
                .iter()
                .filter(|step| matches!(step, Step::Move { .. }))
                .count();
        }
    }
    assert!(moves > 0);
}

/// The steps as short lines, with names for indices.
fn told(assignor: &dyn Assignor, topics: Value, members: Value) -> Vec<String> {
    let case = json!({ "strategy": "", "topics": topics, "members": members });
    let case: Case = serde_json::from_value(case).expect("the case is well formed");
    let group = case.group().expect("the case is valid");
    let id = |member: &usize| group.members[*member].id.clone();
    let ids = |members: &[usize]| members.iter().map(id).collect::<Vec<_>>().join(" ");
    let name = |it: &Partition| format!("{}{}", group.topics[it.topic.index()].name, it.number);
    let names = |all: &[Partition]| all.iter().map(name).collect::<Vec<_>>().join(" ");
    let tell = |step: &Step| match step {
        Step::SortMembers(members) => format!("sort {}", ids(members)),
        Step::SortPartitions(partitions) => format!("sort {}", names(partitions)),
        Step::Topic {
            subscribers,
            each,
            extra,
            ..
        } => format!("{each} each, {extra} over for {}", ids(subscribers)),
        Step::Quota { each, extra } => format!("{each} each, {extra} over"),
        Step::Keep { member, partitions } => format!("{} keeps {}", id(member), names(partitions)),
        Step::Give {
            member,
            partition,
            why,
        } => format!("{} to {}: {why:?}", name(partition), id(member)),
        Step::Move {
            partition,
            from,
            to,
        } => format!("{} from {} to {}", name(partition), id(from), id(to)),
        Step::Withhold { partition, member } => {
            format!("{} waits for {}", id(member), name(partition))
        }
        _ => panic!("{step:?} has no wording"),
    };
    let steps = assignor.steps(&group).expect("the group is valid");
    steps.iter().map(tell).collect()
}

fn two_fresh_members() -> Value {
    json!([{ "id": "C2", "topics": ["A", "B"] }, { "id": "C10", "topics": ["A", "B"] }])
}

#[test]
fn range_cuts_topic_by_topic() {
    let steps = told(
        assignor(Strategy::Range),
        json!({ "A": 3, "B": 1 }),
        two_fresh_members(),
    );
    let expected = [
        "sort C10 C2",
        "sort A0 A1 A2 B0",
        "1 each, 1 over for C10 C2",
        "A0 to C10: Block",
        "A1 to C10: Extra",
        "A2 to C2: Block",
        "0 each, 1 over for C10 C2",
        "B0 to C10: Extra",
    ];
    assert_eq!(steps, expected);
}

#[test]
fn round_robin_deals_across_topics() {
    let steps = told(
        assignor(Strategy::RoundRobin),
        json!({ "A": 1, "B": 2 }),
        two_fresh_members(),
    );
    let expected = [
        "sort C10 C2",
        "sort A0 B0 B1",
        "A0 to C10: Turn",
        "B0 to C2: Turn",
        "B1 to C10: Turn",
    ];
    assert_eq!(steps, expected);
}

#[test]
fn cooperative_sticky_keeps_deals_and_withholds() {
    let members = json!([
        { "id": "C1", "topics": ["A"], "owned": { "A": [2, 1, 0] } },
        { "id": "C2", "topics": ["A"] },
    ]);
    let steps = told(
        assignor(Strategy::CooperativeSticky),
        json!({ "A": 3 }),
        members,
    );
    let expected = [
        "sort C1 C2",
        "1 each, 1 over",
        "C1 keeps A0 A1",
        "sort A2",
        "A2 to C2: BelowQuota",
        "C2 waits for A2",
    ];
    assert_eq!(steps, expected);
}

#[test]
fn sticky_moves_partitions_when_subscriptions_differ() {
    let members = json!([
        { "id": "C1", "topics": ["A", "B"], "owned": { "A": [0, 1] } },
        { "id": "C2", "topics": ["A"] },
    ]);
    let steps = told(
        assignor(Strategy::Sticky),
        json!({ "A": 2, "B": 1 }),
        members,
    );
    let expected = [
        "sort C1 C2",
        "C1 keeps A0 A1",
        "sort B0",
        "B0 to C1: LeastLoaded",
        "A0 from C1 to C2",
    ];
    assert_eq!(steps, expected);
}

#[test]
fn uniform_serves_in_hash_order_and_in_runs() {
    let members = json!([
        { "id": "C1", "topics": ["A"], "owned": { "A": [0, 1, 2] } },
        { "id": "C3", "topics": ["A"] },
    ]);
    let steps = told(assignor(Strategy::Uniform), json!({ "A": 4 }), members);
    let expected = [
        "sort C3 C1",
        "2 each, 0 over",
        "C1 keeps A0 A1",
        "sort A3 A2",
        "A3 to C3: BelowQuota",
        "A2 to C3: BelowQuota",
    ];
    assert_eq!(steps, expected);
}

#[test]
fn an_assignor_without_steps_shows_its_answer() {
    struct Terse;
    impl Assignor for Terse {
        fn name(&self) -> &str {
            "terse"
        }

        fn assign(&self, group: &Group) -> Result<Assignment, AssignError> {
            assignor(Strategy::RoundRobin).assign(group)
        }
    }
    let steps = told(&Terse, json!({ "A": 2 }), two_fresh_members());
    assert_eq!(steps, ["A1 to C2: Unexplained", "A0 to C10: Unexplained"]);
}
