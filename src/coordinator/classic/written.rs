//! What Kafka writes of a classic group, and so all that a new coordinator knows of it. Nothing is
//! written during a rebalance.

use std::rc::Rc;

use super::ClassicGroup;
use crate::coordinator::migration::Migrant;
use crate::model::{MemberId, Millis, Strategy};

#[derive(Debug, Default)]
pub(super) struct Written {
    generation: u32,
    leader: Option<MemberId>,
    strategy: Option<Strategy>,
    members: Vec<Migrant>,
    has_user_data: bool,
}

impl ClassicGroup {
    pub(super) fn write(&mut self) {
        let members = self.members.iter().map(|(id, it)| it.migrant(id));
        self.written = Rc::new(Written {
            generation: self.generation,
            leader: self.leader,
            strategy: self.strategy,
            members: members.collect(),
            has_user_data: self.has_user_data,
        });
    }

    /// The group is Stable or Empty, and every session starts anew.
    pub(in crate::coordinator) fn load(&mut self, now: Millis) {
        let written = self.written.clone();
        *self = Self::new(self.broker.clone());
        self.generation = written.generation;
        self.has_user_data = written.has_user_data;
        if let Some(strategy) = written.strategy {
            let mut members = written.members.clone();
            // Of the strategies that a member offered, only the elected one is written.
            for member in &mut members {
                Rc::make_mut(&mut member.metadata).strategies = vec![strategy];
            }
            self.take_in(members, written.generation, now);
            self.leader = written.leader;
        }
        self.written = written;
    }
}
