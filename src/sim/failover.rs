//! The coordinator moves to another broker. Partition leaders stay where they are.

use super::Simulation;
use super::agenda::Task;
use crate::client::Input;
use crate::coordinator::Coordinator;
use crate::model::{GroupId, Millis};

impl Simulation {
    pub(super) fn move_coordinator(&mut self, id: GroupId, down: Millis) {
        let consumers = &self.consumers;
        (self.agenda).lose_messages(&|consumer| consumers[consumer.index()].group == id);
        self.groups[id.index()].note_lag(&self.log, self.now);
        self.with_coordinator(id, false, |it, turn| it.fail(down, turn));
        // The last commit of a process that has just died may be among the lost messages.
        self.pass_over_committed(id, &Vec::from_iter(self.existing_partitions()));
        self.agenda.schedule(self.now + down, Task::LoadGroup(id));
        for consumer in self.groups[id.index()].consumers.clone() {
            self.input(consumer, Input::CoordinatorLost);
        }
    }

    pub(super) fn load_group_if_due(&mut self, id: GroupId) {
        if self.groups[id.index()].coordinator.back_at != Some(self.now) {
            return;
        }
        self.with_coordinator(id, false, Coordinator::load);
        for consumer in self.groups[id.index()].consumers.clone() {
            self.note_eviction(consumer);
            if self.is_entitled(consumer) {
                self.with_ledger(consumer, |ledger, entry| {
                    ledger.advance(consumer, entry);
                    ledger.reinstate(consumer);
                });
            }
            self.input(consumer, Input::CoordinatorFound);
        }
    }
}
