//! Partitions as rows of records: in the colour of who processed them, with a flag at the committed offset.
//! A record shows its key if it has one, and otherwise its offset.

use rebalance_lab::lesson::Follow;
use rebalance_lab::model::{Partition, SortedSet};
use rebalance_lab::sim::{Frame, PartitionFrame};
use ui::svg::{self, group, path, rect, text, text_in};
use view::layout::log::{places, places_before};
use view::layout::names::Names;
use view::layout::{Grid, Point, Rect, bold, chip_width, share_of, text_width};
use view::runs::{Fate, Form, Scene, WorkDone};
use view::words::format::compact;
use view::words::t;
use yew::prelude::*;

use super::names::{consumer_name, names_of, partition_name};

const MOST_ROWS: usize = 8;
const FLAG: f64 = 18.0;
const LINE: f64 = 16.0;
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
    form: Form,
    owners: Names,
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
    let legend_lines = legend(follow, &partitions, width);
    let legend = legend_lines.len() as f64 * LINE;
    let pitch = share_of(height - legend, partitions.len(), 0.0)
        .max(least)
        .min(FLAG + 64.0);
    let rows = Rows::new(scene, follow, followed, &partitions, width);
    let drawn = partitions.iter().enumerate().map(|(index, it)| {
        rows.row(
            it,
            Rect::new(0.0, index as f64 * pitch + flag, width, pitch - flag - 8.0),
        )
    });
    let mut shapes: Vec<Html> = drawn.collect();
    let bottom = pitch * partitions.len() as f64;
    let line = |(index, words): (usize, &String)| {
        let place = Rect::new(0.0, bottom + index as f64 * LINE, width, 12.0);
        text_in("small", place, 13.0, words)
    };
    shapes.extend(legend_lines.iter().enumerate().map(line));
    svg::picture(
        width,
        bottom + legend,
        t("picture-log").to_owned(),
        shapes,
        Vec::new(),
    )
}

/// A line, or one for each sentence if they do not fit.
fn legend(follow: Option<&Follow>, partitions: &[&PartitionFrame], width: f64) -> Vec<String> {
    let mut sentences = Vec::new();
    if let Some(follow) = follow {
        sentences.push(t("log-legend-filled").to_owned());
        sentences.push(say!("log-legend-key", key = follow.key.as_str()).to_string());
    } else if partitions.iter().any(|it| it.duplicates > 0) {
        sentences.push(t("log-legend-twice").to_owned());
    }
    if partitions.iter().any(|it| it.skipped > 0) {
        sentences.push(t("log-legend-never").to_owned());
    }
    let line = sentences.join(" ");
    match !line.is_empty() && text_width(&line, 13.0) <= width {
        true => vec![line],
        false => sentences,
    }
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

impl<'a> Rows<'a> {
    fn new(
        scene: &'a Scene,
        follow: Option<&'a Follow>,
        followed: Vec<Followed<'a>>,
        partitions: &[&PartitionFrame],
        width: f64,
    ) -> Self {
        let side = &scene.side;
        let owners = SortedSet::from_iter(partitions.iter().filter_map(|it| it.owner));
        let owners = Vec::from_iter(owners.iter().copied());
        Self {
            scene,
            key: follow.map(|it| it.key.as_str()),
            followed,
            form: (side.labels).fullest(|length| chip_width(length) <= width * 0.2),
            owners: names_of(side, &owners, bold(14.0), width * 0.2),
        }
    }

    fn row(&self, partition: &PartitionFrame, place: Rect) -> Html {
        let side = &self.scene.side;
        let left = chip_width(side.labels.length(self.form)) + 14.0;
        let right = match place.w > 500.0 {
            true => self.owners.width.max(88.0) + 12.0,
            false => 0.0,
        };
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
        let done = WorkDone::of(self.scene, partition);
        let marks = followed
            .map(|it| it.offset)
            .chain([partition.processed])
            .chain(committed);
        let mut marks: Vec<u64> = marks.collect();
        if self.key.is_none() {
            let harmed = (done.0.iter())
                .rfind(|(offsets, fate)| !offsets.is_empty() && !matches!(fate, Fate::Done(_)));
            marks.extend(harmed.map(|(offsets, _)| offsets.end - 1));
        }
        let places = places(&marks, partition.end, grid.columns);
        let records = places
            .iter()
            .enumerate()
            .map(|(index, offset)| match offset {
                None => text("note middle", grid.at(index).centre(), "…"),
                Some(offset) => self.record(partition, *offset, done.fate(*offset), grid.at(index)),
            });
        let name_at = Point::new(left / 2.0, place.centre().y);
        let mut shapes = vec![
            rect(
                "tile",
                Rect {
                    w: place.w - right,
                    ..place
                },
                8.0,
            ),
            partition_name(
                "heading middle",
                name_at,
                side,
                partition.partition,
                self.form,
            ),
            group("", records),
        ];
        let before = committed.and_then(|offset| places_before(&places, offset));
        shapes.extend(before.map(|before| {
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
            let name = consumer_name(
                "name",
                line(-9.0).point(0.0, 0.5),
                &self.owners,
                side.run.name(owner),
            );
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

    fn record(&self, it: &PartitionFrame, offset: u64, fate: Option<Fate>, cell: Rect) -> Html {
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
            match fate {
                Some(Fate::Done(by) | Fate::DoneTwice(by)) =>
                    classes!("chip", self.scene.side.tone(by).class()),
                Some(Fate::NeverDone) | None => classes!("record"),
            },
            is_followed.then_some("followed"),
            captioned
                .is_some_and(|it| it.is_overtaken)
                .then_some("overtaken")
        );
        // While a key is followed, a ring means that key.
        let is_twice = self.key.is_none() && matches!(fate, Some(Fate::DoneTwice(_)));
        let shapes = [
            Some(rect("", cell.inset(if is_twice { 2.5 } else { 0.0 }), 5.0)),
            is_followed.then(|| rect("ring", cell.inset(-2.5), 7.5)),
            is_twice.then(|| rect("twice", cell, 5.0)),
            (fate == Some(Fate::NeverDone)).then(|| path("never", cross(cell.inset(4.0)))),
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

fn cross(place: Rect) -> String {
    svg::line(place.point(0.0, 0.0), place.point(1.0, 1.0))
        + &svg::line(place.point(1.0, 0.0), place.point(0.0, 1.0))
}

fn flag(x: f64, row: Rect) -> Html {
    let pole = svg::line(
        Point::new(x, row.y - FLAG + 4.0),
        Point::new(x, row.bottom()),
    );
    let words = t("log-committed");
    let (class, shift) = match x + 5.0 + text_width(words, 13.0) <= row.right() {
        true => ("small strong", 5.0),
        false => ("small strong end", -5.0),
    };
    let words = text(class, Point::new(x + shift, row.y - FLAG / 2.0), words);
    group("", [path("playhead", pole), words])
}
