//! The facts as JSON.

use serde_json::{Map, Value as Json, json};

use super::{Basis, Config, Facts, Group, Member, Value};

impl Facts {
    /// `sources` names the texts, for the lines that it points to.
    pub fn to_json(&self, sources: &[String]) -> String {
        let groups: Map<_, _> = self
            .groups
            .iter()
            .map(|it| (it.name.clone(), group(it)))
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
        let facts = json!({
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

fn group(group: &Group) -> Json {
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
    json!({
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
    })
}

fn config(config: &Config) -> Json {
    let typed = |value: &Value| match value {
        Value::Number(number) => json!(number),
        Value::Flag(flag) => json!(flag),
        Value::Text(text) => json!(text),
        Value::List(items) => json!(items),
    };
    Json::Object(
        config
            .iter()
            .map(|(key, value)| (key.to_owned(), typed(value)))
            .collect(),
    )
}
