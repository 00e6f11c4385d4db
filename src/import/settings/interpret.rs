//! The one way from pasted text into a [`Config`]: only a valid name, number or choice passes.

use super::config::{Config, Dialect, Ignored, OpenId, Setting, Value, Wording, add_new};
use super::entry::{Entry, Form};
use super::names::{Meaning, Naming, fold};
use super::placeholders::{Resolved, Variables};
use super::values::{Kind, REFRESH_INTERVAL};
use super::{code, spring};
use crate::import::clues::{Clue, JAVA_ONLY};
use crate::import::reader::Log;
use crate::import::{Basis, Guess, Reason, valid};

const ACK_MODES: &[&str] = &[
    "record",
    "batch",
    "time",
    "count",
    "count_time",
    "manual",
    "manual_immediate",
];

enum Stated {
    Value(Setting),
    Unresolved,
    EmptyByDefault,
    Unset,
    Invalid,
}

pub(super) fn apply(entry: &Entry, config: &mut Config, variables: &mut Variables, log: &mut Log) {
    let pair = &entry.pair;
    config.clue = Clue::stronger(config.clue, entry.clue);
    config.is_logged |= pair.form == Form::Logged;
    config.has_binder |= fold(&pair.name).contains("springcloudstream");
    if pair.meaning.is_of_an_application() && pair.form != Form::Manifest {
        config.format = config.format.max(Some(match (pair.naming, pair.form) {
            (Naming::Spring(_), Form::Yaml) => Dialect::SpringYaml,
            (Naming::Spring(_), _) => Dialect::SpringProperties,
            _ => Dialect::Properties,
        }));
    }
    let count = |variables: &mut Variables| {
        let count = variables.resolve(entry)?.text.parse().ok()?;
        Some((count, entry.place)).filter(|_| count > 0)
    };
    match &pair.meaning {
        Meaning::Modelled(key, kind) => {
            let stated = stated(entry, key, *kind, variables.resolve(entry));
            if *key == "group.instance.id" {
                config.open_id = open_id(entry, &stated, variables);
            }
            match stated {
                Stated::Value(setting) => set(entry, setting, config),
                Stated::Unresolved | Stated::EmptyByDefault => leave_open(entry, key, config),
                Stated::Unset => {}
                Stated::Invalid => log.refuse_at(entry.place, kind.expected_for(key)),
            }
        }
        Meaning::Ignored(..) if variables.is_used(&pair.name) => {}
        Meaning::Ignored(mistake, right) => config.ignore(Ignored {
            name: valid::setting_name(pair.name.trim_end_matches(".0")),
            place: entry.place,
            mistake: *mistake,
            right: right.clone(),
        }),
        Meaning::Concurrency => config.concurrency = count(variables),
        Meaning::Replicas => config.replicas = count(variables).or(config.replicas),
        Meaning::AckMode => {
            let mode = variables
                .resolve(entry)
                .map(|it| fold(it.text.rsplit('.').next().unwrap_or_default()));
            config.ack_mode = ACK_MODES.iter().copied().find(|it| Some(fold(it)) == mode);
        }
        Meaning::Unmodelled => {
            let mut telling = JAVA_ONLY.iter().chain(&["group.protocol.type"]).copied();
            let found = telling.find(|it| *it == pair.name);
            add_new(&mut config.unmodelled, found.as_slice());
        }
        Meaning::OtherClient => log.skip_at(entry.place, Reason::OtherClient),
        Meaning::Foreign => log.skip_at(entry.place, Reason::Other),
        _ => {}
    }
}

fn set(entry: &Entry, setting: Setting, config: &mut Config) {
    if setting.key == "group.id" && !entry.is_override {
        config.has_two_names |= config
            .get("group.id")
            .is_some_and(|it| *it != setting.value);
    }
    config.set(setting);
}

fn leave_open(entry: &Entry, key: &'static str, config: &mut Config) {
    // What a profile replaces is not in force, whatever replaces it.
    if entry.is_override {
        (config.settings).retain(|it| it.key != key || it.rank > entry.pair.rank());
    }
    add_new(&mut config.unresolved, &[key]);
}

fn open_id(entry: &Entry, stated: &Stated, variables: &mut Variables) -> Option<OpenId> {
    match stated {
        Stated::EmptyByDefault => Some(OpenId::EmptyByDefault(entry.place)),
        Stated::Unresolved => variables.changing_id(entry),
        _ => None,
    }
}

/// Whether a name has a variable of Kotlin, PHP or a shell in it. Java's properties have none.
fn is_template(name: &str, form: Form) -> bool {
    let has_variable = |rest: &str| rest.starts_with(|it: char| it.is_alphabetic() || it == '_');
    let name = name.replace("$Default", "");
    !matches!(form, Form::Property | Form::Logged) && name.split('$').skip(1).any(has_variable)
}

fn stated(entry: &Entry, key: &'static str, kind: Kind, resolved: Option<Resolved>) -> Stated {
    let Some(resolved) = resolved else {
        return Stated::Unresolved;
    };
    let (pair, text) = (&entry.pair, resolved.text.trim());
    let is_null = matches!(text, "" | "null" | "None" | "nil" | "undefined" | "[]");
    if is_null && !(kind == Kind::Reset && text == "None") {
        return match resolved.has_default {
            true => Stated::EmptyByDefault,
            false => Stated::Unset,
        };
    }
    let is_verbatim = pair.name.contains(key) || pair.name.ends_with("_CONFIG");
    let is_alias = matches!(pair.naming, Naming::Alias | Naming::RebalanceTimeout);
    // Only under Kafka's or Spring's own name is an odd value surely a mistake.
    let is_strict = pair.form != Form::Mention
        && kind != Kind::Name
        && (is_verbatim
            || matches!(pair.naming, Naming::Kafka | Naming::Spring(_))
            || (!is_alias && !pair.name.contains(char::is_lowercase)));
    let read = match resolved.is_expression {
        true => code::evaluate(kind, text),
        false => kind.read(text),
    };
    let value = match read {
        // A name without a unit may count seconds.
        Some(Value::Number(1..500)) if is_alias && text.parse::<u32>().is_ok() => {
            return Stated::Unresolved;
        }
        Some(Value::Text(name)) if is_template(&name, pair.form) => return Stated::Unresolved,
        Some(value) => value,
        // Both -1 and 0 turn it off.
        None if (key, text) == (REFRESH_INTERVAL, "-1") => Value::Number(0),
        None if is_strict && !resolved.is_expression => return Stated::Invalid,
        None => return Stated::Unresolved,
    };
    let doubt = (resolved.has_default.then_some(Guess::PlaceholderDefault)).or(pair.doubt());
    Stated::Value(Setting {
        key,
        value,
        basis: doubt.map_or(Basis::read(None), Basis::from).at(entry.place),
        wording: match is_verbatim && !resolved.is_expression && pair.naming != Naming::Alias {
            _ if pair.has_comment_or_quotes => Wording::WithCommentOrQuotes,
            true => kind.wording(text),
            false => Wording::Common,
        },
        rank: pair.rank(),
        needs_boot_3_5: spring::needs_boot_3_5(&pair.name),
    })
}
