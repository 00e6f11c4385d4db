//! The same events under several configurations, on one playhead.

use rebalance_lab::playback::BeatKind;
use rebalance_lab::scenario::{Action, Settings};
use web_sys::HtmlSelectElement;
use yew::prelude::*;

use super::{group_choice, sentence};
use crate::panels;
use crate::pictures::{self, BeforeAfter, CHARTS, Track, reveal, top_of};
use crate::state::{Drawer, Lab, Page, Scene, State, Tab, View};
use crate::text::format::{duration, grouped};
use crate::text::{Phrase, narration, t, verdict};
use crate::ui::{Button, Measured, button, div, paragraph, table};

const TABS: [Tab; 2] = [Tab::Reads, Tab::Charts];

pub fn compare(lab: &Lab, state: &State, scenes: &[Scene], window_height: f64) -> Html {
    let tab = if TABS.contains(&state.view.tab) {
        state.view.tab
    } else {
        Tab::Reads
    };
    let tops = (tab == Tab::Charts).then(|| CHARTS.each_ref().map(|chart| top_of(chart, scenes)));
    let cards = scenes
        .iter()
        .map(|scene| card(lab, state, scene, tops, window_height));
    let controls = [
        panels::transport(lab, state),
        pictures::scrubber(lab, &state.show, state.player.time(), None),
        panels::clock_readout(lab, state),
        panels::tabs(lab, tab, &TABS),
    ];
    html! {
        <main class="compare">
            { toolbar(lab, state, &scenes[0]) }
            { sentence(&headline(scenes)) }
            <div class="sides" style={format!("--sides:{}", scenes.len().min(4))}>{ for cards }</div>
            { div("transport", controls) }
            <section class="panel" aria-label={t("cost.title")}><h2>{ t("cost.title") }</h2>{ costs(scenes) }</section>
        </main>
    }
}

/// What all sides have in common: the last thing that was done to them.
fn headline(scenes: &[Scene]) -> Phrase {
    let (scene, side) = (&scenes[0], &scenes[0].side);
    let is_by_strategy = scenes.iter().all(|it| it.side.variant.strategy().is_some());
    let done = side
        .run
        .scenario()
        .events
        .iter()
        .filter(|event| event.at <= scene.frame.at)
        .max_by_key(|event| event.at);
    let Some(event) = done else {
        let ways = say!(
            if is_by_strategy {
                "versus.strategies"
            } else {
                "versus.configurations"
            },
            n = crate::text::format::words(scenes.len())
        );
        return ways.then(if side.run.scenario().events.is_empty() {
            say!("versus.invite")
        } else {
            Phrase::default()
        });
    };
    let consumer = scene
        .frame
        .consumers
        .iter()
        .find(|it| Some(&*it.name) == event.action.consumer());
    let who = consumer.map_or_else(
        || event.action.consumer().unwrap_or_default().into(),
        |it| side.name(it.id),
    );
    let amount = match &event.action {
        Action::Scale { to } => to.to_string(),
        Action::SetRate { rate, .. } => rate.to_string(),
        Action::Stall { lasting, .. } | Action::Disconnect { lasting, .. } => duration(*lasting),
        _ => String::new(),
    };
    say!(
        format!("versus.{}", event.action.name()),
        who = who,
        topic = event.action.topic().unwrap_or_default(),
        amount = amount
    )
}

fn toolbar(lab: &Lab, state: &State, scene: &Scene) -> Html {
    let consumers = |is_running: bool| {
        let chosen = scene
            .frame
            .consumers
            .iter()
            .filter(move |it| it.activity.is_running() == is_running);
        chosen.map(|it| it.name.to_string()).collect::<Vec<_>>()
    };
    let topics = scene
        .frame
        .log
        .topics()
        .filter(|(_, it)| !it.is_deleted)
        .map(|(_, it)| it.name.to_string());
    let open = |key, drawer| button(key, lab.on(move |lab| lab.toggle(drawer))).html();
    let pick = |label, class, names, action| html! { <Picker lab={lab.clone()} {label} {class} {names} action={Callback::from(action)} /> };
    let deeds = [
        pick(
            "action.kill",
            "danger",
            consumers(true),
            (|consumer| Action::Kill { consumer }) as fn(String) -> Action,
        ),
        pick("action.stop", "", consumers(true), |consumer| {
            Action::Stop { consumer }
        }),
        pick("action.restart", "", consumers(false), |consumer| {
            Action::Start {
                consumer,
                set: Settings::default(),
            }
        }),
        panels::add_consumer(lab, scene),
        pick("action.add-partition", "", topics.collect(), |topic| {
            Action::AddPartitions { topic, count: 1 }
        }),
        open("drawer.actions", Drawer::Actions),
        group_choice(lab, state),
    ];
    let label = say!("drawer.configurations-count", n = state.show.sides.len()).to_string();
    let setup = [
        open("drawer.settings", Drawer::Settings),
        Button::showing(
            label.into(),
            lab.on(|lab| lab.toggle(Drawer::Configurations)),
        )
        .html(),
    ];
    div(
        "toolbar",
        [
            div("row wrap", deeds),
            div(
                "row wrap",
                panels::history_buttons(lab, state).into_iter().chain(setup),
            ),
        ],
    )
}

#[derive(PartialEq, Properties)]
struct PickerProps {
    lab: Lab,
    label: &'static str,
    class: &'static str,
    names: Vec<String>,
    action: Callback<String, Action>,
}

/// One verb for several names: a button each while they are few, and otherwise a list.
#[component]
fn Picker(
    PickerProps {
        lab,
        label,
        class,
        names,
        action,
    }: &PickerProps,
) -> Html {
    let verb = t(label);
    if names.is_empty() {
        return Html::default();
    }
    if names.len() > 4 || names.iter().any(|name| name.chars().count() > 9) {
        let (lab, action, choices) = (lab.clone(), action.clone(), names.clone());
        let onchange = move |event: Event| {
            let list: HtmlSelectElement = event.target_unchecked_into();
            let chosen = choices.get((list.selected_index() - 1) as usize).cloned();
            list.set_selected_index(0);
            chosen
                .into_iter()
                .for_each(|name| lab.act(action.emit(name)));
        };
        let options = names
            .iter()
            .map(|name| html! { <option>{ name.clone() }</option> });
        return html! { <select class={classes!("picker", *class)} aria-label={verb} {onchange}><option selected=true>{ format!("{verb}…") }</option>{ for options }</select> };
    }
    let one = |name: &String| {
        let spoken = if *label == "action.add-partition" {
            say!("action.add-partition-to", topic = &**name).to_string()
        } else {
            format!("{verb} {name}")
        };
        let deed = action.emit(name.clone());
        Button::showing(
            name.clone().into(),
            lab.on(move |lab| lab.act(deed.clone())),
        )
        .name(spoken)
        .tip(t(&format!("{label}.tip")))
        .html()
    };
    html! { <div class={classes!("verbs", *class)}><span aria-hidden="true">{ verb }</span>{ for names.iter().map(one) }</div> }
}

fn card(
    lab: &Lab,
    state: &State,
    scene: &Scene,
    tops: Option<[f64; 3]>,
    window_height: f64,
) -> Html {
    let (side, label) = (&scene.side, scene.side.variant.label());
    let room = (window_height - 450.0).clamp(220.0, 440.0);
    let episode = side
        .current(scene.frame.at)
        .map(|episode| (episode, reveal(&state.show, scene, episode)));
    let change = episode.map(|(episode, progress)| {
        let side = side.clone();
        let draw = move |width| html! { <BeforeAfter side={side.clone()} {episode} {progress} {width} height={room * 0.62} /> };
        html! { <><Measured draw={Callback::from(draw)} />{ panels::stat(panels::moved(&scene.side.change(episode)), progress >= 1.0) }</> }
    });
    let draw_past = {
        let (lab, show, scene) = (lab.clone(), state.show.clone(), scene.clone());
        move |width| {
            let track = Track {
                show: &show,
                scene: &scene,
                width,
                height: room * 0.3,
                is_framed: false,
                lab: Some(&lab),
            };
            tops.map_or_else(
                || pictures::who_reads(track),
                |tops| pictures::charts(track, tops),
            )
        }
    };
    let (scenario, view) = (
        side.run.scenario().clone(),
        View {
            page: Page::Play,
            ..state.view
        },
    );
    let open = button(
        "versus.open",
        lab.on(move |lab| lab.replay_as(scenario.clone(), view)),
    )
    .class("quiet");
    html! {
        <section class="panel side" aria-label={label.clone()}>
            <div>
                <div class="row spread"><h2>{ label.clone() }</h2>{ open.name(say!("versus.open-name", name = label)).html() }</div>
                <p class="muted">{ motto(scene) }</p>
            </div>
            <div>{ change }</div>
            { paragraph("outcome", &outcome(scene)) }
            <div>
                <Measured draw={Callback::from(draw_past)} />
                if tops.is_none() { <p class="legend muted"><i />{ t("reads.legend") }</p> }
            </div>
        </section>
    }
}

fn motto(scene: &Scene) -> String {
    let variant = &scene.side.variant;
    let settings = || {
        variant
            .set
            .iter()
            .map(|(key, value)| format!("{}: {value}", key.name))
            .collect::<Vec<_>>()
            .join(", ")
    };
    match variant.strategy() {
        Some(strategy) if variant.set.iter().count() == 1 => {
            t(&format!("motto.{}", strategy.name())).to_owned()
        }
        _ if variant.title.is_some() => settings(),
        _ => variant
            .set
            .iter()
            .take(1)
            .map(|(key, _)| t(&format!("help.{}", key.name)))
            .collect(),
    }
}

/// What this side makes of it: its verdict, or its own part of the story while that lasts.
fn outcome(scene: &Scene) -> Phrase {
    let side = &scene.side;
    match (
        side.story.beat_at(scene.frame.at),
        side.last_finished(scene.frame.at),
    ) {
        (Some(beat), Some(episode))
            if beat.kind == BeatKind::Summary
                && !side.change(episode).before.is_empty()
                && scene.frame.strategy.is_some() =>
        {
            verdict::explanation(side, &side.change(episode))
                .then(verdict::pause(&side.change(episode)))
        }
        (Some(beat), Some(episode))
            if beat.kind == BeatKind::Summary && scene.frame.strategy.is_some() =>
        {
            verdict::first_assignment(
                side,
                &side.change(episode),
                side.rounds(episode)[0].strategy.title(),
            )
        }
        _ => narration::sentence(scene, false),
    }
}

type Cost = (&'static str, fn(&Scene) -> u64, fn(u64) -> String);

const COSTS: [Cost; 9] = [
    (
        "cost.rebalances",
        |it| it.side.rebalances_by(it.frame.at).len().saturating_sub(1) as u64,
        grouped,
    ),
    ("cost.moves", |it| it.side.moves_by(it.frame.at), grouped),
    (
        "cost.unread",
        |it| it.side.history().unread(it.frame.at),
        duration,
    ),
    ("cost.lag", |it| it.frame.records.max_lag, grouped),
    ("cost.wait", |it| it.frame.records.max_wait, duration),
    ("stat.duplicates", |it| it.frame.records.duplicates, grouped),
    ("stat.skipped", |it| it.frame.records.skipped, grouped),
    ("total.joins", Scene::protocol_requests, grouped),
    ("total.caches", Scene::cache_rebuilds, grouped),
];

/// Totals up to the playhead. Where the sides differ, the lowest is marked.
fn costs(scenes: &[Scene]) -> Html {
    let head = |key: &str| html! { <span data-tip={t(&format!("{key}.tip"))}>{ t(key) }</span> };
    let columns = COSTS.map(|(_, measure, show)| {
        let values: Vec<u64> = scenes.iter().map(measure).collect();
        let best = show(values.iter().copied().min().unwrap_or(0));
        let shown: Vec<String> = values.into_iter().map(show).collect();
        let differ = shown.iter().any(|it| *it != best);
        shown
            .into_iter()
            .map(|it| {
                if differ && it == best {
                    html! { <mark>{ it }</mark> }
                } else {
                    it.into()
                }
            })
            .collect::<Vec<Html>>()
    });
    let rows = scenes.iter().enumerate().map(|(index, scene)| {
        [scene.side.variant.label().into()]
            .into_iter()
            .chain(columns.iter().map(|column| column[index].clone()))
            .collect()
    });
    table(
        [t("cost.configuration").into()]
            .into_iter()
            .chain(COSTS.map(|(key, ..)| head(key))),
        rows,
    )
}
