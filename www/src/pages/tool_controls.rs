//! The controls that Keys and Sizing share. Whatever is typed goes straight into the address.

use rebalance_lab::scenario::{Plan, Problem};
use view::words::t;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::state::{Lab, Page, Tab, View};
use crate::ui::{Button, Icon, button};

pub struct Entry {
    pub lab: Lab,
    /// In the address.
    pub name: &'static str,
    /// Its label in the catalogue, which may also have `KEY.help`.
    pub key: String,
    pub text: String,
    pub error: Option<String>,
    pub set: Callback<String>,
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
            let (lab, name) = (self.lab.clone(), self.name);
            // Read afresh, since a second press can come before the first is drawn.
            let stepped = move |_| {
                let typed = lab
                    .state()
                    .inputs
                    .get(name)
                    .and_then(|it| it.trim().parse().ok());
                let count: u64 = typed.unwrap_or(value);
                count.saturating_add_signed(by).clamp(1, most).to_string()
            };
            Button::showing(sign.into(), self.set.reform(stepped))
                .class("icon")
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
        let typed = |event: InputEvent| event.target_unchecked_into::<HtmlInputElement>().value();
        html! {
            <input type="text" value={self.text.clone()} oninput={self.set.reform(typed)} aria-label={t(&self.key)}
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
pub fn title(lab: &Lab, key: &str) -> Html {
    html! { if lab.view().is_embedded { <h1 class="spoken">{ t(key) }</h1> } }
}

/// Opens the playground on the plan.
pub fn simulate(
    lab: &Lab,
    is_ready: bool,
    plan: impl Fn() -> Result<Plan, String> + 'static,
) -> Html {
    let open = lab.on(move |lab| match plan() {
        Ok(plan) => {
            let view = View {
                page: Page::Play,
                tab: Tab::Charts,

                group: 0,
                ..lab.view()
            };
            lab.report(lab.open(plan, view, |show| show.opening()));
        }
        Err(why) => lab.complain(t("tool.too-large"), &Problem::new("", why).into()),
    });
    button("tool.simulate", open)
        .class("primary reversed")
        .with_icon(Icon::Forward)
        .disabled(!is_ready)
        .html()
}

pub fn figure(value: String, label: String, note: String) -> Html {
    let is_long = value.chars().count() > 11;
    html! { <div class={classes!("stat", is_long.then_some("long"))}><strong>{ value }</strong><b>{ label }</b><span class="muted">{ note }</span></div> }
}
