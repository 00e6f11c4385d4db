//! The scenarios that come with the page.

use rebalance_lab::scenario::Plan;
use view::examples::{EXAMPLES, PRESETS};
use view::runs::Show;
use view::words::t;
use yew::prelude::*;

use crate::state::{Lab, Page, Tab, View};
use crate::ui::{Button, div, section};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub lab: Lab,
}

#[component]
pub fn Examples(Props { lab }: &Props) -> Html {
    let list = |files: &[(&str, &str)], has_details: bool| {
        let plans = files
            .iter()
            .filter_map(|(name, text)| Some((*name, Plan::read(text).ok()?)));
        div(
            "list",
            plans.map(|(name, plan)| {
                let tab = if ["throughput-dip", "autoscaling"].contains(&name) {
                    Tab::Charts
                } else {
                    Tab::Reads
                };
                let has_details = has_details && name != "racks";
                let title = plan.scenario().title.clone().unwrap_or_default();
                Button::showing(
                    title.into(),
                    lab.on(move |lab| open(lab, plan.clone(), tab, has_details)),
                )
                .html()
            }),
        )
    };
    html! {
        <>
            { section(t("examples.presets"), [list(PRESETS, false)]) }
            { section(t("examples.costs"), [list(EXAMPLES, true)]) }
        </>
    }
}

fn open(lab: &Lab, plan: Plan, tab: Tab, has_details: bool) {
    let view = View {
        page: Page::for_scenario(plan.scenario()),
        tab,
        has_details,
        theme: lab.view().theme,
        ..View::default()
    };
    lab.change(|state| state.drawer = None);
    lab.report(lab.open(plan, view, Show::opening));
}
