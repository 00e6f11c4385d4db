//! What too few partitions leave unused, and what too many cost.

use rebalance_lab::sizing::{Footprint, Workload};
use view::layout::{Grid, Point, Rect, columns_in, share_of};
use view::words::{Key, Phrase};
use yew::prelude::*;

use super::words::number;
use ui::svg::{self, group, rect, text};
use ui::{Measured, div, phrase};

const MOST_BROKERS: u64 = 12;
const TILE: f64 = 62.0;

pub fn price(workload: &Workload, brokers: u64, footprint: Footprint) -> Html {
    let (workload, unused) = (*workload, brokers - footprint.leading_brokers);
    let item = |key: Key, value: Phrase, note: Phrase| {
        html! { <div class="stat"><strong>{ value.to_string() }</strong><b>{ say!(key, n = value.clone()).to_string() }</b><span class="muted">{ phrase(&note) }</span></div> }
    };
    let (partitions, factor) = (workload.partitions(), workload.replication_factor);
    let leaders = if unused > 0 {
        "sizing-leaders-few"
    } else {
        "sizing-leaders-all"
    };
    let elections = if factor > 1 {
        "sizing-elections-note"
    } else {
        "sizing-elections-none"
    };
    let idle = if footprint.busy_percent > 100 {
        "sizing-idle-note-overloaded"
    } else {
        "sizing-idle-note"
    };
    let items = [
        item(
            "sizing-leaders",
            say!("count-of", n = footprint.leading_brokers, all = brokers),
            say!(leaders, n = partitions, unused = unused),
        ),
        item(
            "sizing-idle",
            view::words::phrase(footprint.idle_consumers),
            say!(idle, n = footprint.busy_percent),
        ),
        item(
            "sizing-fetch",
            say!("sizing-mebibytes", n = footprint.fetch_mib),
            say!("sizing-fetch-note", n = footprint.partitions_a_consumer),
        ),
        item(
            "sizing-replicas",
            view::words::phrase(footprint.replicas_a_broker),
            say!(
                "sizing-replicas-sum",
                n = partitions,
                factor = factor,
                brokers = brokers
            )
            .then(say!("sizing-replicas-files", n = footprint.files_a_broker))
            .then(say!(
                "sizing-replicas-followers",
                n = footprint.followers_a_broker
            ))
            .then(say!("sizing-replicas-copied", n = number(footprint.copied))),
        ),
        item(
            "sizing-elections",
            view::words::phrase(footprint.elections),
            say!(elections),
        ),
        item(
            "sizing-dated",
            view::words::phrase(footprint.dated_limit),
            say!("sizing-dated-note", brokers = brokers, factor = factor),
        ),
    ];
    html! { <><Measured draw={move |width| cluster(&workload, brokers, width)} />{ div("stats", items) }</> }
}

/// The first few brokers. Leaders are dealt to them in turn, and then the followers.
fn cluster(workload: &Workload, brokers: u64, width: f64) -> Html {
    let shown = brokers.min(MOST_BROKERS) as usize;
    let columns = shown.div_ceil(shown.div_ceil(columns_in(width, 150.0, 10.0)));
    let grid = Grid {
        cell: Rect::new(0.0, 0.0, share_of(width, columns, 10.0), TILE),
        gap: 10.0,
        columns,
    };
    let tiles = (0..shown).map(|index| {
        let dealt = |count: u64| (count + brokers - 1 - index as u64) / brokers;
        let leads = dealt(workload.partitions());
        let replicas = dealt(workload.partitions() * workload.replication_factor);
        broker(index, leads, replicas - leads, grid.at(index))
    });
    let label = say!("sizing-cluster", n = shown).to_string();
    svg::picture(
        width,
        grid.height(shown),
        label,
        tiles.collect(),
        Vec::new(),
    )
}

fn broker(index: usize, leads: u64, follows: u64, tile: Rect) -> Html {
    let cells = Grid::fitting(
        Rect::new(tile.x + 10.0, tile.y + 33.0, 18.0, 18.0),
        4.0,
        tile.w - 20.0,
    );
    let contents = if leads + follows <= cells.columns as u64 {
        let replica = |place: u64| {
            rect(
                if place < leads { "solid" } else { "follower" },
                cells.at(place as usize),
                4.0,
            )
        };
        group("", (0..leads + follows).map(replica))
    } else {
        text(
            "small strong",
            cells.cell.point(0.0, 0.5),
            say!("sizing-follows", n = follows).to_string(),
        )
    };
    let (class, role) = if leads > 0 {
        ("small name end", "sizing-leads")
    } else {
        ("small end", "sizing-leads-none")
    };
    group(
        "c0",
        [
            rect(if leads > 0 { "tile" } else { "tile unused" }, tile, 10.0),
            text(
                "strong",
                Point::new(tile.x + 10.0, tile.y + 17.0),
                say!("sizing-broker", n = index + 1).to_string(),
            ),
            text(
                class,
                Point::new(tile.right() - 10.0, tile.y + 17.0),
                say!(role, n = leads).to_string(),
            ),
            contents,
        ],
    )
}
