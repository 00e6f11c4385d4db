//! A sequence diagram of a rebalance's protocol messages and callbacks. Time runs to the right.

use rebalance_lab::model::{CompactSort, ConsumerId};
use ui::Button;
use ui::svg::{self, group, path, rect, text};
use view::layout::{Point, Rect, bold, text_width};
use view::runs::{Scene, Side};
use view::text::moments::{self, Moment};
use view::words::format::{clock, grouped};
use view::words::t;
use yew::prelude::*;

use super::Gesture;
use super::Track;
use super::names::{consumer_name, names_of};

const MOST_LANES: usize = 8;
/// The rest of a crowd shares one more.
const MOST_OF_CROWD: usize = 3;
const MOST_COLUMNS: usize = 300;
const MOST_COLUMNS_OF_CROWD: usize = 40;
/// In characters. A callback with more shows how many partitions it has.
const LONGEST_LIST: usize = 26;
const TOP: f64 = 40.0;

/// The coordinator's lane is on top.
struct Lanes {
    consumers: Vec<ConsumerId>,
    /// How many share the last lane.
    others: usize,
    pitch: f64,
}

impl Lanes {
    fn coordinator(&self) -> f64 {
        TOP + self.pitch / 2.0
    }

    fn of(&self, consumer: ConsumerId) -> Option<f64> {
        Some(
            self.coordinator()
                + (self.consumers.binary_search(&consumer).ok()? + 1) as f64 * self.pitch,
        )
    }

    fn count(&self) -> usize {
        self.consumers.len() + 1 + usize::from(self.others > 0)
    }

    fn bottom(&self) -> f64 {
        TOP + self.count() as f64 * self.pitch
    }

    fn of_others(&self) -> f64 {
        self.bottom() - self.pitch / 2.0
    }
}

pub fn sequence(track: Track) -> Html {
    let side = &track.scene.side;
    let (columns, is_cut) = moments_on_show(track.scene);
    let lanes = lanes(track, &columns);
    let (names, names_width) = lane_names(side, &lanes, track.width * 0.36);
    let start = if is_cut { 30.0 } else { 0.0 };
    let room = (track.width - names_width).floor();
    let widths = Vec::from_iter(columns.iter().map(|moment| column_width(side, moment)));
    let stretch = stretch(&widths, room);
    let width = (start + widths.iter().sum::<f64>() * stretch).max(room);
    let rule = |lane: usize| {
        let y = lanes.coordinator() + lane as f64 * lanes.pitch;
        svg::line(Point::new(0.0, y), Point::new(width, y))
    };
    let mut shapes = vec![path("rule", (0..lanes.count()).map(rule).collect())];
    shapes.extend(is_cut.then(|| {
        let dots = text("heading", Point::new(6.0, 9.0), "…");
        svg::explained(t("sequence-earlier"), [dots])
    }));
    let (mut controls, mut x) = (Vec::new(), start);
    for (index, moment) in columns.iter().enumerate() {
        let (place, at) = (
            Rect::new(x, 0.0, widths[index] * stretch, lanes.bottom() + 20.0),
            moment.at,
        );
        let is_new_time = index == 0 || columns[index - 1].at != at;
        shapes.extend(is_new_time.then(|| {
            text(
                "small middle figures",
                Point::new(place.centre().x, lanes.bottom() + 11.0),
                clock(at, 3),
            )
        }));
        shapes.push(column(side, moment, &lanes, place));
        controls.extend(track.gestures.map(|gestures| {
            let go = Button::showing(Html::default(), gestures.on(Gesture::PauseAt(at)))
                .class("invisible");
            go.name(format!("{} {}", clock(at, 3), titles(moment)[0]))
                .style(svg::over(place))
                .html()
        }));
        x = place.right();
    }
    let (height, title) = (lanes.bottom() + 20.0, t("picture-messages"));
    html! {
        <div class="sequence">
            <svg width={svg::num(names_width)} height={svg::num(height)}>{ names }</svg>
            <div tabindex="0" role="group" aria-label={t("sequence-scroller")}>
                { svg::picture(width, height, title.to_owned(), shapes, controls) }
            </div>
        </div>
    }
}

/// What makes the latest columns fill the room, so that its edge cuts none of them.
fn stretch(widths: &[f64], room: f64) -> f64 {
    let mut taken = 0.0;
    for width in widths.iter().rev() {
        if taken + width > room && taken > 0.0 {
            return (room / taken).max(1.0);
        }
        taken += width;
    }
    1.0
}

/// They stay in place while the messages scroll. With them comes the width that they take.
fn lane_names(side: &Side, lanes: &Lanes, room: f64) -> (Html, f64) {
    let names = names_of(side, &lanes.consumers, bold(13.0), room);
    let others = (lanes.others > 0).then(|| say!("crowd-others", n = lanes.others).to_string());
    let coordinator = t("stage-coordinator");
    let fixed = [coordinator, others.as_deref().unwrap_or_default()];
    let width = fixed.map(|name| text_width(name, bold(13.0)));
    let width = width.into_iter().fold(names.width, f64::max).ceil() + 6.0;
    let start = |y| Point::new(0.0, y);
    let mut shapes = vec![text("small name", start(lanes.coordinator()), coordinator)];
    shapes.extend(lanes.consumers.iter().filter_map(|id| {
        let name = consumer_name(
            "small name",
            start(lanes.of(*id)?),
            &names,
            side.run.name(*id),
        );
        Some(group(side.tone(*id).class(), [name]))
    }));
    shapes.extend(others.map(|name| text("small name", start(lanes.of_others()), name)));
    (group("", shapes), width)
}

/// Those of the rebalance on show, and whether there are too many to have them all.
/// While a consumer is followed: its own, and the coordinator's.
fn moments_on_show(scene: &Scene) -> (Vec<Moment>, bool) {
    let (side, at) = (&scene.side, scene.frame.at);
    let since = side
        .current(at)
        .map_or(0, |episode| side.episodes[episode].lead_in);
    let followed = scene.followed.and_then(|it| scene.consumer_of(it));
    let most = match followed {
        Some(_) => usize::MAX,
        None if side.is_crowd => MOST_COLUMNS_OF_CROWD,
        None => MOST_COLUMNS,
    };
    let concerns =
        |moment: &Moment, id| moment.is_coordinators || moment.actors.iter().any(|it| it.0 == id);
    let mut earlier = moments::latest_first(side, at)
        .take_while(|moment| moment.at > since || since == 0)
        .filter(|moment| {
            moment.label().is_some() && followed.is_none_or(|id| concerns(moment, id))
        });
    let mut moments = Vec::from_iter(earlier.by_ref().take(most));
    let is_cut = moments.len() == most && earlier.next().is_some();
    moments.reverse();
    (moments, is_cut)
}

/// In a large group: those with a part of their own in the diagram, before the crowd.
fn lanes(track: Track, columns: &[Moment]) -> Lanes {
    let loners = columns
        .iter()
        .rev()
        .filter(|moment| moment.actors.len() == 1)
        .map(|moment| moment.actors[0].0);
    let (scene, mut consumers) = (track.scene, Vec::new());
    let followed = scene.followed.and_then(|it| scene.consumer_of(it));
    let most = if scene.side.is_crowd {
        MOST_OF_CROWD
    } else {
        MOST_LANES
    };
    for id in followed
        .into_iter()
        .chain(loners)
        .chain(scene.frame.consumers.iter().map(|it| it.id))
    {
        if consumers.len() < most && !consumers.contains(&id) {
            consumers.push(id);
        }
    }
    consumers.compact_sort();
    let others = scene.frame.consumers.len().saturating_sub(consumers.len());
    let count = consumers.len() + 1 + usize::from(others > 0);
    let pitch = ((track.height - TOP - 20.0) / count as f64)
        .max(23.0)
        .min(56.0);
    Lanes {
        consumers,
        others,
        pitch,
    }
}

fn titles(moment: &Moment) -> [&'static str; 2] {
    [moment.label(), moment.subtitle()].map(Option::unwrap_or_default)
}

fn held(side: &Side, partitions: &[rebalance_lab::model::Partition]) -> String {
    let count = || say!("crowd-partitions", n = partitions.len()).to_string();
    let has_room = |length: usize| (length + 1) * partitions.len() <= LONGEST_LIST;
    let form = side.labels.fullest(has_room);
    if partitions.len() > 3 || !has_room(side.labels.length(form)) {
        return count();
    }
    let names = partitions.iter().map(|it| side.labels.in_form(*it, form));
    Vec::from_iter(names).join(" ")
}

fn column_width(side: &Side, moment: &Moment) -> f64 {
    let lists = moment
        .actors
        .iter()
        .filter(|_| moment.is_callback())
        .take(MOST_LANES)
        .map(|(_, it)| text_width(&held(side, it), bold(13.0)) + 6.0);
    let titles = titles(moment).map(|words| text_width(words, 13.0));
    titles.into_iter().chain(lists).fold(58.0, f64::max) + 8.0
}

fn column(side: &Side, moment: &Moment, lanes: &Lanes, place: Rect) -> Html {
    let (x, is_error) = (
        place.centre().x,
        moment.message.is_some_and(|it| it.error.is_some()),
    );
    let mut shapes = vec![
        text("small strong middle", Point::new(x, 9.0), titles(moment)[0]),
        text(
            if is_error {
                "small alarm middle"
            } else {
                "small middle"
            },
            Point::new(x, 26.0),
            titles(moment)[1],
        ),
    ];
    if moment.is_coordinators {
        shapes.push(path(
            "tick",
            svg::circle(Point::new(x, lanes.coordinator()), 6.0),
        ));
    }
    let mut actors: Vec<_> = moment
        .actors
        .iter()
        .filter_map(|(id, partitions)| Some((*id, lanes.of(*id)?, partitions)))
        .collect();
    actors.compact_sort_by_key(|(id, ..)| *id);
    for (rank, &(id, y, partitions)) in actors.iter().enumerate() {
        let (at, pitch) = (
            Point::new(x, y),
            (place.w * 0.7 / actors.len() as f64).min(12.0),
        );
        let parts = match moment.message {
            Some(message) => {
                let x = x + (rank as f64 - (actors.len() - 1) as f64 / 2.0) * pitch;
                let (member, coordinator) = (Point::new(x, y), Point::new(x, lanes.coordinator()));
                let (from, to, dy) = if message.is_request {
                    (member, coordinator, -7.0)
                } else {
                    (coordinator, member, 7.0)
                };
                let class = if message.is_request {
                    "arrow bold"
                } else {
                    "arrow bold dashed"
                };
                vec![
                    path(class, svg::line(from, Point::new(x, to.y - dy))),
                    path("solid", svg::arrowhead(to, 0.0, dy)),
                ]
            }
            None if moment.is_callback() => {
                let words = if partitions.is_empty() {
                    t("word-nothing").to_owned()
                } else {
                    held(side, partitions)
                };
                vec![
                    rect("solid", Rect::around(at, place.w - 8.0, 19.0), 5.0),
                    text("small on-tone middle", at, words),
                ]
            }
            None => vec![path(
                if moment.is_coordinators {
                    "dial"
                } else {
                    "solid"
                },
                svg::circle(at, 5.0),
            )],
        };
        shapes.push(group(side.tone(id).class(), parts));
    }
    if let others @ 1.. = moment.actors.len() - actors.len() {
        let (at, words) = (Point::new(x, lanes.of_others()), grouped(others as u64));
        let pill = Rect::around(at, text_width(&words, bold(13.0)) + 10.0, 19.0);
        shapes.extend([
            rect("solid", pill, 9.5),
            text("small on-tone middle", at, words),
        ]);
    }
    group("", shapes)
}
