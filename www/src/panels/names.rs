//! One form for the names in all the lessons of a class.

use std::cmp::Reverse;

use rebalance_lab::lesson::{NameKind, Names};
use rebalance_lab::model::CompactSort;
use ui::{button, div, section};
use view::Shared;
use view::course::{LinkedClass, shipped_lessons, unnamed_lessons_of};
use view::problems::{explain, explain_first};
use view::words::t;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::browser::Lab;
use crate::state::ClassEdit;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub lab: Lab,
    pub class: Shared<LinkedClass>,
}

#[derive(Clone, PartialEq)]
struct Line {
    kind: NameKind,
    /// `None` stands for all the numbered consumers.
    old: Option<String>,
    /// The titles of the lessons that have it.
    lessons: Vec<String>,
    typed: String,
}

/// Nothing changes until all names are applied together, since one alone may turn an order round.
#[component]
pub fn NamesForm(Props { lab, class }: &Props) -> Html {
    let (lines, refusal) = (
        use_state_eq(|| lines_of(class)),
        use_state_eq(|| None::<String>),
    );
    let (shown, applied) = (lines.clone(), use_mut_ref(|| class.names.clone()));
    use_effect_with(class.clone(), move |class| {
        let mut fresh = lines_of(class);
        // A lesson that is added or moved must not empty the form.
        if applied.replace(class.names.clone()) == class.names {
            for line in &mut fresh {
                if let Some(same) = shown
                    .iter()
                    .find(|it| it.kind == line.kind && it.old == line.old)
                {
                    line.typed.clone_from(&same.typed);
                }
            }
        }
        shown.set(fresh);
    });
    let input = |(place, line): (usize, &Line)| {
        let all = lines.clone();
        let oninput = move |event: InputEvent| {
            let mut lines = Vec::clone(&all);
            lines[place].typed = event.target_unchecked_into::<HtmlInputElement>().value();
            all.set(lines);
        };
        let label = line
            .old
            .as_deref()
            .unwrap_or(t("names-numbered"))
            .to_owned();
        let name = match line.kind {
            NameKind::Topic => say!("names-topic", name = &*label),
            NameKind::Group => say!("names-group", name = &*label),
            NameKind::Consumer => say!("names-consumer", name = &*label),
        };
        let preview = (line.old.is_none() && !line.typed.trim().is_empty())
            .then(|| prefix_of(line.typed.trim()));
        let placeholder = match &line.lessons[..] {
            [] => String::new(),
            [only] => say!("names-in-one", title = &**only).to_string(),
            several => say!("names-in-several", n = several.len()).to_string(),
        };
        html! {
            <div class="field">
                <label><span>{ label }</span>
                    <input type="text" value={line.typed.clone()} {placeholder} {oninput} aria-label={name.to_string()} spellcheck="false" autocapitalize="off" />
                </label>
                if let Some(prefix) = preview { <p class="help">{ say!("names-preview", prefix = prefix).to_string() }</p> }
            </div>
        }
    };
    let part = |(key, kind): (&'static str, NameKind)| {
        section(
            t(key),
            lines
                .iter()
                .enumerate()
                .filter(|(_, line)| line.kind == kind)
                .map(input),
        )
    };
    let apply = {
        let (lab, typed, refusal) = (lab.clone(), Vec::clone(&lines), refusal.setter());
        move || {
            let send = |names| {
                lab.try_send(ClassEdit::Rename(names).into())
                    .map_err(explain_first)
            };
            refusal.set(names_of(&typed).and_then(send).err());
        }
    };
    let pressed = apply.clone();
    let onkeydown = move |key: KeyboardEvent| {
        if key.key() == "Enter" {
            pressed();
        }
    };
    let kinds = [
        ("names-topics", NameKind::Topic),
        ("names-groups", NameKind::Group),
        ("names-consumers", NameKind::Consumer),
    ];
    html! {
        <>
            <p class="help">{ t("names-about") }</p>
            <div class="names" {onkeydown}>{ for kinds.map(part) }</div>
            { div("foot", [
                html! { if let Some(why) = &*refusal { <p class="error" role="alert">{ why.clone() }</p> } },
                button("names-apply", Callback::from(move |_| apply())).class("primary").html(),
            ]) }
        </>
    }
}

/// The names that most lessons have come first.
fn lines_of(class: &LinkedClass) -> Vec<Line> {
    let (lessons, names) = (unnamed_lessons_of(class).unwrap_or_default(), &class.names);
    let line_for = |kind, old: String, lessons| Line {
        kind,
        typed: names.get(kind, &old).unwrap_or_default().to_owned(),
        old: Some(old),
        lessons,
    };
    let mut lines: Vec<Line> = Vec::new();
    for kind in [NameKind::Topic, NameKind::Group, NameKind::Consumer] {
        for lesson in &lessons {
            for old in Names::used_in(kind, lesson) {
                let is_same = |it: &&mut Line| it.kind == kind && it.old.as_ref() == Some(&old);
                match lines.iter_mut().find(is_same) {
                    Some(line) => line.lessons.push(lesson.title.clone()),
                    None => lines.push(line_for(kind, old, vec![lesson.title.clone()])),
                }
            }
        }
    }
    // A lesson that is added later may need all its topics renamed, to keep their order.
    for step in shipped_lessons().iter().flat_map(|it| &it.steps) {
        let is_listed = |name: &String| {
            (lines.iter()).any(|it| it.kind == NameKind::Topic && it.old.as_ref() == Some(name))
        };
        let topics = step.scenario.topics.iter().map(|it| it.name.to_string());
        let (listed, others): (Vec<_>, Vec<_>) = topics.partition(is_listed);
        let others = others.into_iter().filter(|_| !listed.is_empty());
        lines.extend(others.map(|old| line_for(NameKind::Topic, old, Vec::new())));
    }
    lines.compact_sort_by_key(|line| Reverse(line.lessons.len()));
    let typed = names.prefix.as_deref().map(typed_for).unwrap_or_default();
    lines.insert(
        0,
        Line {
            kind: NameKind::Consumer,
            old: None,
            lessons: Vec::new(),
            typed,
        },
    );
    lines
}

/// From `pod`, `pod-` or `pod-1`.
fn prefix_of(typed: &str) -> String {
    match typed.trim_end_matches(|it: char| it.is_ascii_digit()) {
        stem if !stem.is_empty() && (stem != typed || stem.ends_with(['-', '_', '.'])) => {
            stem.to_owned()
        }
        _ => format!("{typed}-"),
    }
}

/// What gives this prefix again.
fn typed_for(prefix: &str) -> String {
    match prefix_of(prefix) == prefix {
        true => prefix.to_owned(),
        false => format!("{prefix}1"),
    }
}

fn names_of(lines: &[Line]) -> Result<Names, String> {
    let mut names = Names::default();
    for line in lines.iter().filter(|it| !it.typed.trim().is_empty()) {
        let new = line.kind.check(&line.typed).map_err(explain)?;
        match &line.old {
            Some(old) => names.set(line.kind, old, &new),
            None => names.prefix = Some(prefix_of(&new)),
        }
    }
    Ok(names)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_topic_that_other_lessons_sort_beside_this_one_can_be_named_ahead() {
        let lines = lines_of(&LinkedClass::read("heartbeats").unwrap());
        let topics = lines.iter().filter(|it| it.kind == NameKind::Topic);
        let topics =
            Vec::from_iter(topics.map(|it| (it.old.as_deref().unwrap(), it.lessons.len())));
        assert_eq!(topics, [("A", 1), ("B", 0)]);
    }

    #[test]
    fn a_prefix_survives_being_applied_twice() {
        for (typed, prefix) in [("web", "web-"), ("web1", "web"), ("web_1", "web_")] {
            assert_eq!(prefix_of(typed), prefix);
            assert_eq!(prefix_of(&typed_for(prefix)), prefix);
        }
    }
}
