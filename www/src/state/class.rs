//! Putting a class together. Each change can be undone.

use rebalance_lab::lesson::{Class, Entry, Lesson, Names, limits};
use rebalance_lab::scenario::Problems;
use view::course::{LinkedClass, lessons_of, read_class, unnamed_lessons_of};
use view::problems::explain_first;
use view::words::t;

use super::reducer::{Outcome, refusal};
use super::{Classroom, Message, Notice, Page, State};

/// Characters of a class in an address. Firefox refuses an address of more than 1 MiB.
const LONGEST_CLASS: usize = 1_000_000;

#[derive(Clone)]
pub enum ClassEdit {
    /// Puts a shipped lesson into the class, or takes it out.
    Tick(String),
    Swap(usize, usize),
    Remove(usize),
    Title(String),
    Rename(Names),
    /// Asks first, if there is a class already.
    Offer(Class),
    Replace(Class),
    /// The text of a lesson or class file, or why it could not be read.
    OpenFile(Result<String, String>),
    /// From the lesson maker.
    Add(Box<Lesson>),
    Undo,
}

impl From<ClassEdit> for Message {
    fn from(edit: ClassEdit) -> Self {
        Classroom::Class(edit).into()
    }
}

impl State {
    pub(super) fn edit_class(&mut self, edit: ClassEdit) -> Outcome {
        let mut class = self.class_to_edit();
        match edit {
            ClassEdit::Tick(id) => match class.lessons.iter().position(|entry| entry.id() == id) {
                Some(place) => return self.remove_lesson(place),
                None => class.lessons.push(Entry::Shipped(id)),
            },
            ClassEdit::Swap(one, other) if one.max(other) < class.lessons.len() => {
                class.lessons.swap(one, other)
            }
            ClassEdit::Swap(..) => {}
            ClassEdit::Remove(place) => return self.remove_lesson(place),
            ClassEdit::Title(title) if title.trim().chars().count() > limits::TEXT_LENGTH => {
                return Err(refusal(say!("class-long-title", n = limits::TEXT_LENGTH)));
            }
            ClassEdit::Title(title) => class.title = title.trim().to_owned(),
            ClassEdit::Rename(names) => return self.rename(names),
            ClassEdit::Offer(offered) => return self.offer_class(offered),
            ClassEdit::Replace(other) => class = other,
            ClassEdit::OpenFile(text) => return self.open_class_file(&text.map_err(refusal)?),
            ClassEdit::Add(lesson) => return self.add_lesson(*lesson),
            ClassEdit::Undo => return self.undo_class(),
        }
        self.set_class(class)
    }

    pub(super) fn class_to_edit(&self) -> Class {
        match &self.class {
            Some(linked) => Class::clone(linked),
            None => Class::default(),
        }
    }

    fn set_class(&mut self, class: Class) -> Outcome {
        let before = self.address().fragment();
        if self.keep_class(class)? {
            self.leave_entry_at(before);
        }
        Ok(())
    }

    /// Says whether it differs from the class there was. An empty class is none.
    pub(super) fn keep_class(&mut self, class: Class) -> Result<bool, Problems> {
        if class.lessons.len() > limits::LESSONS {
            return Err(refusal(say!("class-full", n = limits::LESSONS)));
        }
        self.check_new_lessons(&class)?;
        let class = (!class.lessons.is_empty()).then(|| LinkedClass::new(class));
        if let Some(class) = &class {
            // What could not be opened again must not take the place of what can.
            if class.written().len() > LONGEST_CLASS {
                return Err(refusal(t("class-too-large")));
            }
            LinkedClass::read(class.written())?;
        }
        self.notice = None;
        let is_new = class.as_deref() != self.class.as_deref();
        if is_new {
            let earlier = std::mem::replace(&mut self.class, class);
            self.class_undo.keep(earlier);
        }
        Ok(is_new)
    }

    fn undo_class(&mut self) -> Outcome {
        let before = self.address().fragment();
        let Some(earlier) = self.class_undo.pop() else {
            return Ok(());
        };
        self.class = earlier;
        self.notice = None;
        match self
            .mode
            .course()
            .map(|it| (it.lesson().id.clone(), it.step))
        {
            Some((id, step)) => self.open_edited(&id, step, before),
            None => {
                self.leave_entry_at(before);
                Ok(())
            }
        }
    }

    fn remove_lesson(&mut self, place: usize) -> Outcome {
        let mut class = self.class_to_edit();
        let removed = (place < class.lessons.len()).then(|| class.lessons.remove(place));
        self.set_class(class)?;
        if let Some(Entry::Own(lesson)) = removed {
            self.tell(Notice::news(say!("class-removed", title = lesson.title)).with_undo());
        }
        Ok(())
    }

    /// Reads each lesson that is new under these names, and runs it if there are any.
    fn check_new_lessons(&self, class: &Class) -> Outcome {
        let earlier = self.class.as_ref().filter(|it| it.names == class.names);
        let is_new = |entry: &&Entry| !earlier.is_some_and(|it| it.lessons.contains(entry));
        let new = lessons_of(&Class {
            title: String::new(),
            names: class.names.clone(),
            lessons: class.lessons.iter().filter(is_new).cloned().collect(),
        })?;
        for lesson in new.iter().filter(|_| !class.names.is_empty()) {
            lesson.check().map_err(|problems| {
                let problem = explain_first(problems);
                refusal(say!(
                    "names-unfit",
                    title = &*lesson.title,
                    problem = problem
                ))
            })?;
        }
        Ok(())
    }

    fn rename(&mut self, mut names: Names) -> Outcome {
        let class = self.class_to_edit();
        let has_swapped = names.keep_order_of(&unnamed_lessons_of(&class)?);
        self.set_class(Class { names, ..class })?;
        self.tell(
            Notice::news(t(if has_swapped {
                "names-swapped"
            } else {
                "names-applied"
            }))
            .with_undo(),
        );
        Ok(())
    }

    /// The names that the trainer has chosen go with it.
    fn offer_class(&mut self, offered: Class) -> Outcome {
        let Some(class) = self
            .class
            .as_deref()
            .filter(|class| class.lessons != offered.lessons)
        else {
            return self.set_class(Class {
                lessons: offered.lessons,
                ..self.class_to_edit()
            });
        };
        let mut joined = Class::clone(class);
        joined.lessons.extend(
            offered
                .lessons
                .iter()
                .filter(|it| !class.has(it.id()))
                .cloned(),
        );
        let offered = Class {
            names: class.names.clone(),
            ..offered
        };
        let question = Notice::news(say!("class-occupied", n = class.lessons.len()))
            .offering(t("class-join"), ClassEdit::Replace(joined).into())
            .offering(t("class-replace"), ClassEdit::Replace(offered).into());
        self.tell(question);
        Ok(())
    }

    /// A file that is opened again has been revised, so its lessons replace those with their ids.
    fn open_class_file(&mut self, text: &str) -> Outcome {
        let (opened, mut class) = (read_class(text)?, self.class_to_edit());
        if class.title.is_empty() {
            class.title = opened.title;
        }
        let has_other_names = !opened.names.is_empty() && opened.names != class.names;
        let replaces_names = has_other_names && !class.names.is_empty();
        if has_other_names {
            class.names = opened.names;
        }
        let mut replaced = 0_usize;
        for entry in opened.lessons {
            match class.lessons.iter_mut().find(|old| old.id() == entry.id()) {
                Some(old) => {
                    replaced += usize::from(*old != entry);
                    *old = entry;
                }
                None => class.lessons.push(entry),
            }
        }
        self.set_class(class)?;
        if replaces_names {
            self.tell(Notice::news(say!("class-renamed", n = replaced)).with_undo());
        } else if replaced > 0 {
            self.tell(Notice::news(say!("class-revised", n = replaced)).with_undo());
        }
        Ok(())
    }

    /// A lesson never takes the place of another. One with the same title is numbered.
    fn add_lesson(&mut self, lesson: Lesson) -> Outcome {
        let mut class = self.class_to_edit();
        let is_free = |lesson: &Lesson| class.lessons.iter().all(|it| it.id() != lesson.id);
        let numbered = (2..).map(|number| lesson.numbered(number));
        let added = [lesson.clone()].into_iter().chain(numbered).find(is_free);
        class.lessons.extend(added.map(Entry::Own));
        self.set_class(class)?;
        self.go_to(Page::Lessons)
    }
}
