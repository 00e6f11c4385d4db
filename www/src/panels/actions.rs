//! Everything that can be done to the group and its topics at the playhead.

use std::rc::Rc;

use rebalance_lab::model::{ConsumerConfig, ConsumerId, Rate};
use rebalance_lab::scenario::{Action, Field, Settings, Verb, next_consumer_name};
use ui::{Button, Icon, button, div, section};
use view::Shared;
use view::runs::{Scene, Show};
use view::words::t;
use yew::prelude::*;

use super::action_form::{Form, Subject, action_form};
use crate::browser::Lab;
use crate::state::{Drawer, Message};

/// `None` without pods.
pub fn roll_out(lab: &Lab, scene: &Scene) -> Option<Html> {
    scene.side.pods()?;
    let set = Settings::default();
    let roll = lab.on(Message::act(Action::Rollout { set }));
    Some(button(with_tip!("action-rollout"), roll).html())
}

/// With pods it adds one of those, and has a second button for a deploy.
pub fn add_consumer(lab: &Lab, scene: &Scene) -> Html {
    if let Some(replicas) = scene.side.roster.replicas(scene.frame.at) {
        let scale = lab.on(Message::act(Action::Scale { to: replicas + 1 }));
        let add = button("action-add-pod", scale).with_icon(Icon::Plus);
        let roll = roll_out(lab, scene).unwrap_or_default();
        return Html::from_iter([roll, add.repeatable().html()]);
    }
    let (frame, run) = (scene.frame.clone(), scene.side.run.clone());
    let add = lab.with(move |_| {
        let prefix = run.scenario().groups[frame.group.index()].prefix();
        let consumer = next_consumer_name(prefix, frame.consumers.len(), |name| {
            frame.consumers.iter().any(|it| *it.name == *name)
        });
        Message::act(Action::Start {
            consumer,
            set: Settings::default(),
        })
    });
    button("action-add-consumer", add)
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
    pub consumers: Vec<(ConsumerId, String)>,
    /// If the group has pods.
    pub replicas: Option<u32>,
    pub topics: Vec<(String, Rate)>,
}

#[component]
pub fn Actions(props: &Props) -> Html {
    let inspect = |(id, name): &(ConsumerId, String)| {
        let open = props.lab.on(Message::Toggle(Drawer::Consumer(*id)));
        Button::showing(name.clone().into(), open).html()
    };
    let defaults = &props.show.group_spec().settings;
    let subject = Rc::new(Subject {
        prefix: props.show.group_spec().prefix().to_owned(),
        consumer: None,
        config: Rc::new(defaults.apply(ConsumerConfig::default())),
        consumers: props.consumers.iter().map(|it| it.1.clone()).collect(),
        replicas: props.replicas,
        topics: props.topics.clone(),
    });
    let drawn = |forms: Vec<Form>| -> Html {
        let forms = forms.into_iter();
        forms
            .map(|form| action_form(&props.lab, form, &subject))
            .collect()
    };
    html! {
        <>
            <p class="help">{ t("drawer-actions.tip") }</p>
            { section(t("member-one"), [div("row wrap", props.consumers.iter().take(60).map(inspect))]) }
            { section(t("form-group"), [drawn(group_forms())]) }
            { section(t("form-topics"), [drawn(topic_forms(!props.topics.is_empty()))]) }
        </>
    }
}

/// For the actions that name nothing, and then for those that name a new consumer.
fn group_forms() -> Vec<Form> {
    let names = [
        Field::Consumer,
        Field::NewConsumer,
        Field::Topic,
        Field::NewTopic,
    ];
    let whole_group = Verb::ALL
        .iter()
        .filter(|verb| !names.iter().any(|name| verb.has(*name)));
    let whole_group = whole_group.copied().map(Form::Of);
    whole_group
        .chain(Form::all_with(Field::NewConsumer))
        .collect()
}

fn topic_forms(has_topics: bool) -> Vec<Form> {
    let mut forms = Form::all_with(Field::NewTopic);
    if has_topics {
        forms.extend(Form::all_with(Field::Topic));
        forms.push(Form::Burst);
    }
    forms
}
