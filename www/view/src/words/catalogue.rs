//! The catalogue of the language on show.

use std::sync::{LazyLock, PoisonError, RwLock, RwLockReadGuard};

use rebalance_lab::wording::SyntaxError;

use super::{Catalogue, Key, Message, Phrase, Value};

static CATALOGUE: LazyLock<RwLock<Catalogue>> =
    LazyLock::new(|| RwLock::new(Catalogue::english(&english_files())));

#[cfg(target_family = "wasm")]
fn english_files() -> Vec<&'static str> {
    macro_rules! files {
        ($($name:literal)*) => {
            vec![$(include_str!(concat!("../../../../static/text/en/", $name, ".ftl"))),*]
        };
    }
    files!(
        "common" "narration" "steps" "pictures" "controls" "forms" "compare" "classes" "glossary"
        "lessons" "keys" "sizing" "import" "advice" "problems" "import-notes"
    )
}

/// Only tests run natively, and they read the files as they are on the disk.
#[cfg(not(target_family = "wasm"))]
fn english_files() -> Vec<&'static str> {
    let files = super::pseudo::english().into_iter();
    files.map(|(_, text)| &*text.leak()).collect()
}

/// Keep it for one call only: [`add`] and [`install`] wait for it.
pub fn catalogue() -> RwLockReadGuard<'static, Catalogue> {
    CATALOGUE.read().unwrap_or_else(PoisonError::into_inner)
}

/// Changes the language of the whole program.
pub fn install(catalogue: Catalogue) {
    *CATALOGUE.write().unwrap_or_else(PoisonError::into_inner) = catalogue;
}

/// Adds the messages of a Fluent file that has been fetched.
pub fn add(file: String) -> Result<(), SyntaxError> {
    let mut catalogue = CATALOGUE.write().unwrap_or_else(PoisonError::into_inner);
    catalogue.add(file.leak())
}

/// Until every caller spells its keys as the files do, `a.b.tip` also finds `a-b.tip`.
pub fn key(name: &str) -> Key {
    let dashed = |text: &str| text.replace(['.', ' '], "-");
    let (id, attribute) = name.rsplit_once('.').unwrap_or((name, ""));
    let find = |name: &str| catalogue().key(name);
    (find(name).or_else(|| find(&dashed(name))))
        .or_else(|| find(&format!("{}.{attribute}", dashed(id))))
        .unwrap_or("")
}

/// A message that has no values, as plain text.
pub fn t(name: &str) -> &'static str {
    match key(name) {
        "" => "",
        key => catalogue().text(key),
    }
}

pub fn say(mut message: Message) -> Phrase {
    // Until every caller gives numbers as numbers, a written one still takes its plural.
    for (_, value) in &mut message.values {
        if let Value::Text(text) = value
            && text != "1"
            && text.starts_with(|letter: char| letter.is_ascii_digit())
        {
            *value = Phrase::from(text.as_str()).counting(0_u32).into();
        }
    }
    match message.key {
        "" => Phrase::default(),
        _ => catalogue().say(&message),
    }
}
