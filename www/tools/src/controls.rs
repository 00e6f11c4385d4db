//! The controls that Keys and Sizing share. Whatever is typed goes straight into the address.

use rebalance_lab::problem::Flaw;
use rebalance_lab::scenario::{Plan, link};
use view::Inputs;
use view::problems::explain;
use view::words::t;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::store::Message;
use ui::{Button, Icon, button};

#[derive(PartialEq, Properties)]
pub struct ToolProps {
    pub inputs: Inputs,
    pub is_embedded: bool,
    pub send: Callback<Message>,
}

pub struct Entry {
    /// In the address.
    pub name: &'static str,
    /// Its label in the catalogue, which may also have `KEY.help`.
    pub key: String,
    pub text: String,
    pub error: Option<String>,
    pub send: Callback<Message>,
}

impl Entry {
    /// Labelled on the left, with its help or its error below.
    pub fn field(&self) -> Html {
        let (id, help) = (
            format!("{}-note", self.key),
            t(&format!("{}.help", self.key)),
        );
        html! {
            <div class="field">
                <label><span>{ t(&self.key) }</span>{ self.input(Some(id.clone()), None) }</label>
                <p {id} class={if self.error.is_some() { "error" } else { "help" }} aria-live="polite">
                    { self.error.clone().unwrap_or_else(|| help.to_owned()) }
                </p>
            </div>
        }
    }

    /// A count between buttons for one less and one more. `value` is the count in force, which
    /// also stands in for an empty field.
    pub fn stepper(&self, value: u64, most: u64) -> Html {
        let step = |sign: &str, key: &str, by: i64| {
            let name = self.name;
            let stepped = move |_| Message::Step {
                name,
                by,
                shown: value,
                most,
            };
            Button::showing(sign.into(), self.send.reform(stepped))
                .class("icon")
                .repeatable()
                .name(t(&format!("{}.{key}", self.key)))
                .html()
        };
        html! {
            <div class="stepper" role="group" aria-label={t(&self.key)}>
                <span aria-hidden="true">{ t(&self.key) }</span>
                { step("−", "fewer", -1) }
                { self.input(None, Some(value)) }
                { step("+", "more", 1) }
            </div>
        }
    }

    fn input(&self, note: Option<String>, count: Option<u64>) -> Html {
        let name = self.name;
        let typed = move |event: InputEvent| {
            Message::Type(
                name,
                event.target_unchecked_into::<HtmlInputElement>().value(),
            )
        };
        html! {
            <input type="text" value={self.text.clone()} oninput={self.send.reform(typed)} aria-label={t(&self.key)}
                placeholder={count.map(|it| it.to_string())} inputmode={count.map(|_| "numeric")}
                aria-invalid={self.error.is_some().to_string()} aria-describedby={note}
                spellcheck="false" autocapitalize="off" autocomplete="off" />
        }
    }
}

/// The reasons that steppers have no room to give.
pub fn errors(entries: &[&Entry]) -> Html {
    let lines = entries.iter().filter_map(|it| {
        Some(say!("tool.refused", field = t(&it.key), why = it.error.clone()?).to_string())
    });
    html! { <div class="error" role="alert">{ for lines.map(|it| html! { <p>{ it }</p> }) }</div> }
}

/// The last value that could be read, so that a half-typed one does not blank the screen.
#[hook]
pub fn use_last_good<T>(value: Option<T>, otherwise: fn() -> T) -> T
where
    T: Clone + 'static,
{
    let last = use_mut_ref(|| None);
    let mut last = last.borrow_mut();
    *last = value.or(last.take());
    last.get_or_insert_with(otherwise).clone()
}

/// A frame has no header, and so no other top heading.
pub fn title(props: &ToolProps, key: &str) -> Html {
    html! { if props.is_embedded { <h1 class="spoken">{ t(key) }</h1> } }
}

/// Opens the playground on the plan.
pub fn simulate(
    send: &Callback<Message>,
    is_ready: bool,
    plan: impl Fn() -> Result<Plan, Flaw> + 'static,
) -> Html {
    let open = send.reform(move |_| match plan() {
        Ok(plan) => Message::Open(link::fragment(plan.scenario()) + "&tab=charts"),
        Err(flaw) => Message::Refuse(explain(flaw)),
    });
    button("tool.simulate", open)
        .class("primary reversed")
        .with_icon(Icon::Forward)
        .disabled(!is_ready)
        .html()
}

pub fn figure(value: String, label: String, note: String) -> Html {
    let is_long = view::layout::length_in_letters(&value) > 11;
    html! { <div class={classes!("stat", is_long.then_some("long"))}><strong>{ value }</strong><b>{ label }</b><span class="muted">{ note }</span></div> }
}
