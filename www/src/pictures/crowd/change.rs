//! A large rebalance: what had to move, what moved needlessly and what stayed.

use rebalance_lab::playback::Change;
use ui::svg;
use view::layout::Rect;
use view::layout::crowd::{Figure, Mosaic, SMALL_LINE, Skyline};
use view::runs::Subject;
use view::runs::census::{Load, Look, Standing, even_share};
use view::runs::moves::Moves;
use yew::prelude::*;

use super::bars::{Bars, SCALE};
use super::counts::{Count, labelled};
use super::partitions::{Squares, title};
use super::signs::Sign;
use crate::pictures::before_after::BeforeAfter;

#[component]
pub fn CrowdChange(props: &BeforeAfter) -> Html {
    let change = props.side.change(props.episode);
    let content = match change.before.is_empty() {
        true => first_loads(props, &change),
        false => moves(props, &Moves::of(&props.side, &change)),
    };
    // The height is kept, so that nothing under it moves as the counts come.
    let [width, height] = [props.width, props.height].map(svg::num);
    html! { <div style={format!("width:{width}px;min-height:{height}px")}>{ content }</div> }
}

fn moves(props: &BeforeAfter, moves: &Moves) -> Html {
    let (looks, is_known) = (moves.looks(props.progress), props.progress > 0.0);
    let count = |look| looks.iter().filter(|it| **it == look).count();
    let is_told = |look: &Look| !matches!(look, Look::Unread | Look::New) || moves.count(*look) > 0;
    let told: Vec<Look> = Look::ALL.into_iter().filter(is_told).collect();
    let lay_out = |lines| {
        let figure = Figure::new(props.width, props.height, lines);
        (figure, Mosaic::new(&[looks.len()], figure.mosaic))
    };
    let (mut figure, mut mosaic) = lay_out(told.len());
    let has_note = mosaic.stride > 1 || props.followed.is_some();
    if has_note && !figure.is_beside {
        (figure, mosaic) = lay_out(told.len() + 1);
    }
    let has_spare_line = figure.is_beside && props.height >= (told.len() + 1) as f64 * SMALL_LINE;
    let title = match props.followed {
        Some(subject) if mosaic.stride <= 1 => {
            let name = props.side.abridged(&subject.name(&props.side));
            Some(say!("crowd-outlined", name = name).to_string())
        }
        _ => (has_note || has_spare_line || !is_known).then(|| title(looks.len(), &mosaic)),
    };
    let counted = |look: Look| {
        let key = match look {
            Look::Unread => "crowd-ownerless",
            // Where no title says what the squares are, the first count does.
            Look::HadToMove if title.is_none() && !figure.is_beside => "crowd-partitions-needed",
            _ => return Count::of_look(look, count(look)),
        };
        Count::new(
            Sign::Square(look),
            count(look) as u64,
            say!(key, n = count(look)),
        )
    };
    let counts: Vec<Count> = match is_known {
        true => told.into_iter().map(counted).collect(),
        false => Vec::from_iter(Some(counted(Look::Unread)).filter(Count::is_any)),
    };
    let spotted = (props.followed).map_or_else(Vec::new, |it| moves.places_of(it, is_known));
    let shapes = vec![Squares::of(&mosaic, &looks, &spotted, &|_| 0.0)];
    let label = description(
        say!("crowd-partitions", n = looks.len()).to_string(),
        &counts,
    );
    let extent = mosaic.extent();
    let picture = svg::picture(extent.x, extent.y, label, shapes, Vec::new());
    labelled(figure, picture, title, &counts)
}

fn description(all: String, counts: &[Count]) -> String {
    let counts: Vec<&str> = counts.iter().map(Count::words).collect();
    match counts.is_empty() {
        true => all,
        false => say!("crowd-counted", all = all, counts = counts.join(", ")).to_string(),
    }
}

/// Nothing moves in a group's first assignment, so it is shown by how even it is.
fn first_loads(props: &BeforeAfter, change: &Change) -> Html {
    let shares = || change.after.values().map(Vec::len);
    let even = even_share(shares().sum(), change.after.len());
    let load = |held| Load {
        standing: Standing::by_share(held, even),
        held,
        ..Load::default()
    };
    let is_known = props.progress > 0.0;
    let loads: Vec<Load> = shares().filter(|_| is_known).map(load).collect();
    let counted = |standing: Standing| {
        let count = loads.iter().filter(|it| it.standing == standing).count();
        match standing.legend() {
            Some(legend) => Count::of_legend(Sign::Mark(standing), legend, count),
            None => Count::new(
                Sign::Mark(standing),
                count as u64,
                say!("crowd-within-share", n = count),
            ),
        }
    };
    let counts = [Standing::Overloaded, Standing::Fine, Standing::Idle].map(counted);
    let counts: Vec<Count> = counts.into_iter().filter(Count::is_any).collect();
    let height = (props.height - 2.0 * SMALL_LINE).max(40.0);
    let room = Rect::new(SCALE, 0.0, props.width - SCALE, height);
    let bars = Bars {
        // One row, since several would be too low to read.
        skyline: Skyline::in_rows(change.after.len(), room, 1),
        loads: &loads,
        even,
        most: shares().fold(props.most.max(1), usize::max),
    };
    let is_followed = |(id, share): (&_, &Vec<_>)| match props.followed {
        Some(Subject::Consumer(followed)) => followed == *id,
        Some(Subject::Partition(followed)) => share.contains(&followed),
        None => false,
    };
    let spotted = change.after.iter().position(is_followed);
    let shapes = Vec::from_iter(is_known.then(|| bars.draw(spotted)));
    let all = say!("crowd-consumers", n = change.after.len()).to_string();
    let label = description(all.clone(), &counts);
    html! {
        <div class="counted flowing">
            { svg::picture(props.width, height, label, shapes, Vec::new()) }
            <div><p class="of">{ all }</p><>{ for counts.iter().map(Count::line) }</></div>
        </div>
    }
}

/// How many consumers a rebalance stopped, as one more count under squares of this width.
pub fn stops(count: usize, width: f64, height: f64) -> Html {
    let standing = if count > 0 {
        Standing::Paused
    } else {
        Standing::Fine
    };
    let count = Count::new(
        Sign::Disc(standing),
        count as u64,
        say!("crowd-stops", n = count),
    );
    let is_large = Figure::new(width, height, 3).is_large;
    html! { <div class={classes!("counted", "stops", is_large.then_some("large"))}>{ count.tip("stat-stopped.tip").line() }</div> }
}
