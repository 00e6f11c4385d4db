//! Random events, some aimed at the milliseconds of a rebalance.

use std::rc::Rc;

use super::dice::Dice;
use super::generate::topic;
use super::pods::Cluster;
use super::settings::Speech;
use crate::model::Millis;
use crate::scenario::Plan;
use crate::sim::Simulation;
use crate::trace::{Event, Observer};

pub(super) const TIMES: &[&str] = &["0s", "3ms", "1s", "5s", "12s", "50s"];
/// The longest outlasts a `commitSync`.
const OUTAGES: &[&str] = &["0s", "3ms", "1s", "5s", "12s", "35s", "70s"];
const TOPIC_CHANGES: &[&str] = &[
    "add_partitions, count: 2",
    "add_partitions",
    "delete_topic",
    "set_rate, rate: 0",
    "set_rate, rate: 150",
];
/// How far ahead an event looks for something to aim at.
const SIGHT: Millis = 15_000;

/// A scenario's text, to which events are added in order of time.
pub(super) struct Script {
    text: String,
    now: Millis,
    topics: Vec<&'static str>,
}

impl Script {
    pub fn after(head: String) -> Self {
        Self {
            text: head + "events:\n",
            now: 0,
            topics: vec!["A", "B"],
        }
    }

    pub fn add_event(
        &mut self,
        dice: &mut Dice,
        group: &str,
        speech: Speech,
        pods: Option<&mut Cluster>,
    ) {
        self.advance(dice);
        let action = if dice.percent(80) {
            let action = match pods {
                Some(cluster) => cluster.action(dice, speech),
                None => group_action(dice, speech),
            };
            format!("{action}, group: {group}")
        } else {
            self.topic_action(dice)
        };
        self.write(&action);
        self.maybe_add_outage(group);
    }

    /// It has dice of its own, so that it shifts no other draw.
    fn maybe_add_outage(&mut self, group: &str) {
        let dice = &mut Dice::new(self.now + self.text.len() as u64, "outage");
        if dice.percent(15) {
            self.advance(dice);
            let down = dice.one_of(OUTAGES);
            self.write(&format!("move_coordinator, down: {down}, group: {group}"));
        }
    }

    fn advance(&mut self, dice: &mut Dice) {
        self.now = match dice.below(7) {
            0 => self.now + dice.below(12) as Millis,
            1..4 => self.now + dice.below(20_000) as Millis,
            _ => dice.one_of(&self.coming_times()) + dice.below(3) as Millis,
        };
    }

    fn write(&mut self, action: &str) {
        self.text += &format!("  - {{ at: {}ms, do: {action} }}\n", self.now);
    }

    pub fn has(&self, word: &str) -> bool {
        self.text.contains(word)
    }

    pub fn end(self, tail: Option<Millis>) -> String {
        let duration = tail.map(|tail| format!("duration: {}ms\n", self.now + tail));
        self.text + &duration.unwrap_or_default()
    }

    /// Now, and when things would otherwise happen next.
    fn coming_times(&self) -> Vec<Millis> {
        let mut times = Times(vec![self.now]);
        // Whatever goes wrong here goes wrong again in the whole scenario, and is reported there.
        _ = super::unless_it_panics(|| {
            let mut simulation = Simulation::new(Rc::new(Plan::read(&self.text).ok()?));
            simulation.run_until(self.now + SIGHT, &mut times).ok()
        });
        times.0
    }

    fn topic_action(&mut self, dice: &mut Dice) -> String {
        let name = dice.one_of(&["A", "B", "C"]);
        if !self.topics.contains(&name) {
            self.topics.push(name);
            return format!("create_topic, topic: {name}, {}", topic(dice).0);
        }
        let change = dice.one_of(TOPIC_CHANGES);
        self.topics
            .retain(|it| *it != name || change != "delete_topic");
        format!("{change}, topic: {name}")
    }
}

fn group_action(dice: &mut Dice, speech: Speech) -> String {
    let who = format!("consumer: C{}", 1 + dice.below(3));
    let (time, every) = (dice.one_of(TIMES), dice.one_of(TIMES));
    let set = format!("set: {{ {} }}", speech.settings(dice, 20));
    match dice.below(14) {
        0..3 => format!("{}, {who}", dice.one_of(&["kill", "stop"])),
        3..6 => format!("start, consumer: C{}, {set}", 1 + dice.below(5)),
        6..8 => format!("restart, {who}, down: {time}, {set}"),
        8 => format!("rolling_restart, down: {time}, every: {every}, {set}"),
        9 => format!("scale, to: {}", dice.below(6)),
        _ => format!(
            "{}, {who}, for: {time}",
            dice.one_of(&["stall", "disconnect"])
        ),
    }
}

/// Ascending, from the first entry on.
struct Times(Vec<Millis>);

impl Observer for Times {
    fn observe(&mut self, event: Event) {
        if !event.is_routine() && self.0.last() < Some(&event.at) {
            self.0.push(event.at);
        }
    }
}
