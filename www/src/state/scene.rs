use gloo::utils::document;
use rebalance_lab::import::advice::is_known_to_differ;
use rebalance_lab::model::ConsumerConfig;
use rebalance_lab::playback::Measure;
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;
use web_sys::js_sys::Date;

use super::{Lab, Page, State};
use view::Shared;
use view::runs::{Scene, Side, Subject};

/// The parameters of the address that name what is followed.
pub(super) const FOLLOWED: [&str; 2] = ["consumer", "partition"];

impl State {
    /// The figures of a what-if that are known to be wrong for the group's client.
    pub fn left_out_measures(&self) -> Vec<Measure> {
        if self.view.page != Page::Compare || !self.show.is_what_if() {
            return Vec::new();
        }
        let (client, settings) = (
            self.view.application.client(),
            &self.show.group_spec().settings,
        );
        let config = settings.apply(ConsumerConfig::default());
        let differs = |measure: &Measure| is_known_to_differ(client, &config, *measure);
        Measure::ALL.iter().copied().filter(differs).collect()
    }
}

impl State {
    /// A side as it is to be drawn now.
    pub fn scene(&self, side: &Shared<Side>) -> Scene {
        let posed = self.pose.and_then(|pose| pose.time);
        let time = posed.unwrap_or(self.player.time());
        if !side.is_crowd {
            return Scene::at(side, time);
        }
        let scene = match self.is_running() {
            true => Scene::in_passing(side, time, Date::now()),
            false => Scene::at(side, time),
        };
        let [consumer, partition] = FOLLOWED.map(|name| self.inputs.get(name));
        scene.following(Subject::named(consumer, partition, side))
    }
}

impl Lab {
    pub fn follow(&self, side: &Side, subject: Option<Subject>) {
        let kind = usize::from(matches!(subject, Some(Subject::Partition(_))));
        self.change(|state| {
            state.inputs.set(FOLLOWED[1 - kind], None);
            state.query = None;
        });
        self.set_input(FOLLOWED[kind], subject.map(|it| it.name(side)));
    }

    /// Opens the finder with this text in it, or closes it.
    pub fn search(&self, query: Option<String>) {
        // Now and not when it is next drawn, or a fast typist's first letters would be lost.
        if let Some(query) = &query
            && let Ok(Some(input)) = document().query_selector(".finder input")
        {
            let input: HtmlInputElement = input.unchecked_into();
            if input.value() != *query {
                input.set_value(query);
            }
            input.focus().ok();
        }
        self.change(|state| state.query = query);
    }
}
