//! One assignment problem with names in place of indices: the format of the `assign` command.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::table::MAX_PARTITIONS;
use super::{Assignment, Assignors, Client, Group, Member, Topic, TopicUuid};
use crate::model::{Partition, Strategy, TopicId};
use crate::problem::Flaw;

const MAX_MEMBERS: u64 = 100_000;
const MAX_TOPICS: u64 = 100_000;
const MAX_RACKS: u64 = 1_000;
const MAX_REPLICAS: u64 = 100;

/// Other fields are ignored, so that a case can carry its name and expected answer.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(expecting = "an object with \"strategy\", \"topics\" and \"members\"")]
pub struct Case {
    pub strategy: String,
    /// Each topic's number of partitions.
    pub topics: BTreeMap<String, u32>,
    /// By topic, as in [`Topic::racks`].
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub racks: BTreeMap<String, Vec<Vec<String>>>,
    pub members: Vec<CaseMember>,
}

/// A [`Member`], which may name topics that do not exist.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(
    deny_unknown_fields,
    expecting = "an object with \"id\" and \"topics\""
)]
pub struct CaseMember {
    pub id: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub instance_id: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rack: Option<String>,
    pub topics: Vec<String>,
    #[serde(default)]
    pub owned: BTreeMap<String, Vec<u32>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub generation: Option<u32>,
}

/// The fields `client` and `topic_ids` of a case, which are read from the same JSON as the [`Case`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
pub struct Context {
    /// Any value, so that one of the wrong type gets the same error as a wrong name.
    client: Option<Value>,
    #[serde(default)]
    topic_ids: BTreeMap<String, String>,
}

/// The earlier name of [`Context`].
pub type TopicIds = Context;

impl Context {
    pub fn of_client(client: Client) -> Self {
        Self {
            client: Some(client.name().into()),
            ..Self::default()
        }
    }

    fn client(&self) -> Result<Client, Flaw> {
        match &self.client {
            None => Ok(Client::default()),
            Some(Value::String(name)) => name.parse(),
            Some(other) => other.to_string().parse(),
        }
    }

    /// In the order of the group's topics; none if the case gives none.
    fn ids(&self, case: &Case) -> Result<Vec<TopicUuid>, String> {
        if self.topic_ids.is_empty() {
            return Ok(Vec::new());
        }
        case.lists_all("topic_ids", &mut self.topic_ids.keys())?;
        let id = |name: &String| match self.topic_ids.get(name) {
            Some(id) => id.parse(),
            None => Err(format!("\"topic_ids\" has no id for \"{name}\"")),
        };
        case.topics.keys().map(id).collect()
    }
}

/// Reads a [`Case`] from a line of JSON, and returns the line `{"assignment": …}`.
pub fn answer(line: &str) -> Result<String, String> {
    let unreadable = |error: serde_json::Error| {
        // The caller knows which line of its file this is.
        let problem = error.to_string().replace(" at line 1 column", " at column");
        match mistake_in(line, &error) {
            Some(mistake) => format!("not an assignment case: {mistake}: {problem}"),
            None => format!("not an assignment case: {problem}"),
        }
    };
    let case: Case = serde_json::from_str(line).map_err(unreadable)?;
    let context = serde_json::from_str(line).map_err(unreadable)?;
    case.answer_as_text(&Assignors::default(), &context)
}

/// What a chat, an editor or another format has left in a line that is no case.
fn mistake_in(line: &str, error: &serde_json::Error) -> Option<&'static str> {
    let line = line.trim();
    let starts = |marks: &[&str]| marks.iter().any(|mark| line.starts_with(mark));
    Some(if starts(&["```", "~~~"]) {
        "remove the ``` lines around the cases"
    } else if starts(&["#", "//", "/*"]) {
        "JSON Lines has no comments; remove this line"
    } else if starts(&["["]) {
        "this is a JSON array; write one case on each line, without [ ] and the commas between cases"
    } else if error.is_eof() && !line.is_empty() {
        "the line ends too soon; write each case whole on one line"
    } else if error.is_syntax() && line.contains(['“', '”']) {
        "this line has curly quotes; type straight ones (\")"
    } else {
        return None;
    })
}

impl Case {
    /// `{"assignment": …}`, with the members in the order given, from Java's assignors.
    pub fn answer(&self, assignors: &Assignors) -> Result<Value, String> {
        let text = self.answer_as_text(assignors, &Context::default())?;
        Ok(serde_json::from_str(&text).expect("it was written as JSON"))
    }

    /// As [`answer`](Self::answer), for any client, as one line of JSON.
    pub fn answer_as_text(
        &self,
        assignors: &Assignors,
        context: &Context,
    ) -> Result<String, String> {
        let (group, assignment) = self.assign(assignors, context)?;
        Ok(written(&group, &assignment))
    }

    /// The answer by index, with the group that the assignor was given.
    pub fn assign(
        &self,
        assignors: &Assignors,
        context: &Context,
    ) -> Result<(Group, Assignment), String> {
        let strategy = self
            .strategy
            .parse::<Strategy>()
            .map_err(|flaw| flaw.to_string())?;
        let client = context.client().map_err(|flaw| flaw.to_string())?;
        let assignor = client.assignor(strategy, assignors);
        let assignor = assignor.map_err(|error| error.to_string())?;
        // Numbering the claims would take these far longer than assigning, and they ignore them.
        let forgets = [Strategy::Range, Strategy::RoundRobin, Strategy::ServerRange];
        let group = self.numbered(!forgets.contains(&strategy))?;
        let assignment = assignor.assign_with_ids(&group, &context.ids(self)?);
        let assignment = assignment.map_err(|error| error.to_string())?;
        Ok((group, assignment))
    }

    /// Checks the case and numbers its topics: those listed by name, then the missing ones.
    pub fn group(&self) -> Result<Group, String> {
        self.numbered(true)
    }

    fn numbered(&self, with_claims: bool) -> Result<Group, String> {
        self.check()?;
        // Most members subscribe as the one before does, so their names are looked up only once.
        let alike: Vec<_> = self.members.chunk_by(|a, b| a.topics == b.topics).collect();
        let numbering = Numbering::new(self, &mut alike.iter().flat_map(|run| &run[0].topics));
        let mut members = Vec::with_capacity(self.members.len());
        for run in alike {
            let mut topics: Vec<_> = numbering.ids(run[0].topics.iter()).flatten().collect();
            topics.sort_unstable();
            topics.dedup();
            for one in run {
                let owned = with_claims.then(|| one.claims(&numbering));
                members.push(one.member(topics.clone(), owned.unwrap_or_default()));
            }
        }
        let topic = |&name: &&str| Topic {
            name: name.to_owned(),
            partitions: self.topics.get(name).copied().unwrap_or(0),
            racks: self.racks.get(name).cloned().unwrap_or_default(),
        };
        let topics = numbering.names.iter().map(topic).collect();
        Ok(Group { topics, members })
    }

    fn check(&self) -> Result<(), String> {
        let partitions = self.topics.values().copied().map(u64::from).sum();
        let mut racks = BTreeSet::new();
        racks.extend(self.members.iter().filter_map(|one| one.rack.as_deref()));
        let replicas = self.racks.values().flatten().map(Vec::len).max();
        for (what, count, limit) in [
            ("members", self.members.len() as u64, MAX_MEMBERS),
            ("topics", self.topics.len() as u64, MAX_TOPICS),
            ("partitions", partitions, MAX_PARTITIONS),
            ("client racks", racks.len() as u64, MAX_RACKS),
            ("replicas", replicas.unwrap_or(0) as u64, MAX_REPLICAS),
        ] {
            if count > limit {
                return Err(format!("{count} {what} are too many; the limit is {limit}"));
            }
        }
        let mut ids = BTreeSet::new();
        if let Some(twin) = self.members.iter().find(|member| !ids.insert(&*member.id)) {
            return Err(format!("two members have the id \"{}\"", twin.id));
        }
        self.lists_all("racks", &mut self.racks.keys())
    }

    fn lists_all(
        &self,
        field: &str,
        mut names: &mut dyn Iterator<Item = &String>,
    ) -> Result<(), String> {
        match (&mut names).find(|&name| !self.topics.contains_key(name)) {
            Some(name) => Err(format!(
                "\"{field}\" names \"{name}\", but \"topics\" does not"
            )),
            None => Ok(()),
        }
    }
}

/// A case's topics: those listed, by name, and then the missing ones, by name.
struct Numbering<'a> {
    names: Vec<&'a str>,
    listed: usize,
}

impl<'a> Numbering<'a> {
    fn new(case: &'a Case, subscribed: &mut dyn Iterator<Item = &'a String>) -> Self {
        let mut missing = BTreeSet::new();
        for name in subscribed.filter(|&name| !case.topics.contains_key(name)) {
            missing.insert(name.as_str());
        }
        let listed = case.topics.keys().map(String::as_str);
        Self {
            names: listed.chain(missing).collect(),
            listed: case.topics.len(),
        }
    }

    /// Names often come in order, so each is first tried as the successor of the last.
    fn ids<'n>(
        &self,
        names: impl Iterator<Item = &'n String>,
    ) -> impl Iterator<Item = Option<TopicId>> {
        let (listed, missing) = self.names.split_at(self.listed);
        let mut next = 0;
        names.map(move |name| {
            let name = name.as_str();
            if self.names.get(next) != Some(&name) {
                let among_missing = || Some(listed.len() + missing.binary_search(&name).ok()?);
                next = listed.binary_search(&name).ok().or_else(among_missing)?;
            }
            next += 1;
            Some(TopicId::from_index(next - 1))
        })
    }
}

impl CaseMember {
    fn claims(&self, numbering: &Numbering) -> Vec<Partition> {
        let mut owned = Vec::with_capacity(self.owned.len());
        for (id, numbers) in numbering.ids(self.owned.keys()).zip(self.owned.values()) {
            if let Some(topic) = id {
                owned.extend(numbers.iter().map(|&number| Partition { topic, number }));
            }
        }
        owned
    }

    fn member(&self, topics: Vec<TopicId>, owned: Vec<Partition>) -> Member {
        Member {
            id: self.id.clone(),
            name: self.name.clone(),
            instance_id: self.instance_id.clone(),
            rack: self.rack.clone(),
            topics,
            owned,
            generation: self.generation,
        }
    }
}

/// Written directly, because a tree of values takes many times longer than assigning.
fn written(group: &Group, assignment: &Assignment) -> String {
    let names: Vec<String> = group
        .topics
        .iter()
        .map(|it| json!(it.name).to_string())
        .collect();
    let comma = |index: usize| if index == 0 { "" } else { "," };
    let mut text = r#"{"assignment":{"#.to_owned();
    for (index, (member, partitions)) in group.members.iter().zip(assignment).enumerate() {
        _ = write!(text, "{}{}:{{", comma(index), json!(member.id));
        for (index, run) in partitions.chunk_by(|a, b| a.topic == b.topic).enumerate() {
            text.extend([comma(index), &names[run[0].topic.index()], ":["]);
            for (index, partition) in run.iter().enumerate() {
                _ = write!(text, "{}{}", comma(index), partition.number);
            }
            text.push(']');
        }
        text.push('}');
    }
    text + "}}"
}
