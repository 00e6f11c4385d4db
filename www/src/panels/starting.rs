//! Who holds what when the group starts.

use rebalance_lab::lesson::limits::{PLACED_CONSUMERS, PLACED_PARTITIONS};
use rebalance_lab::scenario::Share;
use ui::{Measured, button, paragraph};
use view::Shared;
use view::course::board::Board;
use view::runs::{Show, Side};
use view::words::t;
use yew::prelude::*;

use super::BoardView;
use crate::browser::Lab;
use crate::state::Message;

pub fn starting_assignment(lab: &Lab, show: &Show) -> Html {
    let (side, spec) = (show.sides[0].clone(), show.group_spec());
    let board = Shared::new(Board::between(&side, side.opening(), side.opening()));
    let is_as_started = board
        .rows
        .iter()
        .map(|it| &it.name)
        .eq(spec.consumers.iter().map(|it| &it.name));
    let is_small = board.chips.len() <= PLACED_PARTITIONS && board.rows.len() <= PLACED_CONSUMERS;
    if !is_small || !is_as_started || board.chips.is_empty() {
        return paragraph(
            "",
            &say!(
                "starting-unfit",
                most = PLACED_PARTITIONS,
                most_consumers = PLACED_CONSUMERS
            ),
        );
    }
    let group = show.group.index();
    let own = move |owned: Vec<(String, Share)>| {
        Message::edit(move |scenario| {
            scenario.groups[group].owned.clone_from(&owned);
            Ok(())
        })
    };
    let placed = board.clone();
    let place = lab.with(move |placement: Vec<usize>| own(shares(&side, &placed, &placement)));
    let draw = Callback::from(move |width| {
        html! { <BoardView board={board.clone()} placement={board.truth()} place={place.clone()} size={(width, 300.0)} /> }
    });
    html! {
        <>
            <p class="help">{ ui::lead(t("starting-about")) }{ t("board-how") }</p>
            <Measured {draw} />
            <section>{ button("starting-clear", lab.on(own(Vec::new()))).disabled(spec.owned.is_empty()).html() }</section>
        </>
    }
}

fn shares(side: &Side, board: &Board, placement: &[usize]) -> Vec<(String, Share)> {
    let share = |row: usize| {
        let mut share = Share::new();
        for chip in board.share(row, placement) {
            let topic = &*side.run.log().topic(chip.partition.topic).name;
            match share.last_mut().filter(|(name, _)| name == topic) {
                Some((_, numbers)) => numbers.push(chip.partition.number),
                None => share.push((topic.to_owned(), vec![chip.partition.number])),
            }
        }
        share
    };
    let shares = board
        .rows
        .iter()
        .enumerate()
        .map(|(place, row)| (row.name.clone(), share(place)));
    shares.filter(|(_, share)| !share.is_empty()).collect()
}
