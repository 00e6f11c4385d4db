//! Forms made from the engine's own table of settings, and forms that end in an action.

use std::collections::BTreeMap;
use std::rc::Rc;

use rebalance_lab::model::{ConsumerConfig, Millis, time};
use rebalance_lab::problem::Flaw;
use rebalance_lab::scenario::{Action, Configurable, Key, Kind, Settings};
use view::problems::explain;
use view::words::t;
use yew::prelude::*;

use crate::browser::Lab;
use crate::state::Message;
use crate::ui::{Field, Input, button, fold};

/// Keys that repeat another.
const HIDDEN: [&str; 4] = [
    "group.remote.assignor",
    "partition.assignment.strategy",
    "enable.auto.commit",
    "group.protocol",
];

pub type Save<T> = Callback<T, Result<(), String>>;

/// A field for each wanted key. An empty one shows what is inherited from `base`.
pub fn setting_fields<C: Configurable>(
    settings: &Settings<C>,
    base: &C,
    wanted: fn(&Key<C>) -> bool,
    save: &Save<Settings<C>>,
) -> Html {
    let effective = settings.apply(base.clone());
    let shown = |key: &&Key<C>| {
        wanted(key) && (!HIDDEN.contains(&key.name) || settings.get(key.name).is_some())
    };
    let field = |key: &'static Key<C>| {
        let (own, save) = (settings.clone(), save.clone());
        let commit = Callback::from(move |text: String| {
            let mut settings = own.clone();
            match text.trim() {
                "" if settings.get(key.name).is_some() => settings.unset(key.name),
                "" => {}
                text => settings.set(key.name, text).map_err(explain)?,
            }
            save.emit(settings)
        });
        let (value, placeholder) = (
            settings.get(key.name).unwrap_or_default().to_owned(),
            key.value_in(&effective),
        );
        let input = match key.kind {
            Kind::Flag => select(&["true", "false"], &value, &key.value_in(base)),
            Kind::Choice(usual) | Kind::Suggested(usual) | Kind::OffsetReset(usual) => {
                select(usual, &value, &key.value_in(base))
            }
            _ => Input::Text,
        };
        let default = match key.value_in(&C::default()) {
            none if none.is_empty() => String::new(),
            default => say!("form.default", value = default).to_string(),
        };
        let help = format!("{} {default}", t(&format!("help.{}", key.name)));
        html! { <Field key={key.name} label={key.name} {value} {placeholder} {input} {help} {commit} /> }
    };
    C::KEYS.iter().filter(shown).map(field).collect()
}

fn select(usual: &[&str], value: &str, inherited: &str) -> Input {
    let unusual = (!value.is_empty() && !usual.contains(&value)).then_some(value);
    let options = usual
        .iter()
        .copied()
        .chain(unusual)
        .map(|it| (it.to_owned(), it.to_owned()));
    let unset = (
        String::new(),
        say!("form.unset", value = inherited).to_string(),
    );
    Input::Select([unset].into_iter().chain(options).collect())
}

/// Every setting of a consumer: the application's, and then Kafka's.
pub fn consumer_fields(settings: &Settings, base: &ConsumerConfig, save: &Save<Settings>) -> Html {
    html! {
        <>
            { setting_fields(settings, base, |key| !key.is_kafkas(), save) }
            { setting_fields(settings, base, Key::is_kafkas, save) }
        </>
    }
}

/// A field labelled from the catalogue, which may also have help for it under `KEY.help`.
pub fn field(key: &str, value: impl ToString, input: Input, commit: Save<String>) -> Html {
    html! { <Field label={t(key)} help={t(&format!("{key}.help"))} value={value.to_string()} {input} {commit} /> }
}

/// Rows that can be removed. When their number changes each starts afresh, so that text which one
/// refused does not pass to the row that takes its place.
pub fn rows(rows: impl ExactSizeIterator<Item = Html>) -> Html {
    let count = rows.len();
    rows.enumerate()
        .map(|(place, row)| html! { <key={format!("{place}/{count}")}>{ row }</> })
        .collect()
}

pub fn remove_at<T>(items: &mut Vec<T>, place: usize) {
    if place < items.len() {
        items.remove(place);
    }
}

pub fn options<'a>(names: impl IntoIterator<Item = &'a String>) -> Input {
    Input::Select(
        names
            .into_iter()
            .map(|name| (name.clone(), name.clone()))
            .collect(),
    )
}

pub fn whole<T: std::str::FromStr>(text: &str) -> Result<T, Flaw> {
    text.trim()
        .parse()
        .map_err(|_| say!("form.not-whole", value = text).to_string().into())
}

/// What has been entered into an [`ActionForm`].
pub struct Entered {
    values: BTreeMap<&'static str, String>,
    pub set: Settings,
}

impl Entered {
    pub fn text(&self, key: &str) -> String {
        self.values.get(key).map_or("", |it| it.trim()).to_owned()
    }

    pub fn read<T>(
        &self,
        key: &str,
        parse: impl FnOnce(&str) -> Result<T, Flaw>,
    ) -> Result<T, String> {
        parse(&self.text(key)).map_err(|why| format!("{}: {}", t(key), explain(why)))
    }

    pub fn time(&self, key: &str) -> Result<Millis, String> {
        self.read(key, time::parse_millis)
    }
}

/// Actions, each with its delay from the playhead.
pub type Steps = Result<Vec<(Millis, Action)>, String>;

#[derive(Properties)]
pub struct Props {
    pub lab: Lab,
    /// Of its button, in the catalogue.
    pub action: &'static str,
    /// Each input's key in the catalogue, its first value, and its kind.
    pub inputs: Vec<(&'static str, String, Input)>,
    /// The settings to lay new ones over, for an action that starts a process.
    #[prop_or_default]
    pub base: Option<Rc<ConsumerConfig>>,
    pub build: Rc<dyn Fn(&Entered) -> Steps>,
}

impl PartialEq for Props {
    fn eq(&self, other: &Self) -> bool {
        (self.action, &self.inputs, &self.base) == (other.action, &other.inputs, &other.base)
            && Rc::ptr_eq(&self.build, &other.build)
    }
}

#[component]
pub fn ActionForm(props: &Props) -> Html {
    let (typed, set, error) = (
        use_state(BTreeMap::new),
        use_state(Settings::default),
        use_state(|| None),
    );
    let value_of = |(key, first, input): &(&'static str, String, Input)| {
        let is_offered = |text: &&String| match input {
            Input::Select(options) => options.iter().any(|(value, _)| value == *text),
            _ => true,
        };
        (
            *key,
            typed.get(key).filter(is_offered).unwrap_or(first).clone(),
        )
    };
    let entered = Entered {
        values: props.inputs.iter().map(value_of).collect(),
        set: (*set).clone(),
    };
    let inputs = props.inputs.iter().map(|(key, _, input)| {
        let (key, typed) = (*key, typed.clone());
        let keep = move |text| {
            typed.set((*typed).clone().into_iter().chain([(key, text)]).collect());
            Ok(())
        };
        field(key, entered.text(key), input.clone(), keep.into())
    });
    let inputs: Html = inputs.collect();
    let settings = props.base.as_ref().map(|base| {
        let keep = set.setter();
        let save = Callback::from(move |settings| {
            keep.set(settings);
            Ok(())
        });
        fold(t("form.new-settings"), [consumer_fields(&set, base, &save)])
    });
    let (build, refusal) = (props.build.clone(), error.setter());
    let (act, lab) = (props.lab.saving(Message::Act), props.lab.clone());
    let submit = Callback::from(move |_| {
        let done = build(&entered).and_then(|steps| act.emit(steps));
        if done.is_ok() {
            lab.send(Message::CloseDrawer);
        }
        refusal.set(done.err());
    });
    html! {
        <div class="action" role="group" aria-label={t(props.action)}>
            <p class="help">{ t(&format!("{}.tip", props.action)) }</p>
            { inputs }
            { settings }
            if let Some(error) = &*error { <p class="error" role="alert">{ String::clone(error) }</p> }
            { button(props.action, submit).tip("").html() }
        </div>
    }
}

/// One action form; `inputs` are text fields unless they say otherwise.
pub fn action_form(
    lab: &Lab,
    action: &'static str,
    inputs: Vec<(&'static str, String, Input)>,
    base: Option<Rc<ConsumerConfig>>,
    build: impl Fn(&Entered) -> Steps + 'static,
) -> Html {
    let build: Rc<dyn Fn(&Entered) -> Steps> = Rc::new(build);
    html! { <ActionForm lab={lab.clone()} {action} {inputs} {base} {build} /> }
}

pub fn text_input(key: &'static str, first: impl ToString) -> (&'static str, String, Input) {
    (key, first.to_string(), Input::Text)
}

pub fn now(action: Action) -> Steps {
    Ok(vec![(0, action)])
}
