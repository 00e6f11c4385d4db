//! What people do in the playground: a small group with Kafka's defaults, and a few clicks, often
//! in quick succession.

use rebalance_lab::model::Millis;
use rebalance_lab::soak::Dice;

const STRATEGIES: &[&str] = &[
    "range",
    "roundrobin",
    "sticky",
    "cooperative-sticky",
    "uniform",
    "uniform",
    "server-range",
];
const TOPICS: &[&str] = &[
    "A: { partitions: 2, rate: 20 }, B: { partitions: 2, rate: 20 }",
    "A: { partitions: 6, rate: 60 }",
    "A: { partitions: 1, rate: 1 }",
];
const SETTINGS: &[&str] = &[
    "",
    "",
    "",
    "static: true",
    "static: true",
    "processing: 200ms",
    "processing: 2s",
    "processing: 100ms",
    "warm_up: 3s",
    "commit: sync",
];
const PAUSES: &[Millis] = &[0, 1, 3, 700, 2500, 8000, 20_000, 60_000];

pub fn scenario(seed: u64) -> String {
    let dice = &mut Dice::new(seed, "clicks");
    let (topics, strategy, settings) = (
        dice.one_of(TOPICS),
        dice.one_of(STRATEGIES),
        dice.one_of(SETTINGS),
    );
    let mut consumers = 1 + dice.below(4);
    let mut text = format!(
        "seed: {seed}\ntopics: {{ {topics} }}\n\
         groups: {{ g: {{ consumers: {consumers}, strategy: {strategy}, {settings} }} }}\nevents:\n"
    );
    let mut now = dice.one_of(&[11_001, 11_001, 20_000, 1000]);
    for _ in 0..1 + dice.below(4) {
        for action in clicks(dice, &mut consumers) {
            text += &format!("  - {{ at: {now}ms, do: {action} }}\n");
            now += dice.one_of(PAUSES);
        }
    }
    text + dice.one_of(&["", "", "", "", "until: recovered", "duration: 4m"])
}

/// One click, or two that belong together. `consumers` is how many there have been.
fn clicks(dice: &mut Dice, consumers: &mut usize) -> Vec<String> {
    let (one, other) = (1 + dice.below(*consumers), 1 + dice.below(*consumers));
    let to = |verb: &str, number: usize| format!("{verb}, consumer: C{number}");
    let time = dice.one_of(&["10s", "1m", "6m"]);
    let mut add_consumer = || {
        *consumers += 1;
        to("start", *consumers)
    };
    match dice.below(15) {
        14 => vec![format!("move_coordinator, down: {time}"), to("kill", one)],
        0 | 1 => vec![to("kill", one), to("start", one)],
        2 => vec![to("stop", one), to("start", one)],
        3 => vec![to("kill", one), to(dice.one_of(&["kill", "stop"]), other)],
        4 => vec!["add_partitions, topic: A".to_owned(), add_consumer()],
        5 => vec![add_consumer()],
        6 => vec![to("restart", one) + ", down: 8s", add_consumer()],
        7 => vec![format!("scale, to: {}", dice.one_of(&[0, 1, 2, 6]))],
        8 => vec![format!("{}, for: {time}", to("stall", one))],
        9 => vec![format!("{}, for: {time}", to("disconnect", one))],
        10 => vec!["rolling_restart, down: 8s, every: 20s".to_owned()],
        11 => vec![format!(
            "set_rate, topic: A, rate: {}",
            dice.one_of(&[0, 1, 5000])
        )],
        _ => vec![to(dice.one_of(&["kill", "stop"]), one)],
    }
}
