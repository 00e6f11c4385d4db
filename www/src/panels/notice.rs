//! An error, a piece of news or a question.

use gloo::timers::callback::Timeout;
use ui::{Button, Icon, icon_button, paragraph};
use yew::prelude::*;

use crate::browser::Lab;
use crate::state::{Message, State};

const PASSING_MILLIS: u32 = 3000;

pub fn notice(lab: &Lab, state: &State) -> Html {
    let Some(notice) = &state.notice else {
        return Html::default();
    };
    let is_error = !notice.problems.is_empty();
    let problems = notice
        .problems
        .iter()
        .map(|problem| html! { <li>{ problem.clone() }</li> });
    let offer = |(label, message): &(&'static str, Message)| {
        Button::showing((*label).into(), lab.on(message.clone())).html()
    };
    html! {
        <div class={classes!("notice", is_error.then_some("problem"), (!notice.is_passing).then_some("lasting"))} role={if is_error { "alert" } else { "status" }}>
            <div class="row wrap">
                <div>{ paragraph("", &notice.words) }<ul>{ for problems }</ul></div>
                { for notice.offers.iter().map(offer) }
            </div>
            { icon_button(Icon::Close, "notice-dismiss", lab.on(Message::Dismiss)).html() }
            if notice.is_passing { <Expiry lab={lab.clone()} /> }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct ExpiryProps {
    lab: Lab,
}

#[component]
fn Expiry(ExpiryProps { lab }: &ExpiryProps) -> Html {
    let dismiss = lab.on(Message::Dismiss);
    use_effect_with((), |()| {
        let timer = Timeout::new(PASSING_MILLIS, move || dismiss.emit(()));
        move || drop(timer)
    });
    Html::default()
}
