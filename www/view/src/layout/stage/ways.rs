//! The ways that records take across the stage: the pipe to a tile, and the link to a card.

use super::Stage;
use crate::layout::{Point, ease};

impl Stage {
    /// The corners of the pipe to a tile, from the tile back to the producer.
    pub fn pipe(&self, place: usize) -> [Point; 4] {
        let mouth = self.tile(place).point(0.5, 0.0);
        let y = mouth.y - self.drop;
        let source = self.source;
        [
            mouth,
            Point::new(mouth.x, y),
            Point::new(source.x, y),
            source,
        ]
    }

    /// Where a dot is that has so many steps to go to a tile, unless it has not left the producer.
    pub fn in_pipe(&self, place: usize, steps: f64) -> Option<Point> {
        let mut back = steps * self.step_length();
        let corners = self.pipe(place);
        corners.windows(2).find_map(|leg| {
            let length = (leg[0].x - leg[1].x).abs() + (leg[0].y - leg[1].y).abs();
            back -= length;
            (back <= 0.0).then(|| leg[1].towards(leg[0], -back / length.max(1.0)))
        })
    }

    /// Every partition's dots share the first stretch of the pipe, and must not lie on one another.
    fn step_length(&self) -> f64 {
        const ROOM_FOR_A_DOT: f64 = 30.0;
        let pitch = self.tile(0).w + 8.0;
        let partitions: usize = self.blocks.iter().map(|block| block.count).sum();
        pitch
            * ((ROOM_FOR_A_DOT * partitions as f64 / pitch)
                .round()
                .max(1.0)
                + 0.38)
    }

    /// From a tile to a place on a card's upper edge.
    pub fn link(&self, place: usize, card: usize, slot: usize) -> (Point, Point) {
        let whole = self.card_at(card);
        let x = self.chip(card, slot).unwrap_or(whole).centre().x;
        (self.tile(place).point(0.5, 1.0), Point::new(x, whole.y))
    }
}

/// A point of the upright S-curve that a link is drawn as.
pub fn along_link((from, to): (Point, Point), share: f64) -> Point {
    let down = share * (1.5 - share * (1.5 - share));
    Point::new(from.towards(to, ease(share)).x, from.towards(to, down).y)
}
