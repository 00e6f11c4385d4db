//! Where the keys page draws each partition and key.

use view::layout::{Grid, Rect, columns_in, share_of, text_width};

use super::spread::Spread;

pub const HEAD: f64 = 44.0;
pub const PADDING: f64 = 8.0;
const GAP: f64 = 10.0;
const CHIP: f64 = 24.0;
const NARROWEST_TILE: f64 = 70.0;
const MOST_SHAPES: usize = 500;
const MOST_TILES: usize = 48;

#[derive(Debug)]
pub struct Shelves {
    /// One cell for each partition.
    pub tiles: Grid,
    /// By key. A key without a fixed partition has no place.
    pub places: Vec<Option<Rect>>,
    pub has_names: bool,
}

/// The room for one key.
#[derive(Clone, Copy)]
struct Cell {
    w: f64,
    h: f64,
    /// Widened to its tile, so that the stacks compare as bars do.
    is_stacked: bool,
}

pub fn label(name: &str, records: u32) -> String {
    let is_bare = name.trim() == name && !name.is_empty();
    let name = if is_bare {
        name.to_owned()
    } else {
        format!("\"{name}\"")
    };
    if records > 1 {
        format!("{name} ×{records}")
    } else {
        name
    }
}

impl Shelves {
    /// Named chips if they fit, and otherwise dots. `None` if there are too many even for those.
    /// It is as tall as it needs to be, within `heights`.
    pub fn new(spread: &Spread, width: f64, heights: [f64; 2]) -> Option<Self> {
        if spread.keys.len() > MOST_SHAPES || spread.loads.len() > MOST_TILES {
            return None;
        }
        let labels = spread.keys.iter().map(|it| label(&it.name, it.records));
        let longest = labels
            .map(|it| text_width(&it, 13.0) + 10.0)
            .fold(34.0, f64::max);
        let named = [(240.0, true), (150.0, false), (90.0, false)];
        let named = named.map(|(widest, is_stacked)| Cell {
            w: longest.min(widest),
            h: CHIP,
            is_stacked,
        });
        let dots = [18.0, 13.0, 8.0].map(|size| Cell {
            w: size,
            h: size,
            is_stacked: false,
        });
        let mut cells = named.into_iter().chain(dots);
        cells.find_map(|cell| Self::of_cells(spread, width, heights, cell))
    }

    fn of_cells(spread: &Spread, width: f64, [least, most]: [f64; 2], cell: Cell) -> Option<Self> {
        let (count, has_names) = (spread.loads.len(), cell.h == CHIP);
        let narrowest = (cell.w + 2.0 * PADDING).max(NARROWEST_TILE);
        let rows = count.div_ceil(columns_in(width, narrowest, GAP));
        let columns = count.div_ceil(rows);
        let inner = share_of(width, columns, GAP) - 2.0 * PADDING;
        let first = Rect::new(
            0.0,
            0.0,
            if cell.is_stacked { inner } else { cell.w },
            cell.h,
        );
        let inside = Grid::fitting(first, if has_names { 7.0 } else { 3.0 }, inner);
        let mut filled = vec![0; count];
        let turns = spread.keys.iter().map(|key| {
            let number = key.places?.1 as usize;
            filled[number] += 1;
            Some((number, filled[number] - 1))
        });
        let turns: Vec<_> = turns.collect();
        let needed = HEAD + inside.height(*filled.iter().max()?) + PADDING;
        let tile = Rect::new(
            0.0,
            0.0,
            inner + 2.0 * PADDING,
            needed.max(share_of(least, rows, GAP)),
        );
        let tiles = Grid {
            cell: tile,
            gap: GAP,
            columns,
        };
        let place = |(number, turn)| {
            let tile = tiles.at(number);
            inside.moved_to(tile.x + PADDING, tile.y + HEAD).at(turn)
        };
        let places = turns.into_iter().map(|it| it.map(place)).collect();
        (needed <= share_of(most, rows, GAP)).then_some(Self {
            tiles,
            places,
            has_names,
        })
    }
}

#[cfg(test)]
mod tests {
    use rebalance_lab::log::Partitioner;

    use super::super::spread::Question;
    use super::*;

    #[test]
    fn every_key_lies_in_its_partition_and_apart_from_the_others() {
        for (keys, to, width, has_names) in [
            (24, 4, 900.0, true),
            (24, 12, 900.0, true),
            (12, 3, 340.0, true),
            (400, 7, 900.0, false),
        ] {
            let lines = (0..keys).map(|it| format!("order-{it}")).collect();
            let spread = Spread::new(Question {
                lines,
                partitioner: Partitioner::Murmur2,
                from: 1,
                to,
            });
            let shelves = Shelves::new(&spread, width, [200.0, 400.0]).unwrap();
            assert_eq!(shelves.has_names, has_names, "{keys} in {to}");
            let places: Vec<Rect> = shelves.places.iter().flatten().copied().collect();
            for (index, (key, place)) in spread.keys.iter().zip(&places).enumerate() {
                assert!(
                    shelves
                        .tiles
                        .at(key.places.unwrap().1 as usize)
                        .contains(*place)
                );
                assert!(!places[..index].iter().any(|other| other.overlaps(*place)));
            }
        }
    }
}
