//! Before and after: a row for each consumer, and an arrow for each pair of old and new owner.

use std::collections::{BTreeMap, BTreeSet};

use rebalance_lab::model::{ConsumerId, Partition};
use rebalance_lab::playback::{Change, Holdings};

use super::{Grid, Point, Rect, chip_width, share_of};

/// With more pairs of old and new owner than this, arrows are a thicket and are left out.
const MOST_ARROWS: usize = 120;
pub const HEADER: f64 = 24.0;
/// The least height of a row that has a name.
pub const NAMED_ROW: f64 = 15.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spec {
    pub width: f64,
    /// It takes more if it must.
    pub height: f64,
    pub name_width: f64,
    pub label_length: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Diagram {
    pub height: f64,
    pub before_x: f64,
    pub after_x: f64,
    pub rows: Vec<(ConsumerId, Rect)>,
    pub before: Vec<Piece>,
    pub after: Vec<Piece>,
    pub arrows: Vec<Arrow>,
}

/// A partition; or, in a large group, all those that go from one owner to another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Piece {
    pub place: Rect,
    /// Whose colour it wears: its last owner's, or its first one's.
    pub owner: ConsumerId,
    pub label: Option<Partition>,
    /// Where it comes from, unless it is new.
    pub origin: Option<Rect>,
    pub has_moved: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Arrow {
    pub from: Point,
    pub to: Point,
    pub owner: ConsumerId,
    pub count: usize,
}

type Pairs = BTreeMap<(ConsumerId, ConsumerId), usize>;

impl Diagram {
    pub fn new(change: &Change, spec: Spec) -> Self {
        let members: BTreeSet<ConsumerId> = change
            .before
            .keys()
            .chain(change.after.keys())
            .copied()
            .collect();
        let most = change
            .before
            .values()
            .chain(change.after.values())
            .map(Vec::len)
            .max()
            .unwrap_or(0)
            .max(1);
        let before_x = spec.name_width + 16.0;
        let half = (spec.width - before_x - 8.0 - (spec.width * 0.15).max(44.0)) / 2.0;
        let row_room = share_of(spec.height - HEADER, members.len(), 6.0);
        let (grid, is_labelled) = grid_for(most, members.len(), half, row_room, spec.label_length);
        let (row_height, gap) = match members.len() {
            _ if is_labelled => (
                (grid.height(most) + 12.0).max(row_room.min(grid.height(most) + 28.0)),
                6.0,
            ),
            ..=64 => (
                (grid.height(most) + 4.0).max(row_room.clamp(NAMED_ROW, 36.0)),
                1.0,
            ),
            count => ((480.0 / count as f64).min(6.0), 0.0),
        };
        let row = |index: usize| {
            Rect::new(
                0.0,
                HEADER + index as f64 * (row_height + gap),
                spec.width,
                row_height,
            )
        };
        let used = (grid.at(most.min(grid.columns) - 1).right()).max(56.0_f64.min(half));
        let mut diagram = Self {
            height: row(members.len()).y - gap,
            before_x,
            after_x: spec.width - 8.0 - used,
            rows: members
                .into_iter()
                .enumerate()
                .map(|(index, id)| (id, row(index)))
                .collect(),
            before: Vec::new(),
            after: Vec::new(),
            arrows: Vec::new(),
        };
        let mut pairs = Pairs::new();
        change
            .moves
            .iter()
            .for_each(|it| *pairs.entry((it.from, it.to)).or_default() += 1);
        if grid.cell.w >= 4.0 && most * diagram.rows.len() <= 900 && diagram.rows.len() <= 64 {
            diagram.place_partitions(change, grid, is_labelled);
        } else {
            diagram.place_bars(change, &pairs, used / most as f64);
        }
        if pairs.len() <= MOST_ARROWS {
            diagram.place_arrows(&pairs, before_x + used + 6.0);
        }
        diagram
    }

    fn row(&self, consumer: ConsumerId) -> Rect {
        self.rows[self.rows.partition_point(|(id, _)| *id < consumer)].1
    }

    fn place_partitions(&mut self, change: &Change, grid: Grid, is_labelled: bool) {
        let places = |holdings: &Holdings, x: f64| -> BTreeMap<Partition, (ConsumerId, Rect)> {
            let shares = holdings.iter().flat_map(|(owner, share)| {
                let grid = grid.moved_to(
                    x,
                    self.row(*owner).centre().y - grid.height(share.len()) / 2.0,
                );
                share
                    .iter()
                    .enumerate()
                    .map(move |(slot, partition)| (*partition, (*owner, grid.at(slot))))
            });
            shares.collect()
        };
        let (before, after) = (
            places(&change.before, self.before_x),
            places(&change.after, self.after_x),
        );
        let piece = |(partition, &(owner, place)): (&Partition, &(ConsumerId, Rect))| {
            let last = before.get(partition);
            Piece {
                place,
                owner: last.map_or(owner, |it| it.0),
                label: is_labelled.then_some(*partition),
                origin: last.map(|it| it.1),
                has_moved: last.is_some_and(|it| it.0 != owner),
            }
        };
        (self.before, self.after) = (
            before.iter().map(piece).collect(),
            after.iter().map(piece).collect(),
        );
    }

    /// What a consumer keeps, and then what it gains from each other one.
    fn place_bars(&mut self, change: &Change, pairs: &Pairs, unit: f64) {
        let bar = |row: Rect, x: f64, count: usize| {
            Rect::new(x, row.y + row.h * 0.15, count as f64 * unit, row.h * 0.7)
        };
        let mut gains: BTreeMap<ConsumerId, Vec<(ConsumerId, usize)>> = BTreeMap::new();
        for (&(from, to), &count) in pairs {
            match gains.entry(to).or_default() {
                list if pairs.len() > 4 * MOST_ARROWS && !list.is_empty() => list[0].1 += count,
                list => list.push((from, count)),
            }
        }
        for (owner, row) in self.rows.clone() {
            let piece = Piece {
                place: row,
                owner,
                label: None,
                origin: None,
                has_moved: false,
            };
            let held = |holdings: &Holdings| holdings.get(&owner).map_or(0, Vec::len);
            self.before.push(Piece {
                place: bar(row, self.before_x, held(&change.before)),
                ..piece
            });
            let gains = gains.remove(&owner).unwrap_or_default();
            let kept = held(&change.after) - gains.iter().map(|(_, count)| count).sum::<usize>();
            let mut x = self.after_x;
            for (from, count) in [(owner, kept)].into_iter().chain(gains) {
                let (place, origin) = (
                    bar(row, x, count),
                    bar(self.row(from), self.before_x, count),
                );
                let origin = change.before.contains_key(&from).then_some(origin);
                self.after.push(Piece {
                    place,
                    owner: from,
                    origin,
                    has_moved: from != owner,
                    ..piece
                });
                x = place.right();
            }
        }
    }

    /// Arrows that share a row fan out within it.
    fn place_arrows(&mut self, pairs: &Pairs, start_x: f64) {
        let end = |row: Rect, x: f64, others: Vec<&(ConsumerId, ConsumerId)>, pair| {
            let rank = others.iter().position(|it| *it == pair).unwrap_or(0) as f64
                - (others.len() - 1) as f64 / 2.0;
            Point::new(
                x,
                row.centre().y + rank * (row.h * 0.6 / others.len() as f64).min(10.0),
            )
        };
        let arrows = pairs.iter().map(|(pair, &count)| Arrow {
            from: end(
                self.row(pair.0),
                start_x,
                pairs.keys().filter(|it| it.0 == pair.0).collect(),
                pair,
            ),
            to: end(
                self.row(pair.1),
                self.after_x - 6.0,
                pairs.keys().filter(|it| it.1 == pair.1).collect(),
                pair,
            ),
            owner: pair.0,
            count,
        });
        self.arrows = arrows.collect();
    }
}

/// Labelled chips if they fit in a few lines, and otherwise plain cells.
fn grid_for(
    most: usize,
    members: usize,
    width: f64,
    row_room: f64,
    label_length: usize,
) -> (Grid, bool) {
    let least = chip_width(label_length) - 8.0;
    let chip = Rect::new(
        0.0,
        0.0,
        share_of(width, most, 6.0).clamp(least, least + 16.0),
        (row_room - 14.0).clamp(24.0, 34.0),
    );
    let mut chips = Grid::fitting(chip, 6.0, width);
    if chips.columns < most {
        chips.cell.h = 24.0;
    }
    if least <= width && members as f64 * (chips.height(most) + 18.0) <= 440.0 {
        return (chips, true);
    }
    let side = share_of(width, most, 3.0).clamp(1.0, 16.0);
    let cell = Rect::new(0.0, 0.0, side, (row_room - 6.0).clamp(10.0, 18.0));
    (
        Grid {
            cell,
            gap: share_of(width + 3.0, most, 0.0).min(side + 3.0) - side,
            columns: most,
        },
        false,
    )
}
