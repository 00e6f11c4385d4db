//! Marks a learner's prediction. "Right" is never said on an author's word where the run has a figure.

use rebalance_lab::lesson::{Text, Value};

use super::Course;
use crate::runs::Show;
use crate::words::format::{grouped, words};
use crate::words::{Phrase, t};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    Right,
    Wrong,
    /// The number that was typed is not the run's.
    Missed(usize),
    /// The author's answer, which nothing ties to the run.
    Unchecked(String),
    /// The run bears out none of the choices.
    Contradicted,
}

impl Verdict {
    /// `choice` is the number that was typed, if the question has no choices. `show` is that of
    /// `revealed`. There is no verdict unless `asked` is at a question.
    pub fn of(choice: usize, asked: &Course, revealed: &Course, show: &Show) -> Option<Self> {
        let (step, told) = (asked.current(), &revealed.told);
        let question = step.question.as_ref()?;
        if let Some(figure) = &question.figure {
            return Some(
                match revealed.current().number(figure, &show.runs(), told.at) {
                    Ok(number) if number == choice as u64 => Self::Right,
                    Ok(_) => Self::Missed(choice),
                    Err(_) => Self::Contradicted,
                },
            );
        }
        if !step.right_if.is_empty() {
            let found = (revealed.current()).contradictions(&step.right_if, &show.runs(), told.at);
            let are_true: Vec<bool> = found.iter().flatten().map(Option::is_none).collect();
            return Some(match are_true.get(choice) {
                Some(true) => Self::Right,
                _ if are_true.contains(&true) => Self::Wrong,
                _ => Self::Contradicted,
            });
        }
        let answer = asked.told.choices[question.answer].to_string();
        let is_about_figures = !told.figures.is_empty()
            || question
                .choices
                .iter()
                .filter_map(Text::own)
                .any(has_figure);
        Some(if is_about_figures && !leads(&answer, &told.figures) {
            Self::Unchecked(answer)
        } else if choice == question.answer {
            Self::Right
        } else {
            Self::Wrong
        })
    }
}

/// An author's own words are not translated, so they may be English on a page in any language.
fn number_in(word: &str) -> Option<u64> {
    let english = "none one two three four five six seven eight nine ten eleven twelve".split(' ');
    let spoken = |number| match number {
        0 => t("word-none").to_owned(),
        _ => words(number).to_string(),
    };
    let mut numbers = english.enumerate();
    let (number, _) = numbers.find(|(number, name)| word == *name || word == spoken(*number))?;
    Some(number as u64)
}

/// Whether a choice, as it is written, holds a placeholder or a number.
fn has_figure(choice: &str) -> bool {
    let is_number = |word: &str| number_in(&word.to_lowercase()).is_some();
    choice.contains(|letter: char| letter == '{' || letter.is_numeric())
        || (choice.split(|letter: char| !letter.is_alphabetic())).any(is_number)
}

/// Whether the whole answer is the first value that the revealing step takes from the run.
fn leads(answer: &str, figures: &[(Value, Phrase)]) -> bool {
    let Some((value, phrase)) = figures.first() else {
        return false;
    };
    let answer = answer.trim_end_matches('.').to_lowercase();
    let is_in_digits = |count: u64| answer == grouped(count) || answer == count.to_string();
    match value {
        Value::Count(count) if is_in_digits(*count) || number_in(&answer) == Some(*count) => true,
        Value::Count(0) => false,
        _ => answer == phrase.to_string().to_lowercase(),
    }
}
