use std::collections::BTreeSet;

use super::*;

/// The messages of `file` that start with `prefix` are those of `rows`, with the same variables.
pub(crate) fn assert_worded(file: &'static str, prefix: &str, rows: &[(&str, &[&str])]) {
    let catalogue = Catalogue::english(&[file]);
    let mut unused: BTreeSet<_> = catalogue
        .keys()
        .filter(|key| key.starts_with(prefix))
        .collect();
    for (key, fields) in rows {
        assert!(
            unused.remove(key),
            "{key} is missing, or serves two variants"
        );
        let variables = BTreeSet::from_iter(catalogue.variables(key));
        assert_eq!(variables, fields.iter().copied().collect(), "{key}");
    }
    assert!(unused.is_empty(), "no variant uses {unused:?}");
}

#[test]
fn each_flaw_has_its_own_message_which_shows_all_its_fields() {
    let places: &[(&str, &[&str])] = &[
        ("problem-on-line", &["line", "problem"]),
        ("problem-at-path", &["path", "problem"]),
    ];
    assert_worded(WORDING, "problem-", &[Flaw::MESSAGES, places].concat());
}

fn backlog_problem(partitions: u32) -> Problem {
    let path = Path::from("events").item(2).field("backlog");
    Problem {
        line: Some(1200),
        ..Problem::new(
            path,
            Flaw::BacklogCount {
                partitions,
                count: 3,
            },
        )
    }
}

#[test]
fn a_problem_is_displayed_after_its_line_and_path() {
    assert_eq!(
        backlog_problem(5000).to_string(),
        "line 1200: events[2].backlog: expected one number for each of 5000 partitions, not 3"
    );
    assert_eq!(
        backlog_problem(1).flaw.to_string(),
        "expected one number for the one partition, not 3"
    );
}

#[test]
fn another_catalogue_words_the_same_problem_with_its_own_plurals() {
    let mut polish = Catalogue::new("pl").unwrap();
    let file = r#"
number-decimal-separator = ,
number-group-separator = { " " }
number-fewest-grouped-digits = 5
problem-on-line = wiersz { $line }: { $problem }
problem-at-path = { $path }: { $problem }
problem-backlog-count = { $partitions ->
        [one] temat ma { $partitions } partycję, a nie { $count }
        [few] temat ma { $partitions } partycje, a nie { $count }
       *[many] temat ma { $partitions } partycji, a nie { $count }
    }
"#;
    polish.add(file).unwrap();
    assert_eq!(
        polish.say(&backlog_problem(22).message()).to_string(),
        "wiersz 1200: events[2].backlog: temat ma 22 partycje, a nie 3"
    );
}

#[test]
fn quoted_text_is_never_read_as_wording() {
    let text = "{ $most } `a` [[group epoch]]";
    assert_eq!(
        Flaw::NotAFlag(text.into()).to_string(),
        format!("expected true or false, not \"{text}\"")
    );
}

#[test]
fn a_long_text_is_quoted_by_its_ends() {
    let text = format!("start{}end", "é".repeat(100_000));
    let said = Flaw::NotAFlag(text).to_string();
    assert!(said.len() < 600, "{said}");
    assert!(said.contains("\"starté") && said.contains("é … é") && said.ends_with("éend\""));
}
