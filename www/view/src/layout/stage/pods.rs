//! Cards in their pods. Each pod has a caption below its cards, where no link crosses.

use super::{Spec, Stage};
use crate::layout::cards::{Buttons, Card, balanced_columns};
use crate::layout::{Grid, Rect, share_of, span};

const PADDING: f64 = 4.0;
const GAP: f64 = 6.0;
const CAPTION: f64 = 20.0;
const BUTTON: f64 = 24.0;

/// The pods of a stage. It has room for `Spec::consumers`, so that cards keep their size.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PodCount {
    pub threads: usize,
    pub on_show: usize,
}

/// From the pod's corner.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PodParts {
    threads: usize,
    cards: Grid,
    pub caption: Rect,
    /// A button acts on the whole pod. So with several cards, they are the pod's.
    pub buttons: Option<Buttons>,
}

impl Stage {
    /// `cards` lays out some cards in a width, and `least` gives the width that one needs.
    pub(super) fn add_cards(
        &mut self,
        spec: &Spec,
        width: f64,
        least: fn(&Spec) -> f64,
        cards: &dyn Fn(&Spec, f64) -> (Grid, Card),
    ) {
        let Some(PodCount { threads, on_show }) = spec.pods else {
            (self.cards, self.card) = cards(spec, width);
            return;
        };
        let in_one = Spec {
            consumers: threads,
            has_buttons: spec.has_buttons && threads == 1,
            ..spec.clone()
        };
        let least = span(threads, least(&in_one), PADDING + 1.0) + 2.0 * PADDING;
        let columns = balanced_columns(spec.consumers / threads, width, least, GAP);
        let (grid, card) = cards(&in_one, share_of(width, columns, GAP) - 2.0 * PADDING);
        let pod_width = span(grid.columns, grid.cell.w, grid.gap) + 2.0 * PADDING;
        let caption = Rect::new(PADDING, PADDING + grid.height(threads), 0.0, CAPTION);
        let caption = Rect {
            w: pod_width - 2.0 * PADDING,
            ..caption
        };
        let row = Rect::new(PADDING, caption.bottom(), caption.w, BUTTON);
        let row = Rect::around(row.centre(), row.w.min(200.0), row.h);
        let row = (spec.has_buttons && threads > 1).then_some(row);
        let cell = Rect::new(
            (width - span(columns.min(on_show), pod_width, GAP)) / 2.0,
            0.0,
            pod_width,
            row.map_or(caption.bottom(), |row| row.bottom() + PADDING),
        );
        let gap = GAP;
        self.pod = Some(PodParts {
            threads,
            cards: grid.moved_to(PADDING, PADDING),
            caption,
            buttons: row.map(|row| Buttons::in_row(row, caption)),
        });
        self.cards = Grid { cell, gap, columns };
        self.card = card;
    }

    /// How many cards or pods it must be high enough for. A slide is scaled, so it keeps one height.
    pub(super) fn cells(&self, spec: &Spec) -> usize {
        match spec.pods.zip(self.pod) {
            Some((pods, _)) if spec.has_buttons => pods.on_show,
            Some((pods, _)) => spec.consumers / pods.threads,
            None => spec.consumers,
        }
    }

    pub(super) fn is_in_one_row(&self, spec: &Spec) -> bool {
        self.cards.columns * self.pod.map_or(1, |it| it.cards.columns) >= spec.consumers
    }

    pub fn card_at(&self, index: usize) -> Rect {
        match self.pod {
            Some(PodParts { threads, cards, .. }) => {
                let pod = self.cards.at(index / threads);
                cards.at(index % threads).moved_by(pod.point(0.0, 0.0))
            }
            None => self.cards.at(index),
        }
    }
}
