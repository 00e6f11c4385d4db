//! The list of challenges, with how far the learner has got.

use rebalance_lab::lesson::{Lesson, Level, Task};
use ui::{Later, button, div, fold};
use view::Shared;
use view::course::{LinkedClass, shipped_challenges, unnamed_lessons_of};
use view::words::{Phrase, t};
use wasm_split_helpers::wasm_split;
use yew::prelude::*;

use super::lessons::{link, minutes};
use crate::browser::{Lab, progress};
use crate::panels::{copy_button, page_link};
use crate::state::{Page, Progress, State};

#[wasm_split(classroom, fallible)]
pub fn challenges(lab: &Lab, state: &State) -> Later {
    Ok(html! { <Challenges lab={lab.clone()} class={state.class.clone()} /> })
}

#[derive(PartialEq, Properties)]
struct Props {
    lab: Lab,
    class: Option<Shared<LinkedClass>>,
}

#[component]
fn Challenges(Props { lab, class }: &Props) -> Html {
    let redraw = use_force_update();
    let lessons = use_memo(class.clone(), |class| {
        let mut lessons = class
            .as_ref()
            .and_then(|it| unnamed_lessons_of(it).ok())
            .unwrap_or_default();
        lessons.retain(Lesson::is_challenge);
        if lessons.is_empty() {
            shipped_challenges()
        } else {
            lessons
        }
    });
    let stored = Vec::from_iter(lessons.iter().map(progress_on));
    let solved = stored.iter().filter(|it| it.is_solved).count();
    let total = say!("challenges-solved", n = solved, all = lessons.len());
    let lines = lessons
        .iter()
        .zip(&stored)
        .map(|(lesson, progress)| result_line(lesson, *progress));
    let result = Vec::from_iter(
        [say!("challenges-result", total = total.clone()).to_string()]
            .into_iter()
            .chain(lines),
    )
    .join("\n");
    let forgotten = lessons.clone();
    let forget = Callback::from(move |_| {
        forgotten
            .iter()
            .flat_map(task_keys)
            .for_each(|key| progress::forget(&key));
        redraw.force_update();
    });
    let card = |(place, (lesson, progress))| card(lab, place + 1, lesson, progress, class.as_ref());
    html! {
        <main class="lessons">
            <p class="sentence">{ t("challenges-invite") }</p>
            <ol class="catalogue">{ for lessons.iter().zip(stored.iter().copied()).enumerate().map(card) }</ol>
            <section class="panel class" aria-label={t("challenges-progress")}>
                <h2>{ total.to_string() }</h2>
                <progress value={solved.to_string()} max={lessons.len().to_string()} aria-label={t("challenges-progress")} />
                <p class="muted">{ t("challenges-kept") }</p>
                { div("row wrap", copy_result(lab, result.clone())) }
                { fold(t("challenges-show-result"), [
                    html! { <p class="result">{ result }</p> },
                    button("challenges-forget", forget).class("danger").html(),
                ]) }
                <p class="sources">{ ui::lead(t("challenges-assignor")) }{ page_link(lab, Page::Assignor, Page::Challenges) }</p>
            </section>
        </main>
    }
}

fn card(
    lab: &Lab,
    number: usize,
    lesson: &Lesson,
    progress: Progress,
    class: Option<&Shared<LinkedClass>>,
) -> Html {
    let form = lesson
        .steps
        .iter()
        .find_map(|step| step.task.as_deref())
        .map(form);
    let level = lesson.level.map(|level| {
        t(match level {
            Level::Easy => "level-easy",
            Level::Medium => "level-medium",
            Level::Hard => "level-hard",
        })
    });
    let facts = form
        .into_iter()
        .chain(level)
        .map(str::to_owned)
        .chain([minutes(lesson.minutes)]);
    html! {
        <li class={classes!("panel", progress.is_solved.then_some("solved"))}>
            <b aria-hidden="true">{ if progress.is_solved { "✓".to_owned() } else { number.to_string() } }</b>
            <div>
                { link(lab, lesson, class) }
                <p class="muted">{ lesson.about.clone() }</p>
                <p class="row wrap">
                    { for facts.map(|fact| html! { <span class="tag">{ fact }</span> }) }
                    if progress != Progress::default() { <span>{ standing(progress).capitalised().to_string() }</span> }
                </p>
            </div>
        </li>
    }
}

pub(super) fn form(task: &Task) -> &'static str {
    t(match task {
        Task::Predict(_) => "task-predict",
        Task::Fix(_) => "task-fix",
        Task::Diagnose(_) => "task-diagnose",
    })
}

fn task_keys(lesson: &Lesson) -> impl Iterator<Item = String> {
    let tasks = lesson.steps.iter().filter(|step| step.task.is_some());
    tasks
        .enumerate()
        .map(|(task, _)| Progress::key(&lesson.id, task))
}

/// Over all its tasks.
pub(super) fn progress_on(lesson: &Lesson) -> Progress {
    let each = task_keys(lesson).map(|key| progress::read(&key).unwrap_or_default());
    let both = |a: Progress, b: Progress| Progress {
        tries: a.tries + b.tries,
        hints: a.hints + b.hints,
        is_solved: a.is_solved && b.is_solved,
    };
    each.reduce(both).unwrap_or_default()
}

fn standing(
    Progress {
        tries,
        hints,
        is_solved,
    }: Progress,
) -> Phrase {
    match (is_solved, tries) {
        (true, _) => say!("progress-solved", tries = u64::from(tries), hints = hints),
        (false, 0) => say!("progress-untried"),
        (false, _) => say!("progress-unsolved", tries = u64::from(tries)),
    }
}

pub(super) fn result_line(lesson: &Lesson, progress: Progress) -> String {
    say!(
        "progress-line",
        title = &*lesson.title,
        standing = standing(progress)
    )
    .to_string()
}

pub(super) fn copy_result(lab: &Lab, text: String) -> Option<Html> {
    Some(copy_button(lab, "challenges-copy", text, "share-copied")?.html())
}
