//! The same events under several configurations, on one playhead.

use rebalance_lab::model::ConsumerConfig;
use rebalance_lab::playback::BeatKind;
use rebalance_lab::scenario::{Action, Event, Variant};

use yew::prelude::*;

use super::import::{Advice, Premises};
use super::{group_choice, sentence};
use crate::layout::change::named_height;
use crate::panels;
use crate::pictures::{self, BeforeAfter, Charts, Track, reveal};
use crate::state::{Drawer, Lab, Page, Scene, Show, State, Tab, View};
use crate::text::format::duration;
use crate::text::{Phrase, narration, t};
use crate::ui::{Button, Measured, button, div, paragraph};

const TABS: [Tab; 2] = [Tab::Reads, Tab::Charts];
/// The totals that tell ways of rebalancing apart.
const DISRUPTION: [&str; 5] = [
    "cost.skipped",
    "cost.out-of-order",
    "cost.unread",
    "cost.rebalances",
    "cost.moves",
];

pub fn compare(lab: &Lab, state: &State, scenes: &[Scene], window_height: f64) -> Html {
    let tab = if TABS.contains(&state.view.tab) {
        state.view.tab
    } else {
        Tab::Reads
    };
    let cards = scenes
        .iter()
        .enumerate()
        .map(|scene| card(lab, state, scene, tab == Tab::Charts, window_height));
    let controls = [
        panels::transport(lab, state),
        pictures::scrubber(lab, &state.show, state.player.time(), None),
        panels::clock_readout(lab, state),
        div("row", panels::history_buttons(lab, state)),
        panels::tabs(lab, tab, &TABS),
    ];
    let (show, is_what_if) = (&state.show, is_what_if(&state.show));
    // Five or six cards in a row would be too narrow to read.
    let columns = if matches!(scenes.len(), 5 | 6) {
        3
    } else {
        scenes.len().min(4)
    };
    html! {
        <main class="compare">
            { toolbar(lab, state, &scenes[0]) }
            { sentence(&headline(scenes)) }
            if is_what_if { <Premises lab={lab.clone()} show={show.clone()} client={state.view.application.client()} /> }
            <div class="sides" style={format!("--sides:{columns}")}>{ for cards }</div>
            { div("transport", controls) }
            <section class="panel" aria-label={t("cost.title")}><h2>{ t("cost.title") }</h2>{ panels::costs(scenes, false) }</section>
            if is_what_if { <Advice lab={lab.clone()} show={show.clone()} application={state.view.application} /> }
        </main>
    }
}

/// Whether the first side is the group as it is, and any others are changes to it.
fn is_what_if(show: &Show) -> bool {
    !show.scenario.compare.is_empty() && show.sides[0].variant.set.is_empty()
}

/// Whether consumers are restarted one after another, so that no one rebalance tells the story.
fn is_deploy(show: &Show) -> bool {
    let restarts = show.scenario.events.iter().map(|event| match event.action {
        Action::RollingRestart { .. } => 2,
        Action::Restart { .. } => 1,
        _ => 0,
    });
    restarts.sum::<usize>() > 1
}

/// For a thing that is done to several consumers in one go.
fn headline_of_several(scene: &Scene, last: &Event) -> Option<Phrase> {
    let events = scene.side.run.scenario().events.iter();
    let is_restart = matches!(last.action, Action::Restart { .. });
    let alike = events
        .filter(|it| it.action.name() == last.action.name() && (is_restart || it.at == last.at));
    let names: Vec<&str> = alike.filter_map(|it| it.action.consumer()).collect();
    let key = match last.action {
        _ if names.iter().all(|name| *name == names[0]) => return None,
        Action::Restart { .. } => "import.deploy-headline",
        Action::Kill { .. } => "import.crash-headline",
        Action::Start { .. } => "import.scale-headline",
        _ => return None,
    };
    Some(say!(
        key,
        who = Phrase::list(
            names.iter().map(|name| consumer_named(scene, name)),
            "count.consumers"
        )
    ))
}

fn consumer_named(scene: &Scene, name: &str) -> Phrase {
    let found = scene.frame.consumers.iter().find(|it| *it.name == *name);
    found.map_or_else(|| name.into(), |it| scene.side.name(it.id))
}

/// What all sides have in common: the last thing that was done to them.
pub(super) fn headline(scenes: &[Scene]) -> Phrase {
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
        return ways.then(if scenes.iter().all(|it| it.side.is_untouched()) {
            say!("versus.invite")
        } else {
            Phrase::default()
        });
    };
    if let Some(said) = headline_of_several(scene, event) {
        return said.then(stall_in_deploy(scene, event));
    }
    let who = consumer_named(scene, event.action.consumer().unwrap_or_default());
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
    .then(stall_in_deploy(scene, event))
}

fn toolbar(lab: &Lab, state: &State, scene: &Scene) -> Html {
    let open = |key, drawer| button(key, lab.on(move |lab| lab.toggle(drawer))).html();
    let verbs = ["action.kill", "action.stop", "action.restart"]
        .map(|verb| panels::consumer_picker(lab, scene, verb));
    let more = [
        panels::add_consumer(lab, scene),
        panels::topic_picker(lab, scene),
        open("drawer.actions", Drawer::Actions),
        group_choice(lab, state),
    ];
    let label = say!("drawer.configurations-count", n = state.show.sides.len()).to_string();
    let setup = [
        panels::finder(lab, state, scene),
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
            div("row wrap", verbs.into_iter().chain(more)),
            div("row wrap", setup),
        ],
    )
}

/// With `has_charts`, the charts take the place of before and after and of the timeline.
fn card(
    lab: &Lab,
    state: &State,
    (place, scene): (usize, &Scene),
    has_charts: bool,
    window_height: f64,
) -> Html {
    let (side, label) = (&scene.side, scene.side.variant.label());
    let room = (window_height - 370.0).clamp(220.0, 440.0);
    let (scenario, view) = (
        state.show.scenario.with(&side.variant.set),
        View {
            page: Page::Play,
            ..state.view
        },
    );
    let open = button(
        "versus.open",
        lab.on(move |lab| lab.replay_as(scenario.clone(), view)),
    );
    let (for_past, show, shown) = (lab.clone(), state.show.clone(), scene.clone());
    // A deploy is told by its whole timeline, and not by its last rebalance.
    let has_change = !has_charts && !is_deploy(&show);
    let draw_past = move |width| {
        let height = match (has_charts, has_change) {
            (true, _) => room + 20.0,
            (_, true) => room * 0.3,
            _ => room * 0.7,
        };
        let track = Track {
            show: &show,
            scene: &shown,
            width,
            height,
            is_framed: has_charts,
            lab: Some(&for_past),
        };
        match has_charts {
            true => html! { <Charts ..track.props() /> },
            false => pictures::who_reads(track),
        }
    };
    html! {
        <section class="panel side" aria-label={label.clone()}>
            <div>
                <div class="row tight">
                    <h2>{ label.clone() }</h2>
                    { panels::algorithm_button(lab, place).class("quiet").name(say!("versus.algorithm-name", name = &*label)).html() }
                    { open.class("quiet").name(say!("versus.open-name", name = label)).html() }
                </div>
                <p class="muted">{ motto(scene) }</p>
            </div>
            <div>{ change(state, scene, has_change.then_some(room * 0.62)) }</div>
            { paragraph("outcome", &outcome(scene, is_deploy(&state.show))) }
            <div>
                <Measured draw={Callback::from(draw_past)} />
                if !has_charts && !side.is_crowd { <p class="legend muted"><i />{ t("reads.legend") }</p> }
            </div>
        </section>
    }
}

/// Before and after, if it has any `room`. Strategies are judged by the moves of one rebalance,
/// and other settings by the totals in which they differ.
fn change(state: &State, scene: &Scene, room: Option<f64>) -> Html {
    let (show, side) = (&state.show, scene.side.clone());
    let episode = side
        .current(scene.frame.at)
        .map(|episode| (episode, reveal(show, scene, episode)));
    let figures = match episode {
        _ if is_deploy(show) || is_what_if(show) => panels::telling_costs(show, scene, &DISRUPTION),
        _ if !show.is_about_strategies() => panels::telling_costs(show, scene, &[]),
        Some((episode, progress)) => {
            panels::stat(panels::moved(&side.change(episode)), progress >= 1.0)
        }
        None => Html::default(),
    };
    let picture = episode.zip(room).map(|((episode, progress), room)| {
        let (height, most) = (room.max(named_height(side.consumer_count())), show.most_in_view(scene.frame.at));
        let followed = scene.followed;
        let draw = move |width| html! { <BeforeAfter side={side.clone()} {followed} {episode} {progress} {width} {height} {most} /> };
        html! { <Measured draw={Callback::from(draw)} /> }
    });
    html! { <>{ picture }{ figures }</> }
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
        Some(strategy) if variant.set.iter().count() == 1 => t(&format!(
            "motto.{}",
            strategy.name().split(':').next().unwrap_or_default()
        ))
        .to_owned(),

        _ if variant.set.is_empty() => {
            let group = &scene.side.run.scenario().groups[scene.side.group.index()];
            let config = group.settings.apply(ConsumerConfig::default());
            let (strategy, is_eager) = (
                config.strategies[0],
                !config.is_cooperative() && !config.uses_consumer_protocol(),
            );
            let key = if is_eager {
                "import.as-it-is.eager"
            } else {
                "import.as-it-is"
            };
            say!(key, strategy = Variant::of_strategy(strategy).label()).to_string()
        }
        _ if variant.title.is_some() && variant.set.get("static") == Some("true") => {
            t("import.static-motto").to_owned()
        }
        _ if variant.title.is_some() => say!("versus.setting", setting = settings()).to_string(),
        _ => variant
            .set
            .iter()
            .take(1)
            .map(|(key, _)| t(&format!("help.{}", key.name)))
            .collect(),
    }
}

/// What this side makes of it: its verdict, or its own part of the story while that lasts.
fn outcome(scene: &Scene, is_deploy: bool) -> Phrase {
    let (side, at) = (&scene.side, scene.frame.at);
    let is_over = side
        .story
        .beat_at(at)
        .is_some_and(|beat| beat.kind == BeatKind::Summary)
        && scene.frame.strategy.is_some();
    let has_begun = side.run.scenario().events.iter().any(|it| it.at <= at);
    if is_deploy && has_begun && (is_over || at >= side.run.end()) {
        return deploy_so_far(scene);
    }
    narration::on_card(scene)
}

/// The last rebalance of a deploy says little about all of it.
fn deploy_so_far(scene: &Scene) -> Phrase {
    let rebalances = scene.side.rebalances_by(scene.frame.at).iter();
    let first_event = scene
        .side
        .run
        .scenario()
        .events
        .iter()
        .map(|it| it.at)
        .min();
    let revoked: u32 = rebalances
        .filter(|it| Some(it.ended) >= first_event)
        .map(|it| it.cost.revoked)
        .sum();
    let key = if revoked == 0 {
        "import.deploy-kept"
    } else {
        "import.deploy-revoked"
    };
    say!(
        key,
        n = revoked,
        wait = duration(scene.frame.records.max_wait)
    )
}

/// A consumer that hangs during a deploy, since that decides how it goes.
fn stall_in_deploy(scene: &Scene, last: &Event) -> Phrase {
    let is_restart = matches!(
        last.action,
        Action::Restart { .. } | Action::RollingRestart { .. }
    );
    let mut events = scene.side.run.scenario().events.iter();
    let stall = events.find_map(|it| match &it.action {
        Action::Stall { consumer, lasting }
            if is_restart && (it.at..it.at + lasting).contains(&last.at) =>
        {
            Some(say!(
                "import.deploy-stall",
                who = consumer_named(scene, consumer),
                time = duration(*lasting)
            ))
        }
        _ => None,
    });
    stall.unwrap_or_default()
}
