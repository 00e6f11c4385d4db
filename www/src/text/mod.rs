//! Everything the page says. The wording is in `static/text/en/`; this chooses and fills it.

/// Fills a template of the catalogue: `say!("killed", who = name)`.
macro_rules! say {
    ($key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::fill($crate::text::t(&$key), &[$((stringify!($name), $crate::text::Phrase::from($value))),*])
    };
}

mod catalogue;
pub mod costs;
pub mod dealing;
pub mod epochs;
pub mod format;
pub mod marks;
pub mod moments;
pub mod narration;
mod phrase;
pub mod status;
mod toll;
pub mod verdict;
pub mod waits;

pub use catalogue::{entries_under, t};
pub use phrase::{Part, Phrase, fill};
