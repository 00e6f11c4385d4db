//! Scenarios coming in from the examples, and going out as links and files.

use gloo::utils::window;
use rebalance_lab::report::Report;
use rebalance_lab::scenario::Plan;
use rebalance_lab::transcript::Transcript;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::state::{Address, Drawer, EXAMPLES, Lab, PRESETS, Page, Shared, Show, View};
use crate::text::t;
use crate::ui::{Button, button, div, save_file, section};

#[derive(PartialEq, Properties)]
pub struct ExamplesProps {
    pub lab: Lab,
}

#[component]
pub fn Examples(ExamplesProps { lab }: &ExamplesProps) -> Html {
    let list = |files: &[(&str, &str)], has_details: bool| {
        let plans = files.iter().filter_map(|(_, text)| Plan::read(text).ok());
        div(
            "list",
            plans.map(|plan| {
                let title = plan.scenario().title.clone().unwrap_or_default();
                Button::showing(
                    title.into(),
                    lab.on(move |lab| open(lab, plan.clone(), has_details)),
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

fn open(lab: &Lab, plan: Plan, has_details: bool) {
    let page = if plan.scenario().compare.is_empty() {
        Page::Play
    } else {
        Page::Compare
    };
    let view = View {
        page,
        has_details,
        theme: lab.state().view.theme,
        ..View::default()
    };
    lab.change(|state| state.drawer = None);
    lab.report(lab.open(plan, view, Show::opening));
}

#[derive(PartialEq, Properties)]
pub struct ShareProps {
    pub lab: Lab,
    pub show: Shared<Show>,
}

#[component]
pub fn Share(ShareProps { lab, show }: &ShareProps) -> Html {
    let here = lab.address();
    let from_start = Address {
        time: None,
        is_paused: false,
        ..here.clone()
    };
    let file = |key, name: &'static str, write: fn(&Show) -> String| {
        let show = show.clone();
        button(key, Callback::from(move |_| save_file(name, &write(&show)))).html()
    };
    let files = [
        file("share.scenario", "scenario.yaml", |show| {
            show.scenario.to_yaml()
        }),
        file("share.report", "report.json", |show| {
            Report::of(&show.sides[0].run).to_json()
        }),
        file("share.transcript", "transcript.txt", |show| {
            Transcript(&show.sides[0].run).to_string()
        }),
        button("drawer.yaml", lab.on(|lab| lab.toggle(Drawer::Yaml))).html(),
    ];
    html! {
        <>
            <p class="help">{ t("share.about") }</p>
            { section(t("share.from-start"), [copyable(lab, t("share.from-start"), link(&from_start))]) }
            { section(t("share.this-moment"), [copyable(lab, t("share.this-moment"), link(&Address { is_paused: true, ..here }))]) }
            { section(t("share.files"), [div("row wrap", files)]) }
        </>
    }
}

fn link(address: &Address) -> String {
    let current = window().location().href().unwrap_or_default();
    format!(
        "{}{}",
        current.split('#').next().unwrap_or_default(),
        address.fragment()
    )
}

fn copyable(lab: &Lab, label: &'static str, text: String) -> Html {
    let select = |event: FocusEvent| event.target_unchecked_into::<HtmlInputElement>().select();
    let value = text.clone();
    // Browsers offer the clipboard to secure pages only.
    let copy = window().is_secure_context().then(|| {
        button(
            "share.copy",
            lab.on(move |lab| {
                drop(window().navigator().clipboard().write_text(&text));
                lab.tell(t("share.copied").to_owned());
            }),
        )
    });
    div(
        "row",
        [html! { <input type="text" readonly=true {value} aria-label={label} onfocus={select} /> }]
            .into_iter()
            .chain(copy.map(Button::html)),
    )
}
