//! What the tools have printed about each group so far. Later output replaces earlier output.

use std::collections::{BTreeMap, BTreeSet};

use super::Expected;
use super::table::{Column, Header, Row};
use super::{Guess, Place, State, ids, valid};
use crate::model::Protocol;

#[derive(Default)]
pub(super) struct SeenGroup {
    pub state: Option<State>,
    pub protocol: Option<Protocol>,
    pub assignor: Option<String>,
    pub stated_members: Option<u32>,
    /// The first row with a member.
    pub members_place: Option<Place>,
    pub count_place: Option<Place>,
    pub assignor_place: Option<Place>,
    pub stated_lag: Option<i64>,
    /// Whether a table listed idle members too.
    pub has_every_member: bool,
    /// By member id.
    pub members: BTreeMap<String, SeenMember>,
    pub topics: BTreeMap<String, BTreeMap<u32, SeenPartition>>,
}

#[derive(Default)]
pub(super) struct SeenMember {
    pub client: Option<String>,
    pub instance: Option<String>,
    pub host: Option<String>,
    pub held: Option<u32>,
    pub is_upgraded: Option<bool>,
    /// Partition numbers of topics that the tool did not name.
    pub unnamed: Vec<Vec<u32>>,
    /// Whether it had a row of its own, as opposed to being some partition's owner.
    pub is_listed: bool,
    /// Whether that row named some partition.
    pub has_claimed: bool,
}

#[derive(Default)]
pub(super) struct SeenPartition {
    pub owner: Option<String>,
    pub lag: Option<i64>,
}

impl SeenGroup {
    pub fn take(&mut self, header: &Header, row: &Row, place: Place) {
        if let Some(state) = row.text(Column::State) {
            self.count_place = Some(place);
            self.assignor_place = Some(place);
            self.state = State::named(state);
            self.assignor = row.text(Column::Strategy).map(assignor_named);
            self.stated_members = row.number(Column::Members).map(|it| it as u32);
        }
        if row.text(Column::Epoch).is_some() {
            self.protocol = Some(Protocol::Consumer);
        }
        self.protocol = row
            .text(Column::Protocol)
            .and_then(protocol_named)
            .or(self.protocol);
        let owner = self.member(header, row);
        self.members_place = self.members_place.or(owner.map(|_| place));
        if let (Some(topic), Some(number)) =
            (row.text(Column::Topic), row.number(Column::Partition))
        {
            let partition = self.partition(topic, number as u32);
            if header.has(Column::Lag) {
                partition.lag = row.number(Column::Lag);
            }
            if header.has(Column::Member) || header.has(Column::Owner) {
                partition.owner = owner.map(str::to_owned);
            }
        }
        for (topic, numbers) in row.shares().iter().filter(|(topic, _)| !topic.is_empty()) {
            for number in numbers {
                self.partition(topic, *number).owner = owner.map(str::to_owned);
            }
        }
    }

    fn partition(&mut self, topic: &str, number: u32) -> &mut SeenPartition {
        self.topics
            .entry(topic.to_owned())
            .or_default()
            .entry(number)
            .or_default()
    }

    fn member<'a>(&mut self, header: &Header, row: &'a Row) -> Option<&'a str> {
        let id = row.text(Column::Member).or(row.text(Column::Owner))?;
        let member = self.members.entry(id.to_owned()).or_default();
        let (client, host) = match row.text(Column::Owner) {
            Some(owner) => owner.rsplit_once("_/").unzip(),
            None => (row.text(Column::Client), row.text(Column::Host)),
        };
        for (field, cell) in [
            (&mut member.client, client),
            (&mut member.host, host.map(|it| it.trim_start_matches('/'))),
            (&mut member.instance, row.text(Column::Instance)),
        ] {
            *field = cell.map(str::to_owned).or(field.take());
        }
        member.held = row.number(Column::Held).map(|it| it as u32).or(member.held);
        let is_upgraded = row
            .text(Column::Upgraded)
            .map(|it| it.eq_ignore_ascii_case("true"));
        member.is_upgraded = is_upgraded.or(member.is_upgraded);
        if header.has(Column::Assignment) {
            member.has_claimed = row.shares().iter().any(|(topic, _)| !topic.is_empty());
            let unnamed = row
                .shares()
                .into_iter()
                .filter(|(topic, _)| topic.is_empty());
            member.unnamed = unnamed.map(|(_, numbers)| numbers).collect();
        }
        if row.text(Column::Partition).is_none() {
            (member.is_listed, self.has_every_member) = (true, true);
        }
        Some(id)
    }

    /// Takes a line of the block that `rpk group describe` starts with. Says what it expected.
    pub fn take_summary(&mut self, key: &str, value: &str, place: Place) -> Result<(), Expected> {
        match key {
            "BALANCER" => self.assignor_place = Some(place),
            "MEMBERS" => self.count_place = Some(place),
            _ => {}
        }
        match key {
            "STATE" => {
                let state = State::named(value).ok_or(Expected::StateAfter(key.into()))?;
                self.state = Some(state);
            }
            "BALANCER" => self.assignor = (!value.is_empty()).then(|| assignor_named(value)),
            "TYPE" => self.protocol = protocol_named(value),
            "MEMBERS" => {
                let count = value
                    .parse()
                    .map_err(|_| Expected::CountAfter(key.into()))?;
                self.stated_members = Some(count);
            }
            "TOTAL-LAG" => {
                let lag = super::table::number(value).ok_or(Expected::NumberAfter(key.into()))?;
                self.stated_lag = Some(lag);
            }
            _ => {}
        }
        Ok(())
    }

    /// Why members seem static although their ids start as their client ids do.
    pub fn seems_static(&self, has_instance_id: bool) -> Option<Guess> {
        let pairs = self
            .members
            .iter()
            .map(|(id, member)| Some((ids::classic_parts(id)?.0, member.client.as_deref()?)));
        let pairs: Vec<(&str, &str)> = pairs.collect::<Option<_>>()?;
        let stems: BTreeSet<&str> = pairs.iter().map(|it| it.0).collect();
        // Java's own client id would hold the instance id, and not be one.
        let may_be =
            |it: &(&str, &str)| !it.0.starts_with("consumer-") || !it.1.starts_with("consumer-");
        if pairs.is_empty() || stems.len() < pairs.len() || !pairs.iter().all(may_be) {
            return None;
        }
        let goes_on = |long: &str, short: &str| {
            let next = long
                .strip_prefix(short)
                .and_then(|rest| rest.chars().next());
            next.is_some_and(|it| !it.is_alphabetic())
        };
        let differ =
            |&(stem, client): &(&str, &str)| goes_on(stem, client) || goes_on(client, stem);
        if pairs.iter().all(differ) {
            return Some(Guess::MemberIds);
        }
        // `--members` would have listed instance ids.
        (has_instance_id && !self.has_every_member).then_some(Guess::InstanceIdSetting)
    }

    /// Takes in output that named no group.
    pub fn absorb(&mut self, other: Self) {
        self.state = self.state.or(other.state);
        self.protocol = self.protocol.or(other.protocol);
        self.assignor = self.assignor.take().or(other.assignor);
        self.stated_members = self.stated_members.or(other.stated_members);
        self.members_place = self.members_place.or(other.members_place);
        self.count_place = self.count_place.or(other.count_place);
        self.assignor_place = self.assignor_place.or(other.assignor_place);
        self.has_every_member |= other.has_every_member;
        for (id, member) in other.members {
            let known = self.members.remove(&id).filter(|it| it.is_listed);
            self.members.insert(id, known.unwrap_or(member));
        }
        for (topic, partitions) in other.topics {
            for (number, seen) in partitions {
                let known = self.partition(&topic, number);
                (known.lag, known.owner) =
                    (known.lag.or(seen.lag), known.owner.take().or(seen.owner));
            }
        }
    }
}

impl SeenMember {
    /// Its instance id: as stated, or the start of a member id that is not the client id.
    pub fn instance_id<'a>(&'a self, id: &'a str) -> Option<&'a str> {
        let from_id = || {
            let (stem, client) = (ids::classic_parts(id)?.0, self.client.as_deref()?);
            // One may only have been cut short.
            Some(stem).filter(|_| !stem.starts_with(client) && !client.starts_with(stem))
        };
        self.instance.as_deref().or_else(from_id)
    }
}

fn assignor_named(word: &str) -> String {
    if valid::is_name(word) { word } else { "custom" }.to_owned()
}

fn protocol_named(word: &str) -> Option<Protocol> {
    [Protocol::Classic, Protocol::Consumer]
        .into_iter()
        .find(|it| it.name().eq_ignore_ascii_case(word))
}
