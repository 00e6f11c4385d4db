//! How to read the pictures, the keys, and the glossary.

use rebalance_lab::model::CompactSort;
use ui::{facts, paragraph, section};
use view::words::{Key, catalogue, t};
use yew::prelude::*;

const GUIDE: [Key; 5] = [
    "guide-records",
    "guide-colours",
    "guide-moves",
    "guide-time",
    "guide-branching",
];
const SHORTCUTS: [(Key, Key); 7] = [
    ("shortcut-play.keys", "shortcut-play"),
    ("shortcut-step.keys", "shortcut-step"),
    ("shortcut-skip.keys", "shortcut-skip"),
    ("shortcut-undo.keys", "shortcut-undo"),
    ("shortcut-close.keys", "shortcut-close"),
    ("shortcut-slide.keys", "shortcut-slide"),
    ("shortcut-present.keys", "shortcut-present"),
];
const VERBS: [(Key, Key); 2] = [
    ("action-kill", "action-kill.tip"),
    ("action-stop", "action-stop.tip"),
];

#[component]
pub fn Help() -> Html {
    let guide = GUIDE.map(|key| paragraph("", &say!(key)));
    let keys = SHORTCUTS.map(|(keys, effect)| (t(keys), t(effect)));
    let verbs = VERBS.map(|(verb, meaning)| (t(verb), t(meaning)));
    let mut terms: Vec<_> = catalogue().glossary().collect();
    terms.compact_sort_by_key(|(term, _)| term.to_lowercase());
    let pairs = |pairs: &mut dyn Iterator<Item = (&str, &'static str)>| {
        facts(pairs.map(|(name, text)| (name.to_owned(), text.into())))
    };
    html! {
        <div class="prose">
            { section(t("about-reading"), guide) }
            { section(t("about-truth"), [html! { <p>{ ui::lead(t("about-model")) }<a href="manual/model.html" target="_blank">{ t("about-model-link") }</a></p> }]) }
            { section(t("about-keys"), [pairs(&mut keys.into_iter())]) }
            { section(t("about-glossary"), [pairs(&mut verbs.into_iter().chain(terms))]) }
        </div>
    }
}
