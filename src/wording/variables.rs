//! The values that a message asks for.

use fluent_syntax::ast::{Expression, InlineExpression, Pattern, PatternElement};

use super::Catalogue;
use super::resolver::key;

type Text = &'static str;

impl Catalogue {
    /// The names in `$name` and `RUN("name")`, in order and each once, also of the messages that
    /// this one refers to.
    pub fn variables(&self, key: &str) -> Vec<Text> {
        let mut search = Search {
            catalogue: self,
            keys: Vec::new(),
            names: Vec::new(),
        };
        search.message(key.to_owned());
        search.names
    }
}

struct Search<'a> {
    catalogue: &'a Catalogue,
    /// The messages that have been searched.
    keys: Vec<String>,
    names: Vec<Text>,
}

impl Search<'_> {
    fn message(&mut self, key: String) {
        if let Some(pattern) = self.catalogue.pattern(&key)
            && !self.keys.contains(&key)
        {
            self.keys.push(key);
            self.pattern(pattern);
        }
    }

    fn pattern(&mut self, pattern: &Pattern<Text>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.expression(expression);
            }
        }
    }

    fn expression(&mut self, expression: &Expression<Text>) {
        match expression {
            Expression::Inline(inline) => self.inline(inline),
            Expression::Select { selector, variants } => {
                self.inline(selector);
                for variant in variants {
                    self.pattern(&variant.value);
                }
            }
        }
    }

    fn inline(&mut self, inline: &InlineExpression<Text>) {
        match inline {
            InlineExpression::VariableReference { id } => self.name(id.name),
            InlineExpression::MessageReference { id, attribute } => {
                self.message(key("", id, attribute.as_ref()))
            }
            InlineExpression::FunctionReference { id, arguments } => {
                match arguments.positional.first() {
                    Some(InlineExpression::StringLiteral { value }) if id.name == "RUN" => {
                        self.name(value)
                    }
                    Some(subject) => self.inline(subject),
                    None => {}
                }
            }
            InlineExpression::Placeable { expression } => self.expression(expression),
            _ => {}
        }
    }

    fn name(&mut self, name: Text) {
        if !self.names.contains(&name) {
            self.names.push(name);
        }
    }
}
