//! How many pods there are, and how many consumers in each. What runs now beats what is written.

use std::collections::BTreeSet;

use super::Note;
use super::assumptions::Assumer;
use crate::import::{Basis, Group, Guess, Manifest, Origin, State};
use crate::problem::Problem;
use crate::scenario::{Pods, limits, values};

pub(super) struct Counted {
    /// Of the number of consumers in all the pods.
    pub basis: Basis,
    pub notes: Vec<Note>,
}

/// The members that the output shows, or that the user has counted.
struct Seen {
    members: u32,
    /// If the hosts tell.
    pods: Option<u32>,
    may_hide_idle: bool,
}

impl Seen {
    fn of(group: &Group, assumer: &Assumer) -> Option<Self> {
        let most = limits::CONSUMERS.into();
        let edited = assumer.edits.get("consumers");
        if let Some(members) = edited.and_then(|text| values::count(text, 0, most).ok()) {
            return Some(Self {
                members: members as u32,
                pods: None,
                may_hide_idle: false,
            });
        }
        let listed = group.members.len() as u32;
        let members = group.member_count.max(listed).min(limits::CONSUMERS);
        let processes: BTreeSet<usize> = group.members.iter().map(|it| it.process).collect();
        // Behind a node's address, one host has the same client id several times.
        let are_hosts_pods = group.hosts > 1 && group.hosts == processes.len();
        let has_one_each = (group.members.iter()).any(|it| it.owns.len() <= group.topics.len());
        (members > 0 || group.state == Some(State::Empty)).then_some(Self {
            members,
            pods: are_hosts_pods.then_some(group.hosts as u32),
            may_hide_idle: members > listed || (!group.is_count_whole && has_one_each),
        })
    }

    /// How many pods run, if that is not the number that is written.
    fn other_replicas(&self, written: (u32, Basis), concurrency: u32) -> Option<u32> {
        let is_open = written.1.origin != Origin::Read || written.0 == 0;
        let running = match self.pods {
            Some(pods) => pods,
            None if is_open || self.members < written.0 => self.members.div_ceil(concurrency),
            None => return None,
        };
        (running > written.0 || (running < written.0 && !self.may_hide_idle)).then_some(running)
    }
}

/// An autoscaler does not leave a workload below its least.
fn written_replicas(manifest: &Manifest) -> (u32, Basis) {
    let written = manifest.count("replicas");
    let written = written.unwrap_or((1, Origin::Default.into()));
    match manifest.count("min_replicas") {
        Some((least, basis)) if least > written.0 => {
            (least, Basis::from(Guess::LeastReplicas).at(basis.place))
        }
        _ => written,
    }
}

pub(super) fn assume(
    group: &Group,
    manifest: &Manifest,
    pods: &mut Pods,
    assumer: &mut Assumer,
) -> Result<Counted, Problem> {
    let (seen, written) = (Seen::of(group, assumer), written_replicas(manifest));
    let concurrency = match group.config.concurrency {
        Some((count, place)) => (count, Basis::from(Guess::Concurrency).at(place)),
        None => (1, Origin::Assumed.into()),
    };
    let of_members = |guess| Basis::from(guess).at(group.count_place);
    let running = (seen.as_ref()).and_then(|seen| seen.other_replicas(written, concurrency.0));
    let replicas = running.map_or(written, |count| (count, of_members(Guess::RunningPods)));
    let count =
        |least: u32| move |text: &str| values::count(text, least.into(), limits::CONSUMERS.into());
    pods.replicas = assumer.take("replicas", replicas, count(replicas.0.min(1)))? as u32;

    let threads = match &seen {
        Some(seen) if seen.members > 0 => {
            let share = seen.members.div_ceil(replicas.0.max(1));
            match seen.may_hide_idle && concurrency.0 > share {
                true => concurrency,
                false => (share, of_members(Guess::MembersOverPods)),
            }
        }
        _ => concurrency,
    };
    let threads = (threads.0.min(limits::CONSUMERS), threads.1);
    pods.threads = assumer.take("threads", threads, count(1))? as u32;

    let in_pods = pods.replicas * pods.threads;
    let is_contradicted = running == Some(pods.replicas) && written.1.origin == Origin::Read;
    let differs = seen.is_some_and(|seen| seen.members > 0 && seen.members != in_pods);
    let notes = [
        is_contradicted.then_some(Note::OtherReplicas(written.0)),
        differs.then_some(Note::OtherSize(in_pods)),
    ];
    Ok(Counted {
        basis: match replicas.1.place {
            Some(place) => Basis::from(Guess::Replicas).at(place),
            None => Origin::Assumed.into(),
        },
        notes: notes.into_iter().flatten().collect(),
    })
}
