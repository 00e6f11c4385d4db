//! An account of the text: what was read from it, and what was not.

use rebalance_lab::import::{Facts, Group, Reason, State, Value};
use rebalance_lab::model::Protocol;
use view::words::format::grouped;
use view::words::{Phrase, phrase, say, t};
use yew::prelude::*;

use super::Form;
use super::assumptions::label;
use ui::{facts, fold, paragraph};

pub(super) fn panel(form: &Form) -> Html {
    let Some(read) = form.session.facts() else {
        return Html::default();
    };
    let group = read.groups.get(form.session.group);
    let config = group.map_or(&read.config, |it| &it.config);
    let settings = config.iter().map(|(key, value)| {
        let value = value
            .to_string()
            .replace("org.apache.kafka.clients.consumer.", "");
        let origin = config.basis(key).map(|it| form.origin(it));
        (
            key.to_owned(),
            html! { <>{ value }{ " " }<small>{ origin }</small></> },
        )
    });
    let of_manifest = config.manifest().into_iter().flat_map(|it| it.iter());
    let of_manifest = of_manifest.map(|(key, value, basis)| {
        let value = match value {
            Value::Flag(true) => t("import-read-yes").to_owned(),
            Value::Flag(false) => t("import-read-no").to_owned(),
            other => other.to_string(),
        };
        (
            label(key).0.to_owned(),
            html! { <>{ value }{ " " }<small>{ form.origin(basis) }</small></> },
        )
    });
    let described = (!read.topics.is_empty()).then(|| {
        (
            t("import-read-topics").to_owned(),
            grouped(read.topics.len() as u64),
        )
    });
    let pairs = group
        .into_iter()
        .flat_map(about)
        .chain(described)
        .map(|(label, value)| (label, value.into()));
    super::panel(
        "import-read",
        [
            facts(pairs.chain(settings).chain(of_manifest)),
            left_out(read),
            skipped(form, read),
        ],
    )
}

fn about(group: &Group) -> Vec<(String, String)> {
    let partitions: u64 = group
        .topics
        .iter()
        .map(|topic| u64::from(topic.partitions))
        .sum();
    let members = match group.member_count {
        count if group.is_count_whole => Some(phrase(count)),
        0 => None,
        count => Some(say!("import-read-at-least", n = count)),
    };
    let state = group.state.map(|state| match state {
        State::Stable => say!("import-state-stable"),
        State::Rebalancing => say!("import-state-rebalancing"),
        State::Empty => say!("import-state-empty"),
        other => other.name().into(),
    });
    let protocol = group.protocol.map(|protocol| match protocol {
        Protocol::Classic => say!("import-protocol-classic"),
        Protocol::Consumer => say!("import-protocol-consumer"),
        other => other.name().into(),
    });
    let pairs = [
        ("import-read-state", state),
        ("import-read-protocol", protocol),
        (
            "import-read-assignor",
            group.assignor.as_deref().map(Phrase::from),
        ),
        ("import-read-members", members),
        (
            "import-read-partitions",
            (partitions > 0).then(|| phrase(partitions)),
        ),
        (
            "import-read-lag",
            group.total_lag.map(|lag| phrase(lag.max(0))),
        ),
    ];
    let known = pairs
        .into_iter()
        .filter_map(|(label, value)| Some((t(label).to_owned(), value?.to_string())));
    known.collect()
}

fn left_out(read: &Facts) -> Html {
    let Some(note) = read.left_out_note() else {
        return Html::default();
    };
    let names = paragraph("", &say(note).capitalised());
    fold(
        &say!("import-left-out", n = read.left_out.len()).to_string(),
        [names, paragraph("muted", &say!("import-left-out.why"))],
    )
}

fn skipped(form: &Form, read: &Facts) -> Html {
    if read.skipped.is_empty() {
        return Html::default();
    }

    let mut items = Vec::new();
    for (place, source) in form.session.sources().iter().enumerate() {
        let notes = Reason::ALL.map(|reason| read.skipped_note(place, source.name(), reason));
        items.extend(
            notes
                .into_iter()
                .flatten()
                .map(|note| ui::phrase(&say(note))),
        );
    }
    let count: u32 = read
        .skipped
        .iter()
        .map(|run| run.last - run.first + 1)
        .sum();
    let title = say!("import-skipped", n = count);
    fold(&title.to_string(), [ui::list("import-notes", items)])
}
