//! How to read the pictures, the keys, and the glossary.

use view::words::{entries_under, fill, t};
use yew::prelude::*;

use crate::ui::{facts, paragraph, section};

#[component]
pub fn Help() -> Html {
    let guide = entries_under("guide.").map(|(_, text)| paragraph("", &fill(text, &[])));
    let keys = entries_under("shortcut.").filter_map(|(_, text)| text.split_once(": "));
    let verbs = ["action.kill", "action.stop"].map(|key| (t(key), t(&format!("{key}.tip"))));
    let mut terms: Vec<_> = entries_under("term.").collect();
    terms.sort_by_key(|(term, _)| term.to_ascii_lowercase());
    let pairs = |pairs: &mut dyn Iterator<Item = (&str, &'static str)>| {
        facts(pairs.map(|(name, text)| (name.to_owned(), text.into())))
    };
    html! {
        <div class="prose">
            { section(t("about.reading"), guide) }
            { section(t("about.truth"), [html! { <p>{ t("about.model") }{ " " }<a href="model.html">{ t("about.model-link") }</a></p> }]) }
            { section(t("about.keys"), [pairs(&mut keys.into_iter())]) }
            { section(t("about.glossary"), [pairs(&mut verbs.into_iter().chain(terms))]) }
        </div>
    }
}
