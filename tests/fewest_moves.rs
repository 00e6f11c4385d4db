//! Holds `fewest_moves` to an exhaustive search, and to cases small enough to reason about.

use proptest::collection::vec;
use proptest::prelude::{ProptestConfig, Strategy, proptest};
use proptest::sample::subsequence;
use proptest::test_runner::RngSeed;
use rebalance_lab::assign::{Group, Member, Topic, fewest_moves};
use rebalance_lab::model::{Partition, TopicId};

fn partitions(topic: u32, numbers: std::ops::Range<u32>) -> Vec<Partition> {
    let topic = TopicId(topic);
    numbers.map(|number| Partition { topic, number }).collect()
}

fn member(topics: &[u32], owned: Vec<Partition>) -> Member {
    Member {
        topics: topics.iter().copied().map(TopicId).collect(),
        owned,
        ..Member::default()
    }
}

fn group(sizes: &[u32], members: Vec<Member>) -> Group {
    let topic = |&partitions: &u32| Topic {
        partitions,
        ..Topic::default()
    };
    let topics = sizes.iter().map(topic).collect();
    Group { topics, members }
}

#[test]
fn a_first_owner_is_no_move() {
    let members = vec![member(&[0], vec![]), member(&[0, 1], vec![])];
    assert_eq!(fewest_moves(&group(&[5, 3], members), &[]), 0);
}

#[test]
fn a_newcomer_takes_the_smaller_share() {
    let members = vec![member(&[0], partitions(0, 0..7)), member(&[0], vec![])];
    assert_eq!(fewest_moves(&group(&[7], members), &[]), 3);
}

#[test]
fn orphans_must_move() {
    let members = vec![member(&[0], partitions(0, 0..4))];
    assert_eq!(fewest_moves(&group(&[6], members), &partitions(0, 4..6)), 2);
}

#[test]
fn missing_and_unwanted_partitions_are_ignored() {
    let owned = [
        partitions(0, 0..5),
        partitions(1, 0..1),
        partitions(9, 0..1),
    ];
    let members = vec![member(&[0], owned.concat())];
    let orphans = [partitions(0, 5..6), partitions(1, 1..2)].concat();
    assert_eq!(fewest_moves(&group(&[2, 2], members), &orphans), 0);
    assert_eq!(fewest_moves(&group(&[2, 2], vec![]), &orphans), 0);
}

/// The first member has two too many and the last two too few. Each shares a topic only with its
/// neighbours, so every link of the chain passes two partitions on.
#[test]
fn balance_can_take_a_chain_of_moves() {
    const LINKS: u32 = 3_000;
    let mut sizes = vec![4; LINKS as usize + 1];
    (sizes[0], sizes[LINKS as usize]) = (6, 2);
    let link = |topic: u32| {
        let topics: Vec<u32> = (topic.saturating_sub(1)..=topic).collect();
        member(&topics, partitions(topic, 0..sizes[topic as usize]))
    };
    let members = (0..=LINKS).map(link).collect();
    assert_eq!(fewest_moves(&group(&sizes, members), &[]), 2 * LINKS);
}

/// Loads end at 300,000 for the three that can read topic 0, and at 10 for the other.
#[test]
fn members_even_out_only_as_far_as_subscriptions_allow() {
    let everything = [partitions(0, 0..900_000), partitions(1, 0..10)].concat();
    let members = vec![
        member(&[0, 1], everything),
        member(&[0], vec![]),
        member(&[0, 1], vec![]),
        member(&[1], vec![]),
    ];
    assert_eq!(fewest_moves(&group(&[900_000, 10], members), &[]), 600_010);
}

/// Over all ways to assign `rest`, the least sum of squared loads and then the fewest moves.
fn search(group: &Group, rest: &[(Partition, Option<usize>)], loads: &mut [u32]) -> (u32, u32) {
    let Some((&(partition, last_owner), rest)) = rest.split_first() else {
        return (loads.iter().map(|load| load * load).sum(), 0);
    };
    let subscribes = |&index: &usize| group.members[index].topics.contains(&partition.topic);
    let outcomes = (0..group.members.len()).filter(subscribes).map(|index| {
        loads[index] += 1;
        let (squares, moves) = search(group, rest, loads);
        loads[index] -= 1;
        let moved = last_owner.is_some_and(|owner| owner != index);
        (squares, moves + u32::from(moved))
    });
    outcomes.min().unwrap_or_else(|| search(group, rest, loads))
}

/// For each topic, each partition's last owner. One beyond the members is a consumer that left.
fn last_owners() -> impl Strategy<Value = Vec<Vec<Option<usize>>>> {
    vec(vec(proptest::option::weighted(0.8, 0..5_usize), 0..5), 3)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 3_000,
        rng_seed: RngSeed::Fixed(429),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn agrees_with_exhaustive_search(
        topics in last_owners(),
        subscriptions in vec(subsequence(vec![0, 1, 2], 0..=3), 1..=5),
    ) {
        let sizes: Vec<u32> = topics.iter().map(|owners| owners.len() as u32).collect();
        let members = subscriptions.iter().map(|topics| member(topics, vec![]));
        let mut group = group(&sizes, members.collect());
        let all = (0..).zip(&sizes).flat_map(|(topic, &size)| partitions(topic, 0..size));
        let history: Vec<_> = all.zip(topics.concat()).collect();
        let mut orphans = Vec::new();
        for &(partition, owner) in &history {
            match owner.map(|index| group.members.get_mut(index)) {
                Some(Some(member)) => member.owned.push(partition),
                Some(None) => orphans.push(partition),
                None => {}
            }
        }
        let (_, fewest) = search(&group, &history, &mut vec![0; group.members.len()]);
        assert_eq!(fewest_moves(&group, &orphans), fewest);
    }
}
