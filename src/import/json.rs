//! The facts as JSON.

use serde_json::{Map, Value as Json, json};

use super::wording::in_english;
use super::{Basis, Config, Facts, Group, Member, Note, Value};

impl Facts {
    /// `sources` names the texts, for the lines that it points to.
    pub fn to_json(&self, sources: &[String]) -> String {
        let groups: Map<_, _> = self
            .groups
            .iter()
            .map(|it| (it.name.clone(), group(it, sources)))
            .collect();
        let skipped = self.skipped.iter().map(|it| {
            json!({ "file": sources.get(it.source), "lines": [it.first, it.last], "reason": it.reason.name() })
        });
        let (client, basis) = self.group(self.main_group()).client();
        let origins =
            (self.config.iter()).filter_map(|(key, _)| Some((key, self.config.basis(key)?)));
        let origins = [("client", basis)].into_iter().chain(origins);
        let origins = origins.map(|(key, basis)| (key.to_owned(), origin(basis, sources)));
        let corrections = (self.groups.iter().map(|it| &it.config))
            .chain([&self.config])
            .flat_map(|it| &it.ignored);
        let corrections = corrections.map(|it| (it.name.clone(), json!(it.right)));
        let mut facts = json!({
            "groups": groups,
            "topics": self.topics,
            "config": config(&self.config),
            "client": client.name(),
            "origins": origins.collect::<Map<_, _>>(),
            "dialect": self.config.dialect().map(|it| it.name()),
            "unresolved": self.config.unresolved,
            "ineffective": self.ineffective,
            "corrections": corrections.collect::<Map<_, _>>(),
            "left_out": self.left_out,
            "skipped": skipped.collect::<Json>(),
        });
        add_manifest(&mut facts, &self.config, sources);
        serde_json::to_string_pretty(&facts).expect("every key in the facts is text")
    }
}

fn origin(basis: Basis, sources: &[String]) -> Json {
    json!({
        "origin": basis.origin.name(),
        "file": basis.place.and_then(|it| sources.get(it.source)),
        "line": basis.place.map(|it| it.line),
        "reason": basis.reason.map(|it| it.name()),
    })
}

fn add_manifest(facts: &mut Json, config: &Config, sources: &[String]) {
    if let Some(manifest) = config.manifest() {
        let (mut values, mut origins) = (Map::new(), Map::new());
        for (key, value, basis) in manifest.iter() {
            values.insert(key.to_owned(), typed(value));
            origins.insert(key.to_owned(), origin(basis, sources));
        }
        facts["manifest"] = json!({
            "values": values,
            "origins": origins,
            "not_simulated": manifest.not_simulated(),
        });
    }
    if let Some(note) = Note::of_manifests(config) {
        facts["manifest_note"] = json!(in_english(note.sentence()));
    }
}

fn group(group: &Group, sources: &[String]) -> Json {
    let topics = group
        .topics
        .iter()
        .map(|it| (it.name.clone(), json!(it.partitions)));
    let lags = group
        .topics
        .iter()
        .filter(|it| !it.lags.is_empty())
        .map(|topic| {
            let by_number = topic
                .lags
                .iter()
                .map(|(number, lag)| (number.to_string(), json!(lag)));
            (topic.name.clone(), Json::Object(by_number.collect()))
        });
    let share = |member: &Member| {
        let by_topic = member.owns.chunk_by(|a, b| a.topic == b.topic).map(|same| {
            (
                group.topics[same[0].topic.index()].name.clone(),
                same.iter().map(|it| it.number).collect(),
            )
        });
        (member.name.clone(), Json::Object(by_topic.collect()))
    };
    let statics = group
        .members
        .iter()
        .filter(|it| it.is_static)
        .map(|it| it.name.as_str());
    let mut facts = json!({
        "topics": topics.collect::<Map<_, _>>(),
        "members": group.member_count,
        "total_lag": group.total_lag,
        "state": group.state.map(|it| it.name()),
        "protocol": group.protocol.map(|it| it.name()),
        "assignor": group.assignor,
        "assignment": group.members.iter().map(share).collect::<Map<_, _>>(),
        "static": statics.collect::<Json>(),
        "lag": lags.collect::<Map<_, _>>(),
        "config": config(&group.config),
        "client": group.client().0.name(),
    });
    add_manifest(&mut facts, &group.config, sources);
    facts
}

fn typed(value: &Value) -> Json {
    match value {
        Value::Number(number) => json!(number),
        Value::Flag(flag) => json!(flag),
        Value::Text(text) => json!(text),
        Value::List(items) => json!(items),
    }
}

fn config(config: &Config) -> Json {
    Json::Object(
        config
            .iter()
            .map(|(key, value)| (key.to_owned(), typed(value)))
            .collect(),
    )
}
