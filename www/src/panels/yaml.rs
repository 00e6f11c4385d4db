//! The scenario as text. A text with problems stays in the editor, and the run stays as it was.

use std::rc::Rc;

use rebalance_lab::scenario::{Plan, Problem, Problems};
use ui::{Button, OpenFile, button, div, paragraph, save_file};
use view::Shared;
use view::problems::describe;
use view::runs::Show;
use view::words::t;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use crate::browser::Lab;
use crate::state::drafts::{YamlDrafts, YamlEdit};
use crate::state::{Message, Notice};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub lab: Lab,
    pub show: Shared<Show>,
    pub drafts: Rc<YamlDrafts>,
}

/// A text that was tried, with its notes or its problems.
type Trial = (String, Result<Vec<Problem>, Problems>);

fn apply(lab: &Lab, text: String) -> Trial {
    let outcome = Plan::read(&text).and_then(|plan| {
        let notes = plan.notes().to_vec();
        lab.try_send(Message::ApplyYaml(text.clone(), Shared::new(plan)))?;
        Ok(notes)
    });
    (text, outcome)
}

#[component]
pub fn YamlEditor(Props { lab, show, drafts }: &Props) -> Html {
    let (area, trial) = (use_node_ref(), use_state(|| None::<Trial>));
    let unapplied = drafts.unapplied(show);
    let text = unapplied.map_or_else(|| drafts.text_of(&show.scenario), str::to_owned);
    let (remarks, class) = match &*trial {
        Some((tried, Ok(notes))) if *tried == text => (&notes[..], "link"),
        Some((_, Err(problems))) if unapplied.is_some() => (&problems.0[..], "link error"),
        _ => (&[][..], ""),
    };
    let edit = |edit| {
        let (lab, trial) = (lab.clone(), trial.setter());
        Callback::from(move |_| {
            trial.set(None);
            lab.send(Message::Yaml(YamlEdit::clone(&edit)));
        })
    };
    let submit = {
        let (lab, trial) = (lab.clone(), trial.setter());
        Callback::from(move |text| trial.set(Some(apply(&lab, text))))
    };
    let opened = {
        let (lab, submit) = (lab.clone(), submit.clone());
        move |text: Result<String, String>| match text {
            Ok(text) => {
                lab.send(Message::Yaml(YamlEdit::OpenFile(text.clone())));
                submit.emit(text);
            }
            Err(why) => {
                let problems = Problem::new("", why).into();
                lab.send(Message::Tell(Notice::refusal(
                    t("notice-bad-file"),
                    &problems,
                )));
            }
        }
    };
    let oninput = lab.with(|event: InputEvent| {
        let text = event.target_unchecked_into::<HtmlTextAreaElement>().value();
        Message::Yaml(YamlEdit::Type(text))
    });
    let remark = |problem: &Problem| {
        let (area, line) = (area.clone(), problem.line);
        let select = Callback::from(move |_| select_line(&area, line));
        Button::showing(describe(problem).into(), select)
            .class(class)
            .html()
    };
    let set_aside = drafts.set_aside(show).into_iter().map(|(place, about)| {
        div(
            "kept row wrap",
            [
                paragraph("", &say!("yaml-kept", title = about)),
                button("yaml-restore", edit(YamlEdit::Restore(place))).html(),
                button("yaml-discard", edit(YamlEdit::Discard(place)))
                    .class("quiet")
                    .html(),
            ],
        )
    });
    let lines = text.split('\n').count();
    let numbers = (1..=lines.min(2000) as u32).map(|line| {
        html! { <div class={classes!(remarks.iter().any(|it| it.line == Some(line)).then_some("flagged"))}>{ line }</div> }
    });
    let (to_apply, to_save) = (text.clone(), text.clone());
    html! {
        <>
            <div class="list">{ for set_aside }</div>
            <div class="editor">
                <div class="gutter" aria-hidden="true">{ for numbers }</div>
                <textarea ref={area.clone()} value={text} rows={(lines + 1).to_string()} wrap="off" spellcheck="false"
                    autocapitalize="off" aria-label={t("yaml-label")} {oninput} />
            </div>
            <div class="remarks" role="alert">{ for remarks.iter().map(remark) }</div>
            { div("row wrap", [
                button("yaml-apply", submit.reform(move |_| to_apply.clone())).class("primary").html(),
                html! { <OpenFile label={t("yaml-open")} {opened} /> },
                button("yaml-save", Callback::from(move |_| save_file("scenario.yaml", &to_save))).html(),
                button("yaml-revert", edit(YamlEdit::DiscardChanges)).class("quiet").disabled(unapplied.is_none()).html(),
                html! { if unapplied.is_some() { <span class="help">{ t("yaml-unapplied") }</span> } },
            ]) }
        </>
    }
}

fn select_line(area: &NodeRef, line: Option<u32>) {
    let (Some(area), Some(line)) = (area.cast::<HtmlTextAreaElement>(), line) else {
        return;
    };
    let text = area.value();
    let end_of = |count: u32| {
        text.split_inclusive('\n')
            .take(count as usize)
            .map(|it| it.encode_utf16().count() as u32)
            .sum()
    };
    area.focus().ok();
    area.set_selection_range(end_of(line.saturating_sub(1)), end_of(line))
        .ok();
}
