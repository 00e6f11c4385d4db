//! How the scenario starts: its topics, its groups, and their settings.

use rebalance_lab::model::time::{parse_millis, write_millis};
use rebalance_lab::model::{BrokerConfig, ConsumerConfig, GroupId};
use rebalance_lab::problem::Flaw;
use rebalance_lab::scenario::{
    Autoscale, GroupSpec, Key, Kind, POD_KEYS, Pods, Scenario, TopicSpec, limits,
};
use ui::{Field, Icon, Input, button, div, fold, section};
use view::Shared;
use view::problems::explain;
use view::words::{Label, t};
use yew::prelude::*;

use super::actions::next_topic_name;
use super::form::{
    Save, consumer_fields, field, options, remove_at, rows, setting_fields, typed_input, whole,
};
use crate::browser::Lab;
use crate::state::{Drawer, Message};

/// Beyond these, single topics and consumers are edited in the YAML.
const MOST_LISTED: usize = 40;

/// Edits one part of the scenario, which `find` picks out.
struct Editor<T> {
    lab: Lab,
    group: usize,
    index: usize,
    find: fn(&mut Scenario, usize, usize) -> Option<&mut T>,
}

impl<T: 'static> Editor<T> {
    fn save<V: Clone + 'static>(&self, put: fn(&mut T, V) -> Result<(), String>) -> Save<V> {
        let Self {
            group, index, find, ..
        } = *self;
        self.lab.saving(move |value: V| {
            Message::edit(move |scenario| {
                find(scenario, group, index).map_or(Ok(()), |part| put(part, value.clone()))
            })
        })
    }

    fn field(
        &self,
        label: impl Into<Label>,
        value: impl ToString,
        input: Input,
        put: fn(&mut T, String) -> Result<(), String>,
    ) -> Html {
        field(label, value, input, self.save(put))
    }

    fn part<U>(
        &self,
        index: usize,
        find: fn(&mut Scenario, usize, usize) -> Option<&mut U>,
    ) -> Editor<U> {
        Editor {
            lab: self.lab.clone(),
            group: self.group,
            index,
            find,
        }
    }

    fn button(&self, key: &'static str, change: impl Fn(&mut Scenario) + 'static) -> ui::Button {
        let edit = Message::edit(move |scenario| {
            change(scenario);
            Ok(())
        });
        button(key, self.lab.on(edit))
    }

    /// A field for a name, which changes wherever the scenario uses it.
    fn name(&self, old: &str, rename: fn(&mut Scenario, usize, &str, &str)) -> Html {
        let (group, named) = (self.group, old.to_owned());
        let save = self.lab.saving(move |new: String| {
            let old = named.clone();
            Message::edit(move |scenario| {
                rename(scenario, group, &old, new.trim());
                Ok(())
            })
        });
        field("form-name", old, Input::Text, save)
    }
}

fn put<T>(place: &mut T, value: Result<T, Flaw>) -> Result<(), String> {
    *place = value.map_err(explain)?;
    Ok(())
}

fn optional<T>(text: &str, parse: fn(&str) -> Result<T, Flaw>) -> Result<Option<T>, Flaw> {
    (!text.trim().is_empty()).then(|| parse(text)).transpose()
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub lab: Lab,
    pub scenario: Shared<Scenario>,
    pub group: GroupId,
}

#[component]
pub fn Setup(
    Props {
        lab,
        scenario,
        group,
    }: &Props,
) -> Html {
    let place = group.index().min(scenario.groups.len() - 1);
    let spec = &scenario.groups[place];
    let whole_scenario = Editor {
        lab: lab.clone(),
        group: place,
        index: 0,
        find: |it, _, _| Some(it),
    };
    let group = whole_scenario.part(0, |it, group, _| it.groups.get_mut(group));
    let (save, defaults) = (
        group.save(|it, settings| put(&mut it.settings, Ok(settings))),
        ConsumerConfig::default(),
    );
    let broker = whole_scenario.save(|it, settings| put(&mut it.broker, Ok(settings)));
    html! {
        <>
            <div class="row spread">
                <p class="help">{ t("drawer-settings.tip") }</p>
                { button("drawer-yaml", lab.on(Message::Toggle(Drawer::Yaml))).html() }
            </div>
            { section(t("form-topics"), topics(&whole_scenario, scenario)) }
            { section(&say!("form-group-named", name = &*spec.name).to_string(), members(&group, spec)) }
            { section(t("form-application"), [setting_fields(&spec.settings, &defaults, |key| !key.is_kafkas(), &save)]) }
            { section(t("form-kafka"), [setting_fields(&spec.settings, &defaults, Key::is_kafkas, &save)]) }
            { section(t("form-broker"), [setting_fields(&scenario.broker, &BrokerConfig::default(), |_| true, &broker)]) }
            { section(t("form-autoscaler"), autoscaler(&group, spec)) }
            { section(t("form-scenario"), general(&whole_scenario, scenario)) }
        </>
    }
}

fn topics(scenario: &Editor<Scenario>, current: &Scenario) -> Vec<Html> {
    let topics = current
        .topics
        .iter()
        .take(MOST_LISTED)
        .enumerate()
        .map(|(index, spec)| {
            let topic = scenario.part(index, |it, _, index| it.topics.get_mut(index));
            let racks: Vec<String> = spec.racks.iter().map(|racks| racks.join("+")).collect();
            fold(
                &say!(
                    "form-topic-summary",
                    name = &*spec.name,
                    n = spec.partitions,
                    rate = spec.rate
                )
                .to_string(),
                [
                    topic.name(&spec.name, |it, _, old, new| it.rename_topic(old, new)),
                    topic.field(
                        "form-partitions",
                        spec.partitions,
                        Input::Number,
                        |it, text| {
                            put(&mut it.partitions, whole(&text))?;
                            if !it.backlogs.is_empty() {
                                it.backlogs
                                    .resize(it.partitions.min(limits::PARTITIONS) as usize, 0);
                                it.backlog = it.backlogs.iter().sum();
                            }
                            Ok(())
                        },
                    ),
                    topic.field("form-rate", spec.rate, Input::Number, |it, text| {
                        put(&mut it.rate, text.parse())
                    }),
                    topic.field(
                        with_help!("form-backlog"),
                        spec.backlog,
                        Input::Number,
                        |it, text| {
                            it.backlogs.clear();
                            put(&mut it.backlog, whole(&text))
                        },
                    ),
                    topic.field(
                        with_help!("form-producer-delay"),
                        write_millis(spec.producer_delay),
                        Input::Number,
                        |it, text| put(&mut it.producer_delay, parse_millis(&text)),
                    ),
                    topic.field(
                        with_help!("form-racks"),
                        racks.join(", "),
                        Input::Text,
                        |it, text| put(&mut it.racks, Ok(read_racks(&text))),
                    ),
                    scenario
                        .button("form-remove-topic", move |it| {
                            remove_at(&mut it.topics, index)
                        })
                        .class("danger")
                        .html(),
                ],
            )
        });
    let add = scenario.button("form-add-topic", |it| {
        let is_taken = |name: &str| {
            it.topics.iter().any(|topic| topic.name == name)
                || it
                    .events
                    .iter()
                    .any(|event| event.action.topic() == Some(name))
        };
        it.topics
            .push(TopicSpec::new(&next_topic_name(is_taken), 2));
    });
    vec![rows(topics), add.with_icon(Icon::Plus).repeatable().html()]
}

/// `a, b+c`: the first partition has a replica in rack a, the second in b and c.
fn read_racks(text: &str) -> Vec<Vec<String>> {
    let replicas = |item: &str| {
        item.split('+')
            .map(str::trim)
            .filter(|it| !it.is_empty())
            .map(str::to_owned)
            .collect()
    };
    text.split(',')
        .map(replicas)
        .filter(|racks: &Vec<String>| !racks.is_empty())
        .collect()
}

fn members(group: &Editor<GroupSpec>, spec: &GroupSpec) -> Vec<Html> {
    let base = spec.settings.apply(ConsumerConfig::default());
    let count = group.field(
        "form-consumers",
        spec.consumers.len(),
        Input::Number,
        |it, text| {
            it.resize(
                whole::<u32>(&text)
                    .map_err(explain)?
                    .min(limits::CONSUMERS + 1),
            );
            Ok(())
        },
    );
    let fresh = group.field(
        with_help!("form-fresh"),
        spec.fresh,
        Input::Check,
        |it, text| put(&mut it.fresh, Ok(text == "true")),
    );
    let in_pods = group.field(
        with_help!("form-in-pods"),
        spec.pods.is_some(),
        Input::Check,
        |it, text| {
            let size = it.size() as u32;
            it.pods = None;
            it.resize(0);
            it.pods = (text == "true").then(Pods::default);
            it.resize(size);
            Ok(())
        },
    );
    if let Some(pods) = &spec.pods {
        return vec![in_pods, pod_fields(group, pods), fresh];
    }
    let consumers = spec
        .consumers
        .iter()
        .take(MOST_LISTED)
        .enumerate()
        .map(|(index, own)| {
            let consumer = group.part(index, |it, group, index| {
                it.groups.get_mut(group)?.consumers.get_mut(index)
            });
            let save = consumer.save(|it, settings| put(&mut it.settings, Ok(settings)));
            let key = if own.settings.is_empty() {
                "form-consumer-summary"
            } else {
                "form-consumer-summary-own"
            };
            fold(
                &say!(key, name = &*own.name).to_string(),
                [
                    consumer.name(&own.name, Scenario::rename_consumer),
                    consumer_fields(&own.settings, &base, &save),
                ],
            )
        });
    let starting = button(
        with_tip!("drawer-starting"),
        group.lab.on(Message::Toggle(Drawer::StartingAssignment)),
    );
    vec![in_pods, count, fresh, rows(consumers), starting.html()]
}

fn pod_fields(group: &Editor<GroupSpec>, pods: &Pods) -> Html {
    let editor = group.part(0, |it, group, _| it.groups.get_mut(group)?.pods.as_mut());
    let save = editor.save(|it, pods| put(it, Ok(pods)));
    let field = |key: &'static Key<Pods>| {
        let (pods_now, save) = (pods.clone(), save.clone());
        let commit = Callback::from(move |text: String| {
            let mut pods = Pods::default();
            for other in POD_KEYS {
                let old = other.value_in(&pods_now);
                let text = if other.name == key.name {
                    text.trim()
                } else {
                    &old
                };
                if !text.is_empty() {
                    other.set_in(&mut pods, text).map_err(explain)?;
                }
            }
            save.emit(pods)
        });
        let input = match key.kind {
            Kind::Flag => Input::Check,
            Kind::Choice(words) => options(&Vec::from_iter(words.iter().map(|it| it.to_string()))),
            _ => typed_input(&key.kind),
        };
        let (value, help) = (
            key.value_in(pods),
            view::text::settings::help(key.name)
                .unwrap_or_default()
                .to_string(),
        );
        html! { <Field key={key.name} label={key.name} {value} {input} {help} {commit} /> }
    };
    POD_KEYS.iter().map(field).collect()
}

fn autoscaler(group: &Editor<GroupSpec>, spec: &GroupSpec) -> Vec<Html> {
    let (current, has_pods) = (spec.autoscale, spec.pods.is_some());
    let lag = match has_pods {
        true => "form-lag-per-pod",
        false => "form-lag-per-consumer",
    };
    let switch = group.field(
        "form-autoscale",
        current.is_some(),
        Input::Check,
        |it, text| {
            put(
                &mut it.autoscale,
                Ok((text == "true").then(Autoscale::default)),
            )
        },
    );
    let rule = group.part(0, |it, group, _| {
        Some(it.groups.get_mut(group)?.autoscale.get_or_insert_default())
    });
    let fields = current.into_iter().flat_map(|now| {
        [
            rule.field("form-min", now.min, Input::Number, |it, text| {
                put(&mut it.min, whole(&text))
            }),
            rule.field("form-max", now.max, Input::Number, |it, text| {
                put(&mut it.max, whole(&text))
            }),
            rule.field(lag, now.lag_per_consumer, Input::Number, |it, text| {
                put(&mut it.lag_per_consumer, whole(&text))
            }),
            rule.field(
                "form-checks-every",
                write_millis(now.every),
                Input::Number,
                |it, text| put(&mut it.every, parse_millis(&text)),
            ),
            rule.field(
                "form-cooldown",
                write_millis(now.cooldown),
                Input::Number,
                |it, text| put(&mut it.cooldown, parse_millis(&text)),
            ),
        ]
    });
    let idle = current.filter(|_| has_pods).map(|now| {
        rule.field(
            "form-allow-idle",
            now.allow_idle,
            Input::Check,
            |it, text| put(&mut it.allow_idle, Ok(text == "true")),
        )
    });
    [switch].into_iter().chain(fields).chain(idle).collect()
}

fn general(scenario: &Editor<Scenario>, current: &Scenario) -> Vec<Html> {
    let (index, shown) = (scenario.group, |value: Option<String>| {
        value.unwrap_or_default()
    });
    let remove = scenario.button("form-remove-group", move |it| {
        remove_at(&mut it.groups, index)
    });
    vec![
        scenario.field(
            "form-title",
            shown(current.title.clone()),
            Input::Text,
            |it, text| {
                put(
                    &mut it.title,
                    optional(&text, |it| Ok(it.trim().to_owned())),
                )
            },
        ),
        scenario.field(
            with_help!("form-duration"),
            shown(current.duration.map(write_millis)),
            Input::Number,
            |it, text| put(&mut it.duration, optional(&text, parse_millis)),
        ),
        scenario.field(
            with_help!("form-seed"),
            shown(current.seed.map(|it| it.to_string())),
            Input::Number,
            |it, text| put(&mut it.seed, optional(&text, whole)),
        ),
        div(
            "row wrap",
            [
                scenario
                    .button("form-add-group", add_group)
                    .with_icon(Icon::Plus)
                    .html(),
                remove
                    .class("danger")
                    .disabled(current.groups.len() < 2)
                    .html(),
            ],
        ),
    ]
}

fn add_group(scenario: &mut Scenario) {
    // Events that needed no group while there was one would now be ambiguous.
    if let [only] = &scenario.groups[..] {
        let for_group = scenario
            .events
            .iter_mut()
            .filter(|event| event.action.topic().is_none());
        for_group.for_each(|event| event.group = Some(only.name.clone()));
    }
    let mut names = (2..).map(|number| format!("group{number}"));
    let name = names
        .find(|name| scenario.groups.iter().all(|group| group.name != *name))
        .expect("the names never run out");
    scenario.groups.push(GroupSpec::new(&name, 2));
}
