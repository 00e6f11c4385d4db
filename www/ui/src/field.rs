//! One labelled input. What is typed stays in it, with the reason, until it is accepted.

use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Input {
    #[default]
    Text,
    /// Its value is `true` or `false`.
    Check,
    /// Each option's value and label.
    Select(Vec<(String, String)>),
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: AttrValue,
    pub value: AttrValue,
    pub commit: Callback<String, Result<(), String>>,
    #[prop_or_default]
    pub help: AttrValue,
    #[prop_or_default]
    pub placeholder: AttrValue,
    #[prop_or_default]
    pub input: Input,
}

#[component]
pub fn Field(props: &Props) -> Html {
    let (draft, error) = (use_state(|| None::<String>), use_state(|| None::<String>));
    let commit = {
        let (draft, error, commit) = (draft.clone(), error.clone(), props.commit.clone());
        move |text: String| {
            let refusal = commit.emit(text.clone()).err();
            draft.set(refusal.is_some().then_some(text));
            error.set(refusal);
        }
    };
    let element = |event: &Event| event.target_unchecked_into::<HtmlInputElement>();
    let control = match &props.input {
        Input::Text => {
            let (value, typed) = (
                draft.as_deref().unwrap_or(&props.value).to_owned(),
                draft.clone(),
            );
            html! {
                <input type="text" {value} placeholder={props.placeholder.clone()} spellcheck="false" autocapitalize="off"
                    aria-invalid={error.is_some().to_string()}
                    oninput={move |event: InputEvent| typed.set(Some(element(&event).value()))}
                    onchange={move |event: Event| commit(element(&event).value())} />
            }
        }
        Input::Check => html! {
            <input type="checkbox" checked={props.value == "true"} onchange={move |event: Event| commit(element(&event).checked().to_string())} />
        },
        Input::Select(options) => {
            let option = |(value, label): &(String, String)| {
                html! { <option value={value.clone()} selected={props.value == *value}>{ label.clone() }</option> }
            };
            html! {
                // A new element for each value, because a browser keeps a user's choice over `selected`.
                <select key={format!("{} {}", props.value, error.is_some())}
                    onchange={move |event: Event| commit(event.target_unchecked_into::<HtmlSelectElement>().value())}>
                    { for options.iter().map(option) }
                </select>
            }
        }
    };
    html! {
        <div class="field">
            <label><span>{ props.label.clone() }</span>{ control }</label>
            if let Some(error) = &*error { <p class="error" role="alert">{ error.clone() }</p> }
            if !props.help.is_empty() { <p class="help">{ props.help.clone() }</p> }
        </div>
    }
}
