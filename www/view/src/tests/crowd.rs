//! What a crowd's pictures are drawn from, for groups whose outcome can be reasoned out.

use rebalance_lab::model::{GroupId, Millis};
use rebalance_lab::scenario::Plan;

use crate::layout::Rect;
use crate::layout::crowd::cohorts::{Cohorts, Role};
use crate::layout::crowd::lanes::{patches, spells};
use crate::layout::timeline::Axis;
use crate::runs::census::{Lot, Standing};
use crate::runs::search::search;
use crate::runs::{Scene, Show};

fn show(topics: &str, group: &str, events: &str) -> Show {
    let text =
        format!("topics: {{ {topics} }}\ngroups: {{ g: {{ {group} }} }}\nevents: [{events}]");
    Show::new(
        Plan::read(&text).unwrap(),
        GroupId(0),
        false,
        &Default::default(),
    )
    .unwrap()
}

fn scene(show: &Show, at: Millis) -> Scene {
    Scene::at(&show.sides[0], at as f64)
}

fn one_of_thirty_dies(strategy: &str) -> Show {
    let group = format!("consumers: 30, strategy: {strategy}");
    show("A: 300", &group, "{ at: 20s, do: kill, consumer: C2 }")
}

#[test]
fn a_dead_consumers_ten_partitions_go_unread_and_then_to_ten_others() {
    for strategy in ["sticky", "cooperative-sticky", "uniform"] {
        let show = one_of_thirty_dies(strategy);
        for (at, lot) in [(30_000, Lot::Unread), (show.end, Lot::Moved)] {
            let scene = scene(&show, at);
            let news: Vec<_> = scene
                .census()
                .lots
                .iter()
                .map(|it| it.1)
                .filter(|it| *it != Lot::Kept)
                .collect();
            assert_eq!(news, [lot; 10], "{strategy}");
            assert_eq!(
                Standing::TELLING.map(|it| scene.census().count(it)),
                [1, 0, 0, 0, 0, 0, 0]
            );
        }
        let side = &show.sides[0];
        let cohorts = Cohorts::new(&side.change(side.episodes.len() - 1), true, &[]);
        let rows: Vec<_> = (cohorts.rows.iter())
            .map(|it| (it.role, it.members.len(), it.after.most))
            .collect();
        assert_eq!(
            rows,
            [
                (Role::Gone, 1, 0),
                (Role::Gained, 10, 11),
                (Role::Untouched, 19, 10)
            ],
            "{strategy}"
        );
        assert_eq!(cohorts.flows, [[0, 10, 0], [0; 3], [0; 3]]);
    }
}

#[test]
fn a_rebalance_that_is_still_to_come_gives_nothing_away() {
    let cohorts = Cohorts::new(&one_of_thirty_dies("sticky").sides[0].change(1), false, &[]);
    let rows: Vec<_> = cohorts.rows.iter().map(|it| (it.role, it.gained)).collect();
    assert_eq!(rows, [(Role::Gone, 0), (Role::Even, 0)]);
}

#[test]
fn a_consumer_with_more_records_than_it_can_process_falls_behind() {
    // Each of B's two readers gets 2,000 records a second, and does 1,000.
    let show = show(
        "A: 30, B: { partitions: 2, rate: 4000 }",
        "consumers: 30",
        "",
    );
    let behind = |at| scene(&show, at).census().count(Standing::Behind);
    assert_eq!([behind(8000), behind(30_000)], [0, 2]);
}

#[test]
fn one_death_among_many_is_seen_on_the_timeline() {
    let show = show(
        "A: 300",
        "consumers: 300",
        "{ at: 20s, do: kill, consumer: C300 }",
    );
    let (side, plot) = (&show.sides[0], Rect::new(0.0, 0.0, 1000.0, 100.0));
    let axis = Axis {
        pace: &show.pace,
        horizon: show.end as f64,
        left: 0.0,
        width: plot.w,
    };
    let left = axis.x(20_000.0).round();
    assert_eq!(
        patches(side, &spells(side), Standing::Down, axis, plot),
        [Rect::new(left, 97.0, 1000.0 - left, 3.0)]
    );
}

#[test]
fn names_numbers_and_states_are_found_as_people_type_them() {
    let topics = "shop.orders.v2: 20, shop.refunds.v2: 20, A: 20";
    let scene = scene(&show(topics, "consumers: 30, strategy: range", ""), 10_000);
    let found = |query| -> Vec<_> {
        search(&scene, query)
            .iter()
            .map(|it| it.name(&scene.side))
            .collect()
    };
    assert_eq!(found(" c3 "), ["C3", "C30"]);
    assert_eq!(found("c2 IDLE"), ["C28", "C29"]);
    assert_eq!(found("overloaded").len(), 20);
    assert_eq!(found("above fair share"), found("overloaded"));
    assert_eq!(found("orders").len(), 20);
    for query in ["shop.orders.v2-7", "orders 7", "orders-7", "7 orders"] {
        assert_eq!(found(query), ["shop.orders.v2-7"], "{query}");
    }
    assert_eq!([found("A7"), found("a-7")], [["A-7"]; 2]);
    assert_eq!(found("orders 20"), [""; 0]);
}

#[test]
fn bars_are_scaled_to_settled_loads_though_a_first_member_held_everything() {
    let side = &one_of_thirty_dies("uniform").sides[0];
    assert_eq!((side.most_held, side.most_settled), (300, 11));
}
