//! How many members a group has, and whether they are static.

use std::collections::BTreeSet;

use super::Note;
use super::assumptions::Assumer;
use crate::import::settings::OpenId;
use crate::import::{Basis, Group, Guess, Member, Origin, State};
use crate::model::Protocol;
use crate::problem::Problem;
use crate::scenario::{limits, values};

const USUAL_CONSUMERS: u32 = 3;

pub(super) fn count(group: &Group, in_pods: Option<(u32, Basis)>) -> (u32, Basis) {
    let known = group.member_count.max(group.members.len() as u32);
    let is_known = |count| known > 0 || (count == 0 && group.state == Some(State::Empty));
    if let Some((count, basis)) = in_pods.filter(|(count, _)| !is_known(*count)) {
        return (count.min(limits::CONSUMERS), basis);
    }
    if known > 0 || group.state == Some(State::Empty) {
        return (known, Basis::read(group.count_place));
    }
    let threads = group.config.concurrency.filter(|it| it.0 > 1);
    let (count, basis) = match (group.config.replicas, threads) {
        (Some((pods, place)), _) => (
            pods.saturating_mul(threads.map_or(1, |it| it.0)),
            Basis::from(Guess::Replicas).at(place),
        ),
        (None, Some((threads, place))) => (threads, Basis::from(Guess::Concurrency).at(place)),
        (None, None) => (USUAL_CONSUMERS, Origin::Assumed.into()),
    };
    (count.min(limits::CONSUMERS), basis)
}

/// Makes all members static or none, unless the output shows both kinds.
pub(super) fn settle_static(
    group: &Group,
    members: &mut [Member],
    assumer: &mut Assumer,
) -> Result<Option<Note>, Problem> {
    let statics = group.members.iter().filter(|it| it.is_static).count();
    if (1..group.members.len()).contains(&statics) {
        return Ok(None);
    }
    let empty = match group.config.open_id {
        Some(OpenId::EmptyByDefault(place)) => Some(place),
        _ => None,
    };
    let has_id = group.config.has("group.instance.id") && empty.is_none();
    let by_setting = Basis::from(Guess::InstanceIdSetting);
    let found = match (statics > 0, group.static_guess) {
        (true, Some(guess)) => (true, Basis::from(guess).at(group.members_place)),
        (true, None) => (true, Basis::read(group.members_place)),
        _ if shows_dynamic(group) => (false, Basis::read(group.members_place)),
        _ if empty.is_some() => (false, Basis::from(Guess::PlaceholderDefault).at(empty)),
        _ if has_id => (
            true,
            group
                .config
                .basis("group.instance.id")
                .unwrap_or(by_setting),
        ),
        _ if group.config.format.is_some() => (false, Origin::Default.into()),
        _ => (false, Origin::Assumed.into()),
    };
    let is_static = assumer.take("static", found, values::flag)?;
    members.iter_mut().for_each(|it| it.is_static = is_static);
    Ok((has_id && !found.0).then_some(Note::UnusedInstanceId))
}

/// `--members` lists instance ids. A classic member id starts with one, and no two are the same.
fn shows_dynamic(group: &Group) -> bool {
    let stems: BTreeSet<&str> = group.members.iter().map(|it| it.stem.as_str()).collect();
    let are_client_ids =
        stems.len() < group.members.len() || stems.iter().any(|it| it.starts_with("consumer-"));
    group.members.iter().any(|it| it.held.is_some())
        || (group.protocol != Some(Protocol::Consumer) && are_client_ids)
}
