//! Finds settings in source code, commands and other fragments that no parser would take.

use std::collections::BTreeMap;

use super::constants::{Constants, Depth};
use super::entry::{Form, Pair, Scope};
use super::names::Meaning;
use super::placeholders::UNKNOWN;
use super::tokens::{self, Token};
use super::values::{KEYS, Kind};
use super::{command, listener, syntax};
use crate::import::Client;
use crate::import::clues::Strength;
use crate::import::lines::Line;
use crate::import::valid::words;

const DEEPEST: usize = 24;

/// Follows brackets and variables, to tell one consumer's settings from another's.
#[derive(Default)]
pub(super) struct Scanner {
    /// The open brackets, outermost first.
    blocks: Vec<Block>,
    /// Open brackets past [`DEEPEST`].
    too_deep: usize,
    statement: Statement,
    variables: BTreeMap<String, Owner>,
    scopes_made: usize,
    constants: Constants,
    /// Of the line that is being read.
    indent: usize,
    /// The scope of the console consumer whose command goes on in the next line.
    command: Option<Scope>,
}

struct Block {
    is_brace: bool,
    owner: Owner,
    /// The statement that it is part of.
    outer: Statement,
}

#[derive(Clone, Default)]
struct Owner {
    scope: Scope,
    is_another_client: bool,
    /// The scope of the `@KafkaListener` that it is in.
    listener: Option<Scope>,
}

#[derive(Clone, Default)]
struct Statement {
    /// The variable that it declares or adds to.
    owner: Option<Owner>,
    names_another_client: bool,
}

impl Block {
    /// Any other bracket may be a remark's.
    fn is_programs(&self) -> bool {
        self.is_brace || self.outer.owner.is_some() || self.owner.listener.is_some()
    }
}

impl Scanner {
    /// Whether the line is inside a program's block or call, and so is no YAML or property.
    pub fn holds(&self, line: &Line) -> bool {
        line.indent() > 0 && self.blocks.iter().any(Block::is_programs)
    }

    pub fn take_blank(&mut self) {
        if !self.blocks.iter().any(Block::is_programs) {
            self.blocks.clear();
        }
    }

    /// What the first line and those that continue it hold, and how many lines they are.
    pub fn scan(&mut self, lines: &[Line]) -> (Vec<Pair>, usize) {
        let line = &lines[0];
        self.indent = line.indent();
        self.constants.return_to(self.depth());
        let (text, used) = syntax::continued(lines);
        let options = self.options(&lines[..used], &text);
        if !options.is_empty() || line.is_command() {
            return (options, used);
        }
        if !line.is_message() || self.holds(line) {
            return (self.statements(line.number, &text), used);
        }
        if !KEYS.iter().any(|(key, _)| text.contains(key)) {
            return (Vec::new(), used);
        }
        let mut pairs = Self::default().statements(line.number, &text);
        pairs.retain(|pair| pair.key().is_some_and(|key| pair.name == key));
        for pair in &mut pairs {
            pair.form = Form::Mention;
            pair.scope.clear();
            pair.sign = None;
        }
        (pairs, used)
    }

    fn depth(&self) -> Depth {
        Depth {
            indent: self.indent,
            brackets: self.blocks.len(),
        }
    }

    /// Each command that starts a consumer has a scope of its own.
    fn options(&mut self, lines: &[Line], text: &str) -> Vec<Pair> {
        let (line, going_on) = (lines[0].number, self.command.take());
        let mut pairs = command::options(line, text);
        let starts = command::starts_a_consumer(text).then(|| self.new_owner("").scope);
        let Some(scope) = starts.or(going_on) else {
            return pairs;
        };
        pairs.extend(command::group(line, text));
        let goes_on = lines[lines.len() - 1].text.ends_with('\\');
        self.command = goes_on.then(|| scope.clone());
        pairs.into_iter().map(|it| it.within(&scope)).collect()
    }

    fn statements(&mut self, line: u32, text: &str) -> Vec<Pair> {
        let (tokens, mut pairs, mut at) = (tokens::split(text), Vec::new(), 0);
        if !text.starts_with(['{', '.']) {
            self.statement = Statement::default();
        }
        let is_secret = syntax::secrets(&tokens);
        while let Some(token) = tokens.get(at) {
            if let Some(scope) = self.blocks.last().and_then(|it| it.owner.listener.as_ref())
                && let Some((pair, used)) = listener::property(line, &tokens[at..])
            {
                pairs.push(pair.within(scope));
                at += used;
                continue;
            }
            let found = syntax::find(&tokens, at, !self.blocks.is_empty());
            let pair = found.as_ref().and_then(|found| {
                let pair = syntax::pair(line, text, &tokens, found);
                match is_secret[at] && is_secret.get(found.value.start) == Some(&true) {
                    true => without_value(pair),
                    false => Some(pair),
                }
            });
            match found.zip(pair) {
                Some((found, mut pair)) if pair.meaning != Meaning::Foreign => {
                    self.constants.fill_in(&mut pair);
                    pairs.push(self.owned(pair, found.receiver, &tokens, at));
                    let is_call = tokens[at + 1].is_one_of(&["("]);
                    at = (found.value.end + usize::from(is_call)).max(at + 1);
                    continue;
                }
                Some((found, pair)) if is_assignment(&tokens, at) => {
                    pairs.extend(self.assign(token, &tokens[found.value], pair));
                }
                _ => pairs.extend(self.follow(line, &tokens, at)),
            }
            at += 1;
        }
        pairs
    }

    /// Gives back a variable of the environment or a property, which any placeholder may name.
    fn assign(&mut self, name: &Token, value: &[Token], pair: Pair) -> Option<Pair> {
        let is_plain = value.len() == 1 || pair.value.starts_with(char::is_numeric);
        let form = if is_plain {
            pair.form
        } else {
            Form::Expression
        };
        self.declare(name.text);
        (self.constants).assign(name.text, &pair.value, form, self.depth());
        let is_property = self.indent + name.start == 0 && value.iter().all(Token::is_word);
        let is_global = is_property || !name.text.contains(char::is_lowercase);
        (is_plain && is_global).then_some(Pair {
            meaning: Meaning::Constant,
            ..pair
        })
    }

    /// Gives the pair to the consumer that its place in the program shows.
    fn owned(
        &mut self,
        mut pair: Pair,
        receiver: Option<&str>,
        tokens: &[Token],
        at: usize,
    ) -> Pair {
        let owner = match (receiver, &self.statement.owner) {
            _ if pair.name.starts_with("spring.") => Owner::default(),
            (Some(name), None) => self.owner_named(name),
            (_, Some(owner)) if tokens[at].is_word() && tokens[at + 1].opens() => owner.clone(),
            _ => self.enclosing(),
        };
        if owner.is_another_client && pair.meaning.is_of_a_consumer() {
            pair.meaning = Meaning::OtherClient;
        }
        if tokens[at].is_quoted()
            && pair.name.contains('.')
            && tokens[at + 1].is_one_of(&[":", "=>"])
        {
            pair.sign = Some((Strength::Map, Client::Librdkafka));
        }
        pair.within(&owner.scope)
    }

    fn enclosing(&self) -> Owner {
        (self.blocks.last().map(|it| it.owner.clone())).unwrap_or_default()
    }

    fn new_owner(&mut self, name: &str) -> Owner {
        let mut owner = self.enclosing();
        self.scopes_made += 1;
        owner.scope.push(format!("block {}", self.scopes_made));
        owner.is_another_client |= names_another_client(name);
        owner
    }

    fn declare(&mut self, name: &str) {
        let owner = self.new_owner(name);
        self.variables.insert(name.to_owned(), owner.clone());
        self.statement.owner = Some(owner);
    }

    /// Among arguments, a name that was never declared is a package or a class.
    fn owner_named(&mut self, name: &str) -> Owner {
        if let Some(known) = self.variables.get(name) {
            return known.clone();
        }
        if self.blocks.last().is_some_and(|it| !it.is_brace) || name.is_empty() {
            return self.enclosing();
        }
        let owner = self.new_owner(name);
        self.variables.insert(name.to_owned(), owner.clone());
        owner
    }

    /// Follows a token that is no setting. One that names a variable brings in its settings.
    fn follow(&mut self, line: u32, tokens: &[Token], at: usize) -> Option<Pair> {
        let token = &tokens[at];
        if token.opens() {
            self.open(tokens, at);
        } else if token.closes() && self.too_deep > 0 {
            self.too_deep -= 1;
        } else if token.closes() {
            self.statement = self.blocks.pop().map(|it| it.outer).unwrap_or_default();
            self.constants.return_to(self.depth());
        } else if token.is_one_of(&[",", ";"]) {
            self.statement = Statement::default();
        } else if !token.is_mark() {
            if token.is_word() {
                self.constants.note_use(token.text);
            }
            self.statement.names_another_client |= names_another_client(token.text);
            let name = token.text.trim_start_matches("...").split('.').next()?;
            let known = self.variables.get(name).filter(|_| token.is_word())?;
            let is_receiver = tokens.get(at + 1).is_some_and(Token::opens);
            let is_spread = token.text.starts_with("...") || (at > 0 && tokens[at - 1].text == "*");
            let heir = match &self.statement.owner {
                Some(owner) => owner.clone(),
                None if is_spread => self.enclosing(),
                None if is_receiver => return None,
                None => self
                    .blocks
                    .last()
                    .filter(|it| it.outer.owner.is_some())?
                    .owner
                    .clone(),
            };
            let inherits = Meaning::Inherits(known.scope.clone());
            return Some(Pair::meaning(line, inherits, "", Form::Literal).within(&heir.scope));
        }
        None
    }

    fn open(&mut self, tokens: &[Token], at: usize) {
        if self.blocks.len() == DEEPEST {
            self.too_deep += 1;
            return;
        }
        let (is_brace, before) = (
            tokens[at].text == "{",
            at.checked_sub(1).map(|it| tokens[it]),
        );
        let receiver = before
            .filter(|it| it.is_word() && !is_brace)
            .and_then(|it| {
                let (head, _) = it.text.rsplit_once('.').unzip();
                head.or((tokens[at].text == "[").then_some(it.text))
            });
        let is_argument = self.blocks.last().is_some_and(|it| !it.is_brace);
        let mut owner = match (self.statement.owner.clone(), receiver) {
            (Some(owner), _) => owner,
            (None, Some(name)) => self.owner_named(name),
            (None, None)
                if is_argument && (!is_brace || before.is_some_and(|it| it.text == "(")) =>
            {
                self.enclosing()
            }
            // An entry of a map, as in `{ "group.id", "a" }` or `put("group.id", "a")`.
            (None, None) if tokens.get(at + 2).is_some_and(|it| it.text == ",") => self.enclosing(),
            (None, None) => self.new_owner(""),
        };
        if self.statement.owner.is_none() && (receiver.is_some() || !is_brace) {
            self.statement.owner = Some(owner.clone()).filter(|_| receiver.is_some());
        }
        owner.is_another_client |= self.statement.names_another_client;
        if before.is_some_and(|it| it.is_word() && it.text == "KafkaListener") {
            owner.listener = Some(owner.scope.clone());
        }
        let outer = std::mem::take(&mut self.statement);
        self.blocks.push(Block {
            is_brace,
            owner,
            outer,
        });
    }
}

/// What seems to be a setting within a secret is said to be unread. A name there is left out.
fn without_value(pair: Pair) -> Option<Pair> {
    let is_kept = matches!(pair.meaning, Meaning::Modelled(_, kind) if kind != Kind::Name);
    is_kept.then(|| Pair {
        value: UNKNOWN.to_owned(),
        form: Form::Literal,
        ..pair
    })
}

fn names_another_client(name: &str) -> bool {
    let has = |wanted: &[&str]| words(name).iter().any(|it| wanted.contains(&it.as_str()));
    has(&["producer", "admin", "zookeeper", "output"]) && !has(&["consumer"])
}

fn is_assignment(tokens: &[Token], at: usize) -> bool {
    tokens[at].is_word() && tokens[at + 1].is_one_of(&["=", ":="])
}
