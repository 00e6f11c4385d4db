//! Members, as opposed to the consumers behind them.

use rebalance_lab::model::ConsumerId;
use rebalance_lab::sim::{ConsumerFrame, Frame};

use crate::runs::Side;
use crate::words::Phrase;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Member {
    pub id: ConsumerId,
    /// The consumer has since become another member, and this one only waits to expire.
    pub is_former: bool,
}

impl Member {
    pub fn whole_name(self, side: &Side) -> String {
        let name = &**side.run.name(self.id);
        match self.is_former {
            true => say!("word-former", who = name).to_string(),
            false => name.to_owned(),
        }
    }

    pub fn names(side: &Side, members: &[Self]) -> Phrase {
        let mut members = members.to_vec();
        members.dedup();
        if !members.iter().any(|member| member.is_former) {
            return side.names(&Vec::from_iter(members.iter().map(|member| member.id)));
        }
        let name = |member: &Self| match member.is_former {
            true => say!("word-former", who = side.name(member.id)),
            false => side.name(member.id),
        };
        crate::words::list(members.iter().map(name), "count-members")
    }
}

/// The consumers that pass a test, in order.
pub(super) fn those(frame: &Frame, test: impl Fn(&ConsumerFrame) -> bool) -> Vec<ConsumerId> {
    let passing = frame.consumers.iter().filter(|consumer| test(consumer));
    passing.map(|consumer| consumer.id).collect()
}

/// Whether it is running, and the coordinator counts that process as a member.
pub(super) fn is_live_member(consumer: &ConsumerFrame) -> bool {
    consumer.is_entitled && !consumer.config.is_manual()
}

/// Whether it reads everything that it holds.
pub(super) fn reads_its_share(frame: &Frame, consumer: &ConsumerFrame) -> bool {
    let mut held = consumer.owned.iter().filter_map(|it| frame.partition(*it));
    consumer.is_entitled && held.all(|partition| partition.is_read)
}
