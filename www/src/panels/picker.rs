//! One verb for several names: a button each while they are few, and otherwise a list.

use rebalance_lab::scenario::{Action, Settings};
use view::layout::length_in_letters;
use view::runs::Scene;
use view::words::t;
use web_sys::HtmlSelectElement;
use yew::prelude::*;

use crate::browser::Lab;
use crate::state::Message;
use crate::ui::Button;

/// For `action.kill`, `action.stop` or `action.restart`.
pub fn consumer_picker(lab: &Lab, scene: &Scene, verb: &'static str) -> Html {
    let fitting = scene
        .frame
        .consumers
        .iter()
        .filter(|it| it.activity.is_running() != (verb == "action.restart"));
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
    html! { <Picker lab={lab.clone()} verb="action.add-partition" {names} /> }
}

/// The action, and its button's accessible name.
fn deed(verb: &str, name: &str) -> (Action, String) {
    let (spoken, name) = (format!("{} {name}", t(verb)), name.to_owned());
    match verb {
        "action.kill" => (Action::Kill { consumer: name }, spoken),
        "action.stop" => (Action::Stop { consumer: name }, spoken),
        "action.restart" => (
            Action::Start {
                consumer: name,
                set: Settings::default(),
            },
            spoken,
        ),
        _ => (
            Action::AddPartitions {
                topic: name.clone(),
                count: 1,
            },
            say!("action.add-partition-to", topic = name).to_string(),
        ),
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    lab: Lab,
    verb: &'static str,
    names: Vec<String>,
}

#[component]
fn Picker(Props { lab, verb, names }: &Props) -> Html {
    let (verb, danger) = (*verb, (*verb == "action.kill").then_some("danger"));
    if names.is_empty() {
        return Html::default();
    }
    if names.len() > 4 || names.iter().any(|name| length_in_letters(name) > 9) {
        let onchange = lab.with(move |event: Event| {
            let list: HtmlSelectElement = event.target_unchecked_into();
            let name = list.value();
            list.set_selected_index(0);
            Message::act(deed(verb, &name).0)
        });
        let options = names
            .iter()
            .map(|name| html! { <option value={name.clone()}>{ name.clone() }</option> });
        return html! {
            <select class={classes!("picker", danger)} aria-label={t(verb)} {onchange} data-acts="">
                <option selected=true hidden=true>{ format!("{}…", t(verb)) }</option>{ for options }
            </select>
        };
    }
    let one = |name: &String| {
        let (action, spoken) = deed(verb, name);
        // A consumer's button gives way to the next one's; a topic's stays, and may be pressed again.
        let is_repeatable = action.topic().is_some();
        let press = Button::showing(name.clone().into(), lab.on(Message::act(action)));
        let press = if is_repeatable {
            press.repeatable()
        } else {
            press
        };
        let press = press.name(spoken).tip(t(&format!("{verb}.tip"))).html();
        html! { <key={name.clone()}>{ press }</> }
    };
    html! { <div class={classes!("verbs", danger)}><span aria-hidden="true">{ t(verb) }</span>{ for names.iter().map(one) }</div> }
}
