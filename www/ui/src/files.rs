//! Opening and saving files, all within the browser.

use gloo::file::callbacks::read_as_text;
use gloo::file::{Blob, File, ObjectUrl};
use gloo::timers::callback::Timeout;
use gloo::utils::document;
use rebalance_lab::scenario::limits;
use wasm_bindgen::JsCast;
use web_sys::{HtmlAnchorElement, HtmlInputElement};
use yew::prelude::*;

pub fn save_file(name: &str, text: &str) {
    let url = ObjectUrl::from(Blob::new(text));
    let link: HtmlAnchorElement = document()
        .create_element("a")
        .expect("a is an element's name")
        .unchecked_into();
    link.set_href(&url);
    link.set_download(name);
    link.click();
    // The address must outlive the start of the download.
    Timeout::new(10_000, move || drop(url)).forget();
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: AttrValue,
    pub opened: Callback<Result<String, String>>,
}

#[component]
pub fn OpenFile(props: &Props) -> Html {
    let (reader, opened) = (use_mut_ref(|| None), props.opened.clone());
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        let Some(file) = input.files().and_then(|files| files.get(0)).map(File::from) else {
            return;
        };
        // So that choosing the same file again counts as a change.
        input.set_value("");
        if file.size() > limits::INPUT_BYTES as u64 {
            return opened.emit(Err(say!(
                "notice-file-too-large",
                n = limits::INPUT_BYTES >> 20
            )
            .to_string()));
        }
        let opened = opened.clone();
        *reader.borrow_mut() = Some(read_as_text(&file, move |text| {
            opened.emit(text.map_err(|it| it.to_string()))
        }));
    };
    html! { <label class="button">{ props.label.clone() }<input type="file" accept=".yaml,.yml,.json" {onchange} /></label> }
}
