//! Random pods, and what is done to them.

use super::dice::{Dice, Row};
use super::events::TIMES;
use super::settings::Speech;

#[rustfmt::skip]
const PODS: &[Row] = &[
    (100, &["replicas: 1", "replicas: 2", "replicas: 3", "replicas: 4"]),
    (40, &["threads: 2"]),
    (80, &["start_up: 3ms", "start_up: 4s", "start_up: 12s"]),
    (20, &["min_ready: 5s", "ready_after: 1s"]),
    (50, &["max_surge: 0", "max_surge: 2", "max_surge: 100%"]),
    (40, &["max_unavailable: 1", "max_unavailable: 50%"]),
    (10, &["recreate: true"]),
    (30, &["parallel: true"]),
    (60, &["grace: 0s", "grace: 5ms", "grace: 3s", "grace: 60s"]),
    (30, &["pre_stop: 2s", "pre_stop: 10s"]),
];

#[rustfmt::skip]
const GROUP: &[Row] = &[
    (20, &["fresh: true"]),
    (15, &[
        "autoscale: { max: 4, lag_per_consumer: 200, every: 5s, cooldown: 20s }",
        "autoscale: { min: 0, max: 6, lag_per_consumer: 50, cooldown: 30s, allow_idle: true }",
    ]),
];

pub(super) struct Cluster {
    /// The group's own fields.
    pub fields: String,
    name: String,
    is_stateful: bool,
    rollouts: usize,
}

impl Cluster {
    /// `None` for a group of bare consumers, as most are.
    pub fn draw(seed: u64, group: &str) -> Option<Self> {
        let dice = &mut Dice::new(seed, group);
        let (has_pods, is_stateful) = (dice.percent(20), dice.percent(40));
        let kind = ["deployment", "statefulset"][usize::from(is_stateful)];
        let (pods, own) = (dice.fields(100, PODS), dice.fields(100, GROUP));
        has_pods.then(|| Self {
            fields: format!("pods: {{ {pods}kind: {kind} }}, {own}"),
            name: group.to_owned(),
            is_stateful,
            rollouts: 0,
        })
    }

    pub fn action(&mut self, dice: &mut Dice, speech: Speech) -> String {
        let revision = char::from(b'a' + dice.below(self.rollouts + 1) as u8);
        let who = match self.is_stateful {
            true => format!("consumer: {}-{}", self.name, dice.below(3)),
            false => format!("consumer: {}-{revision}{}", self.name, 1 + dice.below(3)),
        };
        let time = dice.one_of(TIMES);
        match dice.below(10) {
            0..4 => {
                self.rollouts += 1;
                format!("rollout, set: {{ {} }}", speech.settings(dice, 20))
            }
            4..7 => format!("{}, {who}", dice.one_of(&["kill", "stop"])),
            7 => format!("scale, to: {}", dice.below(6)),
            _ => {
                let action = dice.one_of(&["stall", "disconnect"]);
                format!("{action}, {who}, for: {time}")
            }
        }
    }
}
