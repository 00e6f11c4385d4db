//! What is due next. Within a millisecond come messages, then the coordinators' timers, and then
//! all other timers. Messages and those other timers keep the order in which they were made.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use crate::client;
use crate::coordinator::{self, Peer};
use crate::model::{
    CompactSort, ConsumerId, GroupId, Millis, Request, Response, Standing, TopicId,
};
use crate::trace::{Message, Purpose};

#[derive(Clone, Debug, Default)]
pub(super) struct Agenda {
    /// Every message takes equally long, so these are in order of arrival.
    network: VecDeque<Envelope>,
    tasks: BinaryHeap<Reverse<(Millis, u64, Task)>>,
    scheduled: u64,
    plans: usize,
    pub client_outbox: Spare<client::Output>,
    pub coordinator_outbox: Spare<coordinator::Output>,
}

/// An empty list that is kept for its memory, since one is needed at every step.
#[derive(Debug)]
pub(super) struct Spare<T>(pub Vec<T>);

impl<T> Default for Spare<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> Clone for Spare<T> {
    fn clone(&self) -> Self {
        Self::default()
    }
}

#[derive(Clone, Debug)]
pub(super) struct Envelope {
    pub arrives: Millis,
    pub peer: Peer,
    pub payload: Payload,
    pub is_traced: bool,
}

#[derive(Clone, Debug)]
pub(super) enum Payload {
    Request(Request),
    Response(Response),
}

impl Envelope {
    pub fn message(&self) -> Message {
        let (api, is_request, error) = match &self.payload {
            Payload::Request(request) => (request.api(), true, None),
            Payload::Response(response) => (response.api(), false, response.error()),
        };
        let purpose = match &self.payload {
            Payload::Request(Request::ConsumerHeartbeat(it)) => match it.standing {
                Standing::Joining => Some(Purpose::Join),
                Standing::At(_) => it.owned.is_some().then_some(Purpose::Acknowledge),
                Standing::Leaving(_) => Some(Purpose::Leave),
            },
            _ => None,
        };
        Message {
            purpose,
            consumer: self.peer.consumer,
            api,
            is_request,
            error,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Task {
    WakeConsumer(ConsumerId),
    WakeCoordinator(GroupId),
    Autoscale(GroupId),
    TendPods(GroupId),
    Start(ConsumerId),
    /// One consumer's turn in the rolling restart at this place in the plan.
    Roll {
        consumer: ConsumerId,
        event: usize,
    },
    Reconnect(ConsumerId),
    LoadGroup(GroupId),
    /// Producers start to use this many partitions.
    Spread(TopicId, u32),
}

impl Task {
    /// The later part of a scenario event, as opposed to a timer that runs for ever.
    fn is_plan(self) -> bool {
        !matches!(
            self,
            Self::WakeConsumer(_)
                | Self::WakeCoordinator(_)
                | Self::Autoscale(_)
                | Self::TendPods(_)
        )
    }
}

/// A task that wakes a consumer.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Call {
    pub consumer: ConsumerId,
    pub at: Millis,
    /// Rises with each task that is scheduled.
    pub number: u64,
}

pub(super) enum Due {
    Message(Envelope),
    Task(Task),
}

impl Agenda {
    pub fn post(&mut self, envelope: Envelope) {
        self.network.push_back(envelope);
    }

    pub fn lose_messages(&mut self, is_affected: &dyn Fn(ConsumerId) -> bool) {
        self.network.retain(|it| !is_affected(it.peer.consumer));
    }

    pub fn in_flight(&self) -> impl Iterator<Item = &Envelope> {
        self.network.iter()
    }

    pub fn schedule(&mut self, at: Millis, task: Task) {
        self.scheduled += 1;
        self.plans += usize::from(task.is_plan());
        let number = match task {
            Task::WakeCoordinator(_) => 0,
            _ => self.scheduled,
        };
        self.tasks.push(Reverse((at, number, task)));
    }

    /// The time of the first task that does more than wake a state machine.
    pub fn next_errand(&self) -> Millis {
        let errands = (self.tasks.iter()).filter(|Reverse((.., task))| {
            !matches!(task, Task::WakeConsumer(_) | Task::WakeCoordinator(_))
        });
        errands.fold(Millis::MAX, |first, Reverse((at, ..))| first.min(*at))
    }

    /// The turns of rolling restarts, in no order: when, whose, and of which event.
    pub fn turns(&self) -> impl Iterator<Item = (Millis, ConsumerId, usize)> {
        self.tasks
            .iter()
            .filter_map(|&Reverse((at, _, task))| match task {
                Task::Roll { consumer, event } => Some((at, consumer, event)),
                _ => None,
            })
    }

    /// By consumer, and each one's in the order in which they would have been made.
    pub fn take_wakes_before(&mut self, end: Millis) -> Vec<Call> {
        let mut calls = Vec::new();
        self.tasks
            .retain(|&Reverse((at, number, task))| match task {
                Task::WakeConsumer(consumer) if at < end => {
                    calls.push(Call {
                        consumer,
                        at,
                        number,
                    });
                    false
                }
                _ => true,
            });
        calls.compact_sort();
        calls
    }

    /// Makes sure that a state machine is woken by `wanted`. Waking it too early does no harm.
    pub fn wake(&mut self, scheduled: &mut Option<Millis>, wanted: Option<Millis>, task: Task) {
        if let Some(at) = wanted.filter(|at| scheduled.is_none_or(|earlier| *at < earlier)) {
            *scheduled = Some(at);
            self.schedule(at, task);
        }
    }

    pub fn has_plans(&self) -> bool {
        self.plans > 0
    }

    fn next_task(&self) -> Option<Millis> {
        self.tasks.peek().map(|Reverse((at, ..))| *at)
    }

    pub fn next_time(&self) -> Option<Millis> {
        match (self.network.front(), self.next_task()) {
            (Some(envelope), task) => Some(envelope.arrives.min(task.unwrap_or(Millis::MAX))),
            (None, task) => task,
        }
    }

    pub fn take(&mut self) -> Due {
        let task = self.next_task().unwrap_or(Millis::MAX);
        if let Some(envelope) = self.network.pop_front_if(|it| it.arrives <= task) {
            return Due::Message(envelope);
        }
        let Reverse((_, _, task)) = self
            .tasks
            .pop()
            .expect("the caller saw that something is due");
        self.plans -= usize::from(task.is_plan());
        Due::Task(task)
    }
}
