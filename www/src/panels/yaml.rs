//! The scenario as text. A text with problems stays in the editor, and the run stays as it was.

use rebalance_lab::scenario::{Plan, Problem, Problems};
use view::Shared;
use view::runs::Show;
use view::words::t;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use crate::state::{Lab, Purpose};
use crate::ui::{Button, OpenFile, button, div, save_file};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub lab: Lab,
    pub show: Shared<Show>,
}

fn apply(lab: &Lab, text: &str) -> Result<Vec<Problem>, Problems> {
    let (plan, view) = (Plan::read(text)?, lab.state().view);
    let notes = plan.notes().to_vec();
    lab.open_then(&plan, view, Purpose::Open, Show::opening, |lab| {
        let show = lab.show();
        lab.draft(|draft| draft.applied_as(&show.scenario));
    })?;
    Ok(notes)
}

#[component]
pub fn YamlEditor(Props { lab, show }: &Props) -> Html {
    let (area, outcome, redraw) = (
        use_node_ref(),
        use_state(|| Ok(Vec::new())),
        use_force_update(),
    );
    let text = lab.draft(|draft| draft.for_scenario(&show.scenario));
    let submit = {
        let (lab, outcome) = (lab.clone(), outcome.setter());
        Callback::from(move |text: Result<String, String>| {
            let applied = text
                .map_err(|why| Problem::new("", why).into())
                .and_then(|text| {
                    lab.draft(|draft| draft.edit(text.clone()));
                    apply(&lab, &text)
                });
            outcome.set(applied);
        })
    };
    let oninput = {
        let lab = lab.clone();
        move |event: InputEvent| {
            lab.draft(|draft| {
                draft.edit(event.target_unchecked_into::<HtmlTextAreaElement>().value())
            });
            redraw.force_update();
        }
    };
    let (remarks, class) = match &*outcome {
        Ok(notes) => (notes, "link"),
        Err(Problems(problems)) => (problems, "link error"),
    };
    let remark = |problem: &Problem| {
        let (area, line) = (area.clone(), problem.line);
        Button::showing(
            problem.to_string().into(),
            Callback::from(move |_| select_line(&area, line)),
        )
        .class(class)
        .html()
    };
    let lines = text.split('\n').count();
    let numbers = (1..=lines.min(2000) as u32).map(|line| {
        html! { <div class={classes!(remarks.iter().any(|it| it.line == Some(line)).then_some("flagged"))}>{ line }</div> }
    });
    let (to_apply, to_save, reverted) = (text.clone(), text.clone(), outcome.setter());
    let revert = lab.on(move |lab| {
        lab.draft(|draft| *draft = Default::default());
        reverted.set(Ok(Vec::new()));
    });
    html! {
        <>
            <div class="editor">
                <div class="gutter" aria-hidden="true">{ for numbers }</div>
                <textarea ref={area.clone()} value={text} rows={(lines + 1).to_string()} wrap="off" spellcheck="false"
                    autocapitalize="off" aria-label={t("yaml.label")} {oninput} />
            </div>
            <div class="remarks" role="alert">{ for remarks.iter().map(remark) }</div>
            { div("row wrap", [
                button("yaml.apply", submit.reform(move |_| Ok(to_apply.clone()))).class("primary").html(),
                html! { <OpenFile label={t("yaml.open")} opened={submit} /> },
                button("yaml.save", Callback::from(move |_| save_file("scenario.yaml", &to_save))).html(),
                button("yaml.revert", revert).class("quiet").html(),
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
