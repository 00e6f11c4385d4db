//! Turns the playground's run into a lesson, with a caption for each beat of its story.

use rebalance_lab::lesson::{Class, Entry, Lesson, Picture};
use rebalance_lab::model::Millis;
use rebalance_lab::playback::BeatKind;
use view::Shared;
use view::runs::{Scene, Side};
use view::text::narration;
use view::words::format::clock;
use view::words::t;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::export::{PICTURES, picture_options};
use super::form::field;
use crate::state::{Lab, Page};
use crate::ui::{Field, Input, button, div, in_order, save_file};

const MOST_STEPS: usize = 40;

#[derive(Clone, Debug, PartialEq)]
pub struct Script {
    title: String,
    lines: Vec<Line>,
}

#[derive(Clone, Debug, PartialEq)]
struct Line {
    at: Millis,
    picture: Picture,
    caption: String,
    is_kept: bool,
}

/// Puts what was typed into a script.
type Edit = Box<dyn Fn(&mut Script, String)>;

impl Script {
    fn of(side: &Shared<Side>) -> Self {
        let opening = side.story.opening();
        let lines = side
            .story
            .beats
            .iter()
            .filter(|beat| beat.at >= opening)
            .take(MOST_STEPS)
            .map(|beat| Line {
                at: beat.at,
                picture: if beat.kind == BeatKind::Summary && beat.at > opening {
                    Picture::Change
                } else {
                    Picture::Stage
                },
                caption: narration::sentence(&Scene::at(side, beat.at as f64), false).to_string(),
                is_kept: true,
            });
        let title = side
            .run
            .scenario()
            .title
            .clone()
            .unwrap_or_else(|| t("maker.untitled").to_owned());
        Self {
            title,
            lines: lines.collect(),
        }
    }

    fn lesson(&self, side: &Side) -> Option<Lesson> {
        let kept = self
            .lines
            .iter()
            .filter(|line| line.is_kept && !line.caption.trim().is_empty());
        let moments: Vec<_> = kept
            .map(|line| (line.at, line.picture, line.caption.trim().to_owned()))
            .collect();
        (!moments.is_empty())
            .then(|| Lesson::from_run(&side.run, side.group, &self.title, &moments))
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub lab: Lab,
    pub side: Shared<Side>,
}

#[component]
pub fn LessonMaker(Props { lab, side }: &Props) -> Html {
    let redraw = use_force_update();
    let script = lab.draft(|draft| {
        draft
            .script_for(side.run.scenario(), || Script::of(side))
            .clone()
    });
    let edit = |change: Edit| {
        let (lab, side, redraw) = (lab.clone(), side.clone(), redraw.clone());
        Callback::from(move |text| {
            lab.draft(|draft| {
                change(
                    draft.script_for(side.run.scenario(), || Script::of(&side)),
                    text,
                )
            });
            redraw.force_update();
            Ok(())
        })
    };
    let line = |(index, line): (usize, &Line)| {
        let keep = edit(Box::new(move |it, text| {
            it.lines[index].is_kept = text == "true"
        }));
        let show = edit(Box::new(move |it, text| {
            it.lines[index].picture = text.parse().unwrap_or(Picture::Stage)
        }));
        let write = edit(Box::new(move |it, text| it.lines[index].caption = text));
        let oninput = move |event: InputEvent| {
            drop(write.emit(event.target_unchecked_into::<HtmlTextAreaElement>().value()))
        };
        let label = say!("maker.step", n = index + 1, time = clock(line.at, 1)).to_string();
        html! {
            <section class="script">
                <Field {label} value={line.is_kept.to_string()} input={Input::Check} commit={keep} />
                if line.is_kept {
                    <textarea rows="3" value={line.caption.clone()} aria-label={say!("maker.caption", n = index + 1).to_string()} {oninput} />
                    { field("maker.picture", line.picture.name(), Input::Select(picture_options(PICTURES)), show) }
                }
            </section>
        }
    };
    let finish = |key, then: fn(&Lab, Lesson)| {
        let (script, side) = (script.clone(), side.clone());
        button(
            key,
            lab.on(move |lab| match script.lesson(&side) {
                Some(lesson) => then(lab, lesson),
                None => lab.tell(t("maker.empty").to_owned()),
            }),
        )
    };
    html! {
        <>
            <p class="help">{ t("maker.about") }</p>
            { field("form.title", &script.title, Input::Text, edit(Box::new(|it, text| it.title = text))) }
            { in_order(script.lines.iter().enumerate().map(line)) }
            { div("row wrap", [
                finish("maker.add", add_to_class).class("primary").html(),
                finish("maker.save", |_, lesson| save_file(&format!("{}.yaml", lesson.id), &lesson.to_yaml())).html(),
            ]) }
        </>
    }
}

fn add_to_class(lab: &Lab, lesson: Lesson) {
    lab.add_to_class(Class {
        title: String::new(),
        lessons: vec![Entry::Own(lesson)],
    });
    lab.go_to(Page::Lessons);
}
