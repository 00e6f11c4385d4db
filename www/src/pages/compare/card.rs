//! One side of a comparison: its settings, its picture, its figures and what it comes to.

use rebalance_lab::model::{ConsumerConfig, Protocol};
use rebalance_lab::playback::{BeatKind, Measure};
use rebalance_lab::scenario::Variant;
use ui::{Measured, button, paragraph, phrase};
use view::layout::change::named_height;
use view::layout::stage::Cast;
use view::runs::{Contest, Scene};
use view::text::names::label_of;
use view::text::{costs, narration};
use view::words::{Phrase, t};
use yew::prelude::*;

use super::{has_several_rebalances, is_deploy};
use crate::browser::Lab;
use crate::panels;
use crate::pictures::{self, Charts, Staging, Track, before_after, reveal};
use crate::state::{Message, State};

/// What a value of a setting means, in a few words.
const MOTTOS: &[(&str, &str, &str)] = &[
    ("static", "false", "motto-dynamic"),
    ("static", "true", "motto-static"),
    ("commit", "auto", "motto-commit-auto"),
    ("commit", "sync", "motto-commit-sync"),
    ("commit", "async", "motto-commit-async"),
    ("commit", "before-processing", "motto-commit-first"),
    ("commit_on_revoke", "true", "motto-revoke-commits"),
    ("commit_on_revoke", "false", "motto-revoke-does-not"),
];

/// With `has_charts`, the charts take the place of before and after and of the timeline.
pub fn card(
    lab: &Lab,
    state: &State,
    (contest, place): (&Contest, usize),
    has_charts: bool,
    window_height: f64,
    has_stage: bool,
) -> Html {
    let scene = &contest.scenes[place];
    let troubles = contest
        .troubles(place)
        .map(costs::trouble_in_brief)
        .reduce(Phrase::then);
    let (side, label) = (&scene.side, label_of(&scene.side.variant));
    let room = (window_height - 370.0).max(220.0).min(440.0);
    let open = button(with_tip!("versus-open"), lab.on(Message::OpenSide(place)));
    let (for_past, show, shown) = (lab.gestures(), state.show.clone(), scene.clone());
    // A deploy is told by its whole timeline, and not by its last rebalance.
    let has_change = !has_charts && !is_deploy(&show);
    let has_marks = contest.measures().any(|shown| shown == Measure::Duplicates);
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
            is_asking: false,
            gestures: (has_charts || has_marks).then_some(&for_past),
        };
        match has_charts {
            true => html! { <Charts ..track.props() /> },
            false => pictures::who_reads(track),
        }
    };
    let [change, figures] = change(state, contest, place, has_change.then_some(room * 0.55));
    html! {
        <section class="panel side" aria-label={label.clone()}>
            <div>
                <div class="row tight">
                    <h2>{ label.clone() }</h2>
                    { panels::algorithm_button(lab, place).class("quiet").name(say!("versus-algorithm-name", name = &*label)).html() }
                    { open.class("quiet").name(say!("versus-open-name", name = label)).html() }
                </div>
                { paragraph("muted", &caption(scene)) }
            </div>
            <div>if has_stage && !has_charts { { stage(state, scene, (room * 0.9).max(260.0)) } }</div>
            { figures }
            <p class="outcome">
                if let Some(troubles) = troubles { <b class="alarm">{ phrase(&troubles) }{ view::words::space_after(&troubles.to_string()) }</b> }
                <Outcome scene={scene.still()} is_deploy={is_deploy(&state.show)} is_paused={!state.player.is_playing} />
            </p>
            <div>{ change }</div>
            <div>
                <Measured draw={Callback::from(draw_past)} />
                if !has_charts { { pictures::reads_legend(side) } }
            </div>
        </section>
    }
}

fn stage(state: &State, scene: &Scene, height: f64) -> Html {
    let (show, scene) = (state.show.clone(), scene.clone());
    let cast = Cast {
        is_compact: true,
        ..Cast::USUAL
    };
    let draw = move |width| pictures::stage(Staging::of(&show, &scene, cast), width, height);
    html! { <Measured draw={Callback::from(draw)} /> }
}

/// Every side's stage, one under another and as low as it can be.
pub fn race(state: &State, scenes: &[Scene]) -> Html {
    let lane = |scene: &Scene| html! { <div><h3>{ label_of(&scene.side.variant) }</h3>{ stage(state, scene, 0.0) }</div> };
    html! { <div class="panel race">{ for scenes.iter().map(lane) }</div> }
}

/// Before and after, if it has any `room`, and the figures. Strategies are judged first by their moves.
fn change(state: &State, contest: &Contest, place: usize, room: Option<f64>) -> [Html; 2] {
    let (show, scene) = (&state.show, &contest.scenes[place]);
    let side = scene.side.clone();
    let episode = side
        .current(scene.frame.at)
        .map(|episode| (episode, reveal(show, scene, episode)));
    let is_about_moves = show.is_about_strategies() && !is_deploy(show) && !show.is_what_if();
    // With several rebalances, the figure is the table's total and the picture says which it shows.
    let has_several = has_several_rebalances(show);
    let moves = episode
        .filter(|_| is_about_moves && !has_several)
        .map(|(episode, progress)| {
            panels::stat(panels::moved(&side.change(episode)), progress >= 1.0)
        });
    let figures = panels::headline_costs(contest, place, moves, is_about_moves && has_several);
    let picture = episode.zip(room).map(|((episode, progress), room)| {
        let caption = has_several
            .then(|| paragraph("which muted", &which_rebalance(scene, episode, progress)));
        let height = room.max(named_height(side.consumer_count()));
        let (show, scene) = (show.clone(), scene.clone());
        let draw = move |width| before_after(&show, &scene, episode, width, height);
        html! { <><Measured draw={Callback::from(draw)} />{ caption }</> }
    });
    [
        picture.unwrap_or_default(),
        html! { <div>{ figures }</div> },
    ]
}

fn which_rebalance(scene: &Scene, episode: usize, progress: f64) -> Phrase {
    let side = &scene.side;
    let forming = side.forming_episodes();
    if episode < forming || progress < 1.0 {
        return Phrase::default();
    }
    say!(
        "versus-which-rebalance",
        n = episode - forming + 1,
        all = side.episodes.len() - forming,
        moved = side.change(episode).moves.len()
    )
}

/// A title hides the settings, so they come first.
fn caption(scene: &Scene) -> Phrase {
    let variant = &scene.side.variant;
    if variant.set.is_empty() {
        let group = &scene.side.run.scenario().groups[scene.side.group.index()];
        let config = group.settings.apply(ConsumerConfig::default());
        let key = match config.is_cooperative() || config.uses_consumer_protocol() {
            true => "motto-unchanged",
            false => "motto-unchanged-eager",
        };
        return say!(
            key,
            strategy = Variant::of_strategy(config.strategies[0]).label()
        );
    }
    let settings = variant.set.iter().filter(|_| variant.title.is_some());
    // Only what Kafka itself takes looks like code to be copied.
    let settings = settings.map(|(key, value)| match format!("{}: {value}", key.name) {
        setting if key.is_kafkas() => Phrase::code(setting),
        setting => setting.into(),
    });
    let is_set = |(key, value, _): &&(&str, &str, &str)| variant.set.get(key) == Some(*value);
    let goal = scene
        .side
        .run
        .scenario()
        .migration(scene.side.group.index());
    let motto = match variant.strategy() {
        _ if goal == Some(Protocol::Consumer) => t("motto-upgrade"),
        _ if goal.is_some() => t("motto-downgrade"),
        _ if variant.set.iter().count() > 1 => "",
        Some(strategy) => view::text::names::motto(strategy),
        None => MOTTOS.iter().find(is_set).map_or("", |it| t(it.2)),
    };
    match view::words::list(settings.collect::<Vec<_>>().into_iter(), "versus-settings") {
        settings if settings.parts.is_empty() => motto.into(),
        settings => say!("versus-with", settings = settings).then(motto.into()),
    }
}

#[derive(PartialEq, Properties)]
struct OutcomeProps {
    scene: Scene,
    is_deploy: bool,
    is_paused: bool,
}

/// Chosen again only for a new frame, since that takes a look at every partition.
#[component]
fn Outcome(props: &OutcomeProps) -> Html {
    phrase(&outcome(&props.scene, props.is_deploy, props.is_paused))
}

/// What this side makes of it: its verdict, or its own part of the story while that lasts.
fn outcome(scene: &Scene, is_deploy: bool, is_paused: bool) -> Phrase {
    let (side, at) = (&scene.side, scene.frame.at);
    let is_over = side
        .story
        .beat_at(at)
        .is_some_and(|beat| beat.kind == BeatKind::Summary)
        && scene.frame.strategy.is_some();
    let has_begun = side.run.scenario().events.iter().any(|it| it.at <= at);
    // The last rebalance of a deploy says little about all of it.
    if is_deploy && has_begun && !is_paused {
        return Phrase::default();
    }
    if is_deploy && has_begun && (is_over || at >= side.run.end()) {
        return match scene.standing().impact.revoked {
            0 => say!("versus-deploy-kept"),
            revoked => say!("versus-deploy-revoked", n = revoked),
        };
    }
    narration::on_card(scene, is_paused)
}
