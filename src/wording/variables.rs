//! The values that a message asks for.

use fluent_syntax::ast::{Expression, InlineExpression, Pattern, PatternElement};

use super::Catalogue;

type Text = &'static str;

impl Catalogue {
    /// The names in a message's own `$name` and `RUN("name")`, in order, each once.
    pub fn variables(&self, key: &str) -> Vec<Text> {
        let mut names = Vec::new();
        if let Some(pattern) = self.pattern(key) {
            in_pattern(pattern, &mut names);
        }
        names
    }
}

fn in_pattern(pattern: &Pattern<Text>, names: &mut Vec<Text>) {
    for element in &pattern.elements {
        if let PatternElement::Placeable { expression } = element {
            in_expression(expression, names);
        }
    }
}

fn in_expression(expression: &Expression<Text>, names: &mut Vec<Text>) {
    match expression {
        Expression::Inline(inline) => in_inline(inline, names),
        Expression::Select { selector, variants } => {
            in_inline(selector, names);
            for variant in variants {
                in_pattern(&variant.value, names);
            }
        }
    }
}

fn in_inline(inline: &InlineExpression<Text>, names: &mut Vec<Text>) {
    let name = match inline {
        InlineExpression::VariableReference { id } => id.name,
        InlineExpression::FunctionReference { id, arguments } => match arguments.positional.first()
        {
            Some(InlineExpression::StringLiteral { value }) if id.name == "RUN" => *value,
            Some(subject) => return in_inline(subject, names),
            None => return,
        },
        InlineExpression::Placeable { expression } => return in_expression(expression, names),
        _ => return,
    };
    if !names.contains(&name) {
        names.push(name);
    }
}
