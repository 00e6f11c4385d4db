//! The values of expressions in programs, where they are constants.

use super::config::Value;
use super::tokens::{self, Token};
use super::values::{Kind, count};
use crate::import::facts::known_strategy;
use crate::import::valid::{self, words};

/// Words of calls and casts that leave a value as it is.
const CONVERSIONS: &str = "string value of to str into owned int integer long boolean int32 int64 \
    as u64 time duration span from unit total name lower case locale root new";

/// Words that libraries put around an assignor's name.
const AROUND_ASSIGNORS: &str =
    "new balance strategy partition assignor assigner balancer group consumer";

/// Words of the lists that assignors are put in.
const AROUND_LISTS: &str = "list of arrays as array singleton collections class get name java \
    canonical qualified sarama kafka balance strategy balancer group new string join";

const UNITS: &[(&str, u64)] = &[
    ("millis", 1),
    ("second", 1000),
    ("secs", 1000),
    ("minute", 60_000),
    ("hour", 3_600_000),
];

fn is_in(list: &str, word: &str) -> bool {
    list.split(' ').any(|it| it == word)
}

/// `None` if the value depends on something else.
pub(super) fn evaluate(kind: Kind, expression: &str) -> Option<Value> {
    let tokens = tokens::split(expression);
    let is_operator = |it: &Token| it.is_mark() && !"()[]{}<>,*:&".contains(it.text);
    if tokens.iter().any(is_operator) {
        return None;
    }
    let operands: Vec<Token> = tokens.into_iter().filter(|it| !it.is_mark()).collect();
    match kind {
        Kind::Millis | Kind::Count => number(&operands).map(Value::Number),
        Kind::List if valid::names_a_secret(expression) => None,
        Kind::List => assignors(&operands).map(Value::List),
        _ => {
            let mut telling = operands.iter().filter(|it| !is_conversion(it));
            let only = telling.next().filter(|_| telling.next().is_none())?;
            match kind {
                _ if only.is_quoted() => kind.read(only.text),
                Kind::Name => None,
                _ => choice(kind, only.text),
            }
        }
    }
}

fn is_conversion(token: &Token) -> bool {
    !token.is_quoted() && words(token.text).iter().all(|it| is_in(CONVERSIONS, it))
}

/// `25 * time.Second`, `Duration.ofSeconds(25)` or `String.valueOf(30_000)`.
fn number(operands: &[Token]) -> Option<u64> {
    let (mut product, mut unit) = (None, 1);
    for operand in operands {
        let (digits, rest) = match operand.text.split_once('.') {
            Some((digits, rest)) if rest.starts_with(char::is_alphabetic) => (digits, rest),
            _ => (operand.text, ""),
        };
        let factor = count(digits);
        if let Some(factor) = factor {
            product = Some(factor.checked_mul(product.unwrap_or(1))?);
        }
        for word in words(if factor.is_some() { rest } else { operand.text }) {
            match UNITS.iter().find(|it| word.starts_with(it.0)) {
                _ if operand.is_quoted() => return None,
                Some((_, millis)) => unit = unit.max(*millis),
                None if is_in(CONVERSIONS, &word) => {}
                None => return None,
            }
        }
    }
    (product.or((unit > 1).then_some(1))?.checked_mul(unit)).filter(|it| *it <= i32::MAX as u64)
}

/// `AutoOffsetReset.Earliest`, `sarama.OffsetOldest` or `Boolean.FALSE`.
fn choice(kind: Kind, name: &str) -> Option<Value> {
    let mut words = words(name);
    words.retain(|word| !is_in(CONVERSIONS, word) && word != "offset");
    let word = match (kind, words.last()?.as_str()) {
        (Kind::Reset, "oldest" | "first") => "earliest",
        (Kind::Reset, "newest" | "last") => "latest",
        (_, word) => word,
    };
    // A variable may be called anything, and a constant of an enum comes after its type.
    let is_constant = name.contains('.') || (kind == Kind::Flag && words.len() == 1);
    kind.read(word).filter(|_| is_constant)
}

/// `A.class.getName()`, `PartitionAssignmentStrategy.Range` or `sarama.NewBalanceStrategySticky()`.
fn assignors(operands: &[Token]) -> Option<Vec<String>> {
    let mut names = Vec::new();
    for operand in operands {
        let class = operand.text.split(".class").next()?;
        let last = class.rsplit('.').next()?;
        let mut core = words(last);
        core.retain(|word| !is_in(AROUND_ASSIGNORS, word));
        match known_strategy(&core.concat()) {
            _ if operand.is_quoted() => match Kind::List.read(operand.text)? {
                Value::List(items) => names.extend(items),
                _ => return None,
            },
            Some(_) if known_strategy(last).is_some() && last.ends_with("Assignor") => {
                names.push(last.to_owned());
            }
            Some(strategy) => names.push(strategy.name().to_owned()),
            None if words(operand.text).iter().all(|it| is_in(AROUND_LISTS, it)) => {}
            None if last.starts_with(char::is_uppercase) && valid::is_class(last) => {
                names.push(last.to_owned());
            }
            None if class != operand.text => names.push("custom".to_owned()),
            None => return None,
        }
    }
    Some(names).filter(|it| !it.is_empty())
}
