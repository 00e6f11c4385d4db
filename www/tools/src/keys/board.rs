//! The partitions with their keys. A key wears the colour of the partition it had before.

use view::layout::{Point, Rect, fit_text};
use view::words::Tone;
use view::words::format::{compact, grouped};
use view::words::t;
use yew::prelude::*;

use super::shelves::{HEAD, PADDING, Shelves, label};
use super::spread::{Key, Load, Spread};
use ui::svg::{self, box_outline, group, path, placed, rect, text};

const HEIGHT: f64 = 360.0;
const LEGEND: f64 = 22.0;

pub fn board(spread: &Spread, width: f64) -> Html {
    // Beside the text box the height is fixed, so that nothing jumps.
    let heights = if width < 500.0 {
        [160.0, 640.0]
    } else {
        [HEIGHT - LEGEND; 2]
    };
    let (shapes, height) = match Shelves::new(spread, width, heights) {
        Some(shelves) => (
            on_shelves(spread, &shelves),
            shelves.tiles.height(spread.loads.len()) + LEGEND,
        ),
        None => (
            bars(spread, Rect::new(44.0, 26.0, width - 44.0, HEIGHT - 50.0)),
            HEIGHT,
        ),
    };
    let label = say!(
        "keys-picture",
        keys = spread.keys.len(),
        partitions = spread.loads.len()
    );
    svg::picture(width, height, label.to_string(), shapes, Vec::new())
}

fn on_shelves(spread: &Spread, shelves: &Shelves) -> Vec<Html> {
    let (size, fullest) = (shelves.tiles.cell, spread.fullest().1.max(1));
    let tiles = spread.loads.iter().enumerate().map(|(number, load)| {
        let share = f64::from(load.records) / f64::from(fullest);
        let track = Rect::new(PADDING, HEAD - 14.0, size.w - 2.0 * PADDING, 5.0);
        let title = if size.w > 140.0 {
            "keys-partition"
        } else {
            "keys-partition-short"
        };
        let shapes = [
            rect("tile", size, 10.0),
            text(
                "name",
                Point::new(PADDING, 16.0),
                say!(title, n = number).to_string(),
            ),
            text(
                "small end figures",
                Point::new(track.right(), 16.0),
                compact(load.records.into()),
            ),
            rect("track", track, 2.5),
            rect(
                "solid",
                Rect {
                    w: track.w * share,
                    ..track
                },
                2.5,
            ),
        ];
        let class = classes!("travels", "shelf", Tone::nth(number).class());
        placed(
            number.to_string(),
            class,
            shelves.tiles.at(number).point(0.0, 0.0),
            shapes,
        )
    });
    let keys = spread.keys.iter().zip(&shelves.places);
    let chips = keys.filter_map(|(key, place)| chip(key, (*place)?, shelves.has_names));
    let legend = match (spread.moved(), shelves.has_names) {
        (0, _) => "",
        (_, true) => t("keys-legend-chips"),
        (_, false) => t("keys-legend-dots"),
    };
    let below = Point::new(0.0, shelves.tiles.height(spread.loads.len()) + LEGEND - 7.0);
    vec![
        group("", tiles),
        group("", chips),
        text("small", below, legend),
    ]
}

fn chip(key: &Key, place: Rect, has_name: bool) -> Option<Html> {
    let (from, to) = key.places?;
    let (shape, name) = (
        Rect::new(0.0, 0.0, place.w, place.h),
        label(&key.name, key.records),
    );
    let tip = say!(
        if key.has_moved() {
            "keys-moves"
        } else {
            "keys-stays"
        },
        key = name.as_str(),
        from = from,
        to = to
    );
    // A dot has no room for an outline, so one that has moved is round.
    let radius = match (has_name, key.has_moved()) {
        (true, _) => 6.0,
        (false, true) => place.h / 2.0,
        (false, false) => 1.5,
    };
    let shapes = [
        Some(rect("", shape, radius)),
        has_name.then(|| {
            text(
                "",
                Point::new(if place.w > 90.0 { 9.0 } else { 5.0 }, place.h / 2.0),
                fit_text(&name, 13.0, place.w - 8.0),
            )
        }),
        (has_name && key.has_moved()).then(|| rect("moved", shape.inset(-2.2), 8.0)),
    ];
    let class = classes!("travels", "chip", Tone::nth(from as usize).class());
    let shapes = [svg::explained(
        tip.to_string(),
        shapes.into_iter().flatten(),
    )];
    Some(placed(
        key.name.clone(),
        class,
        place.point(0.0, 0.0),
        shapes,
    ))
}

/// A bar for each partition, or for the fullest of each run of them where they outnumber pixels.
fn bars(spread: &Spread, plot: Rect) -> Vec<Html> {
    let run = spread
        .loads
        .len()
        .div_ceil((plot.w / 2.0).max(1.0) as usize);
    let fullest = |loads: &[Load]| loads.iter().copied().max_by_key(|it| it.records);
    let loads: Vec<Load> = spread.loads.chunks(run).filter_map(fullest).collect();
    let (pitch, top) = (plot.w / loads.len() as f64, spread.fullest().1.max(1));
    let level = |records: f64| plot.bottom() - plot.h * records / f64::from(top);
    let outline = |part: fn(&Load) -> (u32, u32)| {
        let boxes = loads
            .iter()
            .map(part)
            .enumerate()
            .map(|(place, (low, high))| {
                let (low, high) = (level(low.into()), level(high.into()));
                box_outline(Rect::new(
                    plot.x + (place as f64 + 0.1) * pitch,
                    high,
                    pitch * 0.8,
                    low - high,
                ))
            });
        boxes.collect::<String>()
    };
    let every = (48.0 / pitch).ceil() as usize;
    let numbers = (0..loads.len()).step_by(every).map(|place| {
        let at = Point::new(plot.x + (place as f64 + 0.5) * pitch, plot.bottom() + 13.0);
        text("small middle", at, compact((place * run) as u64))
    });
    let even = level(f64::from(spread.records()) / spread.loads.len() as f64);
    let legend = |class, x: f64, key| {
        let swatch = rect("solid", Rect::new(x, 0.0, 12.0, 12.0), 2.0);
        group(
            class,
            [swatch, text("small", Point::new(x + 17.0, 6.0), t(key))],
        )
    };
    let legends = match spread.moved() {
        0 => vec![legend("c0", plot.x, "keys-bars")],
        _ => vec![
            legend("c0", plot.x, "keys-bars-stayed"),
            legend("c1", plot.x + 150.0, "keys-bars-moved"),
        ],
    };
    vec![
        group(
            "c0",
            [path(
                "solid glides",
                outline(|it| (0, it.records - it.arrived)),
            )],
        ),
        group(
            "c1",
            [path(
                "solid glides",
                outline(|it| (it.records - it.arrived, it.records)),
            )],
        ),
        path(
            "flag",
            svg::line(Point::new(plot.x, even), Point::new(plot.right(), even)),
        ),
        group("", numbers),
        text(
            "small end",
            Point::new(plot.x - 6.0, plot.y),
            grouped(top.into()),
        ),
        text("small end", Point::new(plot.x - 6.0, plot.bottom()), "0"),
        text(
            "small end",
            Point::new(plot.right(), 6.0),
            if plot.w > 480.0 { t("keys-even") } else { "" },
        ),
        group("", legends),
    ]
}
