//! The page in each language. It is one test in a process of its own, since the language is the process's.

use rebalance_lab::lesson::{Lesson, Value};
use rebalance_lab::model::GroupId;
use rebalance_lab::scenario::{Plan, Variant};
use view::Shared;
use view::course::{Course, Verdict, own_copy, shipped_challenges, shipped_lessons};
use view::examples::{EXAMPLES, PRESETS, TEXTBOOK, TRIALS};
use view::runs::{Basis, Scene, Show};
use view::text::names::{label_of, title_of};
use view::text::narration;
use view::words::typed::{plain, shown};
use view::words::{self, Part, Phrase, format, on_disk};

#[test]
fn each_language_claims_what_english_does() {
    let english = Claims::in_language("en");
    assert!(english.steps.len() > 200 && english.sentences.len() > 10);
    for tag in on_disk::languages() {
        let translated = Claims::in_language(&tag);
        for (english, translated) in english.steps.iter().zip(&translated.steps) {
            assert_eq!(translated, english, "{tag}");
        }
        assert_eq!(translated.sentences, english.sentences, "{tag}");
        numbers_are_written_and_read_as_its_users_do(&tag);
        a_copy_of_a_lesson_says_what_the_lesson_does(&tag);
        english_number_words_are_marked_alike(&tag);
        if tag != "en" {
            shipped_titles_are_translated(&tag);
        }
    }
}

struct Claims {
    steps: Vec<Step>,
    /// The names in each sentence of a story.
    sentences: Vec<Vec<String>>,
}

#[derive(Debug, PartialEq)]
struct Step {
    name: String,
    at: u64,
    /// What its words take from the run.
    figures: Vec<String>,
    /// On each choice of the step before it.
    verdicts: Vec<Option<Verdict>>,
}

impl Claims {
    fn in_language(tag: &str) -> Self {
        words::install(on_disk::catalogue(tag));
        let lessons = shipped_lessons().into_iter().chain(shipped_challenges());
        Self {
            steps: lessons.flat_map(steps_of).collect(),
            sentences: story().iter().map(names_in).collect(),
        }
    }
}

fn played(lesson: Lesson) -> Vec<(Course, Shared<Show>)> {
    let (lessons, mut basis) = (Shared::new(vec![lesson]), Basis::default());
    let play = |step| {
        let (course, show) = Course::open(lessons.clone(), 0, step, &basis).unwrap();
        basis = basis.after(&show);
        (course, show)
    };
    (0..lessons[0].steps.len()).map(play).collect()
}

fn steps_of(lesson: Lesson) -> Vec<Step> {
    let played = played(lesson);
    let step = |(place, (course, show)): (usize, &(Course, Shared<Show>))| {
        let figure = |(value, _): &(Value, Phrase)| format!("{value:?}");
        let mut figures = Vec::from_iter(course.told.figures.iter().map(figure));
        figures.sort();
        figures.dedup();
        let (asked, _) = &played[place.saturating_sub(1)];
        let choices = 0..if place > 0 {
            asked.told.choices.len()
        } else {
            0
        };
        Step {
            name: format!("{}/{}", course.lesson().id, course.current().name),
            at: course.told.at,
            figures,
            verdicts: Vec::from_iter(choices.map(|it| Verdict::of(it, asked, course, show))),
        }
    };
    played.iter().enumerate().map(step).collect()
}

fn story() -> Vec<Phrase> {
    let plan = Plan::read(view::examples::find("classroom-crash").unwrap()).unwrap();
    let show = Show::new(plan, GroupId::from_index(0), false, &Basis::default()).unwrap();
    let side = &show.sides[0];
    let sentence = |at: &u64| narration::sentence(&Scene::at(side, *at as f64), true);
    side.story.steps.iter().map(sentence).collect()
}

fn names_in(phrase: &Phrase) -> Vec<String> {
    let names = phrase
        .parts
        .iter()
        .filter(|it| matches!(it, Part::Name(..)));
    let mut names = Vec::from_iter(names.map(|name| name.text().to_owned()));
    names.sort();
    names.dedup();
    names
}

fn a_copy_of_a_lesson_says_what_the_lesson_does(tag: &str) {
    let said = |lesson: Lesson| {
        let told = played(lesson).into_iter().map(|(course, _)| course.told);
        Vec::from_iter(told.map(|told| format!("{} {}", told.say, told.detail)))
    };
    for lesson in shipped_lessons().into_iter().take(5) {
        assert_eq!(said(own_copy(&lesson).unwrap()), said(lesson), "{tag}");
    }
}

fn shipped_titles_are_translated(tag: &str) {
    let is_kafkas = |title: &str| {
        let names = [
            "Range",
            "RoundRobin",
            "Sticky",
            "KIP-848",
            "Eager",
            "Cooperative",
            "Auto-commit",
        ];
        title.split(' ').count() <= 2 && names.iter().any(|name| title.starts_with(name))
    };
    let titled = |title: &str| {
        label_of(&Variant {
            title: Some(title.to_owned()),
            set: Default::default(),
        })
    };
    let of_what_if = titled("Static ids + Batches of 20");
    assert!(
        of_what_if.contains("20")
            && !of_what_if.contains("Static")
            && !of_what_if.contains("Batches"),
        "{of_what_if}"
    );
    for own in ["Eager 2", "Session notes", "a + b", "Auto commit"] {
        assert_eq!(titled(own), own, "{tag}");
    }
    for (name, text) in [PRESETS, EXAMPLES, TEXTBOOK, TRIALS].concat() {
        let plan = Plan::read(text).unwrap();
        let scenario = plan.scenario();
        assert_ne!(title_of(scenario), scenario.title, "{tag} {name}");
        for variant in &scenario.compare {
            if let Some(title) = variant.title.as_deref().filter(|it| !is_kafkas(it)) {
                assert_ne!(label_of(variant), title, "{tag} {name}");
            }
        }
    }
}

fn numbers_are_written_and_read_as_its_users_do(tag: &str) {
    let (written, typed): (_, &[_]) = match tag {
        "en" => ("1,234,567", &[("1,500", "1500"), ("1.500", "1.500")]),
        "pt-BR" => (
            "1.234.567",
            &[("1.500", "1500"), ("1,500", "1.500"), ("1.500,5", "1500.5")],
        ),
        "pl" => (
            "1 234 567",
            &[("1 500", "1500"), ("1,500", "1.500"), ("2 min", "2 min")],
        ),
        "ru" => (
            "1 234 567",
            &[
                ("1\u{a0}500", "1500"),
                ("1,5 с", "1.5 s"),
                ("1 мин 30 с", "1 m30 s"),
            ],
        ),
        "zh-CN" | "zh-TW" => ("1,234,567", &[("１，５００", "1500"), ("1。5秒", "1.5s")]),
        _ => panic!("say here how {tag} writes and types numbers"),
    };
    let grouped = format::grouped(1_234_567).replace(['\u{a0}', '\u{202f}'], " ");
    assert_eq!(grouped, written, "{tag}");
    let anywhere = [
        ("１２", "12"),
        ("2,5", "2.5"),
        ("2.5", "2.5"),
        ("0,125", "0.125"),
        ("0.125", "0.125"),
        ("25%", "25%"),
        ("a,b", "a,b"),
    ];
    for (typed, read) in typed.iter().chain(&anywhere) {
        assert_eq!(plain(typed), *read, "{tag}");
    }
    for value in ["1.125", "100.001s", "1500", "1m 30s"] {
        assert_eq!(plain(&shown(value)), value, "{tag}");
    }
}

/// A lesson of one's own stays in English, whatever the page speaks. RoundRobin moves three here.
fn english_number_words_are_marked_alike(tag: &str) {
    let verdict = |answer: usize, reveal: &str| {
        let text = format!(
            "id: mine\ntitle: Mine\nscenario:
  topics: {{ A: 2, B: 2 }}
  groups: {{ g: {{ consumers: 3, strategy: roundrobin }} }}
  events: [{{ at: 20s, do: kill, consumer: C2 }}]\nsteps:
  - {{ at: event 1, say: 'Well?', choices: [One, Three], answer: {answer} }}
  - {{ at: rebalance 1, say: '{reveal}' }}"
        );
        let lessons = Shared::new(vec![Lesson::read(&text).unwrap()]);
        let (asked, _) = Course::open(lessons.clone(), 0, 0, &Default::default()).unwrap();
        let (revealed, show) = Course::open(lessons, 0, 1, &Default::default()).unwrap();
        Verdict::of(answer - 1, &asked, &revealed, &show).unwrap()
    };
    assert_eq!(verdict(2, "{moved} moved."), Verdict::Right, "{tag}");
    assert_eq!(
        verdict(1, "Look."),
        Verdict::Unchecked("One".to_owned()),
        "{tag}"
    );
}
