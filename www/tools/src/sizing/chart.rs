//! The load against capacity, and below it the backlog, from before the peak until it has cleared.

use rebalance_lab::sizing::{Fraction, Outcome, Workload};
use view::layout::{Point, Rect, text_width};
use view::words::t;
use yew::prelude::*;

use super::words::{number, records, seconds};
use ui::svg::{self, group, num, path, text};

const HEIGHT: f64 = 236.0;

/// Times are in seconds from the start of the peak.
struct Timeline<'a> {
    workload: &'a Workload,
    outcome: &'a Outcome,
    lasting: f64,
    start: f64,
    end: f64,
    width: f64,
}

pub fn chart(workload: &Workload, outcome: &Outcome, width: f64) -> Html {
    let lasting = workload.burst.map_or(0.0, |it| it.lasting as f64 / 1000.0);
    let drain = outcome.drain.map_or(0.0, Fraction::to_f64);
    let end = ((lasting + drain) * 1.1)
        .max(lasting * 4.0)
        .max(if lasting > 0.0 { 0.0 } else { 600.0 });
    let timeline = Timeline {
        workload,
        outcome,
        lasting,
        start: -end / 20.0,
        end,
        width,
    };
    let shapes = vec![
        timeline.axis(HEIGHT - 22.0),
        timeline.load(Rect::new(0.0, 22.0, width, 64.0)),
        timeline.backlog(Rect::new(0.0, 118.0, width, HEIGHT - 140.0)),
    ];
    let label = say!(
        "sizing-chart",
        backlog = records(outcome.backlog),
        drain = outcome.drain.map_or(t("sizing-never").to_owned(), seconds)
    );
    svg::picture(width, HEIGHT, label.to_string(), shapes, Vec::new())
}

fn outline(points: &[Point]) -> String {
    let points: Vec<String> = points
        .iter()
        .map(|it| format!("{} {}", num(it.x), num(it.y)))
        .collect();
    format!("M{}", points.join("L"))
}

impl Timeline<'_> {
    fn x(&self, time: f64) -> f64 {
        self.width * (time - self.start) / (self.end - self.start)
    }

    /// Text from `x` on, or as near to that as fits. It has a halo, to be read over lines.
    fn label(&self, class: &'static str, x: f64, y: f64, words: String) -> Html {
        let x = x.min(self.width - text_width(&words, 12.0)).max(0.0);
        text(classes!("small", "haloed", class), Point::new(x, y), words)
    }

    fn axis(&self, y: f64) -> Html {
        const STEPS: [u64; 17] = [
            1, 2, 5, 15, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200, 10_800, 21_600, 43_200,
            86_400,
        ];
        let least = self.end * 96.0 / self.width;
        let whole_days = ((least / 86_400.0).ceil() as u64).saturating_mul(86_400);
        let step = STEPS
            .into_iter()
            .find(|it| *it as f64 >= least)
            .unwrap_or(whole_days);
        let times = (0..).map_while(|tick| step.checked_mul(tick));
        let ticks = times
            .take_while(|it| self.x(*it as f64) < self.width - 24.0)
            .map(|time| {
                let x = self.x(time as f64);
                let words = if time == 0 {
                    "0".to_owned()
                } else {
                    seconds(time.into())
                };
                let rule = path(
                    "rule",
                    svg::line(Point::new(x, 22.0), Point::new(x, y + 4.0)),
                );
                group(
                    "",
                    [rule, text("small middle", Point::new(x, y + 14.0), words)],
                )
            });
        group("", ticks)
    }

    fn load(&self, plot: Rect) -> Html {
        let (rate, capacity) = (self.workload.rate, self.outcome.capacity);
        let peak = self.workload.burst.map_or(rate, |it| it.peak);
        let y = |it: Fraction| plot.bottom() - plot.h * it.to_f64() / peak.max(capacity).to_f64();
        let steps = |limit: Fraction| {
            let corners = [
                (self.start, rate),
                (0.0, rate),
                (0.0, peak),
                (self.lasting, peak),
                (self.lasting, rate),
                (self.end, rate),
            ];
            outline(&corners.map(|(time, it)| Point::new(self.x(time), y(it.min(limit)))))
        };
        let filled = |limit| format!("{}V{}H0z", steps(limit), num(plot.bottom()));
        let level = svg::line(
            Point::new(0.0, y(capacity)),
            Point::new(self.width, y(capacity)),
        );
        let key = if peak > rate {
            "sizing-chart-peak"
        } else {
            "sizing-chart-load"
        };
        let arriving = say!(key, normal = number(rate), peak = number(peak)).to_string();
        // Clear of the title, when capacity is at the top.
        let side = if y(capacity) < plot.y + 16.0 {
            11.0
        } else {
            -10.0
        };
        group(
            "c0",
            [
                path("excess glides", filled(peak)),
                path("handled glides", filled(capacity)),
                path("outline glides", steps(peak)),
                path("level glides", level),
                self.label("name", 0.0, plot.y - 13.0, arriving),
                self.label(
                    "strong",
                    self.width,
                    y(capacity) + side,
                    say!("sizing-chart-capacity", n = number(capacity)).to_string(),
                ),
            ],
        )
    }

    /// Each kind of consumer gains or loses ground at its own pace.
    fn waiting(&self, time: f64) -> f64 {
        let shares = self.outcome.shares.iter().map(|it| {
            let gained = it.peak.beyond(it.capacity).to_f64() * time.min(self.lasting);
            let spare =
                it.capacity.beyond(it.normal).to_f64() - it.normal.beyond(it.capacity).to_f64();
            (gained - spare * (time - self.lasting).max(0.0)).max(0.0)
        });
        shares.sum()
    }

    fn backlog(&self, plot: Rect) -> Html {
        let (outcome, shortcut) = (
            self.outcome,
            self.workload.shortcut().filter(|it| !it.backlog.is_zero()),
        );
        let highest = [
            shortcut.map_or(0.0, |it| it.backlog.to_f64()),
            self.waiting(self.lasting),
            self.waiting(self.end),
        ];
        let top = highest.into_iter().fold(1.0, f64::max);
        let at = |time, count: f64| Point::new(self.x(time), plot.bottom() - plot.h * count / top);
        let cleared = |drain: Option<Fraction>| {
            drain.map_or(self.end, |it| (self.lasting + it.to_f64()).min(self.end))
        };
        let lightest = outcome.shares.last().and_then(|it| it.drain);
        let times = [
            0.0,
            self.lasting,
            cleared(lightest),
            cleared(outcome.drain),
            self.end,
        ];
        let curve = outline(&times.map(|time| at(time, self.waiting(time))));
        let key = if outcome.backlog.is_zero() {
            "sizing-chart-none"
        } else {
            "sizing-chart-backlog"
        };
        let key = if outcome.backlog.is_zero() && outcome.drain.is_none() {
            "sizing-chart-growing"
        } else {
            key
        };
        let mut shapes = vec![
            path("rule", svg::line(at(self.start, 0.0), at(self.end, 0.0))),
            path("excess glides", format!("{curve}V{}z", num(plot.bottom()))),
            path("outline glides", curve),
            self.label(
                "name",
                0.0,
                plot.y - 13.0,
                say!(key, n = records(outcome.backlog)).to_string(),
            ),
        ];
        let estimate = shortcut.map(|it| {
            let corners = [
                (0.0, 0.0),
                (self.lasting, it.backlog.to_f64()),
                (self.end, it.backlog.to_f64()),
            ];
            let corners = corners.map(|(time, count)| at(time, count));
            let words = say!("sizing-chart-shortcut", n = records(it.backlog)).to_string();
            group(
                "",
                [
                    path("level faint glides", outline(&corners)),
                    self.label("", self.width, corners[2].y + 11.0, words),
                ],
            )
        });
        let ending = outcome.drain.filter(|it| !it.is_zero()).map(|drain| {
            let (end, words) = (
                at(cleared(Some(drain)), 0.0),
                say!("sizing-chart-clear", time = seconds(drain)),
            );
            group(
                "",
                [
                    path("solid", svg::circle(end, 4.0)),
                    self.label("strong", end.x + 2.0, end.y - 22.0, words.to_string()),
                ],
            )
        });
        shapes.extend([estimate, ending].map(Option::unwrap_or_default));
        group("c1", shapes)
    }
}
