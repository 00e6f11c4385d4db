//! Enums whose variants each have a message, with their fields as its variables.

use super::{Choices, Document, Flaw};
use crate::wording::{Key, Message, Value};

/// Declares an enum from rows of `Variant = key`, `Variant(name: Type) = key` or
/// `Variant { name: Type, … } = key`.
macro_rules! worded {
    (
        $(#[$about:meta])*
        pub enum $enum:ident {$(
            $(#[$about_variant:meta])*
            $variant:ident $(($only:ident: $only_type:ty))? $({ $($field:ident: $type:ty),+ })?
                = $key:literal,
        )+}
    ) => {
        $(#[$about])*
        #[derive(Clone)]
        #[non_exhaustive]
        pub enum $enum {$(
            $(#[$about_variant])*
            #[doc(hidden)]
            $variant $(($only_type))? $({ $($field: $type),+ })?,
        )+}

        impl $enum {
            /// Each key, with its variables.
            #[cfg(test)]
            pub(crate) const MESSAGES: &[(&str, &[&str])] =
                &[$(($key, &[$(stringify!($only))? $($(stringify!($field)),+)?])),+];

            #[doc(hidden)]
            pub fn message(&self) -> $crate::wording::Message {
                use $crate::problem::{Argument, message_of};
                match self {$(
                    Self::$variant $(($only))? $({ $($field),+ })? => message_of(
                        &($key, &[$(stringify!($only))? $($(stringify!($field)),+)?]),
                        &[$($only as &dyn Argument)? $($($field as &dyn Argument),+)?],
                    ),
                )+}
            }
        }

        // Deriving these would add code for every variant to the page.
        impl PartialEq for $enum {
            fn eq(&self, other: &Self) -> bool {
                self.message() == other.message()
            }
        }

        impl Eq for $enum {}

        impl std::fmt::Debug for $enum {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                self.message().fmt(f)
            }
        }
    };
}

pub(crate) use worded;

#[inline(never)]
pub(crate) fn message_of(
    (key, names): &(Key, &[&'static str]),
    fields: &[&dyn Argument],
) -> Message {
    let named = names.iter().zip(fields);
    named.fold(Message::new(key), |message, (name, field)| {
        message.with(name, field.value())
    })
}

/// A field that a message can show.
pub(crate) trait Argument {
    fn value(&self) -> Value;
}

/// A text may have any length. What is wrong with it usually stands at one of its ends.
impl Argument for &str {
    fn value(&self) -> Value {
        const END: usize = 250;
        if self.len() <= 3 * END {
            return (*self).into();
        }
        let start = &self[..self.floor_char_boundary(END)];
        let end = &self[self.floor_char_boundary(self.len() - END)..];
        [start, " … ", end].concat().into()
    }
}

impl Argument for String {
    fn value(&self) -> Value {
        self.as_str().value()
    }
}

impl Argument for u32 {
    fn value(&self) -> Value {
        (*self).into()
    }
}

impl Argument for u64 {
    fn value(&self) -> Value {
        (*self).into()
    }
}

impl Argument for usize {
    fn value(&self) -> Value {
        (*self).into()
    }
}

impl Argument for Box<Flaw> {
    fn value(&self) -> Value {
        self.message().into()
    }
}

impl Argument for Choices {
    fn value(&self) -> Value {
        Value::commas(&self.0)
    }
}

impl Argument for Document {
    fn value(&self) -> Value {
        match self {
            Self::Scenario => "scenario".into(),
            Self::Lesson => "lesson".into(),
        }
    }
}
