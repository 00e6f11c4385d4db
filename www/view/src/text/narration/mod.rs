//! The large sentence, which says what is happening and why.
//!
//! It is chosen as [`Statement`]s, which carry what they assert, and is worded afterwards. A beat
//! of the story is told only while the frame bears it out; after that the frame itself is
//! described. `tests/truth` holds every kind of statement to the frames that it stands over.

mod classic;
mod conversion;
mod ending;
mod failover;
mod happening;
mod load;
mod member;
mod outcome;
mod pods;
mod process;
mod repeats;
mod result;
mod situation;
mod target;
mod topic;
mod trigger;
mod unread;

use rebalance_lab::model::{ConsumerId, GroupState, Millis};
use rebalance_lab::playback::{Beat, BeatKind};
use rebalance_lab::trace::{CoordinatorFact, Fact};

pub use classic::Round;
pub use conversion::Conversion;
pub use ending::{Stop, end_of_comparison};
pub use failover::Failover;
pub use happening::{Happening, Process};
pub use load::Load;
pub use member::Member;
pub use pods::PodNews;
pub use repeats::repeats_last_until;
pub use result::Outcome;
pub use situation::Situation;
pub use target::Target;
pub use topic::TopicNews;
pub use trigger::Trigger;
pub use unread::Unread;
#[cfg(test)]
pub use {classic::Absence, target::Rest, trigger::Reason, unread::Holder};

use super::moments::{self, Moment};
use crate::runs::{Scene, Side};
use crate::words::Phrase;

/// Under KIP-848, shares that last longer than this are not just passing.
const HAND_OVER: Millis = 10_000;

#[derive(Clone, Debug, PartialEq)]
pub enum Statement {
    Process(Process),
    Pods(PodNews),
    Topic(TopicNews),
    Trigger(Trigger),
    Round(Round),
    Target(Target),
    Conversion(Conversion),
    Failover(Failover),
    Outcome(Outcome),
    Situation(Situation),
    Unread(Unread),
    Load(Load),
    Stop(Stop),
    Step(Moment),
    /// Figures of cost, which `toll` words.
    Toll(Phrase),
}

/// Where a sentence is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Playing,
    /// Paused on a step, it tells that step.
    Paused,
    /// A card of Compare, which has its figures beside it.
    Card,
}

/// The narrator and the page both ask for it in every frame, so it is kept.
pub fn sentence(scene: &Scene, is_paused: bool) -> Phrase {
    let choose = || match is_paused {
        true => worded(&scene.side, &statements(scene, Setting::Paused)),
        false if scene.is_hurried => hurry(scene),
        false => worded(&scene.side, &statements(scene, Setting::Playing)),
    };
    let key = (scene.frame.at, is_paused, scene.is_hurried);
    Phrase::clone(&scene.side.memo(key, choose))
}

/// One steady sentence for a long run of rebalances, which it counts as the report does.
fn hurry(scene: &Scene) -> Phrase {
    let rebalances = scene.side.history().rebalances.iter();
    let finished = rebalances.take_while(|it| it.ended <= scene.frame.at);
    say!(
        "story-hurry",
        n = finished.filter(|it| !it.is_forming).count()
    )
}

/// Nobody can follow several cards at once, so while playing each tells only its result.
pub fn on_card(scene: &Scene, is_paused: bool) -> Phrase {
    let beat = scene.side.story.beat_at(scene.frame.at);
    let has_result = !scene.is_hurried && beat.is_some_and(|it| it.kind == BeatKind::Summary);
    match is_paused || has_result {
        true => worded(&scene.side, &statements(scene, Setting::Card)),
        false => Phrase::default(),
    }
}

/// The consumer that a newcomer is invited to kill, while nothing has been done.
pub fn invited(scene: &Scene) -> Option<ConsumerId> {
    standing(scene, Setting::Playing)
        .into_iter()
        .find_map(|statement| match statement {
            Statement::Outcome(Outcome::Invitation(victim)) => Some(victim),
            _ => None,
        })
}

pub fn worded(side: &Side, statements: &[Statement]) -> Phrase {
    let sentences = statements.iter().map(|statement| match statement {
        Statement::Process(it) => it.worded(side),
        Statement::Pods(it) => it.worded(side),
        Statement::Topic(it) => it.worded(side),
        Statement::Trigger(it) => it.worded(side),
        Statement::Round(it) => it.worded(side),
        Statement::Target(it) => it.worded(side),
        Statement::Conversion(it) => it.worded(side),
        Statement::Failover(it) => it.worded(side),
        Statement::Outcome(it) => it.worded(side),
        Statement::Situation(it) => it.worded(side),
        Statement::Unread(it) => it.worded(side),
        Statement::Load(it) => it.worded(side),
        Statement::Stop(it) => it.worded(side),
        Statement::Step(it) => it.sentence(side).unwrap_or_default(),
        Statement::Toll(it) => it.clone(),
    });
    sentences.fold(Phrase::default(), Phrase::then)
}

pub fn statements(scene: &Scene, setting: Setting) -> Vec<Statement> {
    let beat = scene.side.story.beat_at(scene.frame.at);
    if let Some(stop) = ending::stop(scene) {
        return ending::statements(scene, stop, setting);
    }
    let is_own_beat =
        beat.is_some_and(|beat| beat.at == scene.frame.at && beat.kind != BeatKind::Assigning);
    if setting == Setting::Paused && !is_own_beat {
        let steps = moments::steps(scene);
        if !steps.is_empty() {
            return steps.into_iter().map(Statement::Step).collect();
        }
    }
    standing(scene, setting)
}

/// The latest beat, or else the situation; and then whatever is going wrong that it leaves out.
fn standing(scene: &Scene, setting: Setting) -> Vec<Statement> {
    let beat = scene.side.story.beat_at(scene.frame.at);
    let mut told = beat
        .and_then(|beat| of_beat(scene, beat, setting))
        .unwrap_or_else(|| situation::of(scene));
    if !told.iter().any(Statement::explains_a_wait) {
        let trouble = trouble(scene);
        if !trouble.is_empty() {
            told.retain(|statement| !statement.is_aside());
        }
        told.extend(trouble);
    }
    told
}

/// Why lag grows, if it does for another reason than a rebalance that is going well.
fn trouble(scene: &Scene) -> Vec<Statement> {
    let frame = &scene.frame;
    let since = scene.side.story.beat_at(frame.at).map_or(0, |beat| beat.at);
    let are_shares_lasting = match frame.state {
        GroupState::PreparingRebalance | GroupState::CompletingRebalance => return Vec::new(),
        GroupState::Stable | GroupState::Empty => true,
        _ => frame.at > since + HAND_OVER,
    };
    match unread::of(scene) {
        Some(unread) => vec![Statement::Unread(unread)],
        None if let Some(refused) = process::still_refused(scene) => vec![refused],
        None if are_shares_lasting => load::of(frame),
        None => Vec::new(),
    }
}

/// `None` once the frame no longer bears it out.
fn of_beat(scene: &Scene, beat: &Beat, setting: Setting) -> Option<Vec<Statement>> {
    if scene.frame.coordinator_back.is_some() {
        return Some(failover::during(scene, beat));
    }
    if let Some(held) = classic::held_barrier(scene, beat) {
        return Some(vec![Statement::Round(held)]);
    }
    let event = &scene.side.run.events()[beat.event];
    match &event.fact {
        Fact::Topic(topic, fact) => Some(topic::of(scene, event.at, *topic, fact)),
        Fact::Coordinator(fact) if beat.kind == BeatKind::Summary => match fact {
            CoordinatorFact::Empty { .. } => None,
            _ => outcome::of(scene, beat, setting),
        },
        Fact::Coordinator(CoordinatorFact::MemberReplaced { .. }) => process::of(scene, event),
        Fact::Coordinator(CoordinatorFact::Converted {
            to, by, assignment, ..
        }) => conversion::of(scene, *to, *by, assignment),
        Fact::Coordinator(CoordinatorFact::Loaded {
            is_rebalance_lost,
            restored,
            ..
        }) => Some(failover::loaded(scene, *is_rebalance_lost, restored)),
        Fact::Coordinator(_) if scene.frame.epochs.is_some() => target::of(scene, beat.event),
        Fact::Coordinator(_) => classic::of(scene, event),
        _ => pods::of(scene, event.at).or_else(|| process::of(scene, event)),
    }
}

impl Statement {
    /// Whether it says by itself why partitions are not read.
    fn explains_a_wait(&self) -> bool {
        match self {
            Self::Process(process) => process.what.explains_a_wait(),
            Self::Topic(news) => news.is_wait(),
            Self::Failover(news) => matches!(news, Failover::Blocked(_)),
            Self::Round(round) => matches!(round, Round::Withholds { .. }),
            Self::Outcome(outcome) => matches!(outcome, Outcome::Withheld(_)),
            Self::Target(target) => matches!(target, Target::Away { .. }),
            Self::Situation(situation) => situation.is_without_readers(),
            _ => false,
        }
    }

    /// Whether it can make room for something more urgent.
    fn is_aside(&self) -> bool {
        match self {
            Self::Outcome(outcome) => outcome.is_aside(),
            Self::Conversion(it) => matches!(it, Conversion::StayClassic(_)),
            Self::Target(target) => matches!(
                target,
                Target::OthersReadOn { .. } | Target::ComputedAtOnce(_)
            ),
            _ => false,
        }
    }
}
