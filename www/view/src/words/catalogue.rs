//! The catalogue of the language on show.

use std::sync::{LazyLock, PoisonError, RwLock, RwLockReadGuard};

use rebalance_lab::wording::SyntaxError;

use super::{Catalogue, Key, Message, Phrase};

static CATALOGUE: LazyLock<RwLock<Catalogue>> =
    LazyLock::new(|| RwLock::new(Catalogue::english(&english_files())));

/// The page fetches them, and gives them to [`add`].
#[cfg(target_family = "wasm")]
fn english_files() -> Vec<&'static str> {
    Vec::new()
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

/// A message that has no values, as plain text.
pub fn t(key: Key) -> &'static str {
    catalogue().text(key)
}

pub fn say(message: Message) -> Phrase {
    catalogue().say(&message)
}
