//! The settings on a command line.

use super::entry::{Form, Pair};
use super::names::Meaning;
use crate::import::Client;
use crate::import::clues::Strength;
use crate::import::lines::{first_word, quoted};

const CONSUMERS: &[&str] = &[
    "kcat ",
    "kafkacat ",
    "console-consumer",
    "consumer-perf-test",
    "rpk topic consume",
];

pub(super) fn starts_a_consumer(text: &str) -> bool {
    CONSUMERS.iter().any(|it| text.contains(it))
}

/// The group that such a command joins.
pub(super) fn group(line: u32, text: &str) -> Option<Pair> {
    let text = format!(" {text}");
    let after = |option| Some((option, text.split_once(option)?.1.trim_start()));
    let options = [" -G ", " -g ", " --group ", " --group="];
    let (option, rest) = options.into_iter().find_map(after)?;
    let name = quoted(rest).map_or(first_word(rest).0, |it| it.0);
    Some(Pair {
        sign: (option == " -G ").then_some((Strength::Library, Client::Librdkafka)),
        ..Pair::new(line, "group.id", name, Form::Literal)
    })
}

/// `-X name=value` and its like, anywhere in a command.
pub(super) fn options(line: u32, text: &str) -> Vec<Pair> {
    const OPTIONS: &str = "-X --consumer-property --command-property --property -e --env";
    let (mut pairs, mut rest) = (Vec::new(), text);
    while !rest.trim_start().is_empty() {
        let (word, after) = first_word(rest);
        // The first of several in one variable.
        let word = word
            .split_once("=\"")
            .map_or(word, |it| if it.1.starts_with('-') { it.1 } else { word });
        let attached = ["-X", "-D", "--"]
            .iter()
            .find_map(|it| word.strip_prefix(it));
        let argument = if OPTIONS.split(' ').any(|it| it == word) {
            quoted(after.trim_start()).map_or(first_word(after).0, |it| it.0)
        } else {
            attached
                .filter(|it| it.split('=').next().is_some_and(|name| name.contains('.')))
                .unwrap_or_default()
        };
        if let Some((name, value)) = argument.split_once('=') {
            let mut pair = Pair::new(line, name, value.trim_matches(['"', '\'']), Form::Literal);
            pair.sign = (word.starts_with("-X") && pair.meaning != Meaning::Foreign)
                .then_some((Strength::Name, Client::Librdkafka));
            pairs.push(pair);
        }
        rest = after;
    }
    pairs
}
