//! Each partition's offsets in figures, and the group's totals.

use rebalance_lab::check::FindingKind;
use rebalance_lab::model::{Api, CompactSort};
use rebalance_lab::sim::PartitionFrame;
use ui::svg;
use ui::{Button, column_heading, div, facts, paragraph, phrase, table};
use view::layout::Rect;
use view::runs::{Scene, Subject};
use view::text::marks;
use view::words::Label;
use view::words::format::{clock, grouped};
use view::words::{Phrase, t};
use yew::prelude::*;

use crate::pictures::crowd::Ranking;
use crate::pictures::offset_bar;
use crate::pictures::{Gesture, Gestures};

const MOST_ROWS: usize = 100;
const MOST_MARKS: usize = 12;
const COLUMNS: [Label; 9] = [
    Label::plain("offsets-partition"),
    Label::plain("offsets-owner"),
    with_tip!("offsets-log"),
    with_tip!("offsets-end"),
    with_tip!("offsets-processed"),
    with_tip!("offsets-committed"),
    with_tip!("offsets-lag"),
    with_tip!("cost-duplicates"),
    with_tip!("cost-skipped"),
];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub gestures: Gestures,
    pub scene: Scene,
}

/// A crowd is listed by consumer, until something in it is followed.
#[component]
pub fn Offsets(Props { gestures, scene }: &Props) -> Html {
    let left = match scene.followed_partitions() {
        None if scene.side.is_crowd => {
            html! { <Ranking gestures={gestures.clone()} scene={scene.clone()} /> }
        }
        None => by_partition(gestures, scene, scene.frame.partitions.iter().collect()),
        Some(only) => by_partition(
            gestures,
            scene,
            only.iter()
                .filter_map(|it| scene.frame.partition(*it))
                .collect(),
        ),
    };
    div(
        "offsets",
        [left, div("", [totals(scene), incidents(gestures, scene)])],
    )
}

fn by_partition(gestures: &Gestures, scene: &Scene, mut partitions: Vec<&PartitionFrame>) -> Html {
    partitions.retain(|it| it.is_wanted);
    let cut = (partitions.len() > MOST_ROWS)
        .then(|| say!("offsets-cut", n = MOST_ROWS, all = partitions.len()));
    if cut.is_some() {
        partitions.compact_sort_by_key(|it| std::cmp::Reverse(it.end - it.processed));
    }
    let heads = COLUMNS.map(column_heading);
    let rows = partitions
        .into_iter()
        .take(MOST_ROWS)
        .map(|it| row(gestures, scene, it));
    div(
        "",
        [table(heads, rows)]
            .into_iter()
            .chain(cut.map(|it| paragraph("muted", &it))),
    )
}

fn row(gestures: &Gestures, scene: &Scene, it: &PartitionFrame) -> Vec<Html> {
    let side = &scene.side;
    let link = |name: String, subject| {
        let follow = gestures.on(Gesture::Follow(Some(subject)));
        Button::showing(name.into(), follow).class("link").html()
    };
    let name = match side.is_crowd {
        true => link(
            side.labels.brief(it.partition),
            Subject::Partition(it.partition),
        ),
        false => side.labels.full(it.partition).into(),
    };
    let owner = match it.owner {
        Some(owner) if side.is_crowd => link(side.brief_name(owner), Subject::Consumer(owner)),
        Some(owner) => phrase(&side.name(owner)),
        None => t("word-nobody").into(),
    };
    let bar = svg::picture(
        120.0,
        19.0,
        t("offsets-log.tip").to_owned(),
        vec![offset_bar(scene, Rect::new(0.0, 4.0, 118.0, 11.0), it)],
        Vec::new(),
    );
    let figures = [
        Some(it.end),
        Some(it.processed),
        it.committed,
        Some(it.lag()),
        Some(it.duplicates),
        Some(it.skipped),
    ];
    let figures =
        figures.map(|figure| Html::from(figure.map_or_else(|| t("word-none").to_owned(), grouped)));
    [name, owner, bar].into_iter().chain(figures).collect()
}

fn totals(scene: &Scene) -> Html {
    let (records, impact) = (scene.frame.records, scene.standing().impact);
    let totals = [
        ("total-produced", records.produced),
        ("total-processed", records.processed),
        ("total-pending", records.pending),
        ("total-heartbeats", scene.heartbeats()),
        ("total-caches", impact.cache_rebuilds),
    ];
    facts(totals.map(|(key, total)| (t(key).to_owned(), grouped(total).into())))
}

/// What rebalancing has used so far, in one line.
pub fn resources(scene: &Scene) -> Html {
    let [joins, syncs, leaves] =
        [Api::JoinGroup, Api::SyncGroup, Api::LeaveGroup].map(|api| scene.sent(&[api]));
    let key = match scene.frame.epochs {
        _ if scene.side.lineage.is_mixed() => "total-resources-mixed",
        Some(_) => "total-resources-epochs",
        None => "total-resources",
    };
    paragraph(
        "help",
        &say!(
            key,
            joins = joins,
            syncs = syncs,
            leaves = leaves,
            heartbeats = scene.heartbeats()
        ),
    )
}

/// Findings, errors, and the latest repeats and skips, each of which can be asked why.
fn incidents(gestures: &Gestures, scene: &Scene) -> Html {
    let (side, now) = (&scene.side, scene.frame.at);
    let dated = |at, what: Phrase| paragraph("incident", &Phrase::from(clock(at, 1)).then(what));
    let findings = side
        .run
        .findings(side.group)
        .iter()
        .filter(|it| it.at <= now)
        .filter_map(|finding| {
            Some(dated(
                finding.at,
                match &finding.kind {
                    FindingKind::EvictedStillProcessing { consumer, .. } => {
                        say!("finding-evicted", who = side.name(*consumer))
                    }
                    FindingKind::LeftUnowned {
                        returned,
                        partitions,
                    } => {
                        say!(
                            "finding-unowned",
                            who = side.name(*returned),
                            partitions = side.partitions(partitions)
                        )
                    }
                    FindingKind::Stranded { partitions, .. } => {
                        say!("finding-stranded", partitions = side.partitions(partitions))
                    }
                    _ => return None,
                },
            ))
        });
    let errors = side
        .history()
        .errors
        .iter()
        .filter(|it| it.at <= now)
        .rev()
        .take(3);
    let errors = errors.map(|it| {
        dated(
            it.at,
            say!(
                "finding-error",
                who = side.name(it.consumer),
                error = it.error.name()
            ),
        )
    });
    let only = scene.followed_partitions();
    let marks = scene
        .frame
        .marks
        .iter()
        .rev()
        .filter(|mark| mark.records > 0)
        .filter(|mark| only.as_ref().is_none_or(|it| it.contains(&mark.partition)))
        .take(MOST_MARKS)
        .map(|mark| {
            let (chosen, label) = (
                (side.clone(), vec![mark.clone()]),
                Phrase::from(clock(mark.at, 1)).then(marks::label(side, std::iter::once(mark))),
            );
            Button::showing(
                phrase(&label),
                gestures.on(Gesture::Explain(chosen.0, chosen.1)),
            )
            .class("link")
            .html()
        });
    div(
        "incidents",
        findings.rev().take(3).chain(errors).chain(marks),
    )
}
