//! How librdkafka sorts members: two static ones by instance id, and any other pair by member id.
//!
//! In a mixed group that rule can go round in a circle. The outcome then depends on the order in
//! which the members are listed and on the sorting method, so we sort as glibc's `qsort` does.

use std::rc::Rc;

use crate::assign::table::{Rank, Table};
use crate::assign::{AssignError, Group, Member};
use crate::model::CompactSort;

/// Members that subscribe to nothing take no part, and come last.
pub(super) fn in_group(group: &Group) -> Result<Table<'_>, AssignError> {
    let members = &group.members;
    let (idle, heard): (Vec<_>, Vec<_>) =
        (0..members.len()).partition(|&index| members[index].topics.is_empty());
    Table::ranked(group, [merge_sorted(members, &heard), idle].concat())
}

/// As [`in_group`], but each topic's subscribers are sorted afresh, from the order of the listing.
pub(super) fn in_each_topic(group: &Group) -> Result<Table<'_>, AssignError> {
    let mut table = in_group(group)?;
    let mut ranks = vec![0; table.member_count()];
    for rank in table.ranks() {
        ranks[table.index(rank)] = rank;
    }
    let resorted = |subscribers: &Rc<[Rank]>| {
        // All of the members together are sorted already.
        if subscribers.len() == ranks.len() {
            return subscribers.clone();
        }
        let mut listed: Vec<usize> = subscribers.iter().map(|&rank| table.index(rank)).collect();
        listed.compact_sort();
        let indices = merge_sorted(&group.members, &listed);
        indices.into_iter().map(|index| ranks[index]).collect()
    };
    table.subscribers = table.subscribers.iter().map(resorted).collect();
    Ok(table)
}

fn precedes(a: &Member, b: &Member) -> bool {
    match (&a.instance_id, &b.instance_id) {
        (Some(a), Some(b)) => a < b,
        _ => a.id < b.id,
    }
}

fn merge_sorted(members: &[Member], indices: &[usize]) -> Vec<usize> {
    if indices.len() < 2 {
        return indices.to_vec();
    }
    let (front, back) = indices.split_at(indices.len() / 2);
    let mut back = merge_sorted(members, back).into_iter().peekable();
    let mut merged = Vec::with_capacity(indices.len());
    for index in merge_sorted(members, front) {
        while let Some(earlier) = back.next_if(|&other| precedes(&members[other], &members[index]))
        {
            merged.push(earlier);
        }
        merged.push(index);
    }
    merged.extend(back);
    merged
}
