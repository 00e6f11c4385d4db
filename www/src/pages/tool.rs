//! The main program's side of Keys, Sizing and Your group, which the program in `www/tools` draws.

use gloo::utils::window;
use rebalance_lab::scenario::Problem;
use ui::tool_link::{self, Signal};
use view::words::t;
use yew::prelude::*;

use crate::browser::Lab;
use crate::state::{Address, Inputs, Message, Notice, Options, Page};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub lab: Lab,
    pub page: Page,
    pub inputs: Inputs,
    pub options: Options,
    pub zoom: f64,
}

/// Has the tool shown for as long as it is mounted, and draws nothing itself.
#[component]
pub fn Tool(props: &Props) -> Html {
    let address = Address {
        page: props.page,
        options: props.options.for_any_page(),
        inputs: props.inputs.clone(),
        ..Address::default()
    };
    use_effect_with(props.lab.clone(), |lab| {
        let listeners = [
            Signal::Typed,
            Signal::Replaced,
            Signal::Open,
            Signal::Refused,
        ]
        .map(|signal| {
            let lab = lab.clone();
            signal.listen(move |text| hear(&lab, signal, &text))
        });
        move || {
            drop(listeners);
            Signal::Show.send("");
        }
    });
    use_effect_with(address.fragment(), |fragment| Signal::Show.send(fragment));
    use_effect_with(props.zoom, |zoom| {
        let style = format!("zoom:{zoom}");
        tool_link::root().set_attribute("style", &style).ok();
    });
    Html::default()
}

fn hear(lab: &Lab, signal: Signal, text: &str) {
    let message = match signal {
        Signal::Typed | Signal::Replaced => {
            Address::parse(text).map(|address| Message::SetInputs {
                inputs: address.inputs,
                is_new_entry: matches!(signal, Signal::Replaced),
            })
        }
        Signal::Open => {
            window().scroll_to_with_x_and_y(0.0, 0.0);
            Address::parse(text).map(|address| Message::Open(Box::new(address)))
        }
        Signal::Refused => {
            let problems = Problem::new("", text).into();
            Ok(Message::Tell(Notice::refusal(
                t("tool-too-large"),
                &problems,
            )))
        }
        Signal::Show => return,
    };
    let refusal = |problems| Message::Tell(Notice::refusal(t("notice-refused"), &problems));
    lab.send(message.unwrap_or_else(refusal));
}
