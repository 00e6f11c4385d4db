//! Partitions as rows of records: coloured once processed, with a flag at the committed offset.

use rebalance_lab::sim::PartitionFrame;
use yew::prelude::*;

use super::svg::{self, group, path, rect, text, text_in};
use crate::layout::log::places;
use crate::layout::{Grid, Point, Rect, chip_width, share_of, text_width};
use crate::state::Scene;
use crate::text::format::compact;
use crate::text::t;

const MOST_ROWS: usize = 8;
const FLAG: f64 = 18.0;

pub fn log(scene: &Scene, width: f64, height: f64) -> Html {
    let partitions: Vec<_> = scene
        .frame
        .partitions
        .iter()
        .filter(|it| it.is_wanted)
        .take(MOST_ROWS)
        .collect();
    let pitch = share_of(height, partitions.len(), 0.0).clamp(FLAG + 36.0, FLAG + 64.0);
    let rows = partitions.iter().enumerate().map(|(index, it)| {
        row(
            scene,
            it,
            Rect::new(0.0, index as f64 * pitch + FLAG, width, pitch - FLAG - 8.0),
        )
    });
    svg::picture(
        width,
        pitch * partitions.len() as f64,
        t("picture.log").to_owned(),
        rows.collect(),
        Vec::new(),
    )
}

fn row(scene: &Scene, partition: &PartitionFrame, place: Rect) -> Html {
    let (side, middle) = (&scene.side, place.centre().y);
    let (left, right) = (
        chip_width(side.labels.longest) + 14.0,
        if place.w > 500.0 { 100.0 } else { 0.0 },
    );
    let cell = Rect::new(
        left,
        place.y + 6.0,
        (text_width(&partition.end.to_string(), 14.0) + 14.0).max(36.0),
        place.h - 12.0,
    );
    let grid = Grid::fitting(cell, 4.0, place.w - left - right - 6.0);
    // Until somebody has read, an offset of 0 is no bookmark worth showing.
    let committed = partition
        .committed
        .filter(|offset| *offset > 0 || partition.processed > 0);
    let marks: Vec<u64> = committed.into_iter().chain([partition.processed]).collect();
    let places = places(&marks, partition.end, grid.columns);
    let reader = side
        .history()
        .spans(partition.partition)
        .iter()
        .rfind(|span| span.start <= scene.frame.at);
    let records = places
        .iter()
        .enumerate()
        .map(|(index, offset)| match (offset, grid.at(index)) {
            (None, cell) => text("note middle", cell.centre(), "…"),
            (Some(offset), cell) => {
                let class = if *offset < partition.processed {
                    "chip"
                } else {
                    "record"
                };
                group(
                    class,
                    [
                        rect("", cell, 5.0),
                        text("middle", cell.centre(), offset.to_string()),
                    ],
                )
            }
        });
    let mut shapes = vec![
        rect(
            "tile",
            Rect {
                w: place.w - right,
                ..place
            },
            8.0,
        ),
        text(
            "heading middle",
            Point::new(left / 2.0, middle),
            side.labels.short(partition.partition),
        ),
        group(
            reader.map_or("", |span| side.tone(span.consumer).class()),
            records,
        ),
    ];
    shapes.extend(committed.map(|offset| {
        let before = places
            .iter()
            .position(|it| *it >= Some(offset))
            .unwrap_or(places.len());
        let x = left + before as f64 * (cell.w + grid.gap) - grid.gap / 2.0;
        let pole = path(
            "playhead",
            svg::line(
                Point::new(x, place.y - FLAG + 4.0),
                Point::new(x, place.bottom()),
            ),
        );
        group(
            "",
            [
                pole,
                text(
                    "small strong",
                    Point::new(x + 5.0, place.y - FLAG / 2.0),
                    t("log.committed"),
                ),
            ],
        )
    }));
    if let Some(owner) = partition.owner.filter(|_| right > 0.0) {
        let line = |shift: f64| {
            Rect::new(
                place.right() - right + 12.0,
                middle - 8.0 + shift,
                right - 12.0,
                16.0,
            )
        };
        shapes.push(group(
            side.tone(owner).class(),
            [text_in("name", line(-9.0), 14.0, side.run.name(owner))],
        ));
        shapes.push(text_in(
            "small",
            line(9.0),
            13.0,
            &say!("stage.lag", n = compact(partition.lag())).to_string(),
        ));
    }
    group("", shapes)
}
