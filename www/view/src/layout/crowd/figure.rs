//! How a mosaic and the counts that label it share their room.

use crate::layout::Rect;

/// The heights of a line of large and of small counts, as in `large.css`.
pub const LARGE_LINE: f64 = 27.0;
pub const SMALL_LINE: f64 = 21.0;
const GAP: f64 = 12.0;
/// The least width in which the counts can stand beside the mosaic.
const LEAST_BESIDE: f64 = 290.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Figure {
    pub mosaic: Rect,
    /// The counts stand beside the mosaic, and otherwise under it.
    pub is_beside: bool,
    pub is_large: bool,
}

impl Figure {
    /// It does not depend on what the counts say, so that the sides of a comparison are alike.
    pub fn new(width: f64, height: f64, lines: usize) -> Self {
        Self::arranged(
            width,
            height,
            lines,
            width > height * 1.75 && width >= LEAST_BESIDE,
        )
    }

    /// With a title above the counts, and with both beside the mosaic wherever they fit.
    pub fn band(width: f64, height: f64, lines: usize) -> Self {
        match width >= LEAST_BESIDE {
            true => Self::arranged(width, height, lines, true),
            false => Self::arranged(width, height, lines + 1, false),
        }
    }

    fn arranged(width: f64, height: f64, lines: usize, is_beside: bool) -> Self {
        let lines = lines as f64;
        let is_large = match is_beside {
            true => width >= 520.0 && height >= lines * LARGE_LINE + SMALL_LINE,
            false => width >= 240.0 && height >= lines * LARGE_LINE + 150.0,
        };
        let (column, line) = match is_large {
            true => (250.0, LARGE_LINE),
            false => (180.0, SMALL_LINE),
        };
        let mosaic = match is_beside {
            true => Rect::new(0.0, 0.0, width - column - GAP, height),
            false => Rect::new(0.0, 0.0, width, (height - lines * line - 4.0).max(40.0)),
        };
        Self {
            mosaic,
            is_beside,
            is_large,
        }
    }

    /// Whether this many large counts and a title fit beside the mosaic. Under it they can grow.
    pub fn has_room_for(self, lines: usize) -> bool {
        !self.is_beside || lines as f64 * LARGE_LINE + SMALL_LINE <= self.mosaic.h
    }
}
