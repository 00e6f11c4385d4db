//! A crowd's past: a thin lane for each consumer, coloured by how it stood.

use rebalance_lab::model::{CompactSort, ConsumerId, Millis};
use rebalance_lab::trace::{ConsumerFact, Fact};

use crate::layout::Rect;
use crate::layout::timeline::Axis;
use crate::runs::Side;
use crate::runs::census::{Standing, even_share};

/// Each is painted over those before it.
pub const LAYERS: [Standing; 7] = [
    Standing::Fine,
    Standing::Overloaded,
    Standing::Paused,
    Standing::Idle,
    Standing::Stopped,
    Standing::Stuck,
    Standing::Down,
];
/// What befalls one consumer in a thousand must still be seen.
const THINNEST_MISHAP: f64 = 3.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spell {
    pub consumer: ConsumerId,
    pub standing: Standing,
    pub start: Millis,
    /// `Millis::MAX` while it lasts.
    pub end: Millis,
}

/// Spells overlap, and the later of [`LAYERS`] is the one that holds.
pub fn spells(side: &Side) -> Vec<Spell> {
    let mut spells = Vec::<Spell>::new();
    // By place: the spell that lasts until the consumer reads again.
    let mut open = vec![None::<usize>; side.consumer_count()];
    for event in side
        .run
        .events()
        .iter()
        .filter(|it| it.group == Some(side.group))
    {
        let Fact::Consumer(consumer, fact) = &event.fact else {
            continue;
        };
        let spell = |standing, end| Spell {
            consumer: *consumer,
            standing,
            start: event.at,
            end,
        };
        let open = &mut open[side.place(*consumer)];
        let next = match fact {
            ConsumerFact::Stalled { until } | ConsumerFact::Disconnected { until } => {
                spells.push(spell(Standing::Stuck, *until));
                continue;
            }
            ConsumerFact::Started { again, .. } => {
                spells.extend((!again).then(|| spell(Standing::Fine, Millis::MAX)));
                Some(Standing::Paused)
            }
            ConsumerFact::Killed | ConsumerFact::Failed(_) => Some(Standing::Down),
            ConsumerFact::Exited => Some(Standing::Stopped),
            ConsumerFact::Reading(held) if !held.is_empty() => None,
            ConsumerFact::Reading(_) if open.is_none() => Some(Standing::Paused),
            _ => continue,
        };
        if let Some(ended) = open.take() {
            spells[ended].end = event.at;
        }
        *open = next.map(|_| spells.len());
        spells.extend(next.map(|standing| spell(standing, Millis::MAX)));
    }
    add_shares(side, &mut spells);
    for spell in &mut spells {
        spell.end = spell.end.min(side.roster.exit(spell.consumer));
    }
    spells
}

/// From each rebalance's end to the next one's.
fn add_shares(side: &Side, spells: &mut Vec<Spell>) {
    let mut results = side.history().episodes().filter_map(<[_]>::last).peekable();
    while let Some(result) = results.next() {
        let total = result.after.iter().map(|(_, held)| held.len()).sum();
        let even = even_share(total, result.after.len());
        let end = results.peek().map_or(Millis::MAX, |next| next.ended);
        let shares = result.after.iter().map(|(consumer, held)| Spell {
            consumer: *consumer,
            standing: Standing::by_share(held.len(), even),
            start: result.ended,
            end,
        });
        spells.extend(shares.filter(|it| it.standing != Standing::Fine));
    }
}

/// One standing's spells, on whole pixels, with neighbours of the same length joined.
pub fn patches(
    side: &Side,
    spells: &[Spell],
    standing: Standing,
    axis: Axis,
    plot: Rect,
) -> Vec<Rect> {
    const FIELD: u64 = 1 << 20;
    let count = side.consumer_count().max(1);
    let lanes = count.min(plot.h as usize).max(1);
    let key = |spell: &Spell| {
        let [left, right] = [spell.start, spell.end].map(|at| axis.x(at as f64).round() as u64);
        let lane = side.place(spell.consumer) * lanes / count;
        (left * FIELD + right.max(left + 1)) * FIELD + lane as u64
    };
    let mut keys: Vec<u64> = spells
        .iter()
        .filter(|it| it.standing == standing)
        .map(key)
        .collect();
    keys.compact_sort();
    let y = |lane: u64| (plot.y + plot.h * lane as f64 / lanes as f64).round();
    let thinnest = match standing {
        Standing::Down | Standing::Stuck | Standing::Stopped => THINNEST_MISHAP,
        _ => 1.0,
    };
    let patch = |run: &[u64]| {
        let (left, right) = (run[0] / FIELD / FIELD, run[0] / FIELD % FIELD);
        let top = y(run[0] % FIELD);
        let height = (y(run[run.len() - 1] % FIELD + 1) - top).max(thinnest);
        Rect::new(
            left as f64,
            top.min(plot.bottom() - height),
            (right - left) as f64,
            height,
        )
    };
    keys.chunk_by(|a, b| b - a <= 1).map(patch).collect()
}
