//! What every shipped lesson, their catalogue and their class must be like.

use std::cell::RefCell;
use std::collections::BTreeSet;

use rebalance_lab::lesson::{Class, Lesson, SHIPPED};

use crate::support::{CATALOGUE, Played, entries, file, shipped, wording};

#[test]
fn each_lesson_runs_asks_a_question_and_fits_a_slide() {
    for &id in SHIPPED {
        let lesson = shipped(id);
        assert_eq!(lesson.id, id);
        assert_eq!(lesson.check(), Ok(()), "{id}");
        assert!(!lesson.about.is_empty(), "{id}");
        assert!(lesson.steps.iter().any(|it| it.question.is_some()), "{id}");
        for step in &lesson.steps {
            assert_eq!(step.question.is_some(), !step.right_if.is_empty(), "{id}");
            let played = Played::new(step);
            let (say, detail) = (played.fill(&step.say), played.fill(&step.detail));
            assert!(say.chars().count() <= 75, "{say}");
            assert!(detail.chars().count() < 150, "{detail}");
            assert!(
                played.runs.iter().all(|it| it.violations().is_empty()),
                "{id}"
            );
        }
    }
}

#[test]
fn the_run_contradicts_every_choice_but_the_answer() {
    for &id in SHIPPED {
        for pair in shipped(id).steps.windows(2) {
            let Some(question) = &pair[0].question else {
                continue;
            };
            let next = Played::new(&pair[1]);
            let runs: Vec<_> = next.runs.iter().collect();
            let found = pair[1].contradictions(&pair[0].right_if, &runs, next.at);
            let choices = found.unwrap().into_iter().enumerate();
            let true_ones: Vec<usize> =
                choices.filter(|it| it.1.is_none()).map(|it| it.0).collect();
            assert_eq!(true_ones, [question.answer], "{id}: {}", pair[0].name);
        }
    }
}

#[test]
fn the_catalogue_has_each_key_once_and_none_unused() {
    let asked = RefCell::new(BTreeSet::new());
    for id in SHIPPED {
        let noting = |key: &str| {
            asked.borrow_mut().insert(key.to_owned());
            wording(key)
        };
        Lesson::read(&file(&format!("static/lessons/{id}.yaml")), &noting).unwrap();
    }
    let mut asked = asked.into_inner();
    for (key, _) in entries(&CATALOGUE).filter(|(key, _)| !key.starts_with("term.")) {
        assert!(asked.remove(key), "{key}");
    }
}

#[test]
fn every_marked_term_is_defined_once() {
    let page = file("static/text/en/page.txt") + &file("static/text/en/epochs.txt");
    for marked in entries(&CATALOGUE).flat_map(|(_, text)| text.split("[[").skip(1)) {
        let key = format!("term.{}", marked.split(['|', ']']).next().unwrap());
        let definitions = entries(&page)
            .chain(entries(&CATALOGUE))
            .filter(|(it, _)| *it == key);
        assert_eq!(definitions.count(), 1, "{key}");
    }
}

#[test]
fn the_class_takes_45_minutes() {
    let class = Class::read(&file("static/lessons/class.yaml")).unwrap();
    let minutes = class.lessons.iter().map(|it| shipped(it.id()).minutes);
    assert_eq!(minutes.sum::<u32>(), 45);
}
