//! The question that a step asks, and the next step answers.

use rebalance_lab::lesson::{Question, Step, Text};
use ui::{Input, div};
use view::words::t;
use yew::prelude::*;

use super::{lines_of, saving, texts_of};
use crate::browser::Lab;
use crate::panels::form::field;

/// The placeholders that a number can be asked for, each with its label.
const FIGURES: [(&str, &str); 8] = [
    ("moved", "figure-moved"),
    ("fewest", "figure-fewest"),
    ("stopped.count", "figure-stopped"),
    ("idle.count", "figure-idle"),
    ("unread.count", "figure-unread"),
    ("rebalances", "figure-rebalances"),
    ("duplicates", "figure-duplicates"),
    ("skipped", "figure-skipped"),
];

pub(super) fn question(lab: &Lab, step: &Step) -> Html {
    let kinds = [
        ("", "edit-ask-nothing"),
        ("choice", "edit-ask-choice"),
        ("number", "edit-ask-number"),
    ];
    let (kind, fields) = match &step.question {
        None => ("", Vec::new()),
        Some(Question {
            figure: Some(figure),
            ..
        }) => ("number", vec![number(lab, figure)]),
        Some(question) => ("choice", choices(lab, step, question)),
    };
    let ask = saving(lab, |step, kind| {
        step.drop_question();
        let (choices, figure) = match kind {
            "choice" => (
                ["edit-yes", "edit-no"]
                    .map(|key| Text::Own(t(key).to_owned()))
                    .into(),
                None,
            ),
            "number" => (Vec::new(), Some("rebalances".to_owned())),
            _ => return Ok(()),
        };
        step.question = Some(Question {
            choices,
            answer: 0,
            figure,
        });
        Ok(())
    });
    div(
        "fields",
        [field("edit-question", kind, select(&kinds), ask)]
            .into_iter()
            .chain(fields),
    )
}

fn select(options: &[(&str, &'static str)]) -> Input {
    Input::Select(
        options
            .iter()
            .map(|(value, key)| ((*value).to_owned(), t(key).to_owned()))
            .collect(),
    )
}

fn number(lab: &Lab, figure: &str) -> Html {
    let mut input = select(&FIGURES);
    if let Input::Select(options) = &mut input
        && FIGURES.iter().all(|it| it.0 != figure)
    {
        options.push((figure.to_owned(), format!("{{{figure}}}")));
    }
    let save = saving(lab, |step, figure| {
        step.question
            .iter_mut()
            .for_each(|it| it.figure = Some(figure.to_owned()));
        Ok(())
    });
    field(with_help!("edit-figure"), figure, input, save)
}

fn choices(lab: &Lab, step: &Step, question: &Question) -> Vec<Html> {
    let reword = saving(lab, |step, typed| {
        set_choices(step, texts_of(typed));
        Ok(())
    });
    let mark = saving(lab, |step, place| {
        step.question
            .iter_mut()
            .for_each(|it| it.answer = place.parse().unwrap_or(0));
        Ok(())
    });
    let letters = ('a'..).take(question.choices.len()).enumerate();
    let letters = Input::Select(
        letters
            .map(|(place, letter)| (place.to_string(), letter.to_string()))
            .collect(),
    );
    let label = if step.right_if.is_empty() {
        with_help!("edit-answer")
    } else {
        with_help!("edit-checked-answer")
    };
    vec![
        field(
            "edit-choices",
            lines_of(&question.choices),
            Input::Lines(3),
            reword,
        ),
        field(label, question.answer, letters, mark),
    ]
}

/// A choice keeps its claim wherever it moves. One that is reworded in place keeps it too.
fn set_choices(step: &mut Step, choices: Vec<Text>) {
    let Some(question) = &mut step.question else {
        return;
    };
    let is_gone = |old: usize| {
        question
            .choices
            .get(old)
            .is_some_and(|it| !choices.contains(it))
    };
    let origin = |(place, choice): (usize, &Text)| {
        let is_reworded = choices.len() == question.choices.len() && is_gone(place);
        (question.choices.iter().position(|it| it == choice)).or(is_reworded.then_some(place))
    };
    let origins = Vec::from_iter(choices.iter().enumerate().map(origin));
    let answer = origins.iter().position(|it| *it == Some(question.answer));
    let claims = origins
        .iter()
        .map(|old| step.right_if.get((*old)?).cloned());
    step.right_if = claims
        .collect::<Option<_>>()
        .filter(|_| answer.is_some())
        .unwrap_or_default();
    question.answer = answer.unwrap_or(question.answer.min(choices.len().saturating_sub(1)));
    question.choices = choices;
}

#[cfg(test)]
mod tests {
    use rebalance_lab::lesson::Lesson;

    use super::*;

    const LESSON: &str = "id: a
title: A
scenario: { topics: { A: 2 }, groups: { g: { consumers: 2 } } }
steps:
  - say: How many are idle?
    choices: [Two, None, One]
    answer: 2
    right_if: [idle.count = 2, idle.count = 0, idle.count = 1]
  - say: Nobody.";

    #[test]
    fn the_answer_and_the_claims_follow_their_choices() {
        let before = Lesson::read(LESSON).unwrap().steps.remove(0);
        let edits: [(&str, usize, &[usize]); 4] = [
            ("None\nOne\nTwo", 0, &[1, 2, 0]),
            ("Two\nNobody\nOne", 1, &[0, 1, 2]),
            ("None\nOne", 0, &[1, 2]),
            // The run has no claim for a new choice, so it can mark none.
            ("Three\nTwo\nNone\nOne", 2, &[]),
        ];
        for (typed, answer, claims) in edits {
            let mut step = before.clone();
            set_choices(&mut step, texts_of(typed));
            let claims = Vec::from_iter(claims.iter().map(|it| before.right_if[*it].clone()));
            assert_eq!(
                (step.question.unwrap().answer, step.right_if),
                (answer, claims),
                "{typed}"
            );
        }
    }
}
