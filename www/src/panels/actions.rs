//! Everything that can be done to the group and its topics at the playhead.

use std::rc::Rc;

use rebalance_lab::model::{ConsumerConfig, Rate};
use rebalance_lab::scenario::{Action, Settings, TopicSpec, next_consumer_name};
use view::Shared;
use view::runs::{Scene, Show};
use view::words::t;
use yew::prelude::*;

use super::form::{action_form, now, options, text_input, whole};
use crate::browser::Lab;
use crate::state::{Drawer, Message};
use crate::ui::{Button, Icon, button, div, fold, section};

pub fn add_consumer(lab: &Lab, scene: &Scene) -> Html {
    let frame = scene.frame.clone();
    let add = lab.with(move |_| {
        let consumer = next_consumer_name(frame.consumers.len(), |name| {
            frame.consumers.iter().any(|it| *it.name == *name)
        });
        Message::act(Action::Start {
            consumer,
            set: Settings::default(),
        })
    });
    button("action.add-consumer", add)
        .with_icon(Icon::Plus)
        .repeatable()
        .html()
}

/// The first of A, B, C and so on that is free.
pub(super) fn next_topic_name(is_taken: impl Fn(&str) -> bool) -> String {
    let mut names = ('A'..='Z')
        .map(String::from)
        .chain((1..).map(|number| format!("topic{number}")));
    names
        .find(|name| !is_taken(name))
        .expect("the names never run out")
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub lab: Lab,
    pub show: Shared<Show>,
    pub consumers: Vec<String>,
    pub topics: Vec<(String, Rate)>,
}

#[component]
pub fn Actions(props: &Props) -> Html {
    let inspect = |(place, name): (usize, &String)| {
        let open = props.lab.on(Message::Toggle(Drawer::Consumer(
            props.show.sides[0].consumer(place),
        )));
        Button::showing(name.clone().into(), open).html()
    };
    let folded = |(key, form): (&str, Html)| fold(t(key), [form]);
    html! {
        <>
            <p class="help">{ t("drawer.actions.tip") }</p>
            { section(t("member.one"), [div("row wrap", props.consumers.iter().take(60).enumerate().map(inspect))]) }
            { section(t("form.group"), group_forms(props).map(folded)) }
            { section(t("form.topics"), topic_forms(props).into_iter().map(folded)) }
        </>
    }
}

fn group_forms(
    Props {
        lab,
        show,
        consumers,
        ..
    }: &Props,
) -> [(&'static str, Html); 3] {
    let base = Rc::new(show.group_spec().settings.apply(ConsumerConfig::default()));
    let form =
        |key, inputs, base, build: fn(&_) -> _| (key, action_form(lab, key, inputs, base, build));
    let timing = vec![
        text_input("form.down", "5s"),
        text_input("form.every", "20s"),
    ];
    let name = next_consumer_name(consumers.len(), |name| {
        consumers.iter().any(|it| it == name)
    });
    [
        form("action.rolling-restart", timing, Some(base.clone()), |it| {
            now(Action::RollingRestart {
                down: it.time("form.down")?,
                every: it.time("form.every")?,
                set: it.set.clone(),
            })
        }),
        form(
            "action.scale",
            vec![text_input("form.to", consumers.len() + 1)],
            None,
            |it| {
                now(Action::Scale {
                    to: it.read("form.to", whole)?,
                })
            },
        ),
        form(
            "action.start",
            vec![text_input("form.name", name)],
            Some(base),
            |it| {
                now(Action::Start {
                    consumer: it.text("form.name"),
                    set: it.set.clone(),
                })
            },
        ),
    ]
}

fn topic_forms(Props { lab, topics, .. }: &Props) -> Vec<(&'static str, Html)> {
    let form = |key, inputs, build: fn(&_) -> _| (key, action_form(lab, key, inputs, None, build));
    let name = next_topic_name(|name| topics.iter().any(|(taken, _)| taken == name));
    let new = vec![
        text_input("form.name", name),
        text_input("form.partitions", 2),
        text_input("form.rate", 20),
    ];
    let mut forms = vec![form("action.create-topic", new, |it| {
        let mut topic = TopicSpec::new(&it.text("form.name"), it.read("form.partitions", whole)?);
        topic.rate = it.read("form.rate", str::parse)?;
        now(Action::CreateTopic(topic))
    })];
    let Some((first, rate)) = topics.first() else {
        return forms;
    };
    let topic = || {
        (
            "form.topic",
            first.clone(),
            options(topics.iter().map(|(name, _)| name)),
        )
    };
    let rates = topics.clone();
    let burst = vec![
        topic(),
        text_input("form.rate", (rate.thousandths() * 3 / 1000).max(100)),
        text_input("form.for", "1m"),
    ];
    forms.extend([
        form(
            "action.add-partitions",
            vec![topic(), text_input("form.count", 2)],
            |it| {
                now(Action::AddPartitions {
                    topic: it.text("form.topic"),
                    count: it.read("form.count", whole)?,
                })
            },
        ),
        form(
            "action.set-rate",
            vec![topic(), text_input("form.rate", rate)],
            |it| {
                now(Action::SetRate {
                    topic: it.text("form.topic"),
                    rate: it.read("form.rate", str::parse)?,
                })
            },
        ),
        (
            "action.burst",
            action_form(lab, "action.burst", burst, None, move |it| {
                let topic = it.text("form.topic");
                let usual = rates
                    .iter()
                    .find(|(name, _)| *name == topic)
                    .map(|(_, rate)| *rate)
                    .unwrap_or_default();
                let set = |rate| Action::SetRate {
                    topic: topic.clone(),
                    rate,
                };
                Ok(vec![
                    (0, set(it.read("form.rate", str::parse)?)),
                    (it.time("form.for")?, set(usual)),
                ])
            }),
        ),
        form("action.delete-topic", vec![topic()], |it| {
            now(Action::DeleteTopic {
                topic: it.text("form.topic"),
            })
        }),
    ]);
    forms
}
