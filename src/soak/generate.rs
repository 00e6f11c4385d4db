//! Small random scenarios: settings as well as faults.

use super::clients::{JAVA, Library, OTHERS};
use super::dice::Dice;
use super::events::Script;
use super::pods::Cluster;
use super::settings::{BROKER, GROUP, Speech, TOPIC};
use crate::model::{Millis, SortedMap};

/// A scenario that goes on for `tail` after its last event; with `None`, until it settles.
pub fn scenario(seed: u64, tail: Option<Millis>) -> String {
    written_with(&JAVA, seed, tail)
}

/// Like [`scenario`], with groups of Spring, librdkafka, KafkaJS or Sarama.
pub fn scenario_of_other_clients(seed: u64, tail: Option<Millis>) -> String {
    written_with(Dice::new(seed, "client").one_of(OTHERS), seed, tail)
}

fn written_with(library: &'static Library, seed: u64, tail: Option<Millis>) -> String {
    let dice = &mut Dice::new(seed, "scenario");
    let (broker, (a, in_a), (b, in_b)) = (dice.fields(100, BROKER), topic(dice), topic(dice));
    let mut text = format!(
        "seed: {seed}\nbroker: {{ {broker} }}\ntopics:\n  A: {{ {a} }}\n  B: {{ {b} }}\ngroups:\n"
    );
    let mut groups = Vec::new();
    let mut pods = SortedMap::new();
    for &name in &["g", "h"][..1 + usize::from(dice.percent(10))] {
        let speech = Speech::draw(dice, library);
        let group = match Cluster::draw(seed, name) {
            Some(cluster) => {
                let (own, settings) = (cluster.fields.clone(), speech.group_settings(dice));
                pods.insert(name, cluster);
                format!("{{ {own}{settings} }}")
            }
            None => group(dice, speech, [in_a, in_b]),
        };
        text += &format!("  {name}: {group}\n");
        groups.push((name, speech));
    }
    let mut script = Script::after(text);
    for _ in 0..dice.below(9) {
        let (group, speech) = dice.one_of(&groups);
        script.add_event(dice, group, speech, pods.get_mut(&group));
    }
    // In a KIP-848 group, two classic processes can take an instance id from each other for ever.
    let may_not_rest = groups.iter().any(|it| it.1.is_mixed) && script.has("group.instance.id");
    script.end(tail.or(may_not_rest.then_some(20_000)))
}

/// Its fields, and its number of partitions.
pub(super) fn topic(dice: &mut Dice) -> (String, usize) {
    let (fields, partitions) = (dice.fields(100, TOPIC), 1 + dice.below(5));
    (format!("{fields}partitions: {partitions}"), partitions)
}

fn group(dice: &mut Dice, speech: Speech, sizes: [usize; 2]) -> String {
    let (own, settings) = (dice.fields(100, GROUP), speech.group_settings(dice));
    let layers: Vec<String> = (0..3).map(|_| speech.settings(dice, 16)).collect();
    let narrows = |layer: &String| {
        ["subscribe", "pattern", "assign"]
            .iter()
            .any(|it| layer.contains(it))
    };
    let all_read_all = !layers.iter().chain([&settings]).any(narrows);
    let shares = if all_read_all && !speech.is_mixed && dice.percent(20) {
        starting_shares(dice, sizes)
    } else {
        Default::default()
    };
    let mut consumers = String::new();
    for ((number, layer), share) in (1..).zip(layers).zip(shares) {
        consumers += &format!("\n    {{ name: C{number}, owns: {{ {share} }}, {layer} }},");
    }
    format!("{{ {own}{settings}, consumers: [{consumers}] }}")
}

fn starting_shares(dice: &mut Dice, sizes: [usize; 2]) -> [String; 3] {
    let mut shares: [String; 3] = Default::default();
    for (topic, size) in ["A", "B"].into_iter().zip(sizes) {
        let mut numbers: [Vec<usize>; 3] = Default::default();
        (0..size).for_each(|number| numbers[dice.below(3)].push(number));
        for (share, numbers) in shares.iter_mut().zip(numbers) {
            if !numbers.is_empty() {
                *share += &format!("{topic}: {numbers:?}, ");
            }
        }
    }
    shares
}
