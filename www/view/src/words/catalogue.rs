//! The catalogue of wording: lines of `key = text`.

use std::sync::LazyLock;

/// All that the first screen may say.
const OPENING: &str = include_str!("../../../../static/text/en/page.txt");

/// Kept out of the first load, for as long as the first screen does not search it.
const OTHERS: &str = concat!(
    include_str!("../../../../static/text/en/story.txt"),
    include_str!("../../../../static/text/en/panels.txt"),
    include_str!("../../../../static/text/en/lessons.txt"),
    include_str!("../../../../static/text/en/epochs.txt"),
    include_str!("../../../../static/text/en/tool-lessons.txt"),
    include_str!("../../../../static/text/en/large.txt"),
    include_str!("../../../../static/text/en/keys.txt"),
    include_str!("../../../../static/text/en/sizing.txt"),
    include_str!("../../../../static/text/en/import.txt"),
    include_str!("../../../../static/text/en/advice.txt"),
);

type Entry = (&'static str, &'static str);

/// Each part is read when it is first searched.
static PARTS: [LazyLock<Vec<Entry>>; 2] = [
    LazyLock::new(|| read(OPENING)),
    LazyLock::new(|| read(OTHERS)),
];

fn read(text: &'static str) -> Vec<Entry> {
    let lines = text.lines().filter(|line| !line.starts_with('#'));
    let mut entries: Vec<_> = lines.filter_map(|line| line.split_once(" = ")).collect();
    entries.sort_unstable();
    entries
}

fn entries() -> impl Iterator<Item = &'static Entry> {
    PARTS.iter().flat_map(|part| part.iter())
}

/// The text for a key, or nothing if the catalogue has none.
pub fn t(key: &str) -> &'static str {
    // Many steps have no flag and many keys no tip, and learning so must not load the second part.
    // So flags are all in the first, and a tip is in the same part as its key.
    if key.is_empty() || key.starts_with("flag.") {
        return find(&PARTS[0], key).unwrap_or("");
    }
    let owner = key.strip_suffix(".tip").unwrap_or(key);
    let is_home = |part: &&LazyLock<Vec<Entry>>| find(part, key).or(find(part, owner)).is_some();
    let home = PARTS.iter().find(is_home);
    home.and_then(|part| find(part, key)).unwrap_or("")
}

fn find(part: &[Entry], key: &str) -> Option<&'static str> {
    let index = part.binary_search_by_key(&key, |(key, _)| key).ok()?;
    Some(part[index].1)
}

/// The entries whose keys start with `prefix`, without it.
pub fn entries_under(prefix: &'static str) -> impl Iterator<Item = Entry> {
    entries().filter_map(move |(key, text)| Some((key.strip_prefix(prefix)?, *text)))
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::path::Path;

    use rebalance_lab::scenario::{BROKER_KEYS, CONSUMER_KEYS};

    use super::*;

    fn source_under(folder: &Path) -> String {
        let paths = fs::read_dir(folder)
            .unwrap()
            .map(|entry| entry.unwrap().path());
        paths
            .map(|path| {
                if path.is_dir() {
                    source_under(&path)
                } else {
                    fs::read_to_string(path).unwrap()
                }
            })
            .collect()
    }

    #[test]
    fn every_key_that_the_source_names_is_in_the_catalogue() {
        let source = ["src", "../src", "../tools/src", "../ui/src"]
            .map(|it| source_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join(it)))
            .concat();
        let is_key = |word: &&str| {
            let is_dotted = word.split('.').all(|part| {
                !part.is_empty() && part.chars().all(|c| c.is_ascii_lowercase() || c == '-')
            });
            let section = word
                .split_once('.')
                .map(|(section, _)| format!("{section}."));
            is_dotted
                && !word.ends_with(".yaml")
                && section.is_some_and(|it| entries().any(|(key, _)| key.starts_with(&it)))
        };
        let keys: Vec<&str> = source.split('"').filter(is_key).collect();
        assert!(keys.len() > 100);
        let missing: Vec<_> = keys.into_iter().filter(|key| t(key).is_empty()).collect();
        assert_eq!(missing, [""; 0]);
    }

    #[test]
    fn no_key_is_given_twice() {
        let mut all: Vec<_> = entries().collect();
        all.sort_unstable();
        let twice: Vec<_> = all
            .windows(2)
            .filter(|pair| pair[0].0 == pair[1].0)
            .collect();
        assert!(twice.is_empty(), "{twice:?}");
    }

    #[test]
    fn a_noun_that_follows_a_count_has_both_its_forms() {
        let nouns = "records partitions consumers members topics groups keys others duplicates rebalances files lines bytes";
        let starts_with_noun = |text: &str| {
            let word = text
                .strip_prefix(' ')
                .and_then(|rest| rest.split([' ', '.', ',', ':', ';']).next());
            nouns.split(' ').any(|noun| Some(noun) == word)
        };
        let is_fixed = |text: &str| {
            let marks = text.split('{').filter_map(|part| part.split_once('}'));
            { marks }.any(|(mark, after)| !mark.contains(':') && starts_with_noun(after))
        };
        // The figures of lessons are known, and tested with their words.
        let lessons = concat!(
            include_str!("../../../../static/text/en/lessons.txt"),
            include_str!("../../../../static/text/en/tool-lessons.txt")
        );
        let fixed = entries().filter(|(_, text)| is_fixed(text) && !lessons.contains(text));
        assert_eq!(Vec::from_iter(fixed.map(|(key, _)| *key)), [""; 0]);
    }

    #[test]
    fn every_entry_can_be_found() {
        for (key, text) in entries() {
            assert_eq!(t(key), *text, "{key}");
        }
    }

    #[test]
    fn every_setting_has_help_and_every_marked_term_a_definition() {
        let settings = CONSUMER_KEYS
            .iter()
            .map(|key| key.name)
            .chain(BROKER_KEYS.iter().map(|key| key.name));
        for name in settings {
            assert_ne!(t(&format!("help.{name}")), "", "{name}");
        }
        for marked in entries().flat_map(|(_, text)| text.split("[[").skip(1)) {
            let term = marked.split(['|', ']']).next().unwrap();
            assert_ne!(t(&format!("term.{term}")), "", "{term}");
        }
    }
}
