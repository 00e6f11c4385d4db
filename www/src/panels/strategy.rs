//! The switch between strategies. KIP-848 is one of them, with a choice of the broker's assignors.

use rebalance_lab::model::Strategy;
use ui::{Choice, choices};
use view::runs::strategies;
use view::text::names;
use view::words::t;
use web_sys::HtmlSelectElement;
use yew::prelude::*;

use crate::browser::Lab;
use crate::state::{Message, State};

/// It has those that the scenario's clients have.
pub fn strategy_choice(lab: &Lab, state: &State, current: Strategy) -> Html {
    let choice = |strategy: Strategy| {
        let (label, is_chosen) = if strategy.is_server_side() {
            (t("epochs-name"), current.is_server_side())
        } else {
            (strategy.title(), strategy == current)
        };
        Choice {
            label: label.to_owned(),
            tip: names::meaning_of_strategy(strategy).unwrap_or_default(),
            is_chosen,
            choose: lab.on(Message::ChooseStrategy(strategy)),
        }
    };
    let offered = strategies(&state.assignors)
        .into_iter()
        .filter(|it| *it != Strategy::ServerRange && state.latest.offers(*it));
    html! {
        <>
            { choices("page-strategy", "segments", offered.map(choice)) }
            if current.is_server_side() { { assignor_choice(lab, current) } }
        </>
    }
}

fn assignor_choice(lab: &Lab, current: Strategy) -> Html {
    let onchange = lab.with(|event: Event| {
        let place = event
            .target_unchecked_into::<HtmlSelectElement>()
            .selected_index();
        Message::ChooseStrategy(Strategy::SERVER[place as usize])
    });
    let option = |it: &Strategy| html! { <option selected={*it == current}>{ it.name() }</option> };
    html! {
        <select aria-label={t("epochs-assignor")} data-tip={t("epochs-assignor.tip")} {onchange}>
            { for Strategy::SERVER.iter().map(option) }
        </select>
    }
}
