//! Commands from the page's own scripts, and events back. Both are JSON in DOM events; the scripts
//! in `www/site/` carry them to a host page, and export pictures.

use gloo::utils::window;
use rebalance_lab::lesson::{Entry, Picture};
use rebalance_lab::scenario::{Plan, Problem, Problems, link};
use view::Shared;
use view::course::read_class;
use view::runs::Show;
use view::words::t;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::js_sys::{JSON, Object, Reflect};
use web_sys::{CustomEvent, CustomEventInit, Event};

use super::lab::Pose;
use super::{Address, Lab, Page};

pub const COMMAND: &str = "rebalance-lab:command";
const EVENT: &str = "rebalance-lab:event";

fn announce(kind: &str, fields: &[(&str, JsValue)]) {
    let message = Object::new();
    for (name, value) in [("type", kind.into())].iter().chain(fields) {
        Reflect::set(&message, &JsValue::from(*name), value).ok();
    }
    let details = CustomEventInit::new();
    details.set_detail(&JSON::stringify(&message).expect("plain values always have a JSON form"));
    let event =
        CustomEvent::new_with_event_init_dict(EVENT, &details).expect("the event's name is valid");
    // Later, so that a listener which answers with a command does not find the store in use.
    gloo::timers::callback::Timeout::new(0, move || drop(window().dispatch_event(&event))).forget();
}

pub fn announce_ready(lab: &Lab) {
    announce("ready", &[]);
    announce_state(lab);
}

pub fn announce_state(lab: &Lab) {
    let (address, state) = (lab.address().fragment(), lab.state());
    let (course, number) = (state.course.as_ref(), |value: usize| {
        JsValue::from(value as f64)
    });
    announce(
        "state",
        &[
            ("page", state.view.page.name().into()),
            (
                "lesson",
                course.map_or(JsValue::NULL, |it| it.lesson().id.as_str().into()),
            ),
            ("step", number(course.map_or(0, |it| it.position() + 1))),
            ("steps", number(course.map_or(0, |it| it.length()))),
            ("playing", state.player.is_playing.into()),
            ("time", (state.player.at() as f64).into()),
            ("address", address.into()),
        ],
    );
}

pub(super) fn announce_error(message: &str) {
    announce("error", &[("message", message.into())]);
}

pub(super) fn announce_edge(is_forward: bool) {
    announce(
        "edge",
        &[(
            "direction",
            if is_forward { "next" } else { "previous" }.into(),
        )],
    );
}

/// Without a picture, the slide on show is exported.
pub fn request_export(lab: &Lab, format: &str, picture: Option<Picture>) {
    let (start, end) = lab.show().film(lab.state().player.at());
    let seconds = lab.show().pace.wall_between(start, end) / 1000.0;
    let view = picture.map_or(JsValue::UNDEFINED, |it| it.name().into());
    announce(
        "export",
        &[
            ("format", format.into()),
            ("view", view),
            ("seconds", seconds.into()),
        ],
    );
}

pub fn request_offline_file(address: &Address) {
    announce("save-offline", &[("address", address.fragment().into())]);
}

struct Command(JsValue);

impl Command {
    fn field(&self, name: &str) -> JsValue {
        Reflect::get(&self.0, &name.into()).unwrap_or_default()
    }

    fn text(&self, name: &str) -> Option<String> {
        self.field(name).as_string()
    }
}

pub fn obey(lab: &Lab, event: &Event) {
    let text = event
        .dyn_ref::<CustomEvent>()
        .and_then(|event| event.detail().as_string());
    let command = Command(JSON::parse(&text.unwrap_or_default()).unwrap_or_default());
    let kind = command.text("type").unwrap_or_default();
    match kind.as_str() {
        "load" => lab.report(load(lab, &command)),
        "goto" => match command
            .field("step")
            .as_f64()
            .filter(|step| *step >= 1.0 && step.fract() == 0.0)
        {
            Some(step) if lab.state().course.is_some() => lab.change_step(
                step as usize - 1,
                None,
                command.field("animate").as_bool() != Some(false),
            ),
            _ => announce_error(t("notice.bad-goto")),
        },
        "next" | "previous" => lab.click_through(kind == "next"),
        "play" if !lab.state().player.is_playing => lab.play_or_pause(),
        "play" => {}
        "pause" => lab.set_playing(false),
        "suspend" | "resume" => lab.change(|state| state.is_suspended = kind == "suspend"),
        "pose" => {
            let (show, at) = (lab.show(), lab.state().player.at());
            let time = command
                .field("share")
                .as_f64()
                .map(|share| film_time(&show, at, share));
            let picture = command.text("view").and_then(|name| name.parse().ok());
            lab.change(|state| state.pose = Some(Pose { picture, time }));
        }
        "unpose" => lab.change(|state| state.pose = None),
        "notify" => lab.tell(command.text("message").unwrap_or_default()),
        _ => announce_error(&say!("notice.bad-command", kind = kind).to_string()),
    }
}

fn film_time(show: &Show, at: u64, share: f64) -> f64 {
    let (start, end) = show.film(at);
    if share >= 1.0 {
        end
    } else {
        show.pace
            .advance(start, show.pace.wall_between(start, end) * share.max(0.0))
    }
}

fn load(lab: &Lab, command: &Command) -> Result<(), Problems> {
    let mut address = match command.text("address") {
        Some(fragment) => Address::parse(&fragment)?,
        None => Address {
            view: lab.view(),
            ..Address::default()
        },
    };
    address.view.is_embedded |= lab.view().is_embedded;
    if let Some(text) = command.text("scenario") {
        let plan = Plan::read(&text)?;
        if address.view.page == Page::Lessons || command.text("address").is_none() {
            address.view.page = Page::for_scenario(plan.scenario());
        }
        (address.packed, address.step) = (Some(link::pack(plan.scenario())), None);
    } else if let Some(text) = command.text("lesson") {
        let class = read_class(&text)?;
        let first = class
            .lessons
            .first()
            .map(Entry::id)
            .ok_or_else(|| Problem::new("lessons", t("class.empty")))?;
        let named = address
            .step
            .take()
            .filter(|(id, _)| class.lessons.iter().any(|it| it.id() == id));
        (address.view.page, address.step) = (Page::Lessons, named.or(Some((first.to_owned(), 1))));
        (address.class, address.packed) = (Some(Shared::new(class)), None);
    }
    lab.visit(&address)?;
    lab.remember();
    Ok(())
}
