//! A learner is never told that a false choice is right.

use rebalance_lab::lesson::Lesson;

use crate::Shared;
use crate::course::Course;
use crate::course::Verdict::{self, Contradicted, Right, Unchecked, Wrong};

const MOVES: &str = "{^moved} moved, where {fewest} would do.";
const FIGURES: &str = "choices: [One, Two, Three]";
const CLAIMS: &str = "right_if: [moved = 1, moved = 2, moved = 3]";

/// The verdict on each choice. RoundRobin moves three of the four partitions, where one would do.
fn verdicts(question: &str, reveal: &str) -> Vec<Verdict> {
    let text = format!(
        "id: mine\ntitle: Mine\nscenario:
  topics: {{ A: 2, B: 2 }}
  groups: {{ g: {{ consumers: 3, strategy: roundrobin }} }}
  events: [{{ at: 20s, do: kill, consumer: C2 }}]\nsteps:
  - {{ at: event 1, say: 'Well?', {question} }}
  - {{ at: rebalance 1, say: '{reveal}' }}"
    );
    let lessons = Shared::new(vec![Lesson::read(&text).unwrap()]);
    let (asked, _) = Course::open(lessons.clone(), 0, 0, &Default::default()).unwrap();
    let (revealed, show) = Course::open(lessons, 0, 1, &Default::default()).unwrap();
    let verdict = |choice| Verdict::of(choice, &asked, &revealed, &show).unwrap();
    (0..asked.told.choices.len()).map(verdict).collect()
}

#[test]
fn the_run_marks_a_question_with_claims_whatever_its_answer_says() {
    for answer in 1..=3 {
        let question = format!("{FIGURES}, answer: {answer}, {CLAIMS}");
        assert_eq!(verdicts(&question, MOVES), [Wrong, Wrong, Right]);
    }
    let none_true = "choices: [One, Two], answer: 1, right_if: [moved = 1, moved = 2]";
    assert_eq!(verdicts(none_true, MOVES), [Contradicted, Contradicted]);
}

#[test]
fn an_answer_without_claims_counts_if_it_is_the_figure_that_is_revealed() {
    let in_words = format!("{FIGURES}, answer: 3");
    assert_eq!(verdicts(&in_words, MOVES), [Wrong, Wrong, Right]);
    assert_eq!(
        verdicts("choices: [3, 4], answer: 1", MOVES),
        [Right, Wrong]
    );
    let names = "choices: ['{C1}', '{C3}'], answer: 2";
    assert_eq!(verdicts(names, "{A-1.owner} has it."), [Wrong, Right]);
}

#[test]
fn any_other_answer_beside_a_figure_is_only_the_authors() {
    let cases = [
        ("choices: [One, Three], answer: 1", MOVES, "One"),
        ("choices: [One, Three], answer: 1", "Look.", "One"),
        (
            "choices: [More than three, Fewer], answer: 1",
            MOVES,
            "More than three",
        ),
        (
            "choices: [Nothing moves, Some do], answer: 1",
            MOVES,
            "Nothing moves",
        ),
    ];
    for (question, reveal, answer) in cases {
        let expected = vec![Unchecked(answer.to_owned()); 2];
        assert_eq!(verdicts(question, reveal), expected, "{question}");
    }
}

#[test]
fn a_question_without_figures_is_marked_by_its_author() {
    let question = "choices: [Range, Sticky], answer: 1";
    assert_eq!(verdicts(question, "The default is Range."), [Right, Wrong]);
}
