//! What an assignor does at each of its steps.

use rebalance_lab::assign::{Step, Why};
use rebalance_lab::model::Strategy;

use crate::runs::{Deal, Side};
use crate::words::Phrase;

/// The caption after `done` steps.
pub fn caption(side: &Side, deal: &Deal, done: usize) -> Phrase {
    let who = |member: &usize| side.name(deal.consumers[*member]);
    let is_uniform = deal.strategy == Strategy::Uniform;
    match done.checked_sub(1).and_then(|last| deal.steps.get(last)) {
        Some(Step::SortMembers(_)) if is_uniform => say!("deal-members-hashed"),
        Some(Step::SortMembers(_)) if deal.strategy.is_server_side() => say!("deal-members-random"),
        Some(Step::SortMembers(_)) => say!("deal-members"),
        Some(Step::SortPartitions(free)) if free.is_empty() => say!("deal-none-free"),
        Some(Step::SortPartitions(_)) if is_uniform => say!("deal-partitions-pooled"),
        Some(Step::SortPartitions(_)) => say!("deal-partitions"),
        Some(Step::Topic {
            topic, each, extra, ..
        }) => say!(
            if *extra > 0 {
                "deal-topic-extra"
            } else {
                "deal-topic"
            },
            topic = &*side.run.log().topic(*topic).name,
            each = *each,
            extra = *extra
        ),
        Some(Step::Quota { each, extra: 0 }) => say!("deal-quota", each = *each),
        Some(Step::Quota { each, extra }) => say!("deal-quota-extra", each = *each, extra = *extra),
        Some(Step::Keep { member, partitions }) => say!(
            "deal-keep",
            who = who(member),
            partitions = side.partitions(partitions)
        ),
        Some(Step::Give {
            member,
            partition,
            why,
        }) => say!(
            reason(*why),
            who = who(member),
            partition = side.labels.full(*partition)
        ),
        Some(Step::Move {
            partition,
            from,
            to,
        }) => say!(
            "deal-move",
            from = who(from),
            to = who(to),
            partition = side.labels.full(*partition)
        ),
        Some(Step::Withhold { partition, member }) => say!(
            "deal-withhold",
            who = who(member),
            partition = side.labels.full(*partition)
        ),
        _ if deal.strategy.is_server_side() => say!("deal-start-broker"),
        _ => say!("deal-start"),
    }
}

fn reason(why: Why) -> &'static str {
    match why {
        Why::Block => "deal-block",
        Why::Turn => "deal-turn",
        Why::BelowQuota => "deal-below-quota",
        Why::Extra => "deal-extra",
        Why::LeastLoaded => "deal-least-loaded",
        Why::Rack => "deal-rack",
        Why::CoPartitioned => "deal-co-partitioned",
        _ => "deal-give",
    }
}
