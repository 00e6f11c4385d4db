//! What a crowd's pictures are drawn from, for groups whose outcome can be reasoned out.

use rebalance_lab::model::{GroupId, Millis};
use rebalance_lab::scenario::Plan;

use crate::layout::Rect;
use crate::layout::crowd::lanes::{patches, spells};
use crate::layout::timeline::Axis;
use crate::runs::census::{Fate, Look, Standing};
use crate::runs::moves::{Blend, Moves};
use crate::runs::search::search;
use crate::runs::{Scene, Show, Subject};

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
        for (at, look) in [(30_000, Look::Unread), (show.end, Look::HadToMove)] {
            let scene = scene(&show, at);
            let news: Vec<_> = scene
                .census()
                .wanted()
                .map(|state| state.look())
                .filter(|it| *it != Look::Plain)
                .collect();
            assert_eq!(news, [look; 10], "{strategy}");
            assert_eq!(
                Standing::TELLING.map(|it| scene.census().count(it)),
                [1, 0, 0, 0, 0, 0, 0, 0]
            );
        }
        assert_eq!(counts_of(&last_moves(&show).looks(1.0)), [0, 10, 0, 0, 290]);
    }
}

fn last_moves(show: &Show) -> crate::Shared<Moves> {
    let side = &show.sides[0];
    Moves::of(side, &side.change(side.episodes.len() - 1))
}

/// Without an owner, had to move, moved needlessly, new, and stayed.
fn counts_of(looks: &[Look]) -> [usize; 5] {
    Look::ALL.map(|look| looks.iter().filter(|it| **it == look).count())
}

#[test]
fn a_rebalance_gives_nothing_away_until_it_is_revealed() {
    // As below, three of the twelve partitions are C2's, and RoundRobin moves six others.
    let group = "consumers: 4, strategy: round-robin";
    let show = show("A: 12", group, "{ at: 20s, do: kill, consumer: C2 }");
    let moves = last_moves(&show);
    let counts = [0.0, 0.5, 1.0].map(|revealed| counts_of(&moves.looks(revealed)));
    assert_eq!(counts, [[3, 0, 0, 0, 9], [0, 3, 3, 0, 6], [0, 3, 6, 0, 3]]);
    let first = Subject::Consumer(show.sides[0].consumers[0]);
    assert_eq!(moves.places_of(first, false), [0, 4, 8]);
    assert_eq!(moves.places_of(first, true), [0, 3, 4, 6, 8, 9]);
}

#[test]
fn partitions_that_get_a_first_owner_or_none_have_not_stayed() {
    let group = "consumers: 30, strategy: sticky";
    let added = "{ at: 20s, do: add_partitions, topic: A, count: 5 }";
    let moves = last_moves(&show("A: 30", group, added));
    assert_eq!(counts_of(&moves.looks(1.0)), [0, 0, 0, 5, 30]);
    let group = "consumers: [{ name: C1, subscribe: [A] }, { name: C2, subscribe: [B] }]";
    let moves = last_moves(&show(
        "A: 3, B: 2",
        group,
        "{ at: 20s, do: kill, consumer: C2 }",
    ));
    assert_eq!(counts_of(&moves.looks(1.0)), [2, 0, 0, 0, 3]);
}

#[test]
fn squares_that_stand_for_several_partitions_keep_the_proportions() {
    let look = |place: usize| match place {
        505 => Look::HadToMove,
        703 | 903 => Look::Unread,
        _ if place.is_multiple_of(5) => Look::MovedNeedlessly,
        _ => Look::Plain,
    };
    let looks: Vec<Look> = (0..1000).map(look).collect();
    let mut blend = Blend::default();
    let cells: Vec<Look> = looks.chunks(10).map(|it| blend.next_cell(it)).collect();
    assert_eq!(counts_of(&cells), [2, 1, 20, 0, 77]);
}

#[test]
fn moves_are_found_by_the_words_of_their_counts() {
    let group = "consumers: 4, strategy: round-robin";
    let show = show("A: 12", group, "{ at: 20s, do: kill, consumer: C2 }");
    let scene = scene(&show, show.end);
    let queries = ["moved", "had to move", "moved needlessly"];
    assert_eq!(queries.map(|it| search(&scene, it).len()), [9, 3, 6]);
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

/// The numbers of the partitions that had to move, and how many others did.
fn moves_at_the_end(show: &Show) -> (Vec<u32>, usize) {
    let scene = scene(show, show.end);
    let with = |fate| (scene.census().wanted()).filter(move |state| state.fate == fate);
    let needed = with(Fate::HadToMove).map(|state| state.partition.number);
    (needed.collect(), with(Fate::MovedNeedlessly).count())
}

#[test]
fn after_a_kill_only_the_dead_consumers_partitions_had_to_move() {
    // Range: 0-2, 3-5, 6-8 and 9-11 become 0-3, 4-7 and 8-11, so 8 changes hands as well.
    // RoundRobin: n mod 4 becomes the n mod 3rd survivor, which only 0, 10 and 11 survive.
    for (strategy, needed, needless) in [("range", [3, 4, 5], 1), ("round-robin", [1, 5, 9], 6)] {
        let group = format!("consumers: 4, strategy: {strategy}");
        let show = show("A: 12", &group, "{ at: 20s, do: kill, consumer: C2 }");
        assert_eq!(moves_at_the_end(&show), (needed.to_vec(), needless));
    }
    let (needed, needless) = moves_at_the_end(&one_of_thirty_dies("sticky"));
    assert_eq!((needed.len(), needless), (10, 0));
}

#[test]
fn after_a_join_only_the_newcomers_share_had_to_move() {
    // 0-3, 4-7 and 8-11 become 0-2, 3-5, 6-8 and 9-11, so 3, 6 and 7 change hands as well.
    let group = "consumers: 3, strategy: range";
    let show = show("A: 12", group, "{ at: 20s, do: start, consumer: C4 }");
    assert_eq!(moves_at_the_end(&show), (vec![9, 10, 11], 3));
}

#[test]
fn with_mixed_subscriptions_a_living_owners_partition_may_have_to_move() {
    // Only C2 can take over the dead C1's A. For three each, it must then pass its B on to C3.
    let group = "strategy: sticky, consumers: [{ name: C1, subscribe: [A] }, \
        { name: C2, subscribe: [A, B] }, { name: C3, subscribe: [B] }]";
    let show = show("A: 3, B: 3", group, "{ at: 20s, do: kill, consumer: C1 }");
    let (needed, needless) = moves_at_the_end(&show);
    assert_eq!((needed.len(), needless), (3, 0));
}

#[test]
fn only_unread_partitions_have_piles_while_the_others_keep_up() {
    // Each partition gets 10 records a second, so 25 s make half of a full pile.
    let kill = "{ at: 20s, do: kill, consumer: C2 }";
    let show = show("A: { partitions: 4, rate: 40 }", "consumers: 2", kill);
    let scene = scene(&show, 45_000);
    for state in &scene.census().partitions {
        let is_orphan = state.partition.number >= 2;
        assert_eq!([state.is_unread(), state.is_behind], [is_orphan; 2]);
        let pile = if is_orphan { 0.5 } else { 0.0 };
        assert!((state.pile - pile).abs() < 0.02, "{state:?}");
        assert_eq!((state.wait + 500) / 1000, if is_orphan { 25 } else { 0 });
    }
}
