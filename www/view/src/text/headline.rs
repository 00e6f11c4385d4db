//! The sentence above the sides of a comparison: what is done to them all.

use rebalance_lab::scenario::{Action, Event};

use super::narration;
use crate::runs::Scene;
use crate::words::format::{clock, duration};
use crate::words::{Phrase, list};

/// With more, only the latest is told.
const MOST_TOLD: usize = 2;

pub fn headline(scenes: &[Scene]) -> Phrase {
    let (scene, deeds) = (&scenes[0], deeds(&scenes[0]));
    // The first strategy that an event brings decides whom each side lets in.
    let is_about_it = deeds.len() == 1 || are_strategies(scenes);
    let bringer = deeds
        .iter()
        .position(|deed| is_about_it && strategy_brought(deed).is_some());
    let told = |index: usize, form| {
        let brought = strategy_brought(&deeds[index]).filter(|_| bringer == Some(index));
        tell(scene, &deeds[index], form).then(brought.unwrap_or_default())
    };
    let said = match deeds.len() {
        0 => nothing_done(scenes),
        1 => told(0, Form::Alone),
        all @ ..=MOST_TOLD => (0..all).fold(say!("versus-events"), |said, index| {
            said.then(told(index, Form::InList))
        }),
        all if scene.is_hurried => say!("versus-hurry", n = all),
        all => say!("versus-many-events", n = all).then(told(all - 1, Form::InList)),
    };
    said.then(narration::end_of_comparison(scenes))
}

fn are_strategies(scenes: &[Scene]) -> bool {
    scenes.iter().all(|it| it.side.variant.strategy().is_some())
}

/// Events that a person sees as one: a deploy, or consumers that are killed or started together.
type Deed<'a> = Vec<&'a Event>;

/// Those that have begun, in order.
fn deeds(scene: &Scene) -> Vec<Deed<'_>> {
    let (plan, mut deeds) = (scene.side.run.plan(), Vec::<Deed>::new());
    let own = (plan.events().iter()).filter(|it| it.group.is_none_or(|id| id == scene.side.group));
    for event in own.map(|it| plan.event(it)) {
        // Other events may come in the midst of a deploy.
        let is_restart = matches!(event.action, Action::Restart { .. });
        let mut candidates = deeds
            .iter_mut()
            .rev()
            .take(if is_restart { usize::MAX } else { 1 });
        match candidates.find(|deed| go_together(deed[0], event)) {
            Some(deed) => deed.push(event),
            None if event.at <= scene.frame.at => deeds.push(vec![event]),
            None => {}
        }
    }
    deeds
}

fn go_together(first: &Event, next: &Event) -> bool {
    match (&first.action, &next.action) {
        (Action::Restart { .. }, Action::Restart { .. }) => true,
        (Action::Kill { .. }, Action::Kill { .. })
        | (Action::Start { .. }, Action::Start { .. }) => first.at == next.at,
        _ => false,
    }
}

fn nothing_done(scenes: &[Scene]) -> Phrase {
    let key = match are_strategies(scenes) {
        true => "versus-strategies",
        false => "versus-configurations",
    };
    let invitation = match scenes.iter().all(|it| it.side.is_untouched()) {
        true => say!("versus-invite"),
        false => Phrase::default(),
    };
    say!(key, n = scenes.len()).then(invitation)
}

#[derive(Clone, Copy)]
enum Form {
    Alone,
    InList,
}

fn tell(scene: &Scene, deed: &Deed, form: Form) -> Phrase {
    let action = &deed[0].action;
    let names = || deed.iter().filter_map(|event| event.action.consumer());
    let is_of_several = names().any(|name| Some(name) != action.consumer());
    let (alone, in_list) = keys(action, is_of_several);
    let key = match form {
        Form::Alone => alone,
        Form::InList => in_list,
    };
    let told = names().take(if is_of_several { deed.len() } else { 1 });
    let who: Vec<Phrase> = told.map(|name| consumer_named(scene, name)).collect();
    let who = list(who.into_iter(), "count-consumers");
    let topic = action.topic().unwrap_or_default();
    let at = clock(deed[0].at, 0);
    match *action {
        Action::Scale { to } => say!(key, at = at, n = to),
        Action::SetRate { rate, .. } => say!(key, at = at, topic = topic, n = rate),
        Action::Stall { lasting, .. } | Action::Disconnect { lasting, .. } => {
            say!(key, at = at, who = who, time = duration(lasting))
        }
        _ => say!(key, at = at, who = who, topic = topic),
    }
}

#[rustfmt::skip]
fn keys(action: &Action, is_of_several: bool) -> (&'static str, &'static str) {
    match action {
        Action::Kill { .. } if is_of_several => ("versus-kill-several", "versus-kill-several.in-list"),
        Action::Start { .. } if is_of_several => ("versus-start-several", "versus-start-several.in-list"),
        Action::Restart { .. } if is_of_several => ("versus-deploy", "versus-deploy.in-list"),
        Action::Kill { .. } => ("versus-kill", "versus-kill.in-list"),
        Action::Stop { .. } => ("versus-stop", "versus-stop.in-list"),
        Action::Start { .. } => ("versus-start", "versus-start.in-list"),
        Action::Restart { .. } => ("versus-restart", "versus-restart.in-list"),
        Action::RollingRestart { .. } => ("versus-rolling-restart", "versus-rolling-restart.in-list"),
        Action::Rollout { .. } => ("versus-rollout", "versus-rollout.in-list"),
        Action::MoveCoordinator { .. } => ("versus-move-coordinator", "versus-move-coordinator.in-list"),
        Action::Scale { .. } => ("versus-scale", "versus-scale.in-list"),
        Action::Stall { .. } => ("versus-stall", "versus-stall.in-list"),
        Action::Disconnect { .. } => ("versus-disconnect", "versus-disconnect.in-list"),
        Action::AddPartitions { .. } => ("versus-add-partitions", "versus-add-partitions.in-list"),
        Action::CreateTopic(_) => ("versus-create-topic", "versus-create-topic.in-list"),
        Action::DeleteTopic { .. } => ("versus-delete-topic", "versus-delete-topic.in-list"),
        Action::SetRate { .. } => ("versus-set-rate", "versus-set-rate.in-list"),
    }
}

fn strategy_brought(deed: &Deed) -> Option<Phrase> {
    let strategy = Phrase::code(deed[0].action.set()?.get("strategy")?.to_owned());
    Some(say!("versus-brings-strategy", strategy = strategy))
}

fn consumer_named(scene: &Scene, name: &str) -> Phrase {
    let found = scene.frame.consumers.iter().find(|it| *it.name == *name);
    found.map_or_else(|| name.into(), |it| scene.side.name(it.id))
}
