//! Saving a run as a lesson.

use std::fs;

use rebalance_lab::lesson::{Lesson, Picture, SHIPPED};
use rebalance_lab::model::{GroupId, Millis};
use rebalance_lab::playback::{Run, Story};
use rebalance_lab::scenario::Plan;

use crate::support::{Played, file};

fn run_of(text: &str) -> Run {
    Run::new(Plan::read(text).unwrap()).unwrap()
}

fn crash() -> Run {
    run_of(&file("static/presets/classroom-crash.yaml"))
}

fn beats(run: &Run, group: GroupId) -> Vec<(Millis, Picture, String)> {
    let beats = Story::of(run, group)
        .beats
        .into_iter()
        .filter(|it| it.at <= run.end());
    beats
        .take(40)
        .map(|it| (it.at, Picture::Stage, "Look.".to_owned()))
        .collect()
}

fn reread(lesson: &Lesson) -> Lesson {
    Lesson::read(&lesson.to_yaml()).unwrap()
}

#[test]
fn every_beat_of_every_example_is_found_again() {
    for entry in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/static/examples")).unwrap() {
        let run = run_of(&fs::read_to_string(entry.unwrap().path()).unwrap());
        let group = GroupId::from_index(run.scenario().groups.len() - 1);
        let moments = beats(&run, group);
        let lesson = Lesson::from_run(&run, group, "Example", &moments);
        assert_eq!(reread(&lesson), lesson);
        let times = lesson.steps.iter().map(|it| it.time(&[&run]).unwrap());
        assert!(
            times.eq(moments.iter().map(|it| it.0)),
            "{}",
            lesson.to_yaml()
        );
    }
}

#[test]
fn the_steps_follow_their_events_when_the_scenario_is_edited() {
    let run = crash();
    let moments = beats(&run, GroupId(0));
    let text = Lesson::from_run(&run, GroupId(0), "Crash", &moments).to_yaml();
    // A whole number of heartbeats later, so that everything after it shifts alike.
    let later = Lesson::read(&text.replace("at: 20s", "at: 50s")).unwrap();
    assert!(moments.iter().any(|it| it.0 > 20_000));
    for (step, (at, ..)) in later.steps.iter().zip(moments) {
        let shift = if at < 20_000 { 0 } else { 30_000 };
        assert!(Played::new(step).at.abs_diff(at + shift) < 50, "{text}");
    }
}

#[test]
fn captions_are_plain_text() {
    let caption = "{moved} is `not` a [[mark]], nor is { or [[[ or \"é\"";
    let moments = [(30_500, Picture::Reads, caption.to_owned())];
    let lesson = reread(&Lesson::from_run(&crash(), GroupId(0), "Plain", &moments));
    let played = Played::new(&lesson.steps[0]);
    assert_eq!(
        (played.at, &*played.say(&played.step.say)),
        (30_500, caption)
    );
}

#[test]
fn any_title_gives_a_lesson_with_an_id_of_its_own() {
    let (run, long) = (crash(), "long ".repeat(300));
    let mut ids: Vec<String> = SHIPPED.iter().map(|id| (*id).to_owned()).collect();
    for title in ["My First Lesson!", "Sticky", "", "урок", "講義", &long] {
        let lesson = Lesson::from_run(&run, GroupId(0), title, &[]);
        assert_eq!(reread(&lesson), lesson);
        assert!(!ids.contains(&lesson.id), "{}", lesson.id);
        ids.push(lesson.id);
    }
    assert_eq!(ids[SHIPPED.len()], "my-first-lesson");
}
