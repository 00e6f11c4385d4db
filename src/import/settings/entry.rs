//! A name and its value, as some format wrote them. Their text never leaves the `settings` module.

use std::rc::Rc;

use super::files::SpringFile;
use super::names::{self, Meaning, Named, Naming};
use super::values::Kind;
use crate::import::clues::{self, Clue, Sign, Strength};
use crate::import::lines::Line;
use crate::import::{Client, Guess, Place};

/// Whose settings they are. A scope has those of every scope that it starts with.
pub(super) type Scope = Vec<String>;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Form {
    Property,
    Yaml,
    Json,
    /// What a Kubernetes manifest says of its pods.
    Manifest,
    /// A running Java consumer printed it.
    Logged,
    /// Scanned, with a value that stands for itself.
    Literal,
    /// Scanned, with a program's expression, which may or may not be a constant.
    Expression,
    /// Scanned in a line of a log.
    Mention,
}

pub(super) struct Pair {
    pub line: u32,
    pub name: String,
    pub value: String,
    pub form: Form,
    pub meaning: Meaning,
    pub naming: Naming,
    pub scope: Scope,
    /// What the way in which it is written says of the client.
    pub sign: Option<Sign>,
    /// The value is without a comment or quotes, which a properties file would keep in it.
    pub has_comment_or_quotes: bool,
}

pub(super) struct Entry {
    pub pair: Pair,
    pub place: Place,
    pub clue: Option<Clue>,
    pub unit: usize,
    pub document: usize,
    pub paragraph: usize,
    /// How many comment lines come before it.
    pub comments: usize,
    pub file: Option<Rc<SpringFile>>,
    /// An active profile's, which replaces what its application says elsewhere.
    pub is_override: bool,
}

impl Entry {
    /// The profile that its file's name is for.
    pub fn profile(&self) -> Option<&str> {
        self.file.as_ref()?.profile.as_deref()
    }
}

impl Pair {
    pub fn new(line: u32, name: &str, value: &str, form: Form) -> Self {
        Self::named(line, name, names::read(name), value, form)
    }

    pub fn named(line: u32, name: &str, named: Named, value: &str, form: Form) -> Self {
        Self {
            line,
            name: name.to_owned(),
            value: value.trim().to_owned(),
            form,
            meaning: named.meaning,
            naming: named.naming,
            scope: named.scope,
            sign: None,
            has_comment_or_quotes: false,
        }
    }

    /// Something that is known without a setting's name.
    pub fn meaning(line: u32, meaning: Meaning, value: &str, form: Form) -> Self {
        Self::named(line, "", meaning.into(), value, form)
    }

    /// For a line that names a client's library.
    pub fn marking(line: &Line) -> Option<Self> {
        let sign = clues::in_line(&line.text).filter(|_| !line.is_command())?;
        Some(Self {
            sign: Some(sign),
            ..Self::meaning(line.number, Meaning::Mark, "", Form::Literal)
        })
    }

    pub fn within(mut self, outer: &[String]) -> Self {
        self.scope.splice(..0, outer.iter().cloned());
        self
    }

    pub fn is_setting(&self) -> bool {
        !matches!(
            self.meaning,
            Meaning::Mark | Meaning::Inherits(_) | Meaning::Constant
        )
    }

    pub fn key(&self) -> Option<&'static str> {
        match self.meaning {
            Meaning::Modelled(key, _) => Some(key),
            _ => None,
        }
    }

    /// How closely Spring binds it to the consumer, if it is Spring's.
    pub fn rank(&self) -> Option<u8> {
        match self.naming {
            Naming::Spring(rank) => Some(rank),
            _ => None,
        }
    }

    /// Why its value may not be the consumer's.
    pub fn doubt(&self) -> Option<Guess> {
        match (self.form, self.naming) {
            (_, Naming::RebalanceTimeout) => Some(Guess::RebalanceTimeout),
            (Form::Literal | Form::Expression | Form::Mention, _) => Some(Guess::Scanned),
            (_, Naming::Own | Naming::Alias) => Some(Guess::OwnName),
            _ => None,
        }
    }

    pub fn clue(&self) -> Option<Sign> {
        let is_short = |words: &[&str]| words.iter().any(|word| self.value.starts_with(word));
        let is_librdkafkas_value = match self.meaning {
            Meaning::Modelled(_, Kind::List) => {
                is_short(&["range", "roundrobin", "cooperative-sticky"])
            }
            Meaning::Modelled(_, Kind::Reset) => {
                is_short(&["smallest", "largest", "beginning", "end", "error"])
            }
            _ => false,
        };
        let is_kafkas = self.key().is_some() || self.meaning == Meaning::Unmodelled;
        // A class in another language's map was copied there.
        let is_in_map = self.sign.is_some_and(|it| it.0 == Strength::Map);
        let counts = |sign: &Sign| is_kafkas && !(is_in_map && sign.1 == Client::Java);
        let signs = [
            self.sign,
            matches!(self.naming, Naming::Spring(_)).then_some((Strength::Format, Client::Spring)),
            (self.naming == Naming::Quarkus || self.form == Form::Logged)
                .then_some((Strength::Library, Client::Java)),
            clues::in_setting(&self.name, &self.value).filter(counts),
            is_librdkafkas_value.then_some((Strength::Value, Client::Librdkafka)),
            (is_kafkas && self.form == Form::Json).then_some((Strength::Json, Client::Librdkafka)),
        ];
        signs.into_iter().flatten().max_by_key(|sign| sign.0)
    }
}
