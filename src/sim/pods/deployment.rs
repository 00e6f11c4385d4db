//! The Deployment controller: how many pods each revision should have.

use crate::model::CompactSort;
use crate::scenario::Pods;

/// One revision's pods, without those that are terminating.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct ReplicaSet {
    pub size: u32,
    pub available: u32,
}

fn total(sets: &[ReplicaSet]) -> u32 {
    sets.iter().map(|set| set.size).sum()
}

/// Takes a rolling update as far as it can go until more pods are available. The last set is new.
pub(super) fn roll(sets: &mut [ReplicaSet], pods: &Pods, replicas: u32) {
    let most = replicas + pods.surge(replicas);
    let least_available = replicas - pods.unavailable(replicas);
    let Some((new, old)) = sets.split_last_mut() else {
        return;
    };
    loop {
        let before = total(old);
        new.size = new.size.max(most.saturating_sub(before)).min(replicas);
        new.available = new.available.min(new.size);

        // Old pods that are not available go first, but only as many as could go if they were.
        let mut spare = (before + new.available).saturating_sub(least_available);
        for set in &mut *old {
            let count = spare.min(set.size - set.available);
            set.size -= count;
            spare -= count;
        }
        for set in &mut *old {
            let count = spare.min(set.available);
            set.size -= count;
            set.available -= count;
            spare -= count;
        }
        if total(old) == before {
            return;
        }
    }
}

/// In the middle of a rollout, each revision gets its share of the change.
pub(super) fn scale(sets: &mut [ReplicaSet], pods: &Pods, from: u32, to: u32) {
    let mut active: Vec<usize> = (0..sets.len()).filter(|it| sets[*it].size > 0).collect();
    if let [only] = active[..] {
        sets[only].size = to;
        return;
    }
    let with_surge = |replicas: u32| match replicas {
        0 => 0,
        _ => (replicas + pods.surge(replicas)) as i32,
    };
    let (before, after) = (with_surge(from).max(1), with_surge(to));
    let mut left = after - total(sets) as i32;
    let grows = left > 0;
    // The largest first. Of two alike, the newer grows first, and the older shrinks first.
    if grows {
        active.reverse();
    }
    active.compact_sort_by(|one, other| sets[*other].size.cmp(&sets[*one].size));
    for &place in &active {
        let size = sets[place].size as i32;
        let share = (2 * size * after + before) / (2 * before) - size;
        let change = match left {
            0 => 0,
            _ if grows => share.min(left),
            _ => share.max(left),
        };
        sets[place].size = (size + change) as u32;
        left -= change;
    }
    if let Some(&largest) = active.first() {
        sets[largest].size = sets[largest].size.saturating_add_signed(left);
    }
}
