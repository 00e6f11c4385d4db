//! Building, editing and exporting a class loses nothing.

use rebalance_lab::lesson::{Lesson, Picture};
use view::course::ready_made;

use super::*;

fn own_lesson(tab: &Window, caption: &str) -> Message {
    let (side, moments) = (
        &tab.state.show.sides[0],
        [(0, Picture::Stage, caption.to_owned())],
    );
    Message::from(ClassEdit::Add(Box::new(Lesson::from_run(
        &side.run, side.group, "Ours", &moments,
    ))))
}

#[test]
fn no_lesson_leaves_a_class_unasked() {
    let mut tab = Window::at("");
    tab.send(own_lesson(&tab, "First"));
    tab.send(own_lesson(&tab, "Second"));
    tab.send(Message::from(ClassEdit::Title("Monday".to_owned())));
    tab.send(Message::from(ClassEdit::Tick("range".to_owned())));
    tab.send(Message::from(ClassEdit::Offer(ready_made(0))));
    assert_eq!(tab.lessons(), ["ours", "ours-2", "range"]);
    assert_eq!(tab.state.class.as_ref().unwrap().title, "Monday");

    tab.take_offer(1);
    assert_eq!(tab.state.class_to_edit(), ready_made(0));
    tab.send(Message::Undo);
    tab.send(Message::from(ClassEdit::Remove(0)));
    tab.take_offer(0);
    tab.reload();
    assert_eq!(tab.lessons(), ["ours", "ours-2", "range"]);
}

#[test]
fn share_starts_at_the_lesson_on_show() {
    let start = |fragment: &str| Window::at(fragment).state.address().start().fragment();
    assert_eq!(
        start("#/lessons/static/3?class=range,sticky"),
        "#/lessons/static/1"
    );
    assert_eq!(
        start("#/lessons/sticky/3?class=range,sticky"),
        "#/lessons/sticky/1?class=range,sticky"
    );
    assert_eq!(
        start("#/lessons?class=range,sticky"),
        "#/lessons/range/1?class=range,sticky"
    );
}

fn reword(sentence: &'static str) -> Message {
    let change = move |lesson: &mut Lesson, step: usize| {
        lesson.steps[step].say = rebalance_lab::lesson::Text::Own(sentence.to_owned());
        Ok(step)
    };
    LessonEdit::Change(std::rc::Rc::new(change)).into()
}

#[test]
fn an_edit_outlasts_a_reload_and_goes_with_back_or_undo_and_a_bad_one_changes_nothing() {
    let said = |tab: &Window| tab.state.mode.course().unwrap().told.say.to_string();
    let mut tab = Window::at("#/lessons/sticky/4?class=range,sticky");
    let shipped = said(&tab);
    tab.send(LessonEdit::Begin("sticky".to_owned(), 3).into());
    assert_eq!(said(&tab), shipped);
    tab.send(reword("Only {moves} moves."));
    assert!(tab.state.reduce(reword("Only {mooves} moves.")).is_err());
    tab.send(reword("Just {moved}."));
    tab.send(Message::Undo);
    tab.reload();
    assert_eq!(said(&tab), "Only A1 moves.");
    let ids = Vec::from_iter(
        tab.state
            .class_to_edit()
            .lessons
            .iter()
            .map(|it| it.id().to_owned()),
    );
    assert_eq!(ids, ["range", "my-sticky"]);
    tab.go(-1);
    assert_eq!(said(&tab), "Just one.");
    tab.go(-2);
    assert_eq!(said(&tab), shipped);
}

#[test]
fn exporting_a_class_leaves_the_screen_and_the_history_as_they_were() {
    let mut tab = Window::at("#/lessons/sticky/4?class=range,sticky");
    let before = (
        tab.state.mode.clone(),
        tab.state.show.clone(),
        tab.entries.clone(),
    );
    for position in [0, 12] {
        tab.send(
            Classroom::Turn {
                position,
                is_whole_class: true,
            }
            .into(),
        );
        assert_eq!(tab.state.mode.course().unwrap().position(), position);
    }
    tab.send(Message::Unpose);
    assert!(
        (
            tab.state.mode.clone(),
            tab.state.show.clone(),
            tab.entries.clone()
        ) == before
    );
}

#[test]
fn a_file_that_replaces_the_class_names_says_so_and_can_be_undone() {
    let open = |prefix: &str| {
        let text = format!("names: {{ prefix: {prefix} }}\nlessons: [range]");
        Message::from(ClassEdit::OpenFile(Ok(text)))
    };
    let prefix = |tab: &Window| tab.state.class_to_edit().names.prefix;
    let mut tab = Window::at("#/lessons");
    tab.send(open("web-"));
    assert!(tab.state.notice.is_none());
    tab.send(open("pod-"));
    assert_eq!(prefix(&tab).as_deref(), Some("pod-"));
    tab.take_offer(0);
    assert_eq!(prefix(&tab).as_deref(), Some("web-"));
}

#[test]
fn a_lesson_that_does_not_exist_is_kept_out_of_a_class() {
    let mut tab = Window::at("#/lessons?class=range,sticky");
    let unknown = Message::from(ClassEdit::Tick("stickey".to_owned()));
    assert!(tab.state.reduce(unknown).is_err());
    assert_eq!(tab.lessons(), ["range", "sticky"]);
}

#[test]
fn a_step_is_solved_once_however_often_the_presenter_asks() {
    let mut tab = Window::at("#/lessons/find-the-dead/1");
    let outline = |tab: &Window| {
        let course = tab.state.mode.course().unwrap();
        std::ptr::from_ref(course.outline(&tab.state.basis()).unwrap())
    };
    let first = outline(&tab);
    tab.send(Move::Check.into());
    assert_eq!(outline(&tab), first);
}
