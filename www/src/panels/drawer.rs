//! The panel at the side, and which of its contents is showing.

use web_sys::HtmlElement;
use yew::prelude::*;

use super::actions::Actions;
use super::configurations::Configurations;
use super::consumer::inspector;
use super::help::Help;
use super::settings::Setup;
use super::sharing::{Examples, Share};
use super::yaml::YamlEditor;
use crate::state::{Drawer, Lab, Scene, State};
use crate::text::t;
use crate::ui::{Icon, icon_button};

pub fn drawer(lab: &Lab, state: &State, scene: &Scene) -> Html {
    let Some(drawer) = state.drawer else {
        return Html::default();
    };
    let (show, title) = (state.show.clone(), |key| t(key).to_owned());
    let (title, content) = match (drawer, lab.clone()) {
        (Drawer::Consumer(id), lab) => match scene.frame.consumer(id) {
            Some(consumer) => (consumer.name.to_string(), inspector(&lab, scene, consumer)),
            None => return Html::default(),
        },
        (Drawer::Actions, lab) => {
            let consumers: Vec<_> = scene
                .frame
                .consumers
                .iter()
                .map(|it| it.name.to_string())
                .collect();
            let topics: Vec<_> = scene
                .frame
                .log
                .topics()
                .filter(|(_, it)| !it.is_deleted)
                .map(|(_, it)| (it.name.to_string(), it.rate()))
                .collect();
            (
                title("drawer.actions"),
                html! { <Actions {lab} {consumers} {topics} /> },
            )
        }
        (Drawer::Settings, lab) => (title("drawer.settings"), html! { <Setup {lab} {show} /> }),
        (Drawer::Yaml, lab) => (title("drawer.yaml"), html! { <YamlEditor {lab} {show} /> }),
        (Drawer::Configurations, lab) => (
            title("drawer.configurations"),
            html! { <Configurations {lab} {show} /> },
        ),
        (Drawer::Examples, lab) => (title("drawer.examples"), html! { <Examples {lab} /> }),
        (Drawer::Share, lab) => (title("drawer.share"), html! { <Share {lab} {show} /> }),
        (Drawer::Help, _) => (title("drawer.help"), html! { <Help /> }),
    };
    html! { <Shell key={title.clone()} lab={lab.clone()} title={title.clone()} is_wide={drawer == Drawer::Yaml}>{ content }</Shell> }
}

#[derive(PartialEq, Properties)]
struct ShellProps {
    lab: Lab,
    title: String,
    is_wide: bool,
    children: Html,
}

/// Takes the focus when it opens, and gives it back when it closes.
#[component]
fn Shell(props: &ShellProps) -> Html {
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| {
        let opener = gloo::utils::document()
            .active_element()
            .map(wasm_bindgen::JsCast::unchecked_into::<HtmlElement>);
        node.cast::<HtmlElement>().map(|drawer| drawer.focus());
        move || drop(opener.map(|opener| opener.focus()))
    });
    let close = props.lab.on(|lab| lab.change(|state| state.drawer = None));
    html! {
        <aside class={classes!("drawer", props.is_wide.then_some("wide"))} ref={node} tabindex="-1" aria-label={props.title.clone()}>
            <div class="row spread"><h2>{ props.title.clone() }</h2>{ icon_button(Icon::Close, "drawer.close", close).html() }</div>
            <div class="contents">{ props.children.clone() }</div>
        </aside>
    }
}
