//! The panel at the side, and which of its contents is showing.

use ui::{Download, Later, later};
use ui::{Icon, icon_button};
use view::runs::{Scene, strategies};
use view::words::t;
use wasm_split_helpers::wasm_split;
use web_sys::HtmlElement;
use yew::prelude::*;

use super::actions::Actions;
use super::configurations::Configurations;
use super::consumer::inspector;
use super::dealing::Dealing;
use super::examples::Examples;
use super::export::Export;
use super::help::Help;
use super::lesson_editor::lesson_editor;
use super::lesson_maker::LessonMaker;
use super::menu::{languages, menu};
use super::names::NamesForm;
use super::settings::Setup;
use super::sharing::Share;
use super::starting::starting_assignment;
use super::yaml::YamlEditor;
use crate::browser::Lab;
use crate::state::{Drawer, Message, State};

pub fn drawer(lab: &Lab, state: &State, scenes: &[Scene]) -> Html {
    let draw = |drawer| match drawer {
        Drawer::Lesson | Drawer::LessonEditor | Drawer::Names | Drawer::StartingAssignment => {
            later(
                Download::Classroom,
                open_in_classroom(lab, state, &scenes[0], drawer),
            )
        }
        _ => later(Download::Rest, open(lab, state, scenes, drawer)),
    };
    state.drawer.map(draw).unwrap_or_default()
}

#[wasm_split(rest, fallible)]
fn open(lab: &Lab, state: &State, scenes: &[Scene], drawer: Drawer) -> Later {
    let scene = &scenes[0];
    let (show, title) = (state.show.clone(), |key| t(key).to_owned());
    let (title, content) = match (drawer, lab.clone()) {
        (Drawer::Consumer(id), lab) => match scene.frame.consumer(id) {
            Some(consumer) => (consumer.name.to_string(), inspector(&lab, scene, consumer)),
            None => return Ok(Html::default()),
        },
        (Drawer::Actions, lab) => {
            let consumers: Vec<_> = scene
                .frame
                .consumers
                .iter()
                .map(|it| (it.id, it.name.to_string()))
                .collect();
            let replicas = scene.side.roster.replicas(scene.frame.at);
            let topics: Vec<_> = scene
                .frame
                .log
                .topics()
                .filter(|(_, it)| !it.is_deleted)
                .map(|(_, it)| (it.name.to_string(), it.rate()))
                .collect();
            (
                title("drawer-actions"),
                html! { <Actions {lab} {show} {consumers} {replicas} {topics} /> },
            )
        }
        (Drawer::Settings, lab) => (
            title("drawer-settings"),
            html! { <Setup {lab} scenario={state.latest.clone()} group={show.group} /> },
        ),
        (Drawer::Yaml, lab) => (
            title("drawer-yaml"),
            html! { <YamlEditor {lab} {show} drafts={state.drafts.yaml.clone()} /> },
        ),
        (Drawer::Configurations, lab) => (
            title("drawer-configurations"),
            html! {
                <Configurations {lab} {show} current={state.configurations()}
                    offered={Vec::from_iter(strategies(&state.assignors).into_iter().filter(|it| state.latest.offers(*it)))} />
            },
        ),
        (Drawer::Examples, lab) => (title("drawer-examples"), html! { <Examples {lab} /> }),
        (Drawer::Share, lab) => (
            title("drawer-share"),
            html! { <Share {lab} {show} here={state.address()} drafts={state.drafts.yaml.clone()} /> },
        ),
        (Drawer::Export, lab) => (
            title("drawer-export"),
            html! { <Export {lab} is_slide={state.mode.course().is_some() || state.options.is_bare()} /> },
        ),
        (Drawer::Lesson | Drawer::LessonEditor | Drawer::Names | Drawer::StartingAssignment, _) => {
            return Ok(Html::default());
        }
        (Drawer::Algorithm(index), _) => {
            let Some((side, episode)) = scenes
                .get(index)
                .and_then(|it| Some((it.side.clone(), it.side.current(it.frame.at)?)))
            else {
                return Ok(Html::default());
            };
            let title = say!(
                "drawer-algorithm",
                strategy = side.rounds(episode)[0].strategy.title()
            )
            .to_string();
            (
                title,
                html! { <Dealing key={episode} {side} {episode} height={380.0} /> },
            )
        }
        (Drawer::Menu, lab) => (title("drawer-menu"), menu(&lab, state)),
        (Drawer::Language, lab) => (title("drawer-language"), languages(&lab)),
        (Drawer::Help, _) => (title("drawer-help"), html! { <Help /> }),
    };
    Ok(shell(lab, drawer, title, content))
}

#[wasm_split(classroom, fallible)]
fn open_in_classroom(lab: &Lab, state: &State, scene: &Scene, drawer: Drawer) -> Later {
    let (title, content) = match (drawer, &state.class) {
        (Drawer::LessonEditor, _) => ("drawer-lesson-editor", lesson_editor(lab, state)),
        (Drawer::Names, Some(class)) => (
            "names-title",
            html! { <NamesForm lab={lab.clone()} class={class.clone()} /> },
        ),
        (Drawer::Names, None) => return Ok(Html::default()),
        (Drawer::StartingAssignment, _) => {
            ("drawer-starting", starting_assignment(lab, &state.show))
        }
        _ => (
            "drawer-lesson",
            html! { <LessonMaker lab={lab.clone()} side={scene.side.clone()} script={state.drafts.script.clone()} /> },
        ),
    };
    Ok(shell(lab, drawer, t(title).to_owned(), content))
}

fn shell(lab: &Lab, drawer: Drawer, title: String, content: Html) -> Html {
    let class = match drawer {
        Drawer::Yaml | Drawer::Algorithm(_) | Drawer::StartingAssignment => "drawer wide",
        Drawer::LessonEditor | Drawer::Names => "drawer tall",
        Drawer::Menu | Drawer::Language => "drawer menu",
        _ => "drawer",
    };
    html! { <Shell key={title.clone()} lab={lab.clone()} title={title.clone()} {class}>{ content }</Shell> }
}

#[derive(PartialEq, Properties)]
struct ShellProps {
    lab: Lab,
    title: String,
    class: &'static str,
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
    let close = props.lab.on(Message::CloseDrawer);
    html! {
        <aside class={props.class} ref={node} tabindex="-1" aria-label={props.title.clone()}>
            <div class="row spread"><h2>{ props.title.clone() }</h2>{ icon_button(Icon::Close, "drawer-close", close).html() }</div>
            <div class="contents">{ props.children.clone() }</div>
        </aside>
    }
}
