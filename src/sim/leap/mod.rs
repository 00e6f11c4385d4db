//! Leaps over rest. While every consumer only heartbeats, auto-commits and refreshes its metadata,
//! and is always told that all is well, the outcome of all that is arithmetic.

mod lag;
mod turns;

use super::Simulation;
use super::agenda::Task;
use crate::client::{Consumer, Routine};
use crate::model::time::SECOND;
use crate::model::{Api, ConsumerId, LATENCY, Millis};
use crate::scenario::limits;

/// A leap costs at least as much as one round of commits.
const SHORTEST: Millis = 3 * SECOND;
const LOOK_EVERY: Millis = 200;

/// When to try, and where to begin.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Lookout {
    next: Millis,
    /// The place of the consumer that last stood in the way. It likely still does.
    obstacle: usize,
}

impl Lookout {
    pub const BLIND: Self = Self {
        next: Millis::MAX,
        obstacle: 0,
    };
}

/// The running consumers, in order.
type Resting = [(ConsumerId, Routine)];

impl Simulation {
    /// Says from when anything is left to do. Until then the state is ahead of the clock, so the
    /// caller must run on to that time, which is at most just after `at_most`.
    pub(super) fn leap_if_due(&mut self, at_most: Millis) -> Option<Millis> {
        let may_leap = self.now >= self.lookout.next
            && at_most >= self.now + SHORTEST
            && self.forming_due == Millis::MAX
            && self.agenda.in_flight().next().is_none();
        if !may_leap {
            return None;
        }
        self.lookout.next = self.now + LOOK_EVERY;
        let planned =
            (self.next_event_time().into_iter()).fold(self.agenda.next_errand(), Millis::min);
        self.leaves_room(planned)?;
        let resting = self.routines()?;
        let change = self.next_change(&resting).min(planned);
        self.leaves_room(change)?;
        let reach = self.reach(&resting);
        let longest = reach.unwrap_or(limits::DURATION).max(SHORTEST);
        let landing = change.min(at_most.min(self.now + longest) + 1);
        // What is sent after this is still under way on landing, and is simulated.
        let end = landing - 2 * LATENCY;
        self.lookout.next = self.now + SHORTEST;
        let peaks = (self.groups.iter()).map(|group| self.peak_lag(group, &resting, end));
        let peaks: Vec<u64> = peaks.collect::<Option<_>>()?;
        for (group, lag) in self.groups.iter_mut().zip(peaks) {
            group.note_peak(lag);
        }
        for (id, routine) in &resting {
            self.skip(*id, routine, end);
            // Each commit has then been looked at, and must count towards the limit of a run.
            self.steps += reach.map_or(0, |_| routine.commits.count_before(end));
        }
        self.wake_in_turn(&resting, end);
        self.lookout.next = landing;
        Some(landing)
    }

    /// If not, there is no use in trying again before that change.
    fn leaves_room(&mut self, change: Millis) -> Option<()> {
        let is_near = change < self.now + SHORTEST;
        if is_near {
            self.lookout.next = self.lookout.next.max(change);
        }
        (!is_near).then_some(())
    }

    fn routines(&mut self) -> Option<Vec<(ConsumerId, Routine)>> {
        let routine = |place: usize| {
            let slot = self.consumers.get(place)?;
            let process = slot.process.as_ref()?;
            let group = &self.groups[slot.group.index()].coordinator.group;
            let is_taken = |it: &Routine| {
                it.until >= self.now + SHORTEST
                    && group.takes_as_routine(process.credentials(), it.heartbeats)
            };
            Some(process.routine(&self.log).filter(is_taken))
        };
        if let Some(None) = routine(self.lookout.obstacle) {
            return None;
        }
        let mut resting = Vec::new();
        for place in 0..self.consumers.len() {
            match routine(place) {
                Some(Some(it)) => resting.push((ConsumerId::from_index(place), it)),
                Some(None) => {
                    self.lookout.obstacle = place;
                    return None;
                }
                None => {}
            }
        }
        Some(resting)
    }

    /// The first time at which a consumer or a coordinator does anything but routine.
    fn next_change(&self, resting: &Resting) -> Millis {
        let is_heard = |member, consumer: ConsumerId| {
            let process = self.consumers[consumer.index()].process.as_ref();
            process.is_some_and(|it| it.member() == Some(member))
        };
        let groups = self.groups.iter().map(|it| &it.coordinator.group);
        (resting.iter().map(|(_, routine)| routine.until))
            .chain(groups.map(|group| group.quiet_until(&self.log, &is_heard)))
            .fold(Millis::MAX, Millis::min)
    }

    fn process(&self, id: ConsumerId) -> &Consumer {
        let process = self.consumers[id.index()].process.as_ref();
        process.expect("only a running consumer has a routine")
    }

    fn skip(&mut self, id: ConsumerId, routine: &Routine, end: Millis) {
        let slot = &mut self.consumers[id.index()];
        let (Some(process), group) = (&mut slot.process, &mut self.groups[slot.group.index()])
        else {
            return;
        };
        let commit = routine.commits.last_before(end);
        let offsets = commit.map_or_else(Vec::new, |at| process.offsets_at(&self.log, at));
        let commit = commit.filter(|_| !offsets.is_empty());
        for (partition, offset) in offsets {
            group.coordinator.offsets.set(partition, offset);
        }
        let heartbeat = routine.heartbeats.last_before(end);
        if let Some(member) = process.member() {
            let [heartbeat, commit] = [heartbeat, commit].map(|sent| sent.map(|at| at + LATENCY));
            group.coordinator.group.hear(member, heartbeat, commit);
        }
        let heartbeat_api = match process.config().uses_consumer_protocol() {
            true => Api::ConsumerGroupHeartbeat,
            false => Api::Heartbeat,
        };
        for (api, last, series) in [
            (heartbeat_api, heartbeat, routine.heartbeats),
            (Api::OffsetCommit, commit, routine.commits),
        ] {
            if last.is_some() {
                *group.requests.get_or_default(api) += series.count_before(end);
            }
        }
        process.skip(routine, end);
    }

    fn wake_in_turn(&mut self, resting: &Resting, end: Millis) {
        let booked = self.agenda.take_wakes_before(end);
        let mut sleepers = Vec::new();
        for (id, routine) in resting {
            let next = self.process(*id).next_timer();
            let slot = &mut self.consumers[id.index()];
            if let Some(first) = slot.wake.take_if(|at| *at < end) {
                sleepers.extend(
                    next.map(|next| turns::Sleeper::new(*id, routine, first..next, &booked, end)),
                );
            }
        }
        // A process that has ended can still have a call booked.
        for slot in &mut self.consumers {
            slot.wake.take_if(|at| *at < end);
        }
        for (id, at) in turns::in_order(sleepers, end) {
            let slot = &mut self.consumers[id.index()];
            self.agenda
                .wake(&mut slot.wake, Some(at), Task::WakeConsumer(id));
        }
    }
}
