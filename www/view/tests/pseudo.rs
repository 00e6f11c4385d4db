//! The page in another language. It has a process to itself, since the language is the process's.

use rebalance_lab::model::GroupId;
use rebalance_lab::scenario::Plan;
use view::runs::{Scene, Show};
use view::text::narration;
use view::words::{Part, Phrase, pseudo};

fn sentences() -> Vec<Phrase> {
    let plan = Plan::read(view::examples::find("classroom-crash").unwrap()).unwrap();
    let show = Show::new(plan, GroupId::from_index(0), false, &Default::default()).unwrap();
    let side = &show.sides[0];
    let sentence = |at: &u64| narration::sentence(&Scene::at(side, *at as f64), true);
    side.story.steps.iter().map(sentence).collect()
}

#[test]
fn a_story_is_told_in_the_installed_language_with_the_same_names() {
    let english = sentences();
    pseudo::install();
    let translated = sentences();
    assert!(english.len() > 10);
    for (english, translated) in english.iter().zip(&translated) {
        let names = |phrase: &Phrase| {
            let mut parts = phrase.parts.clone();
            parts.retain(|part| matches!(part, Part::Name(..) | Part::Code(_)));
            parts
        };
        assert_eq!(names(english), names(translated));
        assert!(translated.to_string().contains('ж'), "{translated}");
    }
    let length = |all: &[Phrase]| {
        all.iter()
            .flat_map(|phrase| &phrase.parts)
            .map(|part| part.text().chars().count())
            .sum::<usize>()
    };
    assert!(length(&translated) * 10 > length(&english) * 13);
}
