//! Ways out: links, an embed snippet, and files.

use gloo::utils::window;
use rebalance_lab::lesson::{Class, Entry};
use rebalance_lab::report::Report;
use rebalance_lab::transcript::Transcript;
use view::Shared;
use view::runs::Show;
use view::words::t;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::state::{Address, Drawer, Lab, Page, View, remote};
use crate::ui::{Button, button, div, save_file, section};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub lab: Lab,
    pub show: Shared<Show>,
    /// What the links depend on, apart from the time.
    pub place: (View, Option<Shared<Class>>, Option<usize>),
}

#[component]
pub fn Share(Props { lab, show, .. }: &Props) -> Html {
    let here = lab.address();
    let (is_lessons, start) = (here.view.page == Page::Lessons, start_of(&here));
    let embedded = Address {
        view: View {
            is_embedded: true,
            is_presenting: false,
            ..start.view
        },
        ..start.clone()
    };
    let snippet = format!(
        r#"<iframe src="{}" title="Rebalance Lab" width="960" height="540" style="border:0;max-width:100%"></iframe>"#,
        link(&embedded).replace('&', "&amp;").replace('"', "&quot;")
    );
    let moment = Address {
        is_paused: here.time.is_some(),
        ..here
    };
    let links = [
        ("share.from-start", link(&start)),
        ("share.this-moment", link(&moment)),
        ("share.embed", snippet),
    ];
    let offline = button(
        "share.offline",
        Callback::from(move |_| remote::request_offline_file(&start)),
    );
    html! {
        <>
            <p class="help">{ t("share.about") }</p>
            { for links.map(|(key, text)| section(t(key), [copyable(lab, t(key), text)])) }
            { section(t("share.without-network"), [html! { <p class="help">{ t("share.offline-about") }</p> }, offline.html()]) }
            { (!is_lessons).then(|| section(t("share.files"), [div("row wrap", files(lab, show))])) }
        </>
    }
}

/// The first step of the class or of the lesson, or else the scenario's opening.
fn start_of(here: &Address) -> Address {
    let first_of_class = here
        .class
        .as_ref()
        .and_then(|class| class.lessons.first())
        .map(Entry::id);
    let lesson = first_of_class.or(here.step.as_ref().map(|(id, _)| id.as_str()));
    let start = Address {
        time: None,
        is_paused: false,
        ..here.clone()
    };
    match here.view.page {
        Page::Lessons => Address {
            step: lesson.map(|id| (id.to_owned(), 1)),
            packed: None,
            ..start
        },
        _ => Address {
            class: None,
            ..start
        },
    }
}

fn files(lab: &Lab, show: &Shared<Show>) -> Vec<Html> {
    let file = |key, name: &'static str, write: fn(&Show) -> String| {
        let show = show.clone();
        button(key, Callback::from(move |_| save_file(name, &write(&show)))).html()
    };
    let open = |key, drawer| button(key, lab.on(move |lab| lab.toggle(drawer))).html();
    let mut buttons = vec![file("share.scenario", "scenario.yaml", |show| {
        show.scenario.to_yaml()
    })];
    if show.sides.len() == 1 {
        buttons.push(file("share.report", "report.json", |show| {
            Report::of(&show.sides[0].run).to_json()
        }));
        buttons.push(file("share.transcript", "transcript.txt", |show| {
            Transcript(&show.sides[0].run).to_string()
        }));
        buttons.push(open("drawer.lesson", Drawer::Lesson));
    }
    buttons.extend([
        open("drawer.yaml", Drawer::Yaml),
        open("share.pictures", Drawer::Export),
    ]);
    buttons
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
    let copy = super::copy_button(lab, text, "share.copied")
        .map(|button| button.name(format!("{}: {label}", t("share.copy"))));
    div(
        "row",
        [html! { <input type="text" readonly=true {value} aria-label={label} onfocus={select} /> }]
            .into_iter()
            .chain(copy.map(Button::html)),
    )
}
