//! Replays a finished run to any time, in pieces that are short enough for a page to go on answering.

use std::rc::Rc;

use super::checkpoint::most_waypoints;
use crate::model::Millis;
use crate::model::time::SECOND;
use crate::scenario::{Plan, limits};
use crate::sim::Simulation;

/// The steps of one piece, if consumers have few partitions.
const PIECE: u64 = 25_000;
/// A step costs twice as much with this many partitions for each consumer.
const HEAVY: u64 = 16;
const CLOSEST: Millis = 10 * SECOND;

#[derive(Debug)]
pub(super) struct Cursor {
    pub simulation: Simulation,
    plan: Rc<Plan>,
    /// Copies that it has left behind, closest together just before its goals. Telling what
    /// happens at one time takes frames from shortly before.
    waypoints: Vec<Simulation>,
    most_waypoints: usize,
    piece: u64,
}

impl Cursor {
    /// `end` tells how large the run gets.
    pub fn new(start: &Simulation, end: &Simulation, plan: Rc<Plan>) -> Self {
        let partitions = end.followed_partitions();
        let for_each_consumer = partitions / end.consumer_count().max(1) as u64;
        Self {
            simulation: start.under(plan.clone()),
            plan,
            waypoints: Vec::new(),
            most_waypoints: most_waypoints(end),
            piece: PIECE / (1 + for_each_consumer / HEAVY),
        }
    }

    /// Replays one piece at most, and says whether it has arrived. `checkpoint` is the last by `at`.
    /// Past the limits of a run, time stands still.
    pub fn approach(&mut self, at: Millis, checkpoint: &Simulation) -> bool {
        let at = at.min(limits::DURATION);
        let mut base = checkpoint;
        for waypoint in &self.waypoints {
            if (base.now()..=at).contains(&waypoint.now()) {
                base = waypoint;
            }
        }
        let simulation = &mut self.simulation;
        if !(base.now()..=at).contains(&simulation.now()) {
            *simulation = base.under(self.plan.clone());
        }
        let (left_at, left_after) = (base.now(), base.steps());
        let enough = simulation.steps() + self.piece;
        let has_arrived = loop {
            let next = (simulation.now() + SECOND).min(at);
            if simulation.run_on(next, at, &mut ()).is_err() || simulation.now() >= at {
                break true;
            }
            if simulation.steps() >= enough {
                break false;
            }
        };
        let now = simulation.now();
        if simulation.steps() >= left_after + self.piece
            && now - left_at >= CLOSEST.max(at.saturating_sub(now))
        {
            self.leave_waypoint(now);
        }
        has_arrived
    }

    fn leave_waypoint(&mut self, now: Millis) {
        if self.waypoints.len() == self.most_waypoints {
            let distance = |place: &usize| self.waypoints[*place].now().abs_diff(now);
            match (0..self.waypoints.len()).max_by_key(distance) {
                Some(farthest) => drop(self.waypoints.swap_remove(farthest)),
                None => return,
            }
        }
        self.waypoints.push(self.simulation.clone());
    }
}
