//! The `import` command.

use std::path::PathBuf;

use rebalance_lab::import::{self, Draft, Edits, Facts, Flag, Note, Origin, Reason, WhatIf};
use rebalance_lab::model::time::{write_micros, write_millis};
use rebalance_lab::scenario::{Plan, Scenario, limits};

use super::files::{bytes, decode, name};

#[derive(clap::Args)]
pub struct Arguments {
    /// Output of kafka-consumer-groups, kafka-topics or rpk group describe, and consumer settings
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print what was read, as JSON, instead of a scenario
    #[arg(long, conflicts_with_all = ["what_if", "set"])]
    facts: bool,
    /// Take only this group
    #[arg(long, value_name = "NAME")]
    group: Option<String>,
    /// Number the groups, topics and consumers instead of naming them
    #[arg(long, visible_alias = "anonymise", alias = "anonymize")]
    replace_names: bool,
    /// Replace an assumption, as in rate=500 or processing=20ms
    #[arg(long, value_name = "KEY=VALUE")]
    set: Vec<String>,
    /// Add a crash, a deploy or a scale-out, and the usual alternatives to compare
    #[arg(long, value_name = "EVENT")]
    what_if: Option<WhatIf>,
}

pub fn execute(arguments: &Arguments) -> Result<String, String> {
    let names: Vec<String> = arguments.files.iter().map(|file| name(file)).collect();
    let mut facts = read(&arguments.files, &names)?;
    if let Some(wanted) = &arguments.group {
        keep_group(&mut facts, wanted)?;
    }
    if arguments.replace_names {
        facts.replace_names();
    }
    if arguments.facts {
        return Ok(facts.to_json(&names) + "\n");
    }
    let drafts = drafts(&facts, arguments)?;
    let scenario = match arguments.what_if {
        Some(what) => drafts[0]
            .what_if(what)
            .ok_or("the group has no members; add some with --set consumers=3")?,
        None => together(&drafts),
    };
    let plan = Plan::new(scenario).map_err(|problems| problems.to_string())?;
    report_unused(&facts, &names);
    let caveats = match arguments.what_if {
        Some(_) => super::caveats::of_what_if(&drafts[0]),
        None => Vec::new(),
    };
    // A pipe into `compare` would hide them if they were only comments.
    for caveat in &caveats {
        eprintln!("note: {caveat}");
    }
    let comments = drafts
        .iter()
        .flat_map(|draft| comments(draft, arguments.what_if.is_some()));
    Ok(comments
        .chain(caveats.iter().map(|caveat| format!("  note: {caveat}")))
        .map(|line| format!("# {line}\n"))
        .collect::<String>()
        + &plan.scenario().to_yaml())
}

fn read(files: &[PathBuf], names: &[String]) -> Result<Facts, String> {
    let (mut texts, mut room) = (Vec::new(), import::INPUT_BYTES);
    for (file, name) in files.iter().zip(names) {
        let bytes = bytes(file, room)?;
        let too_large = || {
            format!(
                "{name}: the limit is {} MiB over all files",
                import::INPUT_BYTES >> 20
            )
        };
        room = room.checked_sub(bytes.len()).ok_or_else(too_large)?;
        texts.push(decode(&bytes).0);
    }
    import::read(&texts.iter().map(String::as_str).collect::<Vec<_>>()).map_err(|problems| {
        let lines = problems
            .iter()
            .map(|it| format!("{}: {it}", names[it.source]));
        lines.collect::<Vec<_>>().join("\n")
    })
}

fn keep_group(facts: &mut Facts, wanted: &str) -> Result<(), String> {
    let known: Vec<String> = facts.groups.iter().map(|it| it.name.clone()).collect();
    facts.groups.retain(|it| it.name == wanted);
    match facts.groups.first() {
        Some(group) => facts.config = group.config.clone(),
        None if known.is_empty() => return Err("--group: the files describe no group".to_owned()),
        None => return Err(format!("--group: expected one of {}", listed(&known))),
    }
    Ok(())
}

/// The main group comes first.
fn drafts(facts: &Facts, arguments: &Arguments) -> Result<Vec<Draft>, String> {
    let mut edits = Edits::default();
    for edit in &arguments.set {
        let (key, value) = edit
            .split_once('=')
            .ok_or("--set: expected KEY=VALUE, as in rate=500")?;
        edits
            .set(key, value)
            .map_err(|why| format!("--set: {why}"))?;
    }
    let (count, main) = (facts.groups.len(), facts.main_group());
    let most = if arguments.what_if.is_some() {
        1
    } else {
        limits::GROUPS
    };
    if count > most {
        let names: Vec<String> = facts.groups.iter().map(|it| it.name.clone()).collect();
        return Err(format!(
            "there are {count} groups, and this takes {most}; choose one with --group: {}",
            listed(&names)
        ));
    }
    let places = [main]
        .into_iter()
        .chain((0..count).filter(|it| *it != main));
    let drafts = places
        .map(|place| Draft::new(facts, place, &edits))
        .collect::<Result<Vec<_>, _>>()?;
    let is_used = |key: &str| {
        drafts
            .iter()
            .flat_map(Draft::assumptions)
            .any(|it| it.key == key)
    };
    match Edits::KEYS
        .iter()
        .find(|key| edits.get(key).is_some() && !is_used(key))
    {
        Some(key) => Err(format!("--set: {key} does not apply to this group")),
        None => Ok(drafts),
    }
}

fn together(drafts: &[Draft]) -> Scenario {
    let (scenario, shared) = Draft::together(drafts);
    for (group, topic) in shared {
        eprintln!(
            "note: {group} starts with another group's lag on {topic}; for its own, use --group"
        );
    }
    scenario
}

fn report_unused(facts: &Facts, names: &[String]) {
    if !facts.left_out.is_empty() {
        eprintln!(
            "note: not modelled, and left out: {}",
            facts.left_out.join(", ")
        );
    }
    for (source, name) in names.iter().enumerate() {
        for (reason, words) in [
            (Reason::Message, "as a log or a remark"),
            (Reason::Profile, "as for some Spring profiles only"),
            (Reason::OtherClient, "as another client's settings"),
            (Reason::Other, "as no output or setting of Kafka's"),
        ] {
            let runs = facts
                .skipped
                .iter()
                .filter(|it| (it.source, it.reason) == (source, reason));
            let lines = runs.map(|it| {
                if it.first == it.last {
                    it.first.to_string()
                } else {
                    format!("{}-{}", it.first, it.last)
                }
            });
            let lines: Vec<String> = lines.collect();
            if !lines.is_empty() {
                eprintln!("note: {name}: skipped {words}: line {}", listed(&lines));
            }
        }
    }
}

fn listed(names: &[String]) -> String {
    const MOST: usize = 12;
    match names.split_at_checked(MOST) {
        Some((first, rest)) if !rest.is_empty() => {
            format!("{} and {} more", first.join(", "), rest.len())
        }
        _ => names.join(", "),
    }
}

fn comments(draft: &Draft, is_what_if: bool) -> Vec<String> {
    let mut lines = vec![format!(
        "Group {}. Replace a value with --set KEY=VALUE.",
        draft.name()
    )];
    for origin in [Origin::Assumed, Origin::Inferred, Origin::Default] {
        let is_shown = |key| is_what_if || !WhatIf::ASSUMPTIONS.contains(&key);
        let made = draft
            .assumptions()
            .iter()
            .filter(|it| it.origin == origin && is_shown(it.key));
        let pairs: Vec<String> = made
            .map(|it| format!("{}={}", it.key, it.value.replace(", ", ",")))
            .collect();
        lines.extend(
            (!pairs.is_empty()).then(|| format!("  {}: {}", origin.name(), pairs.join(" "))),
        );
    }
    lines.extend(
        draft
            .notes()
            .iter()
            .map(|it| format!("  note: {}", note(it))),
    );
    lines.extend(
        draft
            .flags()
            .iter()
            .map(|it| format!("  flag: {}", flag(it))),
    );
    lines
}

fn note(note: &Note) -> String {
    match note {
        Note::Empty => "it has no members".into(),
        Note::Rebalancing => "it was rebalancing, and starts as if it had settled".into(),
        Note::Migrating(count) => format!(
            "it is moving to KIP-848, and its classic members ({count}) are taken to have moved"
        ),
        Note::IdleUnseen => {
            "--describe leaves idle members out; add the output of --members to see them".into()
        }
        Note::Unlisted(count) => {
            format!("members that are counted but not listed ({count}) are taken to be idle")
        }
        Note::Dealt => "no assignment was read, so the assignor made one".into(),
        Note::Unowned(count) => {
            format!("partitions without an owner ({count}) go to the members with the fewest")
        }
        Note::Abandoned(topics) => {
            format!("left out, since no member reads them: {}", listed(topics))
        }
        Note::UnnamedTopics => "no output names its topics, so they are made up".into(),
        Note::EveryTopic => "it is taken to read every topic that was described".into(),
        Note::UnreadTopics(topics) => {
            format!("described, but not read by this group: {}", listed(topics))
        }
        Note::AckMode(mode) => {
            format!("Spring's ack-mode {mode} is simulated as a commit after each batch")
        }
        Note::OwnSubscriptions => {
            "its assignment fits members that subscribe to different topics".into()
        }
        Note::CustomAssignor => {
            "its assignor is not one of Kafka's, so one of those stands in".into()
        }
        Note::BorrowedSettings => {
            "the settings name another group, and are used for this one".into()
        }
        Note::Unresolved(keys) => {
            format!("known only when the application runs: {}", keys.join(", "))
        }
        Note::SetAside(keys) => format!("not used under KIP-848: {}", keys.join(", ")),
    }
}

fn flag(flag: &Flag) -> String {
    match flag {
        Flag::Idle {
            consumers,
            is_spare: true,
        } => format!("idle, for want of partitions: {}", listed(consumers)),
        Flag::Idle { consumers, .. } => format!(
            "idle, while others have several partitions: {}",
            listed(consumers)
        ),
        Flag::Skew { most, least } => format!(
            "skew: {} has {} partitions, and {} has {}",
            most.0, most.1, least.0, least.1
        ),
        Flag::HotPartition { name, lag, total } => {
            format!("skew: {name} has {lag} of the lag of {total}")
        }
        Flag::SlowBatch {
            batch,
            interval,
            allowed,
        } => format!(
            "a full batch takes {}, and max.poll.interval.ms is {}: a record must take under {}",
            write_millis(*batch),
            write_millis(*interval),
            write_micros(*allowed)
        ),
        Flag::Overloaded { consumer } => {
            format!("{consumer} cannot keep up at this rate and processing time")
        }
        Flag::WillNotStart(keys) => format!(
            "under its group.protocol, the consumer refuses to start with {}",
            keys.join(", ")
        ),
        Flag::SessionRefused(timeout) => format!(
            "by default a broker refuses a session timeout of {timeout} ms, outside 6000 to 1800000; this one allows it"
        ),
        Flag::NobodyReads(lag) => format!("nobody is consuming, and {lag} records are waiting"),
        Flag::StillEager => {
            "rebalances stay eager while an eager assignor is listed beside CooperativeSticky"
                .into()
        }
        Flag::NotItsAssignment(strategy) => {
            format!("{} would not have made this assignment", strategy.title())
        }
        Flag::NobodysAssignment => {
            "none of Kafka's assignors would have made this assignment".into()
        }
        Flag::Ineffective(names) => format!(
            "Spring does not pass these to the consumer: {}",
            listed(names)
        ),
    }
}
