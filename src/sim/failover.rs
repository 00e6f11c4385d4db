//! The coordinator moves to another broker.

use super::Simulation;
use crate::model::{GroupId, Millis};

impl Simulation {
    pub(super) fn move_coordinator(&mut self, _group: GroupId, _down: Millis) {}
}
