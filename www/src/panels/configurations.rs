//! Chooses what Compare puts side by side.

use rebalance_lab::model::ConsumerConfig;
use rebalance_lab::scenario::{Settings, Variant, limits};
use view::Shared;
use view::runs::Show;
use view::words::t;
use yew::prelude::*;

use super::form::{consumer_fields, field};
use crate::state::{Lab, custom};
use crate::ui::{Field, Icon, Input, button, div, fold, section};

/// A value of a setting, and the title of the side that has it. A strategy is its own title.
type Choice = (&'static str, &'static str);

/// Ready-made comparisons: one key, and its values.
#[rustfmt::skip]
const CONTRASTS: [(&str, &str, &[Choice]); 5] = [
    ("contrast.protocol", "strategy", &[("sticky", ""), ("cooperative-sticky", ""), ("uniform", "")]),
    ("contrast.static", "static", &[("false", "contrast.dynamic-members"), ("true", "contrast.static-members")]),
    ("contrast.commit", "commit", &[("auto", "contrast.auto-commit"), ("sync", "contrast.commit-after"), ("before-processing", "contrast.commit-before")]),
    ("contrast.revoke", "commit_on_revoke", &[("false", "contrast.no-commit-on-revoke"), ("true", "contrast.revoke")]),
    ("contrast.timeout", "session.timeout.ms", &[("45000", "contrast.long-session"), ("10000", "contrast.short-session")]),
];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub lab: Lab,
    pub show: Shared<Show>,
}

fn variants(show: &Show) -> Vec<Variant> {
    show.sides.iter().map(|side| side.variant.clone()).collect()
}

fn revise(lab: &Lab, change: impl FnOnce(&mut Vec<Variant>)) -> Result<(), String> {
    let mut variants = variants(&lab.show());
    change(&mut variants);
    if variants.is_empty() {
        return Err(t("contrast.at-least-one").to_owned());
    }
    lab.edit(|scenario| {
        scenario.compare = variants;
        Ok(())
    })
}

fn on_click(lab: &Lab, change: impl Fn(&mut Vec<Variant>) + 'static) -> Callback<MouseEvent> {
    lab.on(move |lab| revise(lab, &change).unwrap_or_else(|why| lab.tell(why)))
}

#[component]
pub fn Configurations(Props { lab, show }: &Props) -> Html {
    let (current, base) = (
        variants(show),
        show.group_spec().settings.apply(ConsumerConfig::default()),
    );
    let strategies = custom::strategies().into_iter().map(|strategy| {
        let (lab, set) = (lab.clone(), Settings::of_strategy(strategy));
        let value = current.iter().any(|it| it.set == set).to_string();
        let commit = Callback::from(move |text: String| {
            revise(&lab, |variants| {
                variants.retain(|it| it.set != set);
                let place = variants
                    .partition_point(|it| it.strategy().is_some_and(|other| other < strategy));
                variants.splice(
                    place..place,
                    (text == "true").then(|| Variant::of_strategy(strategy)),
                );
            })
        });
        html! { <Field label={Variant::of_strategy(strategy).label()} {value} input={Input::Check} {commit} /> }
    });
    let contrasts = CONTRASTS.map(|(label, key, values)| {
        let variant = move |(value, title): &Choice| {
            let mut variant = Variant {
                title: Some(t(title).to_owned()).filter(|it| !it.is_empty()),
                ..Variant::default()
            };
            variant
                .set
                .set(key, value)
                .expect("the ready-made comparisons use known values");
            variant
        };
        button(
            label,
            on_click(lab, move |variants| {
                *variants = values.iter().map(variant).collect()
            }),
        )
        .html()
    });
    let add = button(
        "contrast.add",
        on_click(lab, |variants| variants.push(Variant::default())),
    )
    .with_icon(Icon::Plus);
    let own = current
        .iter()
        .enumerate()
        .map(|(index, variant)| editor(lab, index, variant, &base));
    html! {
        <>
            { section(t("contrast.strategies"), strategies) }
            { section(t("contrast.ready"), [div("row wrap", contrasts)]) }
            { section(t("contrast.own"), own.chain([add.disabled(current.len() >= limits::VARIANTS).html()])) }
        </>
    }
}

fn editor(lab: &Lab, index: usize, variant: &Variant, base: &ConsumerConfig) -> Html {
    let (for_title, for_settings) = (lab.clone(), lab.clone());
    let title = move |text: String| {
        revise(&for_title, |all| {
            all[index].title = Some(text.trim().to_owned()).filter(|it| !it.is_empty())
        })
    };
    let save = Callback::from(move |set| revise(&for_settings, |all| all[index].set = set));
    fold(
        &variant.label(),
        [
            field(
                "form.title",
                variant.title.clone().unwrap_or_default(),
                Input::Text,
                title.into(),
            ),
            button(
                "contrast.remove",
                on_click(lab, move |all| drop(all.remove(index))),
            )
            .class("danger")
            .html(),
            consumer_fields(&variant.set, base, &save),
        ],
    )
}
