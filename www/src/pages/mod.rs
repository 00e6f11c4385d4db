//! The screens.

mod compare;
mod import;
mod keys;
mod lessons;
mod playground;
mod sizing;
mod slide;
mod slide_controls;
mod slide_picture;
mod tool_controls;

pub use compare::compare;
pub use import::Import;
pub use keys::Keys;
pub use lessons::Lessons;
pub use playground::playground;
pub use sizing::Sizing;
pub use slide::slide;

use view::words::Phrase;
use yew::prelude::*;

use crate::state::{Inputs, Lab, State, View};
use crate::ui::{Choice, choices, phrase};

#[derive(PartialEq, Properties)]
pub struct ToolProps {
    pub lab: Lab,
    pub inputs: Inputs,
}

fn sentence(said: &Phrase) -> Html {
    let is_long = said.to_string().chars().count() > 110;
    html! { <p class={classes!("sentence", is_long.then_some("long"))}><span>{ phrase(said) }</span></p> }
}

/// Which group is on show, if there are several.
fn group_choice(lab: &Lab, state: &State) -> Html {
    let groups = &state.show.scenario.groups;
    let choice = |(index, group): (u32, &rebalance_lab::scenario::GroupSpec)| Choice {
        label: group.name.clone(),
        tip: view::words::t("term.consumer group"),
        is_chosen: index == state.show.group.0,
        choose: lab.on(move |lab| {
            lab.continue_in(View {
                group: index,
                ..lab.view()
            })
        }),
    };
    if groups.len() > 1 {
        html! { <div class="row"><span class="muted">{ view::words::t("form.group") }</span>{ choices("form.group", "segments", (0..).zip(groups).map(choice)) }</div> }
    } else {
        Html::default()
    }
}
