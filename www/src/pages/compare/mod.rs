//! The same events under several configurations, on one playhead.

mod advice;
mod card;

use rebalance_lab::model::{ConsumerConfig, Millis};
use rebalance_lab::scenario::Action;
use ui::Later;
use ui::{Button, Icon, button, div, icon_button};
use view::runs::{Contest, Scene, Show};
use view::text::{QuickAction, headline};
use view::words::t;
use wasm_split_helpers::wasm_split;
use yew::prelude::*;

use self::advice::{Advice, Premises};
use super::{group_choice, sentence};
use crate::browser::Lab;
use crate::panels;
use crate::pictures;
use crate::state::{Drawer, Message, State, Tab};

const TABS: [Tab; 2] = [Tab::Reads, Tab::Charts];

#[wasm_split(rest, fallible)]
pub fn compare(
    lab: &Lab,
    state: &State,
    scenes: &[Scene],
    window_height: f64,
    is_phone: bool,
) -> Later {
    let tab = if TABS.contains(&state.options.tab) {
        state.options.tab
    } else {
        Tab::Reads
    };
    let contest = Contest::of(scenes).without(state.left_out_measures());
    let cards = (0..scenes.len()).map(|place| {
        card::card(
            lab,
            state,
            (&contest, place),
            tab == Tab::Charts,
            window_height,
            !is_phone,
        )
    });
    let controls = [
        panels::transport(lab, state),
        pictures::scrubber(&lab.gestures(), &state.show, state.player.time(), None),
        panels::clock_readout(lab, state),
        div("row", panels::history_buttons(lab, state)),
        panels::tabs(lab, tab, &TABS),
    ];
    let (show, is_what_if) = (&state.show, state.show.is_what_if());
    let config = show.group_spec().settings.apply(ConsumerConfig::default());
    let application = state.options.application.or_simulated(&config);
    // Five or six cards in a row would be too narrow to read.
    let columns = if matches!(scenes.len(), 5 | 6) {
        3
    } else {
        scenes.len().min(4)
    };
    let is_pasted = state.pasted_group.as_ref() == Some(&show.group_spec().name);
    let [deeds, setup] = toolbar(lab, state, &scenes[0], is_phone);
    let key = pictures::shared_key(show, scenes).filter(|_| is_phone || tab == Tab::Reads);
    let sides =
        html! { <div class="sides" style={format!("--sides:{columns}")}>{ for cards }</div> };
    let premises = is_what_if.then(
        || html! { <Premises lab={lab.clone()} show={show.clone()} {application} {is_pasted} /> },
    );
    let transport = div("transport", controls);
    let (headline, premises) = (sentence(&headline(scenes)), div("", premises));
    let results = html! {
        <>
            <section class="panel" aria-label={t("cost-title")}><h2>{ t("cost-title") }</h2>{ panels::costs(&contest, false) }</section>
            if is_what_if { <Advice lab={lab.clone()} show={show.clone()} {application} /> }
        </>
    };
    // A phone has room for one card, so the stages come first, together, next to what drives them.
    let race = || card::race(state, scenes);
    let parts = match (is_phone, is_what_if) {
        (true, true) => vec![
            headline,
            premises,
            race(),
            div("", key),
            transport,
            results,
            deeds,
            setup,
            sides,
        ],
        (true, false) => vec![
            deeds,
            headline,
            race(),
            div("", key),
            transport,
            setup,
            sides,
            results,
        ],
        (false, _) => vec![
            div("toolbar", [deeds, setup]),
            div("keyed", [headline].into_iter().chain(key)),
            premises,
            sides,
            transport,
            results,
        ],
    };
    Ok(html! { <main class="compare">{ ui::in_order(parts) }</main> })
}

/// Whether consumers are restarted one after another, so that no one rebalance tells the story.
fn is_deploy(show: &Show) -> bool {
    let restarts = show.scenario.events.iter().map(|event| match event.action {
        Action::RollingRestart { .. } | Action::Rollout { .. } => 2,
        Action::Restart { .. } => 1,
        _ => 0,
    });
    restarts.sum::<usize>() > 1
}

/// What can be done to the group, and the rest. On a phone the first is one line.
fn toolbar(lab: &Lab, state: &State, scene: &Scene, is_phone: bool) -> [Html; 2] {
    let open = |key, drawer| button(key, lab.on(Message::Toggle(drawer))).html();
    let picker = |verb| panels::consumer_picker(lab, scene, verb);
    let mut deeds = vec![
        picker(QuickAction::Kill),
        picker(QuickAction::Stop),
        picker(QuickAction::Restart),
        panels::add_consumer(lab, scene),
        panels::topic_picker(lab, scene),
        open(with_tip!("drawer-actions"), Drawer::Actions),
        group_choice(lab, state),
    ];
    let mut rest = Vec::new();
    if is_phone {
        rest = deeds.split_off(4);
        rest.splice(..0, deeds.drain(1..3));
    }
    let label = say!("drawer-configurations-count", n = state.show.sides.len()).to_string();
    let setup = [
        rebalance_steps(lab, state),
        panels::finder(lab, scene),
        open(with_tip!("drawer-settings"), Drawer::Settings),
        Button::showing(
            label.into(),
            lab.on(Message::Toggle(Drawer::Configurations)),
        )
        .html(),
    ];
    [
        div("row wrap", deeds),
        div("row wrap setup", rest.into_iter().chain(setup)),
    ]
}

/// Only where a card's one picture cannot show every rebalance that the events bring.
fn rebalance_steps(lab: &Lab, state: &State) -> Html {
    if !has_several_rebalances(&state.show) || is_deploy(&state.show) {
        return Html::default();
    }
    let (ends, now) = (state.show.rebalance_ends(), state.player.at());
    let finished = ends.partition_point(|end| *end <= now);
    let is_amid_one = state
        .show
        .sides
        .iter()
        .any(|it| it.current(now) != it.last_finished(now));
    let previous = (finished + usize::from(is_amid_one))
        .checked_sub(2)
        .filter(|it| *it > 0);
    let step = |icon, key, end: Option<Millis>| {
        icon_button(icon, key, lab.on(Message::PauseAt(end.unwrap_or(0))))
            .repeatable()
            .class("icon quiet")
            .disabled(end.is_none())
            .html()
    };
    let steps = [
        step(
            Icon::Back,
            "change-previous",
            previous.and_then(|it| ends.get(it).copied()),
        ),
        html! { <span class="muted">{ t("versus-rebalances") }</span> },
        step(Icon::Forward, "change-next", ends.get(finished).copied()),
    ];
    div("row tight", steps)
}

fn has_several_rebalances(show: &Show) -> bool {
    show.sides
        .iter()
        .any(|side| side.episodes.len() - side.forming_episodes() > 1)
}
