//! librdkafka's `range`, `roundrobin` and `cooperative-sticky`.

mod balancer;
mod claims;
mod member_order;
mod moves;
mod sticky;

use super::{Offer, OwnAssignor, by_id_bytes};
use crate::assign::racks::Racks;
use crate::assign::{range, round_robin};
use crate::model::Strategy;

pub(super) const OFFER: Offer = Offer {
    own: &[
        OwnAssignor {
            strategy: Strategy::Range,
            table: member_order::in_each_topic,
            // Unlike Java, it matches racks in topics that are split alike even if no topic alone
            // calls for that, and passes over members without a rack as it does so.
            algorithm: |table, journal| range::cut(table, journal, Racks::new(table), &[]),
        },
        OwnAssignor {
            strategy: Strategy::RoundRobin,
            table: member_order::in_group,
            algorithm: round_robin::deal,
        },
        OwnAssignor {
            strategy: Strategy::CooperativeSticky,
            table: by_id_bytes,
            algorithm: sticky::share,
        },
    ],
    brokers: Strategy::SERVER,
    takes_custom: false,
};
