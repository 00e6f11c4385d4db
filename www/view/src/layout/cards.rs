//! The stage's consumers, at each level of detail. Each function gives the grid of cards, and that
//! of the chips within a card if they fit.

use super::stage::{CHIP_HEIGHT, Spec};
use super::{Grid, Rect, chip_width, columns_in, share_of, span};

/// The parts of a full-size card.
pub struct Card {
    pub ring: Rect,
    /// Beside the ring.
    pub text: Rect,
    /// Under the ring, in a card too narrow to have everything beside it.
    pub status: Option<Rect>,
    pub buttons: Rect,
}

const NARROW_CARD: f64 = 156.0;

fn card_padding(width: f64) -> f64 {
    if width < NARROW_CARD { 8.0 } else { 12.0 }
}

impl Card {
    pub fn within(card: Rect, has_buttons: bool) -> Self {
        let inner = card.inset(card_padding(card.w));
        let buttons = Rect::new(inner.x, inner.bottom() - 32.0, inner.w, 32.0);
        let bottom = if has_buttons {
            buttons.y - 8.0
        } else {
            inner.bottom()
        };
        // A narrow card's third button stands at the end of its status.
        let status_width = inner.w - if has_buttons { 25.0 } else { 0.0 };
        let status =
            (card.w < NARROW_CARD).then(|| Rect::new(inner.x, bottom - 18.0, status_width, 18.0));
        let size = if status.is_some() { 38.0 } else { 44.0 };
        let ring = Rect::new(
            inner.x,
            status.map_or(bottom, |it| it.y - 2.0) - size,
            size,
            size,
        );
        let left = ring.right() + if status.is_some() { 4.0 } else { 9.0 };
        Self {
            ring,
            text: Rect::new(left, ring.y, card.right() - left - 3.0, size),
            status,
            buttons,
        }
    }

    fn height(width: f64, chips: f64, has_buttons: bool) -> f64 {
        let middle = if width < NARROW_CARD { 58.0 } else { 44.0 };
        2.0 * card_padding(width) + chips + 10.0 + middle + if has_buttons { 40.0 } else { 0.0 }
    }
}

/// Rows of equal length, as few as fit.
fn balanced_columns(count: usize, width: f64, least: f64, gap: f64) -> usize {
    count
        .div_ceil(count.max(1).div_ceil(columns_in(width, least, gap)))
        .max(1)
}

pub(super) fn full_cards(spec: &Spec, width: f64) -> (Grid, Option<Grid>) {
    let chip = chip_width(spec.label_length);
    let columns = balanced_columns(spec.consumers, width, (chip + 16.0).max(102.0), 8.0);
    let gap = if share_of(width, columns, 14.0) >= NARROW_CARD {
        14.0
    } else {
        8.0
    };
    let card_width = share_of(width, columns, gap).min(300.0);
    let padding = card_padding(card_width);
    let chips = Grid::fitting(
        Rect::new(padding, padding, chip, CHIP_HEIGHT),
        4.0,
        card_width - 2.0 * padding,
    );
    let height = Card::height(card_width, chips.height(spec.most_held), spec.has_buttons);
    let left = (width - span(columns, card_width, gap)) / 2.0;
    (
        Grid {
            cell: Rect::new(left, 0.0, card_width, height),
            gap,
            columns,
        },
        Some(chips),
    )
}

pub(super) fn small_cards(spec: &Spec, width: f64, height: f64) -> (Grid, Option<Grid>) {
    let fewest_rows = balanced_columns(spec.consumers, width, 108.0, 6.0);
    let roomy = balanced_columns(spec.consumers, width, 132.0, 6.0);
    let least = if spec.has_buttons { 50.0 } else { 44.0 };
    let card_height =
        |columns: usize| share_of(height - 18.0, spec.consumers.div_ceil(columns), 6.0);
    let columns = if card_height(roomy) >= least {
        roomy
    } else {
        fewest_rows
    };
    let card = Rect::new(
        0.0,
        0.0,
        share_of(width, columns, 6.0).min(220.0),
        card_height(columns).clamp(least, least + 8.0),
    );
    let room = card.w - 50.0;
    let pitch = (room / spec.most_held as f64).min(16.0).floor();
    let chips = Grid::fitting(
        Rect::new(45.0, 7.0, pitch - 2.0, card.h - least + 12.0),
        2.0,
        room,
    );
    (
        Grid {
            cell: card,
            gap: 6.0,
            columns,
        },
        (pitch >= 5.0).then_some(chips),
    )
}
