//! Who read each partition, and when nobody did. What has not been played yet is hidden.

use rebalance_lab::model::{Millis, Partition, SortedMap, SortedSet};
use rebalance_lab::trace::{Fact, TopicFact};
use ui::svg::{self, group, path, text};
use ui::{Download, later};
use view::Shared;
use view::layout::timeline::{self, Axis, Row};
use view::layout::{Point, Rect, bold, text_width};
use view::runs::{Show, Side};
use view::words::Tone;
use view::words::t;
use yew::prelude::*;

use super::Track;
use super::crowd;
use super::gap_labels::{self, GapLabel};
use super::marks::{mark_buttons, pills_of};
use super::names::{names_of, partition_name};

/// A mark leaves this much room for the name at the start of its span.
pub(super) const WIDEST_NAME: f64 = 130.0;
/// The picture grows to name this many of a followed consumer's partitions.
const MOST_NAMED: usize = 32;
/// The names are placed again only when the playhead has come this far.
const NAMING_STEP: f64 = 6.0;
/// Around a name on its span.
const NAME_PADDING: f64 = 10.0;
const NAME_ROOMS: [f64; 5] = [f64::MAX, 2.0 * WIDEST_NAME, WIDEST_NAME, 90.0, 56.0];

pub fn who_reads(track: Track) -> Html {
    match track.scene.followed_partitions() {
        None if track.scene.side.is_crowd => later(Download::Rest, crowd::reads(track)),
        only => by_partition(track, only),
    }
}

/// For a timeline that has no axis of its own.
pub fn reads_legend(side: &Side) -> Html {
    let hatching = match side.evictions_at_work().next() {
        Some(_) => t("reads-legend-unowned"),
        None => t("reads-legend"),
    };
    html! {
        <p class="legend muted">
            if !side.is_crowd { <i />{ hatching } }
            <span>{ t("reads-warped") }</span>
        </p>
    }
}

fn by_partition(track: Track, only: Option<Vec<Partition>>) -> Html {
    let (scene, (top, bottom)) = (track.scene, track.margins());
    let (labels, mut height) = (&scene.side.labels, track.height - top - bottom);
    let width_of = |length: usize| length as f64 * 8.0 + 12.0;
    let form = labels.fullest(|length| width_of(length) <= track.width * 0.3);
    let left = width_of(labels.length(form));
    if let Some(only) = &only {
        height = height.max(only.len().min(MOST_NAMED) as f64 * 16.0);
    }
    let plot = Rect::new(left, top, track.width - left, height);
    let lay_out = || rows(track.show, &scene.side, plot, only.as_deref());
    let rows = scene.side.memo((plot, only.clone()), lay_out);
    let plot = Rect {
        h: rows.last().map_or(0.0, |row| row.place.bottom() - top),
        ..plot
    };
    let (axis, every) = (
        track.axis(left),
        (16.0 * rows.len() as f64 / plot.h.max(1.0) - 0.15)
            .ceil()
            .max(1.0) as usize,
    );
    let known = rows
        .iter()
        .step_by(every)
        .filter(|row| row.life.x <= axis.x(scene.time));
    let names = known.map(|row| {
        let end = Point::new(left - 7.0, row.place.centre().y);
        partition_name("small end", end, &scene.side, row.partition, form)
    });
    let pills = match track.gestures {
        Some(_) => pills_of(scene, only.as_deref(), &rows, axis),
        None => Vec::new(),
    };
    let mut covered: Vec<Rect> = pills.iter().map(|pill| pill.place).collect();
    let mut gaps = gap_labels::of(track, &rows, form, axis);
    gaps.retain(|gap| !covered.iter().any(|mark| mark.overlaps(gap.place)));
    covered.extend(gaps.iter().filter(|it| it.overhangs).map(|it| it.place));
    let played = track.played(axis, landing_room(&scene.side));
    let spans = html! {
        <svg width={svg::num(played)} class="clipped"><Spans side={scene.side.clone()} rows={rows.clone()} /></svg>
    };
    let until = (played / NAMING_STEP).floor() * NAMING_STEP;
    let readers =
        html! { <Readers side={scene.side.clone()} rows={rows.clone()} {covered} {until} /> };
    let shapes = vec![
        path(
            "future",
            rows.iter().map(|row| svg::box_outline(row.place)).collect(),
        ),
        group("", names),
        spans,
        // Its lines pass behind the words.
        track.frame(plot),
        readers,
        group("", gaps.into_iter().map(GapLabel::draw)),
    ];
    let mut controls = Vec::from_iter(track.scrubber_over(plot));
    if let Some(gestures) = track.gestures {
        controls.extend(mark_buttons(gestures, scene, pills));
    }
    svg::picture(
        track.width,
        plot.bottom() + bottom,
        t("picture-reads").to_owned(),
        shapes,
        controls,
    )
}

/// What the new owners' names need after a rebalance. A long one is cut, or too much of the future would show.
fn landing_room(side: &Side) -> f64 {
    let widest = side.memo(NAME_ROOMS, || {
        let named = &side.consumers[..side.consumers.len().min(MOST_NAMED)];
        names_of(side, named, bold(13.0), 56.0).width
    });
    *widest + NAME_PADDING + NAMING_STEP + 2.0
}

pub(super) fn is_among(only: Option<&[Partition]>, partition: Partition) -> bool {
    only.is_none_or(|only| only.binary_search(&partition).is_ok())
}

fn rows(show: &Show, side: &Side, plot: Rect, only: Option<&[Partition]>) -> Vec<Row> {
    let mut lives: SortedMap<Partition, (Millis, Millis)> = SortedMap::new();
    for event in side.run.events() {
        let Fact::Topic(topic, fact) = &event.fact else {
            continue;
        };
        let numbers = match *fact {
            TopicFact::Created { partitions } => 0..partitions,
            TopicFact::PartitionsAdded { count, total } => total - count..total,
            TopicFact::Deleted => 0..side.run.log().topic(*topic).partitions,
            _ => continue,
        };
        let partitions = numbers.map(|number| Partition {
            topic: *topic,
            number,
        });
        for partition in partitions.filter(|it| is_among(only, *it)) {
            if let Some(life) = lives.get_mut(&partition) {
                life.1 = event.at;
            } else {
                lives.insert(partition, (event.at, Millis::MAX));
            }
        }
    }
    let outcome = side.run.outcome().frame(side.group);
    let is_shown = |it: Partition| {
        outcome
            .partition(it)
            .map_or(side.history().spans(it).next().is_some(), |frame| {
                frame.is_wanted
            })
    };
    let lives: Vec<_> = lives
        .into_iter()
        .filter(|(it, _)| is_shown(*it))
        .map(|(it, (from, to))| (it, from, to))
        .collect();
    let axis = Axis {
        pace: &show.pace,
        horizon: show.horizon(0.0),
        left: plot.x,
        width: plot.w,
    };
    timeline::rows(side.history(), &lives, axis, plot.y, plot.h)
}

#[derive(PartialEq, Properties)]
struct SpansProps {
    side: Shared<Side>,
    rows: Shared<Vec<Row>>,
}

/// The whole run, drawn once: one path for each colour.
#[component]
fn Spans(SpansProps { side, rows }: &SpansProps) -> Html {
    let mut outlines: SortedMap<Tone, String> = SortedMap::new();
    for (consumer, place) in rows.iter().flat_map(|row| &row.spans) {
        outlines
            .get_or_default(side.tone(*consumer))
            .push_str(&svg::box_outline(*place));
    }
    let unread = path(
        "hatched",
        rows.iter().map(|row| svg::box_outline(row.life)).collect(),
    );
    let spans = outlines
        .into_iter()
        .map(|(tone, outline)| path(classes!("solid", tone.class()), outline));
    group("", [unread].into_iter().chain(spans))
}

#[derive(PartialEq, Properties)]
struct ReadersProps {
    side: Shared<Side>,
    rows: Shared<Vec<Row>>,
    /// Where marks lie over the spans.
    covered: Vec<Rect>,
    /// Where what has been played ends.
    until: f64,
}

/// The name on each span, as full as it fits before a mark, the span's end or what is yet to come.
#[component]
fn Readers(
    ReadersProps {
        side,
        rows,
        covered,
        until,
    }: &ReadersProps,
) -> Html {
    let spans = rows
        .iter()
        .filter(|row| row.place.h >= 14.0)
        .flat_map(|row| &row.spans);
    let readers = SortedSet::from_iter(spans.clone().map(|(consumer, _)| *consumer));
    let readers = Vec::from_iter(readers.iter().copied());
    let choices = side.memo(readers.clone(), || {
        let cut = NAME_ROOMS.map(|room| names_of(side, &readers, bold(13.0), room));
        let endings = cut[0].endings(bold(13.0));
        Vec::from_iter(cut.into_iter().chain([endings]))
    });
    let names = spans.filter_map(|(consumer, place)| {
        let marks = covered.iter().filter(|mark| mark.overlaps(*place));
        let end = marks.fold(place.right().min(*until), |end, mark| end.min(mark.x));
        let mut labels = (choices.iter()).map(|names| names.label(side.run.name(*consumer)));
        let label =
            labels.find(|label| text_width(label, bold(13.0)) + NAME_PADDING <= end - place.x)?;
        let class = classes!("small", "on-tone", "haloed", side.tone(*consumer).class());
        Some(text(
            class,
            Point::new(place.x + 6.0, place.centre().y),
            label,
        ))
    });
    group("", names)
}
