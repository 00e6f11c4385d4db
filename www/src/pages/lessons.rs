//! The lessons, and the class that is put together from them.

use rebalance_lab::lesson::{Class, Entry, Lesson};
use rebalance_lab::scenario::Problem;
use view::Shared;
use view::course::{lessons_of, read_class, shipped_lessons};
use view::examples::CLASS;
use view::words::t;
use yew::prelude::*;

use crate::state::{Address, Drawer, Lab, Page, View};
use crate::ui::{Icon, OpenFile, button, div, icon_button, save_file};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub lab: Lab,
    pub class: Option<Shared<Class>>,
}

#[component]
pub fn Lessons(Props { lab, class }: &Props) -> Html {
    let is_chosen = |id: &str| {
        class
            .iter()
            .flat_map(|it| &it.lessons)
            .any(|entry| entry.id() == id)
    };
    let lessons = shipped_lessons();
    let cards = lessons
        .iter()
        .enumerate()
        .map(|(number, lesson)| card(lab, number, lesson, is_chosen(&lesson.id)));
    html! {
        <main class="lessons">
            <p class="sentence">{ t("class.invite") }</p>
            <ol class="catalogue">{ for cards }</ol>
            <section class="panel class" aria-label={t("class.title")}>
                <h2>{ class.as_ref().map(|it| it.title.clone()).filter(|it| !it.is_empty()).unwrap_or(t("class.title").to_owned()) }</h2>
                { class.as_ref().map_or_else(|| html! { <p class="muted">{ t("class.empty") }</p> }, |class| chosen(lab, class)) }
                { sources(lab) }
            </section>
        </main>
    }
}

fn minutes(count: u32) -> String {
    say!("time.minutes", n = count).to_string()
}

fn link(lab: &Lab, lesson: &Lesson) -> Html {
    let view = View {
        page: Page::Lessons,
        ..View::default()
    };
    let href = Address {
        view,
        step: Some((lesson.id.clone(), 1)),
        ..Address::default()
    }
    .fragment();
    let (lab, id) = (lab.clone(), lesson.id.clone());
    let onclick = move |click: MouseEvent| {
        click.prevent_default();
        lab.start_lesson(&id, false);
    };
    html! { <a {href} {onclick}>{ lesson.title.clone() }</a> }
}

fn card(lab: &Lab, number: usize, lesson: &Lesson, is_chosen: bool) -> Html {
    let id = lesson.id.clone();
    let tick = lab.on(move |lab| {
        lab.edit_class(|class| {
            class.title.clear();
            class.lessons.retain(|entry| entry.id() != id);
            class
                .lessons
                .extend((!is_chosen).then(|| Entry::Shipped(id.clone())));
        });
    });
    html! {
        <li class="panel">
            <b aria-hidden="true">{ number }</b>
            <div>{ link(lab, lesson) }<p class="muted">{ lesson.about.clone() }</p></div>
            <label data-tip={t("class.tick.tip")}>
                <input type="checkbox" checked={is_chosen} onchange={tick} aria-label={say!("class.tick", title = &*lesson.title).to_string()} />
                <span class="muted">{ minutes(lesson.minutes) }</span>
            </label>
        </li>
    }
}

fn chosen(lab: &Lab, class: &Shared<Class>) -> Html {
    let lessons = match lessons_of(class) {
        Ok(lessons) => lessons,
        Err(problem) => return html! { <p class="error" role="alert">{ problem.to_string() }</p> },
    };
    let row = |(index, lesson): (usize, &Lesson)| {
        let tool = |icon, key: &str, is_possible: bool, change: fn(&mut Vec<Entry>, usize)| {
            let press = icon_button(
                icon,
                key,
                lab.on(move |lab| lab.edit_class(|class| change(&mut class.lessons, index))),
            );
            press
                .name(format!("{}: {}", t(key), lesson.title))
                .class("icon quiet")
                .disabled(!is_possible)
                .html()
        };
        html! {
            <li key={lesson.id.clone()} class="row tight">
                { link(lab, lesson) }
                { tool(Icon::Up, "class.earlier", index > 0, |all, index| all.swap(index - 1, index)) }
                { tool(Icon::Down, "class.later", index + 1 < lessons.len(), |all, index| all.swap(index, index + 1)) }
                { tool(Icon::Close, "class.remove", true, |all, index| drop(all.remove(index))) }
            </li>
        }
    };
    let start = |key, is_presenting| {
        let first = lessons[0].id.clone();
        button(
            key,
            lab.on(move |lab| lab.start_lesson(&first, is_presenting)),
        )
    };
    let total = say!(
        "class.total",
        n = lessons.len(),
        time = minutes(lessons.iter().map(|it| it.minutes).sum())
    );
    let saved = class.clone();
    html! {
        <>
            <ol>{ for lessons.iter().enumerate().map(row) }</ol>
            <p class="muted">{ total.to_string() }</p>
            { div("row wrap", [
                start("class.present", true).class("primary").html(),
                start("class.start", false).html(),
                button("class.share", lab.on(|lab| lab.toggle(Drawer::Share))).html(),
                button("class.save", Callback::from(move |_| save_file("class.yaml", &saved.to_yaml()))).html(),
            ]) }
        </>
    }
}

fn sources(lab: &Lab) -> Html {
    let shipped = lab.on(|lab| {
        lab.report(read_class(CLASS).map(|shipped| lab.edit_class(|class| *class = shipped)))
    });
    let for_file = lab.clone();
    let opened = move |text: Result<String, String>| match text
        .map_err(|why| Problem::new("", why).into())
        .and_then(|it| read_class(&it))
    {
        Ok(class) => for_file.add_to_class(class),
        Err(problems) => for_file.complain(t("notice.bad-file"), &problems),
    };
    div(
        "row wrap sources",
        [
            button("class.shipped", shipped).html(),
            html! { <OpenFile label={t("class.open")} {opened} /> },
        ],
    )
}
