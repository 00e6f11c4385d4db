//! The main program's side of Keys, Sizing and Your group, which the program in `www/tools` draws.

use gloo::utils::window;
use rebalance_lab::scenario::{Problem, Problems};
use ui::tool_link::{self, Signal};
use view::runs::Show;
use view::words::t;
use yew::prelude::*;

use crate::state::{Address, Inputs, Lab, Page, View};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub lab: Lab,
    pub page: Page,
    pub inputs: Inputs,
    pub is_embedded: bool,
    pub zoom: f64,
}

/// Has the tool shown for as long as it is mounted, and draws nothing itself.
#[component]
pub fn Tool(props: &Props) -> Html {
    let address = Address {
        view: View {
            page: props.page,
            is_embedded: props.is_embedded,
            ..View::default()
        },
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
            signal.listen(move |text| lab.report(hear(&lab, signal, &text)))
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

fn hear(lab: &Lab, signal: Signal, text: &str) -> Result<(), Problems> {
    match signal {
        Signal::Typed => {
            let inputs = Address::parse(text)?.inputs;
            lab.change(|state| state.inputs = inputs);
            lab.remember();
        }
        Signal::Replaced => {
            let inputs = Address::parse(text)?.inputs;
            lab.as_new_entry(|state| state.inputs = inputs);
        }
        Signal::Open => open(lab, &Address::parse(text)?)?,
        Signal::Refused => lab.complain(t("tool.too-large"), &Problem::new("", text).into()),
        Signal::Show => {}
    }
    Ok(())
}

fn open(lab: &Lab, address: &Address) -> Result<(), Problems> {
    let view = View {
        page: address.view.page,
        tab: address.view.tab,
        group: 0,
        application: address.view.application,
        ..lab.view()
    };
    let start = match lab.view().page {
        Page::Import => Show::before_first_action,
        _ => Show::opening,
    };
    lab.open(address.plan()?, view, start)?;
    window().scroll_to_with_x_and_y(0.0, 0.0);
    Ok(())
}
