//! The group as it will open: who holds what, and how far behind each is.

use rebalance_lab::import::{Assumption, Draft, Facts, Member, Origin};
use rebalance_lab::model::Partition;
use view::words::format::grouped;
use view::words::{Phrase, Tone, say, t};
use web_sys::HtmlSelectElement;
use yew::prelude::*;

use super::Form;
use super::session::Change;
use crate::your_group::Message;
use ui::paragraph;

const MOST_MEMBERS: usize = 12;
const MOST_TOPICS: usize = 4;
const MOST_PARTITIONS: usize = 12;

pub(super) fn headline(draft: &Draft) -> Phrase {
    let lag: u64 = draft.topics().iter().map(|it| it.backlog).sum();
    let is_made_up = |it: &Assumption| {
        matches!(it.origin, Origin::Assumed | Origin::Guessed)
            && matches!(it.key, "consumers" | "partitions")
    };
    say!(
        if draft.assumptions().iter().any(is_made_up) {
            "import-headline-assumed"
        } else if lag > 0 {
            "import-headline-behind"
        } else {
            "import-headline"
        },
        group = Phrase::name(draft.name(), Tone::nth(0)),
        consumers = draft.members().len(),
        partitions = draft.partitions(),
        topics = draft.topics().len(),
        lag = lag
    )
}

pub(super) fn panel(form: &Form, facts: &Facts, draft: &Draft) -> Html {
    let lag_of = |member: &Member| -> u64 {
        let lag = |it: &Partition| {
            draft.topics()[it.topic.index()]
                .backlogs
                .get(it.number as usize)
        };
        member.owns.iter().filter_map(lag).sum()
    };
    let (members, most) = (
        draft.members(),
        draft.members().iter().map(lag_of).max().unwrap_or(0),
    );
    let row = |(place, member): (usize, &Member)| {
        let share = format!("--share:{}%", lag_of(member) * 100 / most.max(1));
        html! {
            <tr class={Tone::nth(place).class()}>
                <th scope="row">{ member.name.clone() }if member.is_static { <small>{ " " }{ t("import-static") }</small> }</th>
                <td>{ holdings(draft, member) }</td>
                if most > 0 { <td class="import-lag" style={share}>{ grouped(lag_of(member)) }</td> }
            </tr>
        }
    };
    let table = html! {
        if !members.is_empty() {
            <table class="import-members">
                <thead><tr>
                    <th scope="col">{ t("import-consumer") }</th>
                    <th scope="col">{ t("import-read-partitions") }</th>
                    if most > 0 { <th scope="col">{ t("import-read-lag") }</th> }
                </tr></thead>
                <tbody>{ for members.iter().enumerate().take(MOST_MEMBERS).map(row) }</tbody>
            </table>
        }
    };
    let notes = draft
        .notes()
        .iter()
        .map(|note| ui::phrase(&say(note.sentence())));
    super::panel(
        "import-group",
        [
            choice(form, facts),
            super::assumptions::client(form, draft),
            table,
            more(members.len(), MOST_MEMBERS),
            ui::list("import-notes", notes),
        ],
    )
}

fn holdings(draft: &Draft, member: &Member) -> Html {
    let by_topic: Vec<&[Partition]> = member.owns.chunk_by(|a, b| a.topic == b.topic).collect();
    let topic = |same: &&[Partition]| {
        let chips = same
            .iter()
            .take(MOST_PARTITIONS)
            .map(|it| html! { <>{ " " }<b>{ it.number }</b></> });
        html! { <span>{ draft.topics()[same[0].topic.index()].name.clone() }{ for chips }{ more(same.len(), MOST_PARTITIONS) }{ " " }</span> }
    };
    html! {
        <div class="import-holdings">
            if by_topic.is_empty() { <i>{ t("import-idle") }</i> }
            { for by_topic.iter().take(MOST_TOPICS).map(topic) }
            { more(by_topic.len(), MOST_TOPICS) }
        </div>
    }
}

fn more(count: usize, shown: usize) -> Html {
    html! { if count > shown { <span class="muted">{ " " }{ say!("import-more", n = count - shown).to_string() }</span> } }
}

fn choice(form: &Form, facts: &Facts) -> Html {
    let onchange = form.send.reform(|event: Event| {
        Message::Import(Change::Group(
            event
                .target_unchecked_into::<HtmlSelectElement>()
                .selected_index() as usize,
        ))
    });
    let options = facts.groups.iter().enumerate().map(|(place, group)| {
        html! { <option key={format!("{place} {}", group.name)} selected={place == form.session.group}>{ group.name.clone() }</option> }
    });
    html! {
        if facts.groups.len() > 1 {
            <label class="row import-choice">
                <span class="muted">{ say!("import-choice", n = facts.groups.len()).to_string() }</span>
                <select {onchange}>{ for options }</select>
            </label>
        }
    }
}

/// In place of a group that is past a limit, or that an edit no longer fits.
pub(super) fn refusal(form: &Form, facts: &Facts) -> Html {
    let why = form.session.refusal.clone().map(say).unwrap_or_default();
    let reset = (!form.session.overrides.is_empty()).then(|| super::assumptions::reset(form));
    super::panel(
        "import-group",
        [
            choice(form, facts),
            paragraph("alarm", &why),
            reset.unwrap_or_default(),
        ],
    )
}
