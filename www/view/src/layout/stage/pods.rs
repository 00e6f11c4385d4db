//! Cards in their pods. Each pod has a caption below its cards, where no link crosses.

use super::{Spec, Stage};
use crate::layout::cards::{Card, balanced_columns};
use crate::layout::{Grid, Rect, share_of, span};

const PADDING: f64 = 4.0;
const GAP: f64 = 6.0;
pub const CAPTION: f64 = 20.0;

/// The pods of a stage. It has room for `Spec::consumers`, so that cards keep their size.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PodCount {
    pub threads: usize,
    pub on_show: usize,
}

impl Stage {
    /// `cards` lays out some cards in a width, and `least` is the width that one needs.
    pub(super) fn add_cards(
        &mut self,
        spec: &Spec,
        width: f64,
        least: f64,
        cards: &dyn Fn(&Spec, f64) -> (Grid, Card),
    ) {
        let Some(PodCount { threads, on_show }) = spec.pods else {
            (self.cards, self.card) = cards(spec, width);
            return;
        };
        let least = span(threads, least, PADDING + 1.0) + 2.0 * PADDING;
        let columns = balanced_columns(spec.consumers / threads, width, least, GAP);
        let in_one = Spec {
            consumers: threads,
            ..spec.clone()
        };
        let (grid, card) = cards(&in_one, share_of(width, columns, GAP) - 2.0 * PADDING);
        let pod_width = span(grid.columns, grid.cell.w, grid.gap) + 2.0 * PADDING;
        let cell = Rect::new(
            (width - span(columns.min(on_show), pod_width, GAP)) / 2.0,
            0.0,
            pod_width,
            PADDING + grid.height(threads) + CAPTION,
        );
        let gap = GAP;
        self.within_pod = Some((threads, grid.moved_to(PADDING, PADDING)));
        self.cards = Grid { cell, gap, columns };
        self.card = card;
    }

    /// How many cards or pods the grid holds.
    pub(super) fn cells(&self, spec: &Spec) -> usize {
        spec.consumers / self.within_pod.map_or(1, |(threads, _)| threads)
    }

    pub(super) fn is_in_one_row(&self, spec: &Spec) -> bool {
        self.cards.columns >= self.cells(spec)
            && (self.within_pod).is_none_or(|(threads, grid)| grid.columns >= threads)
    }

    pub fn card_at(&self, index: usize) -> Rect {
        match self.within_pod {
            Some((threads, grid)) => {
                let pod = self.cards.at(index / threads);
                grid.at(index % threads).moved_by(pod.point(0.0, 0.0))
            }
            None => self.cards.at(index),
        }
    }
}
