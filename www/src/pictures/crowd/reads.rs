//! A crowd's past: who read, paused or was down. What has not been played yet is hidden.

use ui::svg::{self, group, path, rect, text, text_in};
use view::Shared;
use view::layout::crowd::lanes::{LAYERS, Spell, patches, spells};
use view::layout::timeline::Axis;
use view::layout::{Rect, text_width};
use view::runs::census::Standing;
use view::runs::{Scene, Show, Side};
use view::words::t;
use yew::prelude::*;

use super::look;
use crate::pictures::TrackProps;

const LEGEND: [Standing; 7] = [
    Standing::Fine,
    Standing::Overloaded,
    Standing::Idle,
    Standing::Paused,
    Standing::Stopped,
    Standing::Stuck,
    Standing::Down,
];
const LINE: f64 = 17.0;

#[component]
pub fn CrowdReads(props: &TrackProps) -> Html {
    let track = props.track();
    let (top, bottom) = track.margins();
    let is_wide = track.width > 640.0;
    let left = if is_wide { legend_width() } else { 0.0 };
    let plot = Rect::new(
        left,
        top,
        track.width - left,
        (track.height - top - bottom).max(56.0).floor(),
    );
    let room = match is_wide {
        true => Rect::new(0.0, top, left - 4.0, plot.h),
        false => Rect::new(0.0, plot.bottom() + bottom + 4.0, track.width, 0.0),
    };
    let (show, side) = (track.show.clone(), track.scene.side.clone());
    let found = use_memo(side.clone(), |side| {
        let spells = spells(side);
        let occurs = |standing: &Standing| spells.iter().any(|it| it.standing == *standing);
        (
            Vec::from_iter(LEGEND.into_iter().filter(occurs)),
            Shared::new(spells),
        )
    });
    let ((legend, legend_bottom), spells) = (legend(&found.0, room), found.1.clone());
    let shapes = vec![
        rect("future", plot, 0.0),
        legend,
        html! { <svg width={svg::num(track.played(track.axis(left), 34.0))} class="clipped"><Lanes {show} {side} {spells} {plot} /></svg> },
        track.frame(plot),
        group("", moves(track.scene, track.axis(left), plot)),
    ];
    let (height, label) = (
        legend_bottom.max(plot.bottom() + bottom),
        t("crowd-lanes").to_owned(),
    );
    svg::picture(
        track.width,
        height,
        label,
        shapes,
        Vec::from_iter(track.scrubber_over(plot)),
    )
}

fn paint(standing: Standing, outline: String) -> Html {
    let class = match standing {
        Standing::Paused => "hatched",
        Standing::Idle => "wash",
        _ => "solid",
    };
    group(look(standing.name()), [path(class, outline)])
}

fn legend_width() -> f64 {
    let words = LEGEND.map(|standing| text_width(standing.word(), 13.0));
    (words.into_iter().fold(0.0, f64::max) + 24.0)
        .max(124.0)
        .min(220.0)
}

/// Flows like words. Gives its bottom too.
fn legend(standings: &[Standing], room: Rect) -> (Html, f64) {
    let (mut shapes, mut x, mut y) = (Vec::new(), room.x, room.y);
    for &standing in standings {
        let word = standing.word();
        let width = text_width(word, 13.0) + 26.0;
        if x > room.x && (x + width > room.right() || room.h > 0.0) {
            (x, y) = (room.x, y + LINE);
        }
        shapes.push(paint(
            standing,
            svg::box_outline(Rect::new(x, y + 2.0, 14.0, 12.0)),
        ));
        shapes.push(text_in(
            "small",
            Rect::new(x + 19.0, y, room.right() - x - 19.0, 16.0),
            13.0,
            word,
        ));
        x += width;
    }
    (group("", shapes), y + LINE)
}

#[derive(PartialEq, Properties)]
struct LanesProps {
    show: Shared<Show>,
    side: Shared<Side>,
    spells: Shared<Vec<Spell>>,
    plot: Rect,
}

/// The whole run, drawn once.
#[component]
fn Lanes(
    LanesProps {
        show,
        side,
        spells,
        plot,
    }: &LanesProps,
) -> Html {
    let axis = Axis {
        pace: &show.pace,
        horizon: show.horizon(0.0),
        left: plot.x,
        width: plot.w,
    };
    let layers = LAYERS.map(|standing| {
        let patches = patches(side, spells, standing, axis, *plot);
        paint(
            standing,
            patches.into_iter().map(svg::box_outline).collect(),
        )
    });
    group("", layers)
}

/// How many partitions each rebalance moved. After some that had no room, it is the total so far.
fn moves(Scene { side, frame, .. }: &Scene, axis: Axis, plot: Rect) -> Vec<Html> {
    let (mut labels, over) = (
        Vec::new(),
        side.last_finished(frame.at).map_or(0, |it| it + 1),
    );
    let (mut total, mut has_unlabelled) = (0, false);
    for (index, episode) in (side.episodes[..over].iter().enumerate()).skip(side.forming_episodes())
    {
        let rounds = side.rounds(index).iter().filter(|it| !it.is_forming);
        let count: usize = rounds.map(|it| it.moved()).sum();
        total += count;
        let left = axis.x(episode.reveal.end as f64) + 6.0;
        let next = side.episodes.get(index + 1);
        if next.is_some_and(|it| {
            axis.x(it.reveal.start as f64) - left < if has_unlabelled { 130.0 } else { 80.0 }
        }) {
            has_unlabelled = true;
            continue;
        }
        let words = match std::mem::take(&mut has_unlabelled) {
            true => say!("crowd-moved-in-all", n = total).to_string(),
            false => say!("crowd-moved.counted", n = count).to_string(),
        };
        let width = text_width(&words, 13.0) + 8.0;
        let place = Rect::new(left.min(plot.right() - width), plot.y + 5.0, width, 19.0);
        labels.extend([
            rect("backing", place, 4.0),
            text("small strong middle", place.centre(), words),
        ]);
    }
    labels
}
