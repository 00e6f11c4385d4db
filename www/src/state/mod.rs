//! What the page is showing. Only [`State::reduce`] changes it, and it never touches the browser:
//! it asks for [`Effect`]s, which `crate::browser` carries out.

mod address;
mod attempt;
mod cadence;
mod class;
mod course;
pub mod drafts;
mod editing;
mod exporting;
mod language;
mod lesson_edit;
mod message;
mod navigation;
mod notice;
mod options;
mod playing;
mod reducer;
mod takeaway;
#[cfg(test)]
mod tests;
mod typed;
mod undo;
mod work;

pub use address::Address;
pub use attempt::{Move, Progress};
pub use class::ClassEdit;
pub use exporting::Pose;
pub use lesson_edit::LessonEdit;
pub use message::{Classroom, Effect, Message, Request};
pub use notice::Notice;
pub use options::{Framing, Options, Page, Tab, Theme};
pub use typed::{Typed, Typing};
pub use view::Inputs;

use address::FOLLOWED;
use drafts::{Bookmark, Drafts};
use rebalance_lab::assign::Assignors;
use rebalance_lab::import::advice::is_known_to_differ;
use rebalance_lab::model::{ConsumerConfig, ConsumerId, GroupId};
use rebalance_lab::playback::Measure;
use rebalance_lab::scenario::Scenario;
use undo::Undo;
use view::Shared;
use view::course::{Course, LinkedClass};
use view::narrator::Narrator;
use view::runs::{Basis, Player, Scene, Show, Side, Subject};
use work::{Awaited, Work};

pub struct State {
    pub mode: Mode,
    pub show: Shared<Show>,
    /// What forms edit: the show's scenario, or a change to it that is still being simulated.
    pub latest: Shared<Scenario>,
    pub options: Options,
    pub player: Player,
    /// The lessons that have been put together.
    pub class: Option<Shared<LinkedClass>>,
    pub drafts: Drafts,
    /// Kafka's, and the hosting page's. Those stay in this window: a link can only name them.
    pub assignors: Assignors,
    /// The name of the group whose paste Your group holds, on show or not.
    pub pasted_group: Option<String>,
    pub drawer: Option<Drawer>,
    pub notice: Option<Notice>,
    pub pose: Option<Pose>,
    /// What is being simulated to take the place of the show.
    pub work: Option<Work>,
    awaited: Option<Awaited>,
    /// The assignor that was written in the page, once it has been tried.
    pub typed: Option<Typed>,
    /// What was on show before a class began to be exported, step by step.
    aside: Option<Box<exporting::Aside>>,
    narrator: Narrator,
    /// The playhead in each frame of the GIF that is being made.
    film: Vec<f64>,
    /// The consumer or partition that is followed in a crowd.
    followed: Inputs,
    /// The host says that nobody can see the page.
    is_suspended: bool,
    /// Until then the first preset only stands in, and is nobody's work.
    has_arrived: bool,
    /// What the page opens with, when its address names nothing.
    first_scenario: Scenario,
    scenario_undo: Undo<Bookmark>,
    class_undo: Undo<Option<Shared<LinkedClass>>>,
    /// The wall clock at the last tick, in milliseconds.
    wall_time: f64,
    cadence: cadence::Cadence,
    effects: Vec<Effect>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Mode {
    Playground,
    Compare,
    /// The list of lessons, and the class.
    Catalogue,
    /// The list of challenges.
    Challenges,
    /// Writing an assignor.
    Assignor,
    Lesson(Course),
    /// Something has been done that the lesson does not do. It waits at its step.
    Detour(Course),
    Tool(Page),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Drawer {
    Consumer(ConsumerId),
    /// Of the side at this place.
    Algorithm(usize),
    Actions,
    Settings,
    Yaml,
    Examples,
    Configurations,
    Share,
    Export,
    /// Saves the run as a lesson.
    Lesson,
    LessonEditor,
    Names,
    StartingAssignment,
    Help,
    Menu,
    Language,
}

impl Mode {
    /// A page as it is outside any lesson.
    pub fn of(page: Page) -> Self {
        match page {
            Page::Play => Self::Playground,
            Page::Compare => Self::Compare,
            Page::Lessons => Self::Catalogue,
            Page::Challenges => Self::Challenges,
            Page::Assignor => Self::Assignor,
            Page::Keys | Page::Sizing | Page::Import => Self::Tool(page),
        }
    }

    pub fn page(&self) -> Page {
        match self {
            Self::Playground => Page::Play,
            Self::Compare => Page::Compare,
            Self::Lesson(course) | Self::Detour(course) if course.lesson().is_challenge() => {
                Page::Challenges
            }
            Self::Catalogue | Self::Lesson(_) | Self::Detour(_) => Page::Lessons,
            Self::Challenges => Page::Challenges,
            Self::Assignor => Page::Assignor,
            Self::Tool(page) => *page,
        }
    }

    pub fn course(&self) -> Option<&Course> {
        match self {
            Self::Lesson(course) | Self::Detour(course) => Some(course),
            Self::Playground
            | Self::Compare
            | Self::Catalogue
            | Self::Challenges
            | Self::Assignor
            | Self::Tool(_) => None,
        }
    }

    /// Whether the scenario on show is the user's own work.
    pub fn is_workbench(&self) -> bool {
        matches!(self, Self::Playground | Self::Compare)
    }
}

impl State {
    /// The first preset, until an address is followed.
    pub fn new(drafts: Drafts, framing: Framing) -> Self {
        let plan = Address::default()
            .plan()
            .expect("the first preset is valid");
        let show = Show::new(plan, GroupId(0), false, &Basis::default());
        let show = Shared::new(show.expect("the first preset is small"));
        Self {
            mode: Mode::Playground,
            latest: Shared::new(show.scenario.clone()),
            first_scenario: show.scenario.clone(),
            player: Player::playing(&show, show.opening()),
            show,
            options: Options {
                framing,
                ..Options::default()
            },
            class: None,
            drafts,
            assignors: Assignors::default(),
            pasted_group: None,
            drawer: None,
            notice: None,
            pose: None,
            work: None,
            awaited: None,
            typed: None,
            aside: None,
            narrator: Narrator::default(),
            film: Vec::new(),
            followed: Inputs::default(),
            is_suspended: false,
            has_arrived: false,
            scenario_undo: Undo::default(),
            class_undo: Undo::default(),
            wall_time: 0.0,
            cadence: cadence::Cadence::default(),
            effects: Vec::new(),
        }
    }

    pub fn is_slide(&self) -> bool {
        let is_framed = self.options.is_bare() && self.mode.is_workbench();
        self.pose.is_some() || self.mode.course().is_some() || is_framed
    }

    /// Nothing has been done or asked for yet, so most controls are left out.
    pub fn is_first_screen(&self) -> bool {
        self.mode == Mode::Playground
            && !self.options.has_details
            && self.options.tab == Tab::Reads
            && !self.can_undo()
            && self.show.scenario == self.first_scenario
    }

    /// Whether frames need drawing.
    pub fn is_running(&self) -> bool {
        self.player.is_playing && !self.is_suspended && self.pose.is_none() && self.work.is_none()
    }

    pub fn can_undo(&self) -> bool {
        match self.mode {
            Mode::Playground | Mode::Compare => !self.scenario_undo.is_empty(),
            Mode::Catalogue => !self.class_undo.is_empty(),
            Mode::Lesson(_) => {
                self.drawer == Some(Drawer::LessonEditor) && !self.class_undo.is_empty()
            }
            Mode::Detour(_) | Mode::Challenges | Mode::Assignor | Mode::Tool(_) => false,
        }
    }

    /// A side as it is to be drawn now.
    pub fn scene(&self, side: &Shared<Side>) -> Scene {
        let posed = self.pose.and_then(|pose| pose.time);
        let time = posed.unwrap_or(self.player.time());
        let scene = match side.is_crowd && self.is_running() {
            true => Scene::in_passing(side, time, self.wall_time),
            false => Scene::at(side, time),
        };
        let scene = scene.hurried(self.is_hurried(time));
        if !side.is_crowd {
            return scene;
        }
        let [consumer, partition] = FOLLOWED.map(|name| self.followed.get(name));
        scene.following(Subject::named(consumer, partition, side))
    }

    /// The figures of a what-if that are known to be wrong for the group's client.
    pub fn left_out_measures(&self) -> Vec<Measure> {
        if self.mode != Mode::Compare || !self.show.is_what_if() {
            return Vec::new();
        }
        let config = self
            .show
            .group_spec()
            .settings
            .apply(ConsumerConfig::default());
        let client = self.options.application.or_simulated(&config).client();
        let differs = |measure: &Measure| is_known_to_differ(client, &config, *measure);
        Measure::ALL.iter().copied().filter(differs).collect()
    }

    pub fn basis(&self) -> Basis {
        Basis {
            assignors: self.assignors.clone(),
            earlier: Some(self.show.clone()),
        }
    }
}
