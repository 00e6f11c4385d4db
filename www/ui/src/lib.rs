//! Small controls and shapes that know nothing of Kafka.

#[macro_use]
extern crate view;

mod clipboard;
mod field;
mod files;
mod fit;
mod icons;
mod later;
mod measure;
pub mod moves;
pub mod svg;
mod tooltip;

pub use clipboard::copy_button;
pub use field::{Field, Input};
pub use files::{OpenFile, save_file};
pub use fit::Fit;
pub use icons::{Icon, icon};
pub use later::{Download, Later, if_arrived, if_loaded, later, stand_in};
pub use measure::{Measured, use_window_size};
pub use tooltip::Tooltip;

use view::layout::{Rect, fit_label, length_in_letters};
use view::words::{Key, Label, Part, Phrase, space_after, t};
use wasm_bindgen::prelude::wasm_bindgen;
use yew::prelude::*;

#[wasm_bindgen(js_name = setLanguage)]
pub fn set_language(tag: String, is_named: bool) {
    view::words::set_language(tag, is_named);
}

/// What has been drawn is drawn anew in another language, whether or not its properties changed.
pub fn in_language(content: Html) -> Html {
    html! { <><key={t("language-name")}>{ content }</></> }
}

/// Takes Fluent text that the page's script has fetched, before the code that says it is run.
#[wasm_bindgen(js_name = addWording)]
pub fn add_wording(fluent: String) {
    view::words::add(fluent).expect("the project's files are Fluent");
}

pub fn phrase(phrase: &Phrase) -> Html {
    let parts = phrase.parts.iter().map(|part| match part {
        Part::Words(text) | Part::Text(text) => Html::from(text.clone()),
        Part::Code(code) => html! { <code>{ code.clone() }</code> },
        Part::Name(name, tone) => {
            html! { <b class={classes!("name", tone.class())}>{ name.clone() }</b> }
        }
        Part::Term(words, meaning) => {
            html! { <span class="term" tabindex="0" data-tip={*meaning}>{ words.clone() }</span> }
        }
    });
    parts.collect()
}

/// A button, described step by step.
#[must_use]
#[derive(Default)]
pub struct Button {
    content: Html,
    onclick: Callback<MouseEvent>,
    class: &'static str,
    name: Option<String>,
    tip: Option<&'static str>,
    style: Option<String>,
    is_pressed: Option<bool>,
    is_disabled: bool,
    is_repeatable: bool,
}

pub fn button(label: impl Into<Label>, onclick: Callback<MouseEvent>) -> Button {
    let label = label.into();
    Button::showing(label.text().into(), onclick).tip(label.explanation().unwrap_or_default())
}

/// The heading of a table's column.
pub fn column_heading(label: Label) -> Html {
    html! { <span data-tip={label.explanation()}>{ label.text() }</span> }
}

pub fn icon_button(shape: Icon, key: Key, onclick: Callback<MouseEvent>) -> Button {
    Button::showing(icon(shape), onclick)
        .class("icon")
        .name(t(key))
        .tip(t(key))
}

impl Button {
    pub fn showing(content: Html, onclick: Callback<MouseEvent>) -> Self {
        Self {
            content,
            onclick,
            ..Self::default()
        }
    }

    pub fn class(self, class: &'static str) -> Self {
        Self { class, ..self }
    }

    pub fn with_icon(self, shape: Icon) -> Self {
        Self {
            content: html! { <>{ icon(shape) }<span>{ self.content }</span></> },
            ..self
        }
    }

    /// The accessible name, where the label alone would not say enough.
    pub fn name(self, name: impl ToString) -> Self {
        Self {
            name: Some(name.to_string()),
            ..self
        }
    }

    pub fn tip(self, tip: &'static str) -> Self {
        Self {
            tip: Some(tip).filter(|tip| !tip.is_empty()),
            ..self
        }
    }

    pub fn style(self, style: String) -> Self {
        Self {
            style: Some(style),
            ..self
        }
    }

    /// Lays it over part of a picture, with a label that is made to fit there.
    pub fn fitted_over(self, place: Rect, size: f64, label: &str) -> Self {
        let label = fit_label(label, size.into(), place.w - 2.0);
        let size = svg::font_size(label.size.unwrap_or(size));
        Self {
            content: label.text.into(),
            style: Some(format!("{};{size}", svg::over(place))),
            ..self
        }
    }

    pub fn pressed(self, is_pressed: bool) -> Self {
        Self {
            is_pressed: Some(is_pressed),
            ..self
        }
    }

    pub fn disabled(self, is_disabled: bool) -> Self {
        Self {
            is_disabled,
            ..self
        }
    }

    /// A double click presses it twice. Any other button ignores the second click, which may have
    /// been meant for the button whose place it has just taken.
    pub fn repeatable(self) -> Self {
        Self {
            is_repeatable: true,
            ..self
        }
    }

    pub fn html(self) -> Html {
        let onclick = move |click: MouseEvent| {
            if self.is_repeatable || click.detail() < 2 {
                self.onclick.emit(click);
            }
        };
        html! {
            <button type="button" class={self.class} {onclick} aria-label={self.name} data-tip={self.tip}
                style={self.style} aria-pressed={self.is_pressed.map(|it| it.to_string())} disabled={self.is_disabled}>
                { self.content }
            </button>
        }
    }
}

pub struct Choice {
    pub label: String,
    pub tip: &'static str,
    pub is_chosen: bool,
    pub choose: Callback<Event>,
}

/// Radio buttons in a row. `key` names the group, in the catalogue and in the page.
pub fn choices(
    key: &'static str,
    class: &'static str,
    choices: impl Iterator<Item = Choice>,
) -> Html {
    let radio = |choice: Choice| {
        html! {
            <label data-tip={Some(choice.tip).filter(|tip| !tip.is_empty())}>
                <input type="radio" name={key} checked={choice.is_chosen} onchange={choice.choose} />
                <span>{ choice.label }</span>
            </label>
        }
    };
    html! { <div class={class} role="radiogroup" aria-label={t(key)}>{ for choices.map(radio) }</div> }
}

/// Yew matches unkeyed children from the end, so one more at the end would pass each one's focus
/// and half-typed text on to its neighbour.
pub fn in_order(children: impl IntoIterator<Item = Html>) -> Html {
    children
        .into_iter()
        .enumerate()
        .map(|(place, child)| html! { <key={place}>{ child }</> })
        .collect()
}

pub fn div(class: &'static str, children: impl IntoIterator<Item = Html>) -> Html {
    html! { <div {class}>{ in_order(children) }</div> }
}

/// Words that others follow on the same line.
pub fn lead(words: &str) -> Html {
    [words, space_after(words)].concat().into()
}

pub fn paragraph(class: &'static str, text: &Phrase) -> Html {
    html! { <p {class}>{ phrase(text) }</p> }
}

/// The large sentence at the top of a page.
pub fn sentence(said: &Phrase) -> Html {
    let is_long = length_in_letters(&said.to_string()) > 110;
    html! { <p class={classes!("sentence", is_long.then_some("long"))} data-sentence=""><span>{ phrase(said) }</span></p> }
}

/// Nothing, if there are no items.
pub fn list(class: &'static str, items: impl IntoIterator<Item = Html>) -> Html {
    let items: Vec<Html> = items
        .into_iter()
        .map(|item| html! { <li>{ item }</li> })
        .collect();
    html! { if !items.is_empty() { <ul {class}>{ for items }</ul> } }
}

/// A titled part of a drawer.
pub fn section(title: &str, children: impl IntoIterator<Item = Html>) -> Html {
    html! { <section><h3>{ title.to_owned() }</h3>{ in_order(children) }</section> }
}

/// The same, folded away until it is asked for.
pub fn fold(title: &str, children: impl IntoIterator<Item = Html>) -> Html {
    html! { <details><summary>{ title.to_owned() }</summary>{ in_order(children) }</details> }
}

/// Pairs of a label and its value.
pub fn facts(facts: impl IntoIterator<Item = (String, Html)>) -> Html {
    let pair =
        |(label, value): (String, Html)| html! { <div><dt>{ label }</dt><dd>{ value }</dd></div> };
    html! { <dl class="facts">{ for facts.into_iter().map(pair) }</dl> }
}

pub fn table(
    heads: impl IntoIterator<Item = Html>,
    rows: impl IntoIterator<Item = Vec<Html>>,
) -> Html {
    let row = |cells: Vec<Html>| {
        let mut cells = cells.into_iter();
        html! { <tr><th scope="row">{ cells.next() }</th>{ for cells.map(|cell| html! { <td>{ cell }</td> }) }</tr> }
    };
    html! {
        <div class="scroller" tabindex="0">
            <table>
                <thead><tr>{ for heads.into_iter().map(|head| html! { <th scope="col">{ head }</th> }) }</tr></thead>
                <tbody>{ for rows.into_iter().map(row) }</tbody>
            </table>
        </div>
    }
}
