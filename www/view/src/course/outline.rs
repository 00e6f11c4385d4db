//! What goes with a step but is not on its slide: for the presenter, the notes pages and the answer key.

use rebalance_lab::lesson::Task;
use rebalance_lab::scenario::Problems;

use super::challenge::changes;
use super::{Course, Verdict, show_of};
use crate::Shared;
use crate::runs::{Basis, Show};
use crate::words::format::grouped;
use crate::words::{Phrase, Value, catalogue};

#[derive(Clone, Debug, PartialEq)]
pub struct Outline {
    pub notes: String,
    /// One on each line.
    pub hints: String,
    /// From the run. Empty if the step asks nothing.
    pub answer: String,
}

impl Course {
    /// It is worked out once, since it may have to try every setting of a challenge.
    pub fn outline(&self, basis: &Basis) -> Result<&Outline, Problems> {
        if let Some(known) = self.told.outline.get() {
            return Ok(known);
        }
        let outline = self.work_out_outline(basis)?;
        Ok(self.told.outline.get_or_init(|| outline))
    }

    fn work_out_outline(&self, basis: &Basis) -> Result<Outline, Problems> {
        let step = self.current();
        // The show on the screen may be a learner's own run, or a detour.
        let show = Shared::new(show_of(step, basis)?);
        let say = |text| self.say(text, &show, self.told.at).to_string();
        let answer = match step.task.as_deref() {
            Some(task) => self.answer_to_task(task, &show)?,
            None if step.question.is_some() => self.answer_to_question(&basis.after(&show))?,
            None => Vec::new(),
        };
        let notes = step.notes_in(&catalogue());
        Ok(Outline {
            notes: say(&notes),
            hints: Vec::from_iter(step.hints.iter().map(say)).join("\n"),
            answer: Vec::from_iter(answer.iter().map(Phrase::to_string)).join("\n"),
        })
    }

    fn answer_to_question(&self, basis: &Basis) -> Result<Vec<Phrase>, Problems> {
        let (next, show) = Self::open(self.lessons.clone(), self.place, self.step + 1, basis)?;
        let mut lines = Vec::new();
        if let Some(figure) = self
            .current()
            .question
            .as_ref()
            .and_then(|it| it.figure.as_ref())
        {
            lines.push(grouped(next.current().number(figure, &show.runs(), next.told.at)?).into());
        }
        for (place, (choice, letter)) in self.told.choices.iter().zip('a'..).enumerate() {
            match Verdict::of(place, self, &next, &show) {
                Some(Verdict::Right) => lines.push(say!(
                    "key-choice",
                    letter = letter.to_string(),
                    choice = choice.clone()
                )),
                Some(Verdict::Unchecked(answer)) if place == 0 => {
                    lines.push(say!("lesson-unchecked", answer = answer))
                }
                _ => {}
            }
        }
        lines.push(next.told.say.clone().then(next.told.detail.clone()));
        Ok(lines)
    }

    fn answer_to_task(&self, task: &Task, show: &Show) -> Result<Vec<Phrase>, Problems> {
        Ok(match task {
            Task::Predict(prediction) => {
                let (board, _) = self.board(prediction, show)?;
                let truth = board.truth();
                let rows = board
                    .rows
                    .iter()
                    .enumerate()
                    .filter(|(_, row)| row.is_open());
                let line = |(place, row): (usize, &super::board::Row)| match Vec::from_iter(
                    board.share(place, &truth).map(|chip| &*chip.name),
                ) {
                    share if share.is_empty() => say!("key-gets-nothing", who = &*row.name),
                    share => say!("key-gets", who = &*row.name, partitions = Value::and(share)),
                };
                rows.map(line).collect()
            }
            Task::Fix(fix) => vec![match self.solution(fix) {
                Some(picks) => say!("key-solution", changes = changes(fix, &picks)),
                None => say!("key-no-solution"),
            }],
            Task::Diagnose(causes) => {
                let mut lines = Vec::new();
                for (cause, letter) in causes.iter().zip('a'..) {
                    let mark = self.mark_diagnosis(cause, show)?;
                    if mark.is_right {
                        let title = self.say(&cause.title, show, self.told.at);
                        lines.extend([
                            say!("key-choice", letter = letter.to_string(), choice = title),
                            mark.why,
                        ]);
                    }
                }
                lines
            }
        })
    }
}
