//! A crowd's rebalance: a row for each kind of fate, with what flows between them, over a bar for
//! each consumer.

use rebalance_lab::model::ConsumerId;
use rebalance_lab::playback::Change;
use ui::svg::{self, group, partial_path, path, rect, text, text_in};
use view::Shared;
use view::layout::change::HEADER;
use view::layout::crowd::Skyline;
use view::layout::crowd::cohorts::{Cohort, Cohorts, Role, Spread};
use view::layout::{Point, Rect, bold, ease, fit_label, fit_text, letters, text_width};
use view::runs::census::Load;
use view::runs::{Side, Subject};
use view::words::Key;
use view::words::format::{compact, grouped};
use view::words::{Phrase, t};
use yew::prelude::*;

use super::bars::{Bars, SCALE};
use super::look;
use crate::pictures::before_after::BeforeAfter;

const LEAST_SKYLINE: f64 = 50.0;

/// Where the columns and rows are.
#[derive(Clone, Copy)]
struct Table {
    width: f64,
    /// The width of the first column.
    names: f64,
    pitch: f64,
    /// `None` for a group's first assignment.
    before: Option<Rect>,
    after: Rect,
    /// The number of partitions that fills a column.
    most: usize,
}

impl Table {
    fn row(&self, index: usize) -> Rect {
        Rect::new(
            0.0,
            HEADER + index as f64 * self.pitch,
            self.width,
            self.pitch - 3.0,
        )
    }
}

#[component]
pub fn CrowdChange(props: &BeforeAfter) -> Html {
    let (side, change) = (&props.side, props.side.change(props.episode));
    let travelled = ease(props.progress * 1.25 - 0.1);
    let followed = followed(&change, props.followed);
    let cohorts = use_memo(
        (change.clone(), travelled > 0.0, followed),
        |(change, is_known, followed)| Shared::new(Cohorts::new(change, *is_known, followed)),
    );
    let (cohorts, width) = (&*cohorts, props.width);
    let (count, room) = (cohorts.rows.len().max(1) as f64, props.height - HEADER);
    let has_skyline = room >= count * 26.0 + LEAST_SKYLINE;
    let for_rows = if has_skyline {
        room - (room * 0.4).max(LEAST_SKYLINE)
    } else {
        room
    };
    let names = (width * 0.38).clamp(120.0, 210.0);
    let column = |from: f64, to: f64| {
        Rect::new(
            names + (width - names) * from,
            0.0,
            (width - names) * (to - from) - 6.0,
            0.0,
        )
    };
    let spreads = cohorts
        .rows
        .iter()
        .flat_map(|it| [it.before.most, it.after.most]);
    let table = Table {
        width,
        names,
        pitch: (for_rows / count).clamp(26.0, 42.0).floor(),
        before: (!change.before.is_empty()).then(|| column(0.0, 0.33)),
        after: column(if change.before.is_empty() { 0.0 } else { 0.68 }, 1.0),
        most: spreads.fold(props.most.max(1), usize::max),
    };
    let bottom = table.row(cohorts.rows.len()).y;
    let heading = |column: Rect, [long, short]: [Key; 2]| {
        let words = t(if width < 310.0 { short } else { long });
        text_in(
            "small",
            Rect::new(column.x, -2.0, column.w, HEADER),
            13.0,
            words,
        )
    };
    let rows = cohorts.rows.iter().enumerate();
    let skyline = Rect::new(
        SCALE,
        bottom + 10.0,
        width - SCALE,
        (props.height - bottom - 10.0).min(150.0),
    );
    let spotted = cohorts
        .rows
        .first()
        .filter(|it| it.role == Role::Followed)
        .map(|it| it.members[0]);
    let shapes = vec![
        table
            .before
            .map(|it| heading(it, ["cohort-before", "cohort-before-short"]))
            .unwrap_or_default(),
        heading(table.after, ["cohort-after", "cohort-after-short"]),
        group(
            "",
            rows.map(|(index, it)| row(side, it, table, table.row(index), travelled)),
        ),
        group("", ribbons(cohorts, table, travelled)),
        html! { if has_skyline { <Loads cohorts={cohorts.clone()} room={skyline} most={table.most} {spotted} /> } },
    ];
    let told = cohorts
        .rows
        .iter()
        .map(|it| told(side, it, travelled).to_string());
    let label = told.collect::<Vec<_>>().join(" ");
    svg::picture(
        width,
        if has_skyline {
            skyline.bottom()
        } else {
            bottom
        },
        label,
        shapes,
        Vec::new(),
    )
}

/// The consumer itself; or the partition's owners, before and after.
fn followed(change: &Change, subject: Option<Subject>) -> Vec<ConsumerId> {
    match subject {
        Some(Subject::Consumer(id)) => vec![id],
        Some(Subject::Partition(it)) => {
            let shares = change.before.iter().chain(&change.after);
            shares
                .filter(|(_, share)| share.contains(&it))
                .map(|(id, _)| *id)
                .collect()
        }
        None => Vec::new(),
    }
}

fn range(spread: Spread) -> String {
    match [spread.least, spread.most].map(|it| compact(it as u64)) {
        [least, most] if least == most => most,
        [least, most] => format!("{least}–{most}"),
    }
}

fn told(side: &Side, cohort: &Cohort, travelled: f64) -> Phrase {
    say!(
        match (cohort.role, travelled > 0.0) {
            (Role::Followed, true) => "cohort-told-followed",
            (Role::Followed, false) => "cohort-waiting-followed",
            (_, true) => "cohort-told",
            (_, false) => "cohort-waiting",
        },
        who = side.names(&cohort.members),
        fate = fate(cohort),
        before = range(cohort.before),
        after = range(cohort.after),
        gained = cohort.gained
    )
}

fn fate(cohort: &Cohort) -> Phrase {
    say!(
        match cohort.role {
            Role::Followed => return Phrase::default(),
            Role::Gone => "cohort-gone",
            Role::New => "cohort-new",
            Role::Overloaded => "cohort-overloaded",
            Role::Gained => "cohort-gained",
            Role::Swapped => "cohort-swapped",
            Role::Lost => "cohort-lost",
            Role::Untouched => "cohort-untouched",
            Role::Even => "cohort-even",
            Role::Idle => "cohort-idle",
        },
        n = cohort.members.len()
    )
}

fn row(side: &Side, cohort: &Cohort, table: Table, place: Rect, travelled: f64) -> Html {
    let (fate, room) = (fate(cohort).to_string(), table.names - 12.0);
    let count = grouped(cohort.members.len() as u64);
    let who = match cohort.members[..] {
        [only] => fit_text(
            &side.brief_name(only),
            bold(15.0),
            room - text_width(&fate, 14.0),
        ),
        _ => String::new(),
    };
    let least = if who.contains('…') { 5 } else { 2 };
    let who = if letters(&who).len() < least {
        count
    } else {
        who
    };
    let fate = fit_label(&fate, 14.0.into(), room - text_width(&who, bold(15.0)));
    let middle = place.centre().y;
    let mut parts = vec![
        rect(
            if cohort.role == Role::Followed {
                "tile spot"
            } else {
                "future"
            },
            place,
            6.0,
        ),
        html! {
            <text class="strong" x="8" y={svg::num(middle)} dy=".35em">
                <tspan class="heading">{ who }</tspan><tspan dx="4" style={fate.size.map(svg::font_size)}>{ fate.text }</tspan>
            </text>
        },
    ];
    let mean = |total: usize| total as f64 / cohort.members.len() as f64 / table.most as f64;
    let height = (place.h * 0.2).min(7.0).round();
    let bar = |column: Rect, from: f64, to: f64| {
        svg::box_outline(Rect::new(
            column.x + column.w * from,
            middle + 6.5,
            column.w * (to - from),
            height,
        ))
    };
    let figure = |column: Rect, spread| {
        text(
            "figures strong",
            Point::new(column.x, middle - 3.0),
            range(spread),
        )
    };
    if let Some(column) = table.before {
        parts.push(figure(column, cohort.before));
        parts.push(group(
            look("kept"),
            [path("solid", bar(column, 0.0, mean(cohort.before.total)))],
        ));
    }
    if travelled > 0.0 {
        let (kept, all) = (
            mean(cohort.after.total - cohort.gained),
            mean(cohort.after.total),
        );
        let standing = if cohort.role == Role::Overloaded {
            "overloaded"
        } else {
            "kept"
        };
        let gained = bar(table.after, kept, kept + (all - kept) * travelled);
        parts.push(figure(table.after, cohort.after));
        parts.push(group(
            look(standing),
            [
                path("solid", bar(table.after, 0.0, kept)),
                path("gain", gained),
            ],
        ));
    }
    svg::explained(told(side, cohort, travelled).to_string(), parts)
}

/// One for each pair of rows, as wide as the share of the moves that it carries. Each row's total
/// stands where they arrive.
fn ribbons(cohorts: &Cohorts, table: Table, travelled: f64) -> Vec<Html> {
    let Some(before) = table.before.filter(|_| travelled > 0.0) else {
        return Vec::new();
    };
    let flows = &cohorts.flows;
    let moves: usize = flows.iter().flatten().sum();
    let all: usize = cohorts.rows.iter().map(|it| it.after.total).sum();
    // A few moves among many partitions stay thin, so that sides can be compared.
    let unit = (table.pitch - 8.0) / ((moves * all).max(1) as f64).sqrt();
    let (mut ribbons, mut totals) = (Vec::new(), Vec::new());
    for (to, cohort) in cohorts
        .rows
        .iter()
        .enumerate()
        .filter(|(_, it)| it.gained > 0)
    {
        let tip = Point::new(table.after.x - 9.0, table.row(to).centre().y);
        for (from, count) in flows
            .iter()
            .map(|it| it[to])
            .enumerate()
            .filter(|it| it.1 > 0)
        {
            let start = Point::new(before.right() + 2.0, table.row(from).centre().y);
            let (outline, width) = (
                svg::curve(start, tip, false),
                (count as f64 * unit).max(2.0),
            );
            ribbons.push(partial_path("ribbon", outline, travelled, Some(width)));
        }
        let words = compact(cohort.gained as u64);
        let width = text_width(&words, 13.0) + 8.0;
        let place = Rect::new(tip.x - width, tip.y - 8.5, width, 17.0);
        totals.extend([
            rect("solid", place, 8.5),
            text("small on-tone middle", place.centre(), words),
        ]);
    }
    let heading = Point::new(
        (before.right() + table.after.x) / 2.0 - 3.0,
        HEADER / 2.0 - 2.0,
    );
    totals.push(text(
        "small tinted middle",
        heading,
        if moves > 0 { t("crowd-moved") } else { "" },
    ));
    vec![
        group(look("moved"), ribbons),
        group(
            look("moved"),
            totals.into_iter().filter(|_| travelled > 0.9),
        ),
    ]
}

#[derive(PartialEq, Properties)]
struct LoadsProps {
    cohorts: Shared<Cohorts>,
    room: Rect,
    most: usize,
    spotted: Option<ConsumerId>,
}

#[component]
fn Loads(
    LoadsProps {
        cohorts,
        room,
        most,
        spotted,
    }: &LoadsProps,
) -> Html {
    let loads: Vec<Load> = cohorts.loads.iter().map(|it| it.1).collect();
    // One row, since several would be too low to read.
    let skyline = Skyline::in_rows(loads.len(), *room, 1);
    let bars = Bars {
        skyline,
        loads: &loads,
        even: cohorts.even,
        most: *most,
    };
    bars.draw(cohorts.loads.iter().position(|it| Some(it.0) == *spotted))
}
