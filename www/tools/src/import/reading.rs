//! An account of the text: what was read from it, and what was not.

use rebalance_lab::import::{Facts, Group, Reason};
use view::words::format::grouped;
use view::words::say;
use view::words::t;
use yew::prelude::*;

use super::Form;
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
    let described = (!read.topics.is_empty()).then(|| {
        (
            t("import.read.topics").to_owned(),
            grouped(read.topics.len() as u64),
        )
    });
    let pairs = group
        .into_iter()
        .flat_map(about)
        .chain(described)
        .map(|(label, value)| (label, value.into()));
    super::panel(
        "import.read",
        [
            facts(pairs.chain(settings)),
            left_out(read),
            skipped(form, read),
        ],
    )
}

fn about(group: &Group) -> Vec<(String, String)> {
    let count = grouped(group.member_count.into());
    let partitions = group.topics.iter().map(|it| u64::from(it.partitions)).sum();
    let members = if group.is_count_whole {
        count
    } else {
        say!("import.read.at-least", n = count).to_string()
    };
    let pairs = [
        (
            "import.read.state",
            group
                .state
                .map(|it| t(&format!("import.state.{}", it.name())).to_owned()),
        ),
        (
            "import.read.protocol",
            group
                .protocol
                .map(|it| t(&format!("import.protocol.{}", it.name())).to_owned()),
        ),
        ("import.read.assignor", group.assignor.clone()),
        (
            "import.read.members",
            (group.is_count_whole || group.member_count > 0).then_some(members),
        ),
        (
            "import.read.partitions",
            (partitions > 0).then(|| grouped(partitions)),
        ),
        (
            "import.read.lag",
            group.total_lag.map(|it| grouped(it.max(0) as u64)),
        ),
    ];
    pairs
        .into_iter()
        .filter_map(|(key, value)| Some((t(key).to_owned(), value?)))
        .collect()
}

fn left_out(read: &Facts) -> Html {
    let Some(note) = read.left_out_note() else {
        return Html::default();
    };
    let names = paragraph("", &say(note).capitalised());
    fold(
        &say!("import.left-out", n = read.left_out.len()).to_string(),
        [names, paragraph("muted", &say!("import.left-out.why"))],
    )
}

fn skipped(form: &Form, read: &Facts) -> Html {
    let count: u32 = read.skipped.iter().map(|it| it.last - it.first + 1).sum();
    if count == 0 {
        return Html::default();
    }

    let mut items = Vec::new();
    for (source, (name, _)) in form.session.sources().into_iter().enumerate() {
        let notes = Reason::ALL.map(|reason| read.skipped_note(source, name, reason));
        items.extend(
            notes
                .into_iter()
                .flatten()
                .map(|note| ui::phrase(&say(note))),
        );
    }
    fold(
        &say!("import.skipped", n = count).to_string(),
        [ui::list("import-notes", items)],
    )
}
