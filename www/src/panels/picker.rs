//! One verb for several names: a button each while they are few, and otherwise a list.

use ui::Button;
use view::layout::length_in_letters;
use view::runs::Scene;
use view::text::QuickAction;
use web_sys::HtmlSelectElement;
use yew::prelude::*;

use crate::browser::Lab;
use crate::state::Message;

pub fn consumer_picker(lab: &Lab, scene: &Scene, verb: QuickAction) -> Html {
    let fitting = scene
        .frame
        .consumers
        .iter()
        .filter(|it| it.activity.is_running() != (verb == QuickAction::Restart))
        .filter(|_| verb != QuickAction::Restart || scene.side.pods().is_none());
    // The rest of a crowd is reached through the finder.
    let followed = scene.followed.and_then(|it| scene.consumer_of(it));
    let fitting = (0..)
        .zip(fitting)
        .filter(|(place, it)| *place < 100 || Some(it.id) == followed);
    html! { <Picker lab={lab.clone()} {verb} names={fitting.map(|(_, it)| it.name.to_string()).collect::<Vec<_>>()} /> }
}

pub fn topic_picker(lab: &Lab, scene: &Scene) -> Html {
    let names: Vec<_> = scene
        .frame
        .log
        .topics()
        .filter(|(_, it)| !it.is_deleted)
        .map(|(_, it)| it.name.to_string())
        .collect();
    html! { <Picker lab={lab.clone()} verb={QuickAction::AddPartition} {names} /> }
}

#[derive(PartialEq, Properties)]
struct Props {
    lab: Lab,
    verb: QuickAction,
    names: Vec<String>,
}

#[component]
fn Picker(Props { lab, verb, names }: &Props) -> Html {
    let (verb, danger) = (*verb, (*verb == QuickAction::Kill).then_some("danger"));
    let label = verb.label();
    if names.is_empty() {
        return Html::default();
    }
    if names.len() > 4 || names.iter().any(|name| length_in_letters(name) > 9) {
        let onchange = lab.with(move |event: Event| {
            let list: HtmlSelectElement = event.target_unchecked_into();
            let name = list.value();
            list.set_selected_index(0);
            Message::act(verb.on(&name))
        });
        let options = names
            .iter()
            .map(|name| html! { <option value={name.clone()}>{ name.clone() }</option> });
        return html! {
            <select class={classes!("picker", danger)} aria-label={label.text()} {onchange} data-acts="">
                <option selected=true hidden=true>{ say!("action-choose", action = label.text()).to_string() }</option>{ for options }
            </select>
        };
    }
    let one = |name: &String| {
        let action = verb.on(name);
        // A consumer's button gives way to the next one's; a topic's stays, and may be pressed again.
        let is_repeatable = action.topic().is_some();
        let press = Button::showing(name.clone().into(), lab.on(Message::act(action)));
        let press = if is_repeatable {
            press.repeatable()
        } else {
            press
        };
        let press = press
            .name(verb.named(name))
            .tip(label.explanation().unwrap_or_default())
            .html();
        html! { <key={name.clone()}>{ press }</> }
    };
    html! { <div class={classes!("verbs", danger)}><span aria-hidden="true">{ label.text() }</span>{ for names.iter().map(one) }</div> }
}
