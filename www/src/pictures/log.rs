//! Partitions as rows of records: coloured once processed, with a flag at the committed offset.
//! A record shows its key if it has one, and otherwise its offset.

use rebalance_lab::lesson::Follow;
use rebalance_lab::model::Partition;
use rebalance_lab::sim::{Frame, PartitionFrame};
use ui::svg::{self, group, path, rect, text, text_in};
use view::layout::log::places;
use view::layout::{Grid, Point, Rect, bold, chip_width, share_of, text_width};
use view::runs::Scene;
use view::words::format::compact;
use view::words::t;
use yew::prelude::*;

const MOST_ROWS: usize = 8;
const FLAG: f64 = 18.0;
const WIDEST_RECORD: f64 = 120.0;

/// A captioned record of the key that a lesson follows.
struct Followed<'a> {
    partition: Partition,
    offset: u64,
    caption: &'a str,
    /// It still waits, and a later one is done.
    is_overtaken: bool,
}

struct Rows<'a> {
    scene: &'a Scene,
    key: Option<&'a str>,
    followed: Vec<Followed<'a>>,
}

pub fn log(scene: &Scene, follow: Option<&Follow>, width: f64, height: f64) -> Html {
    let followed = follow
        .map(|it| followed(&scene.frame, it))
        .unwrap_or_default();
    let is_shown = |it: &&PartitionFrame| {
        it.is_wanted
            || followed
                .iter()
                .any(|record| record.partition.topic == it.partition.topic)
    };
    let partitions: Vec<_> = scene
        .frame
        .partitions
        .iter()
        .filter(is_shown)
        .take(MOST_ROWS)
        .collect();
    // Following a key is about order, so commits are left out, and captions get their room.
    let (flag, least) = if follow.is_some() {
        (0.0, 56.0)
    } else {
        (FLAG, FLAG + 36.0)
    };
    let legend = if follow.is_some() { 14.0 } else { 0.0 };
    let pitch = share_of(height - legend, partitions.len(), 0.0)
        .max(least)
        .min(FLAG + 64.0);
    let rows = Rows {
        scene,
        key: follow.map(|it| it.key.as_str()),
        followed,
    };
    let drawn = partitions.iter().enumerate().map(|(index, it)| {
        rows.row(
            it,
            Rect::new(0.0, index as f64 * pitch + flag, width, pitch - flag - 8.0),
        )
    });
    let (mut shapes, bottom): (Vec<_>, _) = (drawn.collect(), pitch * partitions.len() as f64);
    shapes.extend(follow.map(|it| {
        let words = say!("log-legend", key = it.key.as_str()).to_string();
        text_in("small", Rect::new(0.0, bottom, width, 12.0), 13.0, &words)
    }));
    svg::picture(
        width,
        bottom + legend,
        t("picture-log").to_owned(),
        shapes,
        Vec::new(),
    )
}

fn followed<'a>(frame: &Frame, follow: &'a Follow) -> Vec<Followed<'a>> {
    let mut followed = Vec::new();
    let topics = frame.log.topics();
    for records in
        topics.filter_map(|(it, _)| frame.log.records_with_key(it, &follow.key, frame.at))
    {
        let mut is_later_done = false;
        for (earlier, caption) in follow.captions.iter().enumerate().rev() {
            if let Some((partition, offset)) = records.place(earlier as u64) {
                let is_done = frame
                    .partition(partition)
                    .is_some_and(|it| offset < it.processed);
                let is_overtaken = is_later_done && !is_done;
                followed.push(Followed {
                    partition,
                    offset,
                    caption,
                    is_overtaken,
                });
                is_later_done |= is_done;
            }
        }
    }
    followed
}

impl Rows<'_> {
    fn row(&self, partition: &PartitionFrame, place: Rect) -> Html {
        let (side, now) = (&self.scene.side, self.scene.frame.at);
        let left = chip_width(side.labels.longest) + 14.0;
        let right = if place.w > 500.0 { 100.0 } else { 0.0 };
        let cell = Rect::new(
            left,
            place.y + 6.0,
            self.record_width(partition),
            place.h - 12.0,
        );
        let grid = Grid::fitting(
            cell,
            if self.key.is_some() { 8.0 } else { 4.0 },
            place.w - left - right - 6.0,
        );
        // Until somebody has read, an offset of 0 is no bookmark worth showing.
        let is_worth_showing = |offset: &u64| *offset > 0 || partition.processed > 0;
        let committed = partition
            .committed
            .filter(|it| self.key.is_none() && is_worth_showing(it));
        let followed = self
            .followed
            .iter()
            .filter(|it| it.partition == partition.partition);
        let marks = committed.into_iter().chain([partition.processed]);
        let marks: Vec<u64> = marks.chain(followed.map(|it| it.offset)).collect();
        let places = places(&marks, partition.end, grid.columns);
        let spans = side.history().spans(partition.partition);
        let reader = spans.iter().rfind(|span| span.start <= now);
        let records = places
            .iter()
            .enumerate()
            .map(|(index, offset)| match offset {
                None => text("note middle", grid.at(index).centre(), "…"),
                Some(offset) => self.record(partition, *offset, grid.at(index)),
            });
        let name = side.labels.short(partition.partition);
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
                Point::new(left / 2.0, place.centre().y),
                name,
            ),
            group(
                reader.map_or("", |span| side.tone(span.consumer).class()),
                records,
            ),
        ];
        shapes.extend(committed.map(|offset| {
            let before = places.iter().take_while(|it| **it < Some(offset)).count();
            flag(
                left + before as f64 * (cell.w + grid.gap) - grid.gap / 2.0,
                place,
            )
        }));
        if let Some(owner) = partition.owner.filter(|_| right > 0.0) {
            let line = |shift: f64| {
                Rect::new(
                    place.right() - right + 12.0,
                    place.centre().y - 8.0 + shift,
                    right - 12.0,
                    16.0,
                )
            };
            let lag = say!("stage-lag", n = compact(partition.lag())).to_string();
            let name = text_in("name", line(-9.0), bold(14.0), side.run.name(owner));
            shapes.extend([
                group(side.tone(owner).class(), [name]),
                text_in("small", line(9.0), 13.0, &lag),
            ]);
        }
        group("", shapes)
    }

    fn label(&self, partition: Partition, offset: u64) -> String {
        let key = self.scene.frame.log.key(partition, offset);
        key.unwrap_or_else(|| offset.to_string())
    }

    /// Keys are sampled from the partition's first records, so that the width stays as it grows.
    fn record_width(&self, it: &PartitionFrame) -> f64 {
        let labels = (0..8)
            .chain([it.end])
            .map(|offset| self.label(it.partition, offset));
        let longest = labels
            .map(|label| text_width(&label, 14.0))
            .fold(0.0, f64::max);
        (longest + 14.0)
            .max(if self.key.is_some() { 84.0 } else { 36.0 })
            .min(WIDEST_RECORD)
    }

    fn record(&self, it: &PartitionFrame, offset: u64, cell: Rect) -> Html {
        let label = self.label(it.partition, offset);
        let is_followed =
            self.key == Some(&label) && self.scene.frame.log.has_keys(it.partition.topic);
        let captioned = self
            .followed
            .iter()
            .find(|record| (record.partition, record.offset) == (it.partition, offset));
        let line = |class, shift: f64, words: &str| {
            let at = Point::new(cell.centre().x, cell.centre().y + shift);
            text_in(class, Rect::around(at, cell.w - 4.0, 0.0), 14.0, words)
        };
        let class = classes!(
            if offset < it.processed {
                "chip"
            } else {
                "record"
            },
            is_followed.then_some("followed"),
            captioned
                .is_some_and(|it| it.is_overtaken)
                .then_some("overtaken")
        );
        let shapes = [
            Some(rect("", cell, 5.0)),
            is_followed.then(|| rect("ring", cell.inset(-2.5), 7.5)),
            Some(line(
                "middle",
                if captioned.is_some() { -8.0 } else { 0.0 },
                &label,
            )),
            captioned.map(|it| line("middle caption", 8.0, it.caption)),
        ];
        group(class, shapes.into_iter().flatten())
    }
}

fn flag(x: f64, row: Rect) -> Html {
    let pole = svg::line(
        Point::new(x, row.y - FLAG + 4.0),
        Point::new(x, row.bottom()),
    );
    let words = text(
        "small strong",
        Point::new(x + 5.0, row.y - FLAG / 2.0),
        t("log-committed"),
    );
    group("", [path("playhead", pole), words])
}
