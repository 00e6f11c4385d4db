//! What to change, and the figures that show that it helps.

use rebalance_lab::import::advice::Measure;
use rebalance_lab::import::{Assumption, Origin};
use rebalance_lab::incident::{Figures, Replay};
use rebalance_lab::recommend::{Assumption as Varied, Change as Remedy, Range, Recommendation};
use rebalance_lab::scenario::{Action, Event, link};
use ui::{button, copy_button, div, fold, list, paragraph, table};
use view::words::format::{duration, grouped};
use view::words::{Phrase, phrase, say, t};
use yew::prelude::*;

use super::cure::{Advice, Cure};
use super::state::Change;
use super::story::{Story, sentences};
use crate::import::{panel, progress};
use crate::store::Signal;
use crate::your_group::Message;

pub fn what_to_change(story: &Story, cure: &Cure, send: &Callback<Message>) -> Html {
    let on = |change: fn() -> Change| send.reform(move |_| Message::Logs(change()));
    let state = match cure {
        Cure::Played(_, Advice::Searching(search)) => progress(
            "logs-searching",
            search.progress(),
            on(|| Change::CancelSearch),
        ),
        Cure::Played(_, Advice::Cancelled) => div(
            "row",
            [button("logs-search-again", on(|| Change::SearchAgain)).html()],
        ),
        Cure::Played(_, Advice::Found(found, _)) => other_changes(found),
        _ => Html::default(),
    };
    let lines = cure.best().map(|(best, _)| best.lines());
    let copied = send.reform(|is_copied| {
        Message::Tell(match is_copied {
            true => Signal::Done(t("logs-copied")),
            false => Signal::Failed(t("logs-not-copied")),
        })
    });
    let copy = (lines.filter(|lines| !lines.is_empty()))
        .and_then(|lines| copy_button("logs-copy", lines, copied));
    let buttons = [
        cure.replay()
            .map(|replay| watch(replay, cure.best().map(|(best, _)| best), send)),
        copy.map(ui::Button::html),
        Some(button("logs-write-up", on(|| Change::ShowWriteUp(true))).html()),
    ];
    let buttons = div(
        "row wrap logs-buttons",
        buttons.map(Option::unwrap_or_default),
    );
    let found = html! { <div class="logs-advice" aria-busy={cure.is_busy().to_string()}>{ account(story, cure) }</div> };
    panel("logs-change", [found, state, buttons])
}

/// The same in the page and in a write-up.
pub fn account(story: &Story, cure: &Cure) -> Html {
    let main = story.group().findings.first();
    let steps = sentences(
        main.into_iter()
            .flat_map(|main| main.next_steps(story.group())),
    );
    html! { <>if !steps.is_empty() { { paragraph("logs-verdict", &steps) } }{ simulated(cure) }</> }
}

fn simulated(cure: &Cure) -> Html {
    let (replay, advice) = match cure {
        Cure::Waiting => return paragraph("muted", &say!("logs-playing")),
        Cure::Unplayable(why) => return paragraph("muted", &say(why.sentence())),
        Cure::Played(replay, advice) => (replay, advice),
    };
    let mut notes = sentences(replay.notes());
    let (verdict, price) = match (cure.best(), advice) {
        (Some((best, _)), _) => (
            verdict(best, replay),
            price(best.price_with(is_beyond_the_table)),
        ),
        (None, Advice::Found(found, _)) => {
            let none = found.unchanged.iter().map(|(_, why)| why.sentences());
            (paragraph("logs-verdict", &sentences(none)), Html::default())
        }
        (None, Advice::Cancelled) => (
            paragraph("muted", &say!("logs-search-stopped")),
            Html::default(),
        ),
        (None, _) => {
            let doubt = replay
                .doubt
                .map(|doubt| paragraph("", &say(doubt.sentence())));
            (doubt.unwrap_or_default(), Html::default())
        }
    };
    if let Advice::Found(found, _) = advice {
        notes = notes.then(sentences(found.caveat()));
    }
    let is_guessed_load =
        |it: &Assumption| matches!(it.key, "rate" | "processing") && it.origin != Origin::Edited;
    if cure.best().is_some() && replay.assumptions.iter().any(is_guessed_load) {
        notes = notes.then(say!("logs-guessed-load"));
    }
    let notes = html! { if !notes.is_empty() { { paragraph("muted logs-notes", &notes) } } };
    let guess = replay
        .caveat()
        .map(|guess| paragraph("logs-guess", &say(guess)));
    ui::in_order([
        verdict,
        guess.unwrap_or_default(),
        figures(replay, cure.best()),
        price,
        notes,
    ])
}

fn verdict(best: &Remedy, replay: &Replay) -> Html {
    let is_guessed = replay.caveat().is_some();
    // The others are of values that the replay has made up, and that no field shows.
    let is_told = |range: &&Range| match range.assumption {
        Varied::Processing => true,
        Varied::Rate => !replay.has_slow_batches,
        _ => !is_guessed,
    };
    let ranges = best
        .ranges
        .iter()
        .rev()
        .filter(is_told)
        .map(Range::sentence);
    let (lines, headline) = (
        best.lines(),
        if is_guessed {
            best.headline_without_timeouts()
        } else {
            best.headline()
        },
    );
    // The table has the gain of a cure, but may not have that of a change that only lowers costs.
    let gains = best.gains().into_iter().take(1).filter(|_| !best.is_cure);
    let said = sentences(gains.chain(ranges));
    html! {
        <>
            <h3>{ ui::phrase(&phrase(headline)) }</h3>
            if !lines.is_empty() { <pre>{ lines }</pre> }
            if !said.is_empty() { { paragraph("muted", &said) } }
        </>
    }
}

fn price(price: Vec<view::words::Message>) -> Html {
    html! { <p><b>{ ui::lead(t("logs-price")) }</b>{ ui::phrase(&sentences(price)) }</p> }
}

/// The table has rebalances, duplicates and the longest wait, which stands for all kinds of delay.
fn is_beyond_the_table(measure: Measure) -> bool {
    use Measure::*;
    matches!(measure, Skipped | OutOfOrder | Errors)
}

fn figures(replay: &Replay, best: Option<(&Remedy, Figures)>) -> Html {
    let unknown = || html! { <span class="muted">{ t("logs-unknown") }</span> };
    let row =
        |label: Phrase, observed: Option<String>, simulated: String, changed: Option<String>| {
            let cells = [
                label.to_string().into(),
                observed.map_or_else(unknown, Html::from),
                simulated.into(),
            ];
            Vec::from_iter(
                cells
                    .into_iter()
                    .chain(changed.map(|figure| html! { <b>{ figure }</b> })),
            )
        };
    let counted = |label: Phrase, figure: fn(Figures) -> Option<usize>| {
        let text = |figures| figure(figures).map(|count| grouped(count as u64));
        let changed = best.and_then(|(_, figures)| text(figures));
        Some(row(
            label,
            text(replay.observed),
            text(replay.simulated)?,
            changed,
        ))
    };
    let counts = [
        counted(say(replay.cause.faults_label()), |own| own.faults),
        counted(say!("logs-figure-rebalances"), |own| own.rebalances),
    ];
    let costs = best.into_iter().flat_map(|(best, _)| {
        let (before, after) = (&best.before.report, &best.after.report);
        [
            row(
                say!("logs-figure-twice"),
                None,
                grouped(before.duplicates),
                Some(grouped(after.duplicates)),
            ),
            row(
                say!("logs-figure-wait"),
                None,
                duration(before.max_wait_ms),
                Some(duration(after.max_wait_ms)),
            ),
        ]
    });
    let heads = [
        html! { <span class="spoken">{ t("logs-column-figure") }</span> },
        t("logs-column-observed").into(),
        t("logs-column-simulated").into(),
    ];
    let heads = heads
        .into_iter()
        .chain(best.map(|_| t("logs-column-changed").into()));
    table(heads, counts.into_iter().flatten().chain(costs))
}

fn other_changes(found: &Recommendation) -> Html {
    let item = |remedy: &Remedy| {
        let gains = sentences(remedy.gains().into_iter().take(2));
        html! { <><b>{ ui::phrase(&phrase(remedy.headline())) }</b>{ paragraph("", &gains) }{ price(remedy.price()) }</> }
    };
    match &found.changes[..] {
        [_, others @ ..] if !others.is_empty() => {
            let title = say!("logs-other-changes", n = others.len()).to_string();
            fold(&title, [list("logs-others", others.iter().map(item))])
        }
        _ => Html::default(),
    }
}

fn watch(replay: &Replay, best: Option<&Remedy>, send: &Callback<Message>) -> Html {
    let (mut scenario, syntax) = (replay.scenario().clone(), replay.application.syntax);
    if let Some(best) = best {
        best.set_beside(&mut scenario);
    }
    // A deploy may come long before the fault that is to be watched.
    let is_fault = |event: &&Event| {
        use Action::{Disconnect, Kill, Stall};
        replay.cause.is_fault()
            && matches!(event.action, Stall { .. } | Disconnect { .. } | Kill { .. })
    };
    let first_fault = scenario
        .events
        .iter()
        .filter(is_fault)
        .map(|event| event.at)
        .min();
    let start = first_fault.map_or_else(String::new, |at| format!("&t={}", at.saturating_sub(1)));
    let open = send.reform(move |_| {
        let fragment = link::fragment(&scenario);
        Message::Tell(Signal::Open(format!(
            "{fragment}&config={}{start}",
            syntax.name()
        )))
    });
    button("logs-watch", open).class("primary").html()
}
