//! What every picture over time shares: the warped axis, its flags, and the playhead.

use rebalance_lab::model::{Millis, SortedSet};
use rebalance_lab::playback::BeatKind;
use ui::svg::{self, group, path, text};
use view::Shared;
use view::layout::timeline::{Axis, spread};
use view::layout::{Point, Rect};
use view::runs::{Scene, Show};
use view::words::format::clock;
use view::words::t;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{Gesture, Gestures};

const SCRUB_STEPS: f64 = 2000.0;

/// A scene, and the room for a picture of its past.
#[derive(Clone, Copy)]
pub struct Track<'a> {
    pub show: &'a Shared<Show>,
    pub scene: &'a Scene,
    pub width: f64,
    pub height: f64,
    /// With flags above, times below and a playhead.
    pub is_framed: bool,
    /// A step asks about it, so only what was done to the group is named, and not what came of it.
    pub is_asking: bool,
    pub gestures: Option<&'a Gestures>,
}

/// A track, as a component is given it.
#[derive(Clone, PartialEq, Properties)]
pub struct TrackProps {
    show: Shared<Show>,
    scene: Scene,
    size: (f64, f64),
    is_framed: bool,
    is_asking: bool,
    gestures: Option<Gestures>,
}

impl TrackProps {
    pub fn track(&self) -> Track<'_> {
        Track {
            show: &self.show,
            scene: &self.scene,
            width: self.size.0,
            height: self.size.1,
            is_framed: self.is_framed,
            is_asking: self.is_asking,
            gestures: self.gestures.as_ref(),
        }
    }
}

impl Track<'_> {
    pub fn props(self) -> TrackProps {
        TrackProps {
            show: self.show.clone(),
            scene: self.scene.clone(),
            size: (self.width, self.height),
            is_framed: self.is_framed,
            is_asking: self.is_asking,
            gestures: self.gestures.cloned(),
        }
    }

    /// How far to the right the past is shown. A rebalance that has just ended shows its new
    /// owners for the `room` of their names, though they have barely begun.
    pub(super) fn played(&self, axis: Axis, room: f64) -> f64 {
        let beat = self.scene.side.story.beat_at(self.scene.frame.at);
        let landing = beat.filter(|beat| beat.kind == BeatKind::Summary);
        (landing.map_or(0.0, |beat| axis.x(beat.at as f64) + room))
            .max(axis.x(self.scene.time))
            .min(self.width)
    }

    pub(super) fn axis(&self, left: f64) -> Axis<'_> {
        Axis {
            pace: &self.show.pace,
            horizon: self.show.horizon(self.scene.time),
            left,
            width: self.width - left,
        }
    }

    /// The room above and below the plot.
    pub(super) fn margins(&self) -> (f64, f64) {
        if self.is_framed {
            (22.0, 22.0)
        } else {
            (0.0, 0.0)
        }
    }

    /// Flags and times for what has been played, and the playhead.
    pub(super) fn frame(&self, plot: Rect) -> Html {
        self.frame_in_bands(plot, &[plot])
    }

    /// The same for a plot that has words between its `bands`, which the lines then leave clear.
    pub(super) fn frame_in_bands(&self, plot: Rect, bands: &[Rect]) -> Html {
        if !self.is_framed {
            return Html::default();
        }
        let (side, axis, now) = (&self.scene.side, self.axis(plot.x), self.scene.frame.at);
        let played = &side.story.beats[..side.story.beats.partition_point(|beat| beat.at <= now)];
        let by_weight = [
            BeatKind::Converting,
            BeatKind::Action,
            BeatKind::Incident,
            BeatKind::Gathering,
            BeatKind::Summary,
        ];
        let beats = by_weight.into_iter().flat_map(|kind| {
            played
                .iter()
                .enumerate()
                .filter(move |(_, it)| it.kind == kind && it.at > 0)
                .rev()
                .take(24)
        });
        let (mut flags, mut rules, mut times) = (Vec::new(), Vec::new(), Vec::new());
        for (place, beat) in beats {
            let x = axis.x(beat.at as f64);
            let flag = view::text::moments::flag(side, place);
            rules.extend(flag.is_some().then_some(x));
            let is_told = beat.kind == BeatKind::Action || !self.is_asking;
            flags.extend(flag.filter(|_| is_told).map(|flag| (x, flag)));
            times.push((x, clock(beat.at, 0)));
        }
        times.push((plot.x, clock(0, 0)));
        // A second that holds several beats is labelled once.
        let mut seen = SortedSet::from_iter([clock(0, 0)]);
        times.retain(|(x, time)| *x == plot.x || seen.insert(time.clone()));
        // No time may crowd it out, or a short gap would be taken for a long one.
        times.insert(0, (plot.right(), t("reads-warped").to_owned()));
        let upright = |x: f64| -> String {
            let through = |band: &Rect| {
                svg::line(
                    Point::new(x, band.y - 3.0),
                    Point::new(x, band.bottom() + 3.0),
                )
            };
            bands.iter().map(through).collect()
        };
        let mut shapes = vec![path("flag", rules.into_iter().map(upright).collect())];
        let labels = |labels, class, y: f64| {
            spread(labels, plot.x, plot.right())
                .into_iter()
                .map(move |(x, words)| text(class, Point::new(x, y), words))
        };
        shapes.extend(labels(flags, "small strong middle", plot.y - 14.0));
        shapes.extend(labels(times, "small middle", plot.bottom() + 14.0));
        let x = axis.x(self.scene.time);
        let head = svg::arrowhead(Point::new(x, bands[0].y + 4.0), 0.0, 9.0);
        shapes.extend([path("playhead", upright(x)), path("tick", head)]);
        group("", shapes)
    }

    pub(super) fn scrubber_over(&self, plot: Rect) -> Option<Html> {
        let place = Rect::new(plot.x, 0.0, plot.w, plot.bottom() + 20.0);
        let gestures = self.gestures.filter(|_| self.is_framed)?;
        Some(scrubber(
            gestures,
            self.show,
            self.scene.time,
            Some(svg::over(place)),
        ))
    }
}

/// A slider on the warped axis. With a `style` it lies invisibly over a picture.
pub fn scrubber(
    gestures: &Gestures,
    show: &Shared<Show>,
    time: f64,
    style: Option<String>,
) -> Html {
    let horizon = show.horizon(time);
    let position = show.pace.position(time.min(horizon), horizon);
    let oninput = {
        let (gestures, show) = (gestures.clone(), show.clone());
        move |event: InputEvent| {
            let position = event
                .target_unchecked_into::<HtmlInputElement>()
                .value_as_number()
                / SCRUB_STEPS;
            gestures.report(Gesture::Scrub(
                show.pace
                    .time_at(position, horizon.min((show.end as f64).max(time)))
                    .round() as Millis,
            ));
        }
    };
    let class = if style.is_some() {
        "scrubber invisible"
    } else {
        "scrubber"
    };
    let style = style.unwrap_or_else(|| format!("--played:{}%", svg::num(position * 100.0)));
    html! {
        <input type="range" {class} {style} min="0" max={svg::num(SCRUB_STEPS)} value={svg::num((position * SCRUB_STEPS).round())}
            aria-label={t("play-time")} aria-valuetext={clock(time as Millis, 0)} {oninput} onchange={gestures.on(Gesture::LetGo)} />
    }
}
