//! The timeline's marks for records that were repeated or skipped. Each can be asked why.

use rebalance_lab::ledger::Mark;
use rebalance_lab::model::Partition;
use ui::Button;
use ui::svg;
use view::layout::pills::{self, Pill};
use view::layout::timeline::{Axis, Row};
use view::layout::{Rect, bold, text_width};
use view::runs::{Scene, Side};
use view::text::marks;
use view::words::Phrase;
use view::words::format::compact;
use yew::prelude::*;

use super::who_reads::{WIDEST_NAME, is_among};
use super::{Gesture, Gestures};

pub fn pills_of(scene: &Scene, only: Option<&[Partition]>, rows: &[Row], axis: Axis) -> Vec<Pill> {
    let (side, all) = (&scene.side, &scene.frame.marks);
    let shown = (all.iter().enumerate())
        .filter(|(_, mark)| mark.records > 0 && is_among(only, mark.partition));
    let singles = shown.filter_map(|(index, mark)| {
        let skipped = if marks::is_skip(mark) {
            mark.records
        } else {
            0
        };
        Some(Pill {
            place: place(side, mark, rows, axis)?,
            repeated: mark.records - skipped,
            skipped,
            is_wide: false,
            marks: vec![index],
        })
    });
    let width = |is_wide| {
        move |repeated, skipped| text_width(&words(repeated, skipped, is_wide), 13.0) + 10.0
    };
    let right = axis.left + axis.width;
    let mut pills = pills::merge(singles, right, width(false));
    pills::widen(&mut pills, right, width(true));
    pills
}

pub fn mark_buttons(gestures: &Gestures, scene: &Scene, pills: Vec<Pill>) -> Vec<Html> {
    let (side, all) = (&scene.side, &scene.frame.marks);
    let button = |pill: Pill| {
        let label = marks::label(side, pill.marks.iter().map(|it| &all[*it]));
        let chosen = pill.marks.iter().map(|it| all[*it].clone()).collect();
        let choose = gestures.on(Gesture::Explain(side.clone(), chosen));
        Button::showing(
            words(pill.repeated, pill.skipped, pill.is_wide).into(),
            choose,
        )
        .class(if pill.skipped > 0 {
            "mark skipped"
        } else {
            "mark"
        })
        .name(label)
        .style(svg::over(pill.place))
        .html()
    };
    pills.into_iter().map(button).collect()
}

fn words(repeated: u64, skipped: u64, is_wide: bool) -> String {
    let count = |records| Phrase::from(compact(records)).counting(records);
    let (twice, never) = (count(repeated), count(skipped));
    let phrase = match (repeated, skipped, is_wide) {
        (0, _, true) => say!("mark-wide-skipped", n = never),
        (0, _, false) => say!("mark-short-skipped", n = never),
        (_, 0, true) => say!("mark-wide-repeated", n = twice),
        (_, 0, false) => say!("mark-short-repeated", n = twice),
        (.., true) => say!("mark-wide-both", repeated = twice, skipped = never),
        (.., false) => say!("mark-short-both", repeated = twice, skipped = never),
    };
    phrase.to_string()
}

/// Clear of the name at the start of its span. Its width is not known yet.
fn place(side: &Side, mark: &Mark, rows: &[Row], axis: Axis) -> Option<Rect> {
    let index = rows.partition_point(|row| row.partition <= mark.partition);
    let row = rows.get(index.checked_sub(1)?)?.place;
    let mut spans = side.history().spans(mark.partition);
    let span = spans.rfind(|span| span.start <= mark.at + 10);
    let clear = span.filter(|_| row.h >= 14.0).map_or(0.0, |it| {
        let name = text_width(side.run.name(it.consumer), bold(13.0));
        axis.x(it.start as f64) + name.min(WIDEST_NAME) + 14.0
    });
    let (x, height) = (axis.x(mark.at as f64).max(clear), row.h.max(16.0).min(20.0));
    Some(Rect::new(x, row.centre().y - height / 2.0, 0.0, height))
}
