//! What the events have cost each side up to the playhead: as a table, and as a card's figures.

use rebalance_lab::playback::{Measure, Standing};
use rebalance_lab::sim::Since;
use yew::prelude::*;

use crate::state::{Contest, Scene};
use crate::text::{costs, fill, t};
use crate::ui::{div, paragraph, phrase, table};

/// More would not be read from the back of a room.
const MOST_ON_A_SLIDE: usize = 6;
const MOST_ON_A_CARD: usize = 3;
/// With more sides, a card has a third figure only for harm to records.
const MOST_WIDE_CARDS: usize = 3;

/// With `is_upright` there is a row for each cost in which the sides differ, which suits a slide;
/// otherwise there is one for each side.
pub fn costs(contest: &Contest, is_upright: bool) -> Html {
    let measures = match is_upright {
        true => telling_measures(contest),
        false => all_measures(contest),
    };
    let sides = 0..contest.scenes.len();
    let names = sides.clone().map(|side| side_name(contest, side));
    let headings = measures.iter().map(|it| heading(*it));
    let figures = if is_upright {
        let row = |&measure: &Measure| {
            let cells = sides.clone().map(|side| cell(contest, side, measure));
            [heading(measure)].into_iter().chain(cells).collect()
        };
        table(
            [Html::default()].into_iter().chain(names),
            measures.iter().map(row),
        )
    } else {
        let row = |(side, name)| {
            let cells = measures.iter().map(|it| cell(contest, side, *it));
            [name].into_iter().chain(cells).collect()
        };
        table(
            [Html::default()].into_iter().chain(headings),
            names.enumerate().map(row),
        )
    };
    let key = costs::key(contest, &measures, is_upright);
    div("costs", [figures, paragraph("muted", &key)])
}

/// Most scenarios have no keys, and so nothing that could be out of order.
fn all_measures(contest: &Contest) -> Vec<Measure> {
    let is_possible = |it: &Measure| *it != Measure::OutOfOrder || contest.has_any(*it);
    contest.measures().filter(is_possible).collect()
}

fn telling_measures(contest: &Contest) -> Vec<Measure> {
    let differs = |it: &Measure| Standing::differ(&contest.now, *it);
    let mut measures: Vec<_> = contest.measures().filter(differs).collect();
    if measures.is_empty() {
        measures = all_measures(contest);
    }
    // These say again what the longest wait and the rebalances do.
    let echoes = [
        Measure::Requests,
        Measure::PeakLag,
        Measure::LongestGap,
        Measure::Errors,
    ];
    for echo in echoes {
        if measures.len() > MOST_ON_A_SLIDE {
            measures.retain(|it| *it != echo);
        }
    }
    measures.truncate(MOST_ON_A_SLIDE);
    measures
}

fn heading(measure: Measure) -> Html {
    let words = costs::words(measure);
    html! { <span data-tip={words.tip}>{ words.title }</span> }
}

fn side_name(contest: &Contest, side: usize) -> Html {
    let name = match contest.scenes.len() {
        1 => t("cost.so-far").to_owned(),
        _ => contest.scenes[side].side.variant.label(),
    };
    let troubles = contest.troubles(side).map(costs::trouble_label);
    html! { <>{ name }{ for troubles.map(|it| html! { <small class="alarm">{ " " }{ phrase(&it) }</small> }) }</> }
}

fn cell(contest: &Contest, side: usize, measure: Measure) -> Html {
    let standing = &contest.now[side];
    let figure = costs::figure(measure, standing.impact.get(measure));
    let anyway = (standing.anyway(measure))
        .map(|it| say!("cost.anyway-short", n = costs::figure(measure, it)));
    html! {
        <>
            if contest.wins(side, measure) { <mark>{ figure }</mark> } else { { figure } }
            if let Some(anyway) = anyway { <small class="muted">{ " " }{ phrase(&anyway) }</small> }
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
    let note = match standing.anyway(measure) {
        Some(anyway) => say!("cost.anyway", n = costs::figure(measure, anyway)),
        None => fill(words.note, &[("n", figure.into())]),
    };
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
