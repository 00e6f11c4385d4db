//! What the events have cost each side up to the playhead: as a table, and as a card's figures.

use rebalance_lab::playback::{Measure, Standing};
use rebalance_lab::sim::Since;
use ui::{div, paragraph, phrase, table};
use view::runs::{Contest, Scene};
use view::text::cost_table::{Cell, CostTable};
use view::text::costs;
use yew::prelude::*;

const MOST_ON_A_CARD: usize = 3;
/// With more sides, a card has a third figure only for harm to records.
const MOST_WIDE_CARDS: usize = 3;

pub fn costs(contest: &Contest, is_upright: bool) -> Html {
    let CostTable { head, rows, key } = CostTable::of(contest, is_upright);
    let rows = rows.iter().map(|row| row.iter().map(cell).collect());
    let figures = table(head.iter().map(cell), rows);
    div("costs", [figures, paragraph("muted", &key)])
}

fn cell(cell: &Cell) -> Html {
    let tone = if cell.is_alarming { "alarm" } else { "muted" };
    let remark = |words| html! { <small class={tone}>{ " " }{ phrase(words) }</small> };
    let text = cell.text.clone();
    html! {
        <>
            if cell.is_best {
                <mark>{ text }</mark>
            } else if let Some(tip) = cell.tip {
                <span data-tip={tip}>{ text }</span>
            } else {
                { text }
            }
            { for cell.remarks.iter().map(remark) }
        </>
    }
}

/// A card's large figures, after `first`. All cards have the same ones, and keep them to the end.
pub fn headline_costs(
    contest: &Contest,
    side: usize,
    first: Option<Html>,
    has_moves: bool,
) -> Html {
    // A backlog that was there already decides how long records wait, and the events do not.
    let is_backlogs =
        |it: &Standing| it.anyway(Measure::LongestWait) > Some(it.impact.max_wait / 2);
    let wait = match contest.finals.iter().any(is_backlogs) {
        true => Measure::LongestGap,
        false => Measure::LongestWait,
    };
    let harms = [Measure::Skipped, Measure::Duplicates, Measure::OutOfOrder];
    let mut measures = Vec::from_iter(has_moves.then_some(Measure::Moves));
    measures.push(wait);
    measures.extend(harms.into_iter().filter(|it| contest.has_any(*it)));
    let taken = usize::from(first.is_some());
    let room = MOST_ON_A_CARD - usize::from(contest.scenes.len() > MOST_WIDE_CARDS);
    // Where no record waits longer, the peak lag says whether more of them wait.
    let lag = (!Standing::differ(&contest.finals, wait)).then_some(Measure::PeakLag);
    for other in lag
        .into_iter()
        .chain([Measure::Rebalances, Measure::Moves, Measure::Errors])
    {
        let is_shown = measures.contains(&other) || (other == Measure::Moves && first.is_some());
        if !is_shown && taken + measures.len() < room && Standing::differ(&contest.finals, other) {
            measures.push(other);
        }
    }
    measures.retain(|it| contest.measures().any(|allowed| allowed == *it));
    let figures = measures.into_iter().map(|it| stat(&contest.now[side], it));
    div(
        "stats",
        first.into_iter().chain(figures).take(MOST_ON_A_CARD),
    )
}

fn stat(standing: &Standing, measure: Measure) -> Html {
    let (words, figure) = (costs::words(measure), standing.impact.get(measure));
    let note = costs::note(standing, measure);
    let is_loss = measure == Measure::Skipped && figure > 0;
    let has_begun = standing.impact.since != Since::Start;
    html! {
        <div class={classes!("stat", (!has_begun).then_some("pending"))} data-tip={words.tip}>
            <strong class={classes!(is_loss.then_some("alarm"))}>
                if has_begun { { costs::figure(measure, figure) } } else { { "–" } }
            </strong>
            <b>{ costs::label(measure, figure) }</b>
            <span class="muted">{ phrase(&note) }</span>
        </div>
    }
}

/// The same run, seen from each of its groups. They are not rivals, so none is marked.
pub fn group_costs(groups: &[Scene]) -> Html {
    costs(&Contest::of(groups).without_winners(), false)
}
