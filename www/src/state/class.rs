//! Putting a class together. Each change can be undone.

use rebalance_lab::lesson::{Class, Entry, Lesson, limits};
use view::Shared;
use view::course::{read_class, shipped_class};
use view::words::t;

use super::reducer::{Outcome, refusal};
use super::{Message, Notice, Page, State};

impl State {
    fn class_to_edit(&self) -> Class {
        let mut class = self.class.as_deref().cloned().unwrap_or_default();
        // The ready-made class is named for its length, which a change makes untrue.
        if class == shipped_class() {
            class.title.clear();
        }
        class
    }

    /// An empty class is none.
    pub(super) fn set_class(&mut self, class: Class) -> Outcome {
        if class.lessons.len() > limits::LESSONS {
            return Err(refusal(say!("class-full", n = limits::LESSONS)));
        }
        let class = (!class.lessons.is_empty()).then(|| Shared::new(class));
        if class.as_deref() != self.class.as_deref() {
            self.leave_entry();
            let earlier = std::mem::replace(&mut self.class, class);
            self.class_undo.keep(earlier);
        }
        self.notice = None;
        Ok(())
    }

    pub(super) fn undo_class(&mut self) {
        if let Some(earlier) = self.class_undo.pop() {
            self.leave_entry();
            self.class = earlier;
            self.notice = None;
        }
    }

    pub(super) fn tick_lesson(&mut self, id: String) -> Outcome {
        let mut class = self.class_to_edit();
        match class.lessons.iter().position(|entry| entry.id() == id) {
            Some(place) => return self.remove_lesson(place),
            None => class.lessons.push(Entry::Shipped(id)),
        }
        self.set_class(class)
    }

    pub(super) fn swap_lessons(&mut self, one: usize, other: usize) -> Outcome {
        let mut class = self.class.as_deref().cloned().unwrap_or_default();
        if one.max(other) < class.lessons.len() {
            class.lessons.swap(one, other);
        }
        self.set_class(class)
    }

    pub(super) fn remove_lesson(&mut self, place: usize) -> Outcome {
        let mut class = self.class_to_edit();
        let removed = (place < class.lessons.len()).then(|| class.lessons.remove(place));
        self.set_class(class)?;
        if let Some(Entry::Own(lesson)) = removed {
            self.tell(Notice::news(say!("class-removed", title = lesson.title)).with_undo());
        }
        Ok(())
    }

    pub(super) fn name_class(&mut self, title: &str) -> Outcome {
        let title = title.trim().to_owned();
        if title.chars().count() > limits::TEXT_LENGTH {
            return Err(refusal(say!("class-long-title", n = limits::TEXT_LENGTH)));
        }
        self.set_class(Class {
            title,
            ..self.class_to_edit()
        })
    }

    pub(super) fn offer_class(&mut self, offered: Class) -> Outcome {
        let Some(class) = self.class.as_deref().filter(|class| **class != offered) else {
            return self.set_class(offered);
        };
        let mut joined = class.clone();
        let is_new = |entry: &&Entry| class.lessons.iter().all(|it| it.id() != entry.id());
        joined
            .lessons
            .extend(offered.lessons.iter().filter(is_new).cloned());
        let question = Notice::news(say!("class-occupied", n = class.lessons.len()))
            .offering(t("class-join"), Message::ReplaceClass(joined))
            .offering(t("class-replace"), Message::ReplaceClass(offered));
        self.tell(question);
        Ok(())
    }

    /// A file that is opened again has been revised, so its lessons replace those with their ids.
    pub(super) fn open_class_file(&mut self, text: &str) -> Outcome {
        let (opened, mut class) = (read_class(text)?, self.class_to_edit());
        if class.title.is_empty() {
            class.title = opened.title;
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
        if replaced > 0 {
            self.tell(Notice::news(say!("class-revised", n = replaced)).with_undo());
        }
        Ok(())
    }

    /// A lesson never takes the place of another. One with the same title is numbered.
    pub(super) fn add_lesson(&mut self, lesson: Lesson) -> Outcome {
        let mut class = self.class_to_edit();
        let is_free = |lesson: &Lesson| class.lessons.iter().all(|it| it.id() != lesson.id);
        let numbered = (2..).map(|number| lesson.numbered(number));
        let added = [lesson.clone()].into_iter().chain(numbered).find(is_free);
        class.lessons.extend(added.map(Entry::Own));
        self.set_class(class)?;
        self.go_to(Page::Lessons)
    }
}
