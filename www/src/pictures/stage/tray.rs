//! A consumer's tray: the work that it has done, and no commit covers.

use ui::svg::{explained, group, rect, text};
use view::layout::cards::tray_parts;
use view::layout::tiles::Heap;
use view::layout::{Rect, text_width};
use view::runs::Side;
use view::runs::dots::{Dot, Tray};
use view::text::records;
use view::words::t;
use yew::prelude::*;

use super::dots;

pub(super) fn draw(side: &Side, place: Rect, tray: &Tray, is_in_use: bool) -> Html {
    let (line, floor) = tray_parts(place);
    let ringed = tray
        .dots
        .iter()
        .take_while(|dot| **dot != Dot::Fresh)
        .count();
    // Its caption counts only the ringed ones, so the others stand apart.
    let slot = |index: usize| index + usize::from(ringed > 0 && index >= ringed);
    let needed = slot(tray.dots.len().max(1) - 1) + 1;
    let heap = Heap::in_a_row(
        floor,
        if ringed > 0 {
            1
        } else {
            needed.max(tray.being_repeated)
        },
    );
    let has_more = needed > heap.room;
    let placed = tray
        .dots
        .iter()
        .enumerate()
        .map(|(index, dot)| (slot(index), *dot));
    let shown = placed.take_while(|(slot, _)| slot + usize::from(has_more) < heap.room);
    let mut shown = shown.map(|(slot, dot)| (heap.at(slot), dot));
    let echoes = (0..tray.being_repeated.min(heap.room)).filter(|_| tray.dots.is_empty());
    let mut echoes = echoes.map(|slot| (heap.at(slot), Dot::Fresh));
    let is_telling = tray.is_stranded || ringed > 0;
    let is_captioned = is_in_use || is_telling || tray.records > 0 || tray.being_repeated > 0;
    let caption = line.filter(|_| is_captioned).and_then(|line| {
        let mut captions = records::tray_captions(tray);
        let fitting = captions.find(|words| text_width(words, 13.0) <= line.w)?;
        Some(text(
            classes!("small", is_telling.then_some("strong")),
            line.point(0.0, 0.5),
            fitting,
        ))
    });
    let size = heap.pitch * 0.72;
    let parts = [
        rect(
            classes!("tray", tray.is_stranded.then_some("stranded")),
            place,
            6.0,
        ),
        caption.unwrap_or_default(),
        dots::draw(side, size, &mut shown),
        group("echoes", [dots::draw(side, size, &mut echoes)]),
        html! { if has_more { { text("more middle", heap.at(heap.room - 1), "+") } } },
    ];
    explained(t("stage-tray.tip"), parts)
}
