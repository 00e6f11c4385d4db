//! The wording in `static/text/en/`, and how it is filled in.

/// Fills a template of the catalogue: `say!("killed", who = name)`.
#[macro_export]
macro_rules! say {
    ($key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::words::fill($crate::words::t(&$key), &[$((stringify!($name), $crate::words::Phrase::from($value))),*])
    };
}

mod catalogue;
pub mod format;
mod phrase;
mod tone;

pub use catalogue::{entries_under, t};
pub use phrase::{Part, Phrase, fill};
pub use tone::Tone;
