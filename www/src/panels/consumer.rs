//! One consumer: what it knows, and what can be done to it.

use std::rc::Rc;

use rebalance_lab::model::{CompactSort, ConsumerConfig, Partition};
use rebalance_lab::scenario::{CONSUMER_KEYS, Field};
use rebalance_lab::sim::{ConsumerFrame, Countdown};
use ui::{button, facts, paragraph, phrase, section};
use view::runs::Scene;
use view::text::{pods, status};
use view::words::format::{duration, grouped};
use view::words::{Key, Value};
use view::words::{Phrase, t};
use yew::prelude::*;

use super::action_form::{Form, Subject, action_form};
use crate::browser::Lab;
use crate::state::{Drawer, Message};

const MOST_LISTED: usize = 24;

pub fn inspector(lab: &Lab, scene: &Scene, consumer: &ConsumerFrame) -> Html {
    let (name, config, is_running) = (
        consumer.name.to_string(),
        consumer.config.clone(),
        consumer.activity.is_running(),
    );
    let replicas = scene.side.roster.replicas(scene.frame.at);
    html! {
        <>
            { section(t("member-knows"), [facts(knowledge(scene, consumer)), view_of_group(scene, consumer)]) }
            <Deeds lab={lab.clone()} {name} {config} {is_running} {replicas} />
        </>
    }
}

fn listed(items: impl ExactSizeIterator<Item = String>) -> Phrase {
    match items.len() {
        0 => say!("word-nothing"),
        count if count > MOST_LISTED => say!("crowd-partitions", n = count),
        _ => view::words::phrase(Value::commas(items)),
    }
}

fn partitions(scene: &Scene, partitions: &[Partition]) -> Phrase {
    listed(partitions.iter().map(|it| scene.side.labels.full(*it)))
}

fn knowledge(scene: &Scene, consumer: &ConsumerFrame) -> Vec<(String, Html)> {
    let timer = |timer: Option<Countdown>| {
        timer.map(|it| duration(it.ends.saturating_sub(scene.frame.at)).into())
    };
    let positions = consumer
        .positions
        .iter()
        .map(|(it, offset)| format!("{} @ {}", scene.side.labels.full(*it), grouped(*offset)));
    let subscription = CONSUMER_KEYS
        .iter()
        .filter(|key| ["subscribe", "pattern", "broker_pattern", "assign"].contains(&key.name))
        .map(|key| key.value_in(&consumer.config))
        .find(|it| !it.is_empty());
    let subscription = subscription.map(|it| {
        if it == "*" {
            say!("member-every-topic")
        } else {
            it.into()
        }
    });
    let detail = status::detail(consumer, scene.frame.at, true);
    let state = Value::commas([status::activity(consumer), &detail]);
    let live = |phrase: Phrase| consumer.activity.is_running().then_some(phrase);
    let protocol = say!(match consumer.config.uses_consumer_protocol() {
        true => "stage-new",
        false => "stage-classic",
    });
    let pod = scene.frame.pod_of(consumer.id);
    let pod = pod.map(|it| pods::captions(scene, it).swap_remove(0).into());
    let rows: [(Key, Option<Phrase>); 13] = [
        ("member-state", Some(view::words::phrase(state))),
        ("member-pod", pod),
        (
            "member-client",
            Some(status::client_name(consumer.config.client).into()),
        ),
        (
            "member-protocol",
            live(protocol).filter(|_| scene.side.lineage.is_mixed()),
        ),
        ("member-id", consumer.member_id.as_deref().map(Phrase::from)),
        (
            if scene.frame.epochs.is_some() {
                "epochs-member-epoch"
            } else {
                "member-generation"
            },
            consumer.generation.map(view::words::phrase),
        ),
        ("member-subscription", subscription),
        ("member-owns", live(partitions(scene, &consumer.owned))),
        (
            "epochs-member-target",
            consumer
                .member
                .as_ref()
                .map(|it| partitions(scene, &it.target)),
        ),
        ("member-positions", live(listed(positions))),
        (
            "member-in-hand",
            live(view::words::phrase(consumer.in_hand)),
        ),
        ("member-session", timer(consumer.session)),
        (
            "member-poll",
            timer(
                consumer
                    .poll
                    .filter(|it| status::is_overdue(it, scene.frame.at)),
            ),
        ),
    ];
    rows.into_iter()
        .filter_map(|(key, value)| Some((t(key).to_owned(), phrase(&value?))))
        .collect()
}

/// Only the leader has seen who else there is.
fn view_of_group(scene: &Scene, consumer: &ConsumerFrame) -> Html {
    let who = scene.side.name(consumer.id);
    let Some(shares) = &consumer.whole_assignment else {
        let key = match consumer {
            it if !it.activity.is_running() => "member-down",
            it if it.config.is_manual() => "member-manual",
            it if it.is_leader => "member-leader-without",
            _ if scene.frame.epochs.is_some() => "epochs-follower",
            _ => "member-follower",
        };
        return paragraph("", &say!(key, who = who));
    };
    let mut shares = shares.to_vec();
    shares.compact_sort_by_key(|(id, _)| *id);
    let rows = shares.iter().take(100).map(|(id, share)| {
        (
            scene.side.run.name(*id).to_string(),
            phrase(&partitions(scene, share)),
        )
    });
    html! { <>{ paragraph("", &say!("member-leader", who = who)) }{ facts(rows) }</> }
}

#[derive(PartialEq, Properties)]
struct DeedsProps {
    lab: Lab,
    name: String,
    config: Rc<ConsumerConfig>,
    is_running: bool,
    replicas: Option<u32>,
}

#[component]
fn Deeds(
    DeedsProps {
        lab,
        name,
        config,
        is_running,
        replicas,
    }: &DeedsProps,
) -> Html {
    let subject = Rc::new(Subject {
        consumer: Some(name.clone()),
        config: config.clone(),
        replicas: *replicas,
        ..Subject::default()
    });
    let forms = Form::all_with(if *is_running {
        Field::Consumer
    } else {
        Field::NewConsumer
    });
    let forms = forms
        .into_iter()
        .map(|form| action_form(lab, form, &subject));
    let settings = button("member-settings", lab.on(Message::Toggle(Drawer::Settings)))
        .class("link")
        .html();
    section(t("member-do"), [forms.collect(), settings])
}
