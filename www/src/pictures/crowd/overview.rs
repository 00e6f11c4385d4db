//! A crowd now, for the back of a room: a square for each partition and a disc for each consumer.

use rebalance_lab::model::GroupState;
use ui::svg::{self, path};
use view::layout::crowd::{Figure, Mosaic};
use view::layout::{Rect, length_in_letters};
use view::runs::Scene;
use view::runs::census::{Look, Standing};
use view::runs::moves::Moves;
use yew::prelude::*;

use super::counts::{Count, labelled};
use super::partitions::Partitions;
use super::signs::{Sign, discs};
use super::subject;

const GAP: f64 = 14.0;
const CARD: f64 = 48.0;
/// Room is kept for this many counts, so that the pictures keep their size as counts come and go.
const LINES: usize = 3;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub scene: Scene,
    pub room: Rect,
}

#[component]
pub fn Overview(Props { scene, room }: &Props) -> Html {
    let card = scene.followed.map_or(0.0, |_| CARD + GAP);
    let height = ((room.h - card - GAP) / 2.0).floor();
    let figure = Figure::band(room.w, height, LINES);
    let style = format!("width:{}px;--band:{height}px", svg::num(room.w));
    html! {
        <div class="overview" {style}>
            { partitions(scene, figure) }
            { consumers(scene, figure) }
            { scene.followed.map(|it| subject::card(scene, it, (None, false), CARD)) }
        </div>
    }
}

/// Counts that are too many for large type are set small.
fn fitted(figure: Figure, counts: &[Count]) -> Figure {
    let is_large = figure.is_large && figure.has_room_for(counts.len());
    Figure { is_large, ..figure }
}

fn partitions(scene: &Scene, figure: Figure) -> Html {
    let partitions = Partitions::new(scene, figure.mosaic);
    let mut counts = partitions.counts();
    let plain = partitions.count(Look::Plain);
    let has_moves = plain + partitions.count(Look::Unread) < partitions.states.len();
    counts.push(match &scene.census().change {
        Some(change) if has_moves => Count::of_look(
            Look::Plain,
            Moves::of(&scene.side, change).count(Look::Plain),
        ),
        _ => Count::new(
            Sign::Square(Look::Plain),
            plain as u64,
            say!("crowd-being-read", n = plain),
        ),
    });
    let (extent, label) = (partitions.mosaic.extent(), partitions.description());
    let shapes = partitions.draw(scene.followed);
    let picture = svg::picture(extent.x, extent.y, label, shapes, Vec::new());
    let title = Some(partitions.title());
    labelled(fitted(figure, &counts), picture, title, &counts)
}

fn consumers(scene: &Scene, figure: Figure) -> Html {
    let loads = &scene.census().loads;
    let mosaic = Mosaic::new(&[loads.len()], figure.mosaic);
    let followed = scene.followed.and_then(|it| scene.consumer_of(it));
    let followed = followed.and_then(|id| scene.place(id));
    let (mut cells, mut spot) = (Vec::new(), String::new());
    for (cell, places) in mosaic.cells() {
        if followed.is_some_and(|place| places.contains(&place)) {
            spot = svg::circle(cell.centre(), cell.w / 2.0 + 1.5);
        }
        let most_telling = loads[places].iter().map(|load| load.standing).min();
        cells.push((cell, most_telling.unwrap_or_default()));
    }
    let of_standing = |standing: Standing| {
        let alike = cells.iter().filter(|cell| cell.1 == standing);
        discs(standing, &Vec::from_iter(alike.map(|cell| cell.0)))
    };
    let standings = Standing::TELLING.into_iter().chain([Standing::Fine]);
    let mut shapes: Vec<Html> = standings.map(of_standing).collect();
    shapes.push(path("spot", spot));
    let title = say!(
        match scene.frame.state {
            GroupState::Stable | GroupState::Empty => "crowd-consumers",
            _ => "crowd-consumers-rebalancing",
        },
        n = scene.headcount().1
    )
    .to_string();
    let (extent, counts) = (mosaic.extent(), consumer_counts(scene));
    let picture = svg::picture(extent.x, extent.y, title.clone(), shapes, Vec::new());
    labelled(fitted(figure, &counts), picture, Some(title), &counts)
}

fn consumer_counts(scene: &Scene) -> Vec<Count> {
    let (census, telling) = (scene.census(), Standing::TELLING.into_iter());
    let mut counts: Vec<Count> = telling.filter_map(|it| counted(scene, it)).collect();
    // Everyone has rejoined by now, so it is news if nobody has stopped.
    let is_past_barrier = scene.frame.state == GroupState::CompletingRebalance;
    if is_past_barrier && census.count(Standing::Paused) == 0 {
        counts.push(stopped_reading(0));
    }
    let are_all_alike = census.count(Standing::Behind) + census.count(Standing::Overloaded) == 0;
    let key = match are_all_alike {
        true => "crowd-still-reading",
        false => "crowd-reading-normally",
    };
    let fine = census.count(Standing::Fine) as u64;
    counts.push(Count::new(
        Sign::Disc(Standing::Fine),
        fine,
        say!(key, n = fine),
    ));
    counts.extend(Count::of_harm(scene));
    counts
}

fn stopped_reading(count: usize) -> Count {
    let sign = Sign::Disc(Standing::Paused);
    Count::new(sign, count as u64, say!("crowd-stopped-reading", n = count)).tip("crowd-paused.tip")
}

/// `None` if no consumer stands so.
fn counted(scene: &Scene, standing: Standing) -> Option<Count> {
    let everyone = scene.frame.consumers.iter().zip(&scene.census().loads);
    let alike = everyone.filter(|(_, load)| load.standing == standing);
    let ids: Vec<_> = alike.map(|(consumer, _)| consumer.id).collect();
    let (side, sign) = (&scene.side, Sign::Disc(standing));
    let name = side.brief_name(*ids.first()?);
    let count = Count::of_legend(sign, standing.legend()?, scene.census().count(standing));
    let rounds = (side.current(scene.frame.at)).map_or(&[][..], |episode| side.rounds(episode));
    let has_stopped = |id| rounds.iter().any(|round| round.cost.stopped.contains(id));
    Some(match standing {
        Standing::Down if ids.len() == 1 && length_in_letters(&name) <= 8 => {
            let words = say!("crowd-one-down", who = &*name).to_string();
            count.reworded(name, words)
        }
        // A newcomer waits too, but has not been reading.
        Standing::Paused if ids.iter().all(has_stopped) => stopped_reading(ids.len()),
        _ => count,
    })
}
