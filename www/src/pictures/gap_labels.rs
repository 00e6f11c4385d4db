//! How long each gap in the who-reads timeline lasted.

use std::cmp::Reverse;
use std::ops::Range;

use rebalance_lab::model::Millis;
use rebalance_lab::model::time::SECOND;
use ui::svg::{group, rect, text};
use view::layout::timeline::{Axis, Row};
use view::layout::{Point, Rect, text_width};
use view::runs::Form;
use view::words::format::duration;
use yew::prelude::*;

use super::Track;

/// What a mark at the start of a gap takes from its label.
const MARK_ROOM: f64 = 96.0;
const PADDING: f64 = 6.0;

pub(super) struct GapLabel {
    pub place: Rect,
    words: String,
    /// It is wider than its gap, and lies over the end of the span before.
    pub overhangs: bool,
}

impl GapLabel {
    pub fn draw(self) -> Html {
        let words = text("small strong middle", self.place.centre(), self.words);
        group("", [rect("backing", self.place, 4.0), words])
    }
}

/// The longest wording that fits each gap. The longest gap has its figure even if that does not
/// fit, since time is not to scale and a shorter one may be wider.
pub(super) fn of(track: Track, rows: &[Row], form: Form, axis: Axis) -> Vec<GapLabel> {
    let (history, now) = (track.scene.side.history(), track.scene.frame.at);
    let mut gaps = Vec::new();
    for row in rows.iter().filter(|row| row.place.h >= 14.0) {
        // A partition that the group starts with waits only for the group to form.
        let unowned = Some(history.unowned(row.partition, now)).filter(|it| it.start > 0);
        let all = unowned.into_iter().chain(history.gaps(row.partition, now));
        gaps.extend(all.map(|gap| (row, gap)));
    }
    let longest = gaps
        .iter()
        .min_by_key(|(_, gap)| Reverse(gap.end - gap.start));
    let label = |it: &(&Row, Range<Millis>)| {
        let (row, gap) = it;
        let room = room_in(track, row, gap, axis);
        let is_worth_room = longest.is_some_and(|longest| std::ptr::eq(longest, it))
            && gap.end < now
            && gap.end - gap.start >= SECOND;
        let words = wording(track, row, gap, form, room.w);
        let width = text_width(&words, 13.0) + PADDING;
        let overhangs = width > room.w;
        let x = room.centre().x.min(room.right() - width / 2.0);
        let place = Rect::around(Point::new(x, room.centre().y), width, room.h.min(18.0));
        (!overhangs || (is_worth_room && place.x >= axis.left)).then_some(GapLabel {
            place,
            words,
            overhangs,
        })
    };
    gaps.iter().filter_map(label).collect()
}

fn room_in(track: Track, row: &Row, gap: &Range<Millis>, axis: Axis) -> Rect {
    let whole = axis.stretch(row.place, gap.start, gap.end);
    let mut marks = track.scene.frame.marks.iter();
    let has_mark = track.gestures.is_some()
        && whole.w > 40.0
        && marks.any(|it| it.partition == row.partition && gap.contains(&it.at));
    let taken = if has_mark { MARK_ROOM } else { 0.0 };
    Rect::new(whole.x + taken, whole.y, whole.w - taken, whole.h)
}

fn wording(track: Track, row: &Row, gap: &Range<Millis>, form: Form, room: f64) -> String {
    let (side, time) = (&track.scene.side, duration(gap.end - gap.start));
    let sentence = (room > 160.0).then(|| {
        // An evicted consumer goes on with the records that it has in hand.
        let mut evictions = side.evictions_at_work();
        let key = match evictions.any(|at| at.abs_diff(gap.start) < SECOND) {
            true => "reads-gap-unowned",
            false => "reads-gap",
        };
        let partition = side.labels.in_form(row.partition, form);
        say!(key, partition = partition, time = &*time).to_string()
    });
    (sentence.filter(|words| text_width(words, 13.0) + 16.0 <= room)).unwrap_or(time)
}
