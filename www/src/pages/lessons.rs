//! The lessons, and the class that is put together from them.

use rebalance_lab::lesson::{Class, Lesson};
use ui::Later;
use ui::{Field, Icon, OpenFile, button, div, icon_button, save_file};
use view::Shared;
use view::course::{lessons_of, shipped_class, shipped_lessons};
use view::problems::describe;
use view::words::{Key, t};
use wasm_split_helpers::wasm_split;
use yew::prelude::*;

use crate::browser::Lab;
use crate::state::State;
use crate::state::{Address, Drawer, Message, Page};

#[wasm_split(rest, fallible)]
pub fn catalogue(lab: &Lab, state: &State) -> Later {
    Ok(html! { <Lessons lab={lab.clone()} class={state.class.clone()} /> })
}

#[derive(PartialEq, Properties)]
struct Props {
    pub lab: Lab,
    pub class: Option<Shared<Class>>,
}

#[component]
fn Lessons(Props { lab, class }: &Props) -> Html {
    let is_chosen = |id: &str| {
        class
            .iter()
            .flat_map(|it| &it.lessons)
            .any(|entry| entry.id() == id)
    };
    let lessons = use_memo((), |()| shipped_lessons());
    let cards = lessons
        .iter()
        .enumerate()
        .map(|(number, lesson)| card(lab, number, lesson, is_chosen(&lesson.id)));
    html! {
        <main class="lessons">
            <p class="sentence">{ t("class-invite") }</p>
            <ol class="catalogue">{ for cards }</ol>
            <section class="panel class" aria-label={t("class-title")}>
                <h2>{ class.as_ref().map(|it| it.title.clone()).filter(|it| !it.is_empty()).unwrap_or(t("class-title").to_owned()) }</h2>
                { class.as_ref().map_or_else(|| html! { <p class="muted">{ t("class-empty") }</p> }, |class| chosen(lab, class)) }
                { sources(lab) }
            </section>
        </main>
    }
}

fn minutes(count: u32) -> String {
    say!("time-minutes", n = count).to_string()
}

/// The class's own lessons exist only in its address.
fn link(lab: &Lab, lesson: &Lesson, class: Option<&Shared<Class>>) -> Html {
    let address = Address {
        page: Page::Lessons,
        step: Some((lesson.id.clone(), 1)),
        class: class.cloned(),
        ..Address::default()
    };
    let (href, id) = (address.fragment(), lesson.id.clone());
    let onclick = lab.with(move |click: MouseEvent| {
        click.prevent_default();
        Message::StartLesson {
            id: id.clone(),
            is_presenting: false,
        }
    });
    html! { <a {href} {onclick}>{ lesson.title.clone() }</a> }
}

fn card(lab: &Lab, number: usize, lesson: &Lesson, is_chosen: bool) -> Html {
    let tick = lab.on(Message::TickLesson(lesson.id.clone()));
    html! {
        <li class="panel">
            <b aria-hidden="true">{ number }</b>
            <div>{ link(lab, lesson, None) }<p class="muted">{ lesson.about.clone() }</p></div>
            <label data-tip={t("class-tick.tip")}>
                <input type="checkbox" checked={is_chosen} onchange={tick} aria-label={say!("class-tick", title = &*lesson.title).to_string()} />
                <span class="muted">{ minutes(lesson.minutes) }</span>
            </label>
        </li>
    }
}

fn chosen(lab: &Lab, class: &Shared<Class>) -> Html {
    let lessons = match lessons_of(class) {
        Ok(lessons) => lessons,
        Err(problem) => return html! { <p class="error" role="alert">{ describe(&problem) }</p> },
    };
    let row = |(index, lesson): (usize, &Lesson)| {
        let tool = |icon, (key, named): (Key, Key), is_possible: bool, message| {
            icon_button(icon, key, lab.on(message))
                .name(say!(named, title = &lesson.title))
                .class("icon quiet")
                .disabled(!is_possible)
                .html()
        };
        html! {
            <li key={lesson.id.clone()} class="row tight">
                { link(lab, lesson, Some(class)) }
                { tool(Icon::Up, ("class-earlier", "class-earlier.named"), index > 0, Message::SwapLessons(index.saturating_sub(1), index)) }
                { tool(Icon::Down, ("class-later", "class-later.named"), index + 1 < lessons.len(), Message::SwapLessons(index, index + 1)) }
                { tool(Icon::Close, ("class-remove", "class-remove.named"), true, Message::RemoveLesson(index)) }
            </li>
        }
    };
    let start = |key, is_presenting| {
        let id = lessons[0].id.clone();
        button(key, lab.on(Message::StartLesson { id, is_presenting }))
    };
    let total = say!(
        "class-total",
        n = lessons.len(),
        time = minutes(lessons.iter().map(|it| it.minutes).sum())
    );
    let saved = class.clone();
    html! {
        <>
            <ol>{ for lessons.iter().enumerate().map(row) }</ol>
            <Field label={t("form-title")} value={class.title.clone()} commit={lab.saving(Message::NameClass)} />
            <p class="muted">{ total.to_string() }</p>
            { div("row wrap", [
                start("class-present", true).class("primary").html(),
                start("class-start", false).html(),
                button("class-share", lab.on(Message::Toggle(Drawer::Share))).html(),
                button("class-save", Callback::from(move |_| save_file("class.yaml", &saved.to_yaml()))).html(),
            ]) }
        </>
    }
}

fn sources(lab: &Lab) -> Html {
    let shipped = lab.with(|_| Message::OfferClass(shipped_class()));
    let opened = lab.with(Message::OpenClassFile);
    div(
        "row wrap sources",
        [
            button("class-shipped", shipped).html(),
            html! { <OpenFile label={t("class-open")} {opened} /> },
        ],
    )
}
