//! The values of a program's variables, for as long as a name surely stands for its value.

use std::collections::BTreeMap;

use super::entry::{Form, Pair};
use crate::import::valid::names_a_secret;

const MOST_CONSTANTS: usize = 200;

#[derive(Default)]
pub(super) struct Constants(BTreeMap<String, Constant>);

/// How far into a program a statement is.
#[derive(Clone, Copy)]
pub(super) struct Depth {
    pub indent: usize,
    pub brackets: usize,
}

struct Constant {
    value: String,
    form: Form,
    depth: Depth,
}

impl Constants {
    pub fn assign(&mut self, name: &str, value: &str, form: Form, depth: Depth) {
        self.0.remove(name);
        if !names_a_secret(name) && self.0.len() < MOST_CONSTANTS {
            let value = value.to_owned();
            (self.0).insert(name.to_owned(), Constant { value, form, depth });
        }
    }

    /// Forgets those of the functions and blocks that have ended.
    pub fn return_to(&mut self, depth: Depth) {
        (self.0)
            .retain(|_, it| it.depth.indent <= depth.indent && it.depth.brackets <= depth.brackets);
    }

    /// Any other use of a variable may bind it anew, as a parameter does. Capitals mark a constant.
    pub fn note_use(&mut self, name: &str) {
        if name.contains(char::is_lowercase) {
            self.0.remove(name);
        }
    }

    pub fn fill_in(&self, pair: &mut Pair) {
        if let Some(known) = (self.0.get(&pair.value)).filter(|_| pair.form == Form::Expression) {
            pair.value = known.value.clone();
            pair.form = known.form;
        }
    }
}
