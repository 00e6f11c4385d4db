//! What may want fixing in the group.

use rebalance_lab::import::{Draft, Flag, Note};
use view::words::Phrase;
use view::words::format::{duration, fine_duration};
use view::words::say;
use yew::prelude::*;

use super::Form;
use ui::phrase;

pub(super) fn panel(form: &Form, draft: &Draft) -> Html {
    let flags = draft.flags().iter().map(|flag| {
        let (title, said) = (say(flag.title()), say(flag.sentence(form)));
        html! { <><b>{ ui::lead(&title.to_string()) }</b>{ phrase(&said) }</> }
    });
    let is_slow = draft
        .flags()
        .iter()
        .any(|it| matches!(it, Flag::SlowBatch { .. }));
    let was_seen = !draft.members().is_empty() && !draft.notes().contains(&Note::Dealt);
    let none = if draft.flags().is_empty() && was_seen {
        say!("import-flag-none")
    } else {
        Phrase::default()
    };
    let budget = say!(
        "import-flag-budget",
        n = draft.config().max_poll_records,
        interval = duration(draft.config().max_poll_interval),
        allowed = fine_duration(draft.time_allowed())
    );
    let rest = match draft.has_poll_interval() && !is_slow {
        true => none.then(budget),
        false => none,
    };
    if draft.flags().is_empty() && rest.parts.is_empty() {
        return Html::default();
    }
    let rest = (!rest.parts.is_empty()).then(|| ui::paragraph("muted", &rest));
    super::panel(
        "import-flags",
        [ui::list("import-flags", flags), rest.unwrap_or_default()],
    )
}
