//! Random scenarios: settings as well as faults, some aimed at the milliseconds of a rebalance.

use std::collections::BTreeSet;
use std::fmt;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use rebalance_lab::model::Millis;
use rebalance_lab::playback::Run;

use crate::support::plan;

/// A scenario's text, which a failing test prints as it is.
#[derive(Clone)]
pub struct Yaml(pub String);

impl fmt::Debug for Yaml {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "\n{}", self.0)
    }
}

/// One of the choices, with the given chance; otherwise nothing.
fn maybe(chance: f64, choices: &'static [&'static str]) -> BoxedStrategy<Option<&'static str>> {
    proptest::option::weighted(chance, select(choices)).boxed()
}

fn listed(parts: Vec<BoxedStrategy<Option<&'static str>>>) -> impl Strategy<Value = String> {
    parts.prop_map(|parts| {
        parts
            .into_iter()
            .flatten()
            .map(|it| format!("{it}, "))
            .collect()
    })
}

/// A layer of settings. Keys that must agree are chosen together.
fn settings(chance: f64) -> impl Strategy<Value = String> {
    let fields = listed(vec![
        maybe(
            chance * 1.5,
            &[
                "strategy: cooperative-sticky",
                "strategy: range",
                "strategy: sticky",
                "strategy: roundrobin",
                "strategy: cooperative-sticky",
                "strategy: [cooperative-sticky, range, sticky]",
            ],
        ),
        maybe(
            chance / 2.0,
            &[
                "subscribe: [A]",
                "subscribe: [B]",
                "subscribe: [A, B]",
                "pattern: '[AC]'",
                "pattern: '.*'",
                "assign: { A: [0] }",
            ],
        ),
        maybe(
            chance,
            &[
                "processing: 0ms",
                "processing: 300us",
                "processing: 20ms",
                "processing: 150ms",
                "processing: 2s",
            ],
        ),
        maybe(
            chance * 1.2,
            &[
                "commit: sync, background: 0",
                "commit: async, background: 0",
                "commit: before-processing, background: 0",
                "commit: auto, background: 0",
                "commit: auto, background: 3",
            ],
        ),
        maybe(chance / 2.0, &["commit_on_revoke: true"]),
        maybe(
            chance / 2.0,
            &["warm_up: 3ms", "warm_up: 2s", "warm_up: 12s"],
        ),
        maybe(
            chance / 3.0,
            &["wind_down: 3ms", "wind_down: 2s", "wind_down: 12s"],
        ),
        maybe(chance, &["static: true", "static: true", "static: false"]),
    ]);
    let config = listed(vec![
        maybe(
            chance * 1.5,
            &[
                "session.timeout.ms: 6000, heartbeat.interval.ms: 1000",
                "session.timeout.ms: 10000, heartbeat.interval.ms: 3000",
                "session.timeout.ms: 7000, heartbeat.interval.ms: 6000",
            ],
        ),
        maybe(
            chance * 1.2,
            &[
                "max.poll.interval.ms: 4000",
                "max.poll.interval.ms: 10000",
                "max.poll.interval.ms: 30000",
            ],
        ),
        maybe(chance, &["max.poll.records: 1", "max.poll.records: 20"]),
        maybe(
            chance / 2.0,
            &[
                "auto.commit.interval.ms: 0",
                "auto.commit.interval.ms: 1000",
                "auto.commit.interval.ms: 60000",
            ],
        ),
        maybe(
            chance,
            &[
                "auto.offset.reset: earliest",
                "auto.offset.reset: 'by_duration:PT5S'",
                "auto.offset.reset: latest",
                "auto.offset.reset: none",
            ],
        ),
        maybe(
            chance * 1.5,
            &["metadata.max.age.ms: 5000", "metadata.max.age.ms: 20000"],
        ),
        maybe(chance / 3.0, &["group.instance.id: C1"]),
        maybe(chance / 3.0, &["client.rack: east", "client.rack: west"]),
    ]);
    (fields, config).prop_map(|(fields, config)| format!("{fields}config: {{ {config} }}"))
}

fn topic() -> impl Strategy<Value = String> {
    let fields = listed(vec![
        maybe(0.8, &["rate: 0.3", "rate: 7", "rate: 40", "rate: 300"]),
        maybe(0.3, &["backlog: 13", "backlog: 2000"]),
        maybe(0.2, &["producer_delay: 4s"]),
        maybe(0.2, &["racks: [east, west]"]),
    ]);
    (1..6, fields).prop_map(|(count, fields)| format!("{fields}partitions: {count}"))
}

fn group() -> impl Strategy<Value = String> {
    let own = listed(vec![
        maybe(0.2, &["fresh: true"]),
        maybe(
            0.05,
            &["autoscale: { max: 4, lag_per_consumer: 200, every: 5s, cooldown: 20s }"],
        ),
    ]);
    (own, settings(0.5), vec(settings(0.08), 3)).prop_map(|(own, settings, consumers)| {
        let listed = (1..)
            .zip(consumers)
            .map(|(number, it)| format!("\n      {{ name: C{number}, {it} }},"));
        format!(
            "{{ {own}{settings}, consumers: [{}] }}",
            listed.collect::<String>()
        )
    })
}

#[derive(Clone, Debug)]
enum Deed {
    ToGroup(String),
    /// The name of a topic, and what to do to it if it exists, or else how to create it.
    ToTopic(&'static str, &'static str, String),
}

fn deed() -> impl Strategy<Value = Deed> {
    let consumer = || (1..4).prop_map(|number| format!("consumer: C{number}"));
    let time = || select(&["0s", "3ms", "1s", "5s", "12s", "50s"][..]);
    let set = || settings(0.1).prop_map(|it| format!("set: {{ {it} }}"));
    let to_group = prop_oneof![
        3 => (select(&["kill", "stop"][..]), consumer()).prop_map(|(it, who)| format!("{it}, {who}")),
        3 => (1..6, set()).prop_map(|(number, set)| format!("start, consumer: C{number}, {set}")),
        2 => (consumer(), time(), set()).prop_map(|(who, down, set)| format!("restart, {who}, down: {down}, {set}")),
        1 => (time(), time(), set()).prop_map(|(down, every, set)| format!("rolling_restart, down: {down}, every: {every}, {set}")),
        1 => (0..6).prop_map(|to| format!("scale, to: {to}")),
        4 => (select(&["stall", "disconnect"][..]), consumer(), time()).prop_map(|(it, who, time)| format!("{it}, {who}, for: {time}")),
    ];
    let changes = &[
        "add_partitions, count: 2",
        "add_partitions",
        "delete_topic",
        "set_rate, rate: 0",
        "set_rate, rate: 150",
    ][..];
    prop_oneof![
        4 => to_group.prop_map(Deed::ToGroup),
        1 => (select(&["A", "B", "C"][..]), select(changes), topic()).prop_map(|(name, change, spec)| Deed::ToTopic(name, change, spec)),
    ]
}

#[derive(Clone, Debug)]
enum Timing {
    After(Millis),
    /// Just after one of the things that would otherwise happen next.
    Aimed(Index, Millis),
}

fn timing() -> impl Strategy<Value = Timing> {
    prop_oneof![
        1 => (0..12u64).prop_map(Timing::After),
        3 => (0..20_000u64).prop_map(Timing::After),
        3 => (any::<Index>(), 0..3u64).prop_map(|(index, offset)| Timing::Aimed(index, offset)),
    ]
}

fn traced_times(text: &str, after: Millis) -> Vec<Millis> {
    let text = format!("{text}duration: {}ms\n", after + 15_000);
    let run = Run::new(plan(&text)).expect("random scenarios are small");
    let mut times: Vec<Millis> = run.events().iter().map(|event| event.at).collect();
    times.retain(|at| *at > after);
    times.dedup();
    times
}

fn with_events(
    head: &str,
    groups: &[&str],
    events: Vec<(Timing, Deed, Index)>,
) -> (String, Millis) {
    let (mut text, mut now) = (format!("{head}events:\n"), 0);
    let mut topics = BTreeSet::from(["A", "B"]);
    for (timing, deed, group) in events {
        now = match timing {
            Timing::After(gap) => now + gap,
            Timing::Aimed(index, offset) => match &traced_times(&text, now)[..] {
                [] => now + offset,
                times => index.get(times) + offset,
            },
        };
        let action = match deed {
            Deed::ToGroup(action) => format!("{action}, group: {}", group.get(groups)),
            Deed::ToTopic(name, _, spec) if topics.insert(name) => {
                format!("create_topic, topic: {name}, {spec}")
            }
            Deed::ToTopic(name, change, _) => {
                topics.retain(|it| *it != name || change != "delete_topic");
                format!("{change}, topic: {name}")
            }
        };
        text += &format!("  - {{ at: {now}ms, do: {action} }}\n");
    }
    (text, now)
}

/// A scenario that goes on for `tail` after its last event; with `None`, until it settles.
pub fn scenario(tail: Option<Millis>) -> impl Strategy<Value = Yaml> {
    let broker = listed(vec![
        maybe(
            0.4,
            &[
                "group.initial.rebalance.delay.ms: 0",
                "group.initial.rebalance.delay.ms: 500",
            ],
        ),
        maybe(0.1, &["group.max.size: 2", "group.max.size: 3"]),
    ]);
    let groups = (group(), proptest::option::weighted(0.1, group()));
    let events = vec((timing(), deed(), any::<Index>()), 0..9);
    (0..100, broker, topic(), topic(), groups, events).prop_map(
        move |(seed, broker, a, b, (first, second), events)| {
            let mut head = format!(
                "seed: {seed}\nbroker: {{ {broker} }}\ntopics:\n  A: {{ {a} }}\n  B: {{ {b} }}\n"
            );
            let names = &["g", "h"][..1 + usize::from(second.is_some())];
            head += "groups:\n";
            for (name, group) in names.iter().zip([first].into_iter().chain(second)) {
                head += &format!("  {name}: {group}\n");
            }
            let (text, last) = with_events(&head, names, events);
            let duration = tail.map(|tail| format!("duration: {}ms\n", last + tail));
            Yaml(text + &duration.unwrap_or_default())
        },
    )
}
