//! Where text is pasted and files are dropped, and what to paste.

use gloo::utils::document;
use view::words::{say, t};
use wasm_bindgen::JsCast;
use web_sys::{HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

use super::Form;
use super::session::{Change, Problem};
use crate::logs;
use crate::your_group::Message;
use ui::{Icon, button, div, icon_button, list, paragraph, phrase};

const TEXT_AREA: &str = "import-text";

pub(super) fn panel(form: &Form) -> Html {
    let session = form.session;
    let oninput = form.send.reform(|event: InputEvent| {
        Message::Import(Change::Text(
            event.target_unchecked_into::<HtmlTextAreaElement>().value(),
        ))
    });
    let send = form.send.clone();
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        if let Some(files) = input.files() {
            send.emit(super::open_files(files));
        }
        // So that choosing the same file again counts as a change.
        input.set_value("");
    };
    let files = session.given.files.iter().map(|file| {
        let name = file.name.clone();
        let remove = icon_button(Icon::Close, "import-remove", form.on(move || Change::Remove(name.clone())));
        html! { <><span>{ file.name.clone() }</span>{ remove.name(say!("import-remove-name", name = &*file.name)).html() }</> }
    });
    let buttons = [
        html! { <label class="button">{ t("import-open") }<input type="file" multiple=true {onchange} /></label> },
        // One button throughout, so that it keeps the focus.
        match session.given.is_empty() {
            true => button("import-sample", form.on(|| Change::Sample)).html(),
            false => button("import-clear", form.on(|| Change::Clear)).html(),
        },
        html! { if session.given.is_empty() { { logs::sample_button(form.send) } } },
    ];
    let text = html! {
        // A browser's spelling check may send text away.
        <textarea id={TEXT_AREA} value={AttrValue::from(session.given.text.clone())} {oninput} wrap="off" spellcheck="false"
            autocomplete="off" autocapitalize="off" aria-label={t("import-text")} placeholder={t("import-placeholder")}
            aria-invalid={session.problems.iter().any(|it| it.line.is_some()).to_string()} />
    };
    let of_logs = form
        .logs
        .problem
        .iter()
        .map(|why| say(why.message()).capitalised().to_string().into());
    let problems = session.problems.iter().map(problem).chain(of_logs);
    let problems = html! { <div role="alert">{ list("import-problems", problems) }</div> };
    let privacy = paragraph("muted", &say!("import-privacy"));
    super::panel(
        "import-paste",
        [
            text,
            list("import-files", files),
            problems,
            div("row wrap", buttons),
            privacy,
        ],
    )
}

fn problem(problem: &Problem) -> Html {
    let said = say!(
        "import-problem",
        source = &problem.source,
        why = problem.message.clone()
    )
    .to_string();
    let show = problem.line.map(|line| {
        button(
            "import-show-line",
            Callback::from(move |_| select_line(line)),
        )
        .class("link")
        .html()
    });
    html! { <>{ said }{ show }</> }
}

fn select_line(number: u32) {
    let Some(area) = document().get_element_by_id(TEXT_AREA) else {
        return;
    };
    let area: HtmlTextAreaElement = area.unchecked_into();
    let text = area.value();
    let mut lengths = text
        .split('\n')
        .map(|line| line.encode_utf16().count() as u32);
    let start: u32 = lengths
        .by_ref()
        .take(number as usize - 1)
        .map(|length| length + 1)
        .sum();
    area.focus().ok();
    area.set_selection_range(start, start + lengths.next().unwrap_or(0))
        .ok();
    let line_height = f64::from(area.scroll_height()) / text.split('\n').count() as f64;
    area.scroll_to_with_x_and_y(0.0, line_height * (f64::from(number) - 3.0));
}

pub(super) fn guide() -> Html {
    let kinds = [
        ("import-guide-logs", "import-guide-logs.how"),
        ("import-guide-offsets", "import-guide-offsets.how"),
        ("import-guide-members", "import-guide-members.how"),
        ("import-guide-state", "import-guide-state.how"),
        ("import-guide-settings", "import-guide-settings.how"),
        ("import-guide-manifests", "import-guide-manifests.how"),
        ("import-guide-topics", "import-guide-topics.how"),
    ];
    let kinds = kinds
        .map(|(what, how)| html! { <><b>{ t(what) }</b><span>{ phrase(&say!(how)) }</span></> });
    let kinds = list("import-guide", kinds);
    super::panel(
        "import-guide",
        [paragraph("muted", &say!("import-guide-any")), kinds],
    )
}
