//! Keeps a file's comments and layout while its scenario changes.

use rebalance_lab::scenario::{Plan, Scenario};

/// A top-level key with all its lines, and the comments just above it.
struct Section<'a> {
    key: &'a str,
    lines: Vec<&'a str>,
}

/// The user's text, with only the sections that no longer hold written anew. No comment is lost.
pub fn bring_up_to_date(own: &str, scenario: &Scenario) -> String {
    let read = |text: &str| Plan::read(text).ok().map(|plan| plan.scenario().to_yaml());
    let (was, wanted) = (read(own).unwrap_or_default(), scenario.to_yaml());
    if was == wanted {
        return own.to_owned();
    }
    let (was, new, own_sections) = (sections(&was), sections(&wanted), sections(own));
    let mut lines = Vec::new();
    for section in &own_sections {
        let new_lines = lines_of(&new, section.key);
        match lines_of(&was, section.key) == new_lines {
            true => lines.extend(section.lines.iter().map(|line| line.to_string())),
            false => lines.extend(with_comments(new_lines, &section.lines)),
        }
    }
    let is_added = |section: &&Section| {
        lines_of(&own_sections, section.key).is_empty()
            && lines_of(&was, section.key) != section.lines
    };
    let added = new
        .iter()
        .filter(is_added)
        .flat_map(|section| &section.lines);
    lines.extend(added.map(|line| line.to_string()));
    let patched = lines.join("\n") + "\n";
    if read(&patched).as_ref() == Some(&wanted) {
        return patched;
    }
    // JSON, or an anchor that is used across sections.
    let [wanted, own] = [&wanted, own].map(|text| text.lines().collect::<Vec<_>>());
    with_comments(&wanted, &own).join("\n") + "\n"
}

fn sections(text: &str) -> Vec<Section<'_>> {
    let (mut sections, mut above) = (Vec::<Section>::new(), Vec::new());
    for line in text.lines() {
        above.push(line);
        let key = line
            .split_once(':')
            .filter(|_| line.starts_with(char::is_alphabetic));
        if let Some((key, _)) = key {
            sections.push(Section {
                key,
                lines: std::mem::take(&mut above),
            });
        } else if let Some(last) = sections.last_mut().filter(|_| !split(line).0.is_empty()) {
            last.lines.append(&mut above);
        }
    }
    sections.push(Section {
        key: "",
        lines: above,
    });
    sections
}

fn lines_of<'a>(sections: &'a [Section], key: &str) -> &'a [&'a str] {
    let found = sections.iter().find(|section| section.key == key);
    found.map_or(&[], |section| &section.lines)
}

/// A comment stays with its line if that is still there, and otherwise goes to the top.
fn with_comments(new: &[&str], own: &[&str]) -> Vec<String> {
    let mut lines: Vec<String> = new.iter().map(|line| line.to_string()).collect();
    let (mut top, mut above, mut next) = (Vec::new(), Vec::new(), 0);
    for (code, comment) in own.iter().map(|line| split(line)) {
        let found = new[next..]
            .iter()
            .position(|line| !code.is_empty() && line.trim() == code);
        let Some(place) = found.map(|place| place + next) else {
            above.extend(comment);
            if !code.is_empty() {
                top.append(&mut above);
            }
            continue;
        };
        let indent = &new[place][..new[place].len() - new[place].trim_start().len()];
        let before: String = above
            .drain(..)
            .map(|it| format!("{indent}{it}\n"))
            .collect();
        let after = comment.map(|it| format!("  {it}")).unwrap_or_default();
        lines[place] = format!("{before}{}{after}", new[place]);
        next = place + 1;
    }
    let [top, end] = [top, above].map(|comments| comments.into_iter().map(str::to_owned));
    top.chain(lines).chain(end).collect()
}

/// A line's content, and its comment.
fn split(line: &str) -> (&str, Option<&str>) {
    let is_comment = |at: &usize| {
        let before = &line[..*at];
        let is_quoted = before.matches('"').count() % 2 == 1;
        !is_quoted && before.chars().next_back().is_none_or(char::is_whitespace)
    };
    match line.match_indices('#').map(|(at, _)| at).find(is_comment) {
        Some(at) => (line[..at].trim(), Some(line[at..].trim_end())),
        None => (line.trim(), None),
    }
}
