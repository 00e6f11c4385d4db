//! An assignor at work. A partition wears its last owner's colour, as in before and after.

use rebalance_lab::assign::Step;
use rebalance_lab::model::SortedMap;
use ui::svg::{self, group, placed, rect, text, text_in};
use view::layout::algorithm::{Places, Table};
use view::layout::{Point, Rect, bold, text_width};
use view::runs::{Deal, Form, Side};
use view::text::dealing;
use view::words::t;
use yew::prelude::*;

use super::names::{consumer_name, names_of};

/// Partitions have the fullest names that make the picture no taller than its room.
fn lay_out(side: &Side, deal: &Deal, name_width: f64, room: Rect) -> (Places, Form) {
    let finished = Table::after(&deal.group, &deal.steps);
    let name_width = name_width
        .max(text_width(t("deal-pool"), 13.0) - 12.0)
        .max(30.0);
    let places = |length| Places::new(&finished, room, name_width, length);
    let tallest = places(side.labels.longest).height.max(room.h + 0.5);
    let form = side.labels.fullest(|length| {
        let places = places(length);
        places.height <= tallest && places.hand.cell.right() <= places.rows.cell.w
    });
    (places(side.labels.length(form)), form)
}

pub fn algorithm(side: &Side, deal: &Deal, done: usize, width: f64, height: f64) -> Html {
    let steps = &deal.steps[..done.min(deal.steps.len())];
    let table = Table::after(&deal.group, steps);
    let names = names_of(side, &deal.consumers, bold(14.0), width * 0.36);
    let (places, form) = lay_out(side, deal, names.width, Rect::new(0.0, 0.0, width, height));
    let row_of = |member: usize| {
        places.rows.at(table
            .order
            .iter()
            .position(|it| *it == member)
            .unwrap_or(member))
    };
    let served = match steps.last() {
        Some(
            Step::Keep { member, .. } | Step::Give { member, .. } | Step::Move { to: member, .. },
        ) => Some(*member),
        _ => None,
    };
    let rows = deal.consumers.iter().enumerate().map(|(member, id)| {
        let lane = Rect {
            x: 0.0,
            y: 0.0,
            ..places.rows.cell
        };
        let class = if served == Some(member) {
            "lane served"
        } else {
            "lane"
        };
        let parts = [
            rect(class, lane, (lane.h / 5.0).min(8.0)),
            consumer_name(
                "name",
                Point::new(10.0, lane.h / 2.0),
                &names,
                side.run.name(*id),
            ),
        ];
        placed(
            member.to_string(),
            classes!("travels", side.tone(*id).class()),
            row_of(member).point(0.0, 0.0),
            parts,
        )
    });
    let mut spots: SortedMap<_, _> = table
        .pool
        .iter()
        .enumerate()
        .map(|(slot, it)| (*it, (places.pool.at(slot).centre(), None)))
        .collect();
    for (member, hand) in table.hands.iter().enumerate() {
        for (slot, partition) in hand.iter().enumerate() {
            let (row, centre) = (row_of(member), places.hand.at(slot).centre());
            spots.insert(
                *partition,
                (
                    Point::new(row.x + centre.x, row.y + centre.y),
                    Some(deal.consumers[member]),
                ),
            );
        }
    }
    let shape = Rect::around(Point::default(), places.pool.cell.w, places.pool.cell.h);
    let chips = spots.into_iter().map(|(partition, (at, holder))| {
        let (last, radius) = (deal.last_owners.get(&partition).copied(), shape.h / 4.5);
        let outline = (last.is_some() && holder.is_some() && last != holder)
            .then(|| rect("moved", shape.inset(-shape.h / 14.0), radius + 2.0));
        let label = places.is_labelled.then(|| {
            text(
                "middle",
                Point::default(),
                side.labels.in_form(partition, form),
            )
        });
        let tone = last.or(holder).map(|id| side.tone(id).class());
        let class = classes!(
            "chip",
            "travels",
            tone,
            table.withheld.contains(&partition).then_some("unread")
        );
        placed(
            format!("{partition:?}"),
            class,
            at,
            [rect("", shape, radius)]
                .into_iter()
                .chain(outline)
                .chain(label),
        )
    });
    let shapes = vec![
        text_in(
            "small",
            Rect {
                x: 10.0,
                w: places.pool.cell.x - 12.0,
                ..places.pool.cell
            },
            13.0,
            t("deal-pool"),
        ),
        group(
            "",
            (0..table.pool.len()).map(|slot| rect("future", places.pool.at(slot), shape.h / 4.5)),
        ),
        group("", rows),
        group("", chips),
    ];
    svg::picture(
        width,
        places.height,
        dealing::caption(side, deal, done).to_string(),
        shapes,
        Vec::new(),
    )
}
