//! The sentence above the sides: what is done to them all.

use rebalance_lab::scenario::{Action, Event};
use view::runs::Scene;
use view::text::narration;
use view::words::Phrase;
use view::words::format::duration;

/// For a thing that is done to several consumers in one go.
fn headline_of_several(scene: &Scene, last: &Event) -> Option<Phrase> {
    let events = scene.side.run.scenario().events.iter();
    let is_restart = matches!(last.action, Action::Restart { .. });
    let alike = events
        .filter(|it| it.action.name() == last.action.name() && (is_restart || it.at == last.at));
    let names: Vec<&str> = alike.filter_map(|it| it.action.consumer()).collect();
    let key = match last.action {
        _ if names.iter().all(|name| *name == names[0]) => return None,
        Action::Restart { .. } => "versus-deploy",
        Action::Kill { .. } => "versus-kill-several",
        Action::Start { .. } => "versus-start-several",
        _ => return None,
    };
    Some(say!(
        key,
        who = view::words::list(
            names.iter().map(|name| consumer_named(scene, name)),
            "count-consumers"
        )
    ))
}

fn consumer_named(scene: &Scene, name: &str) -> Phrase {
    let found = scene.frame.consumers.iter().find(|it| *it.name == *name);
    found.map_or_else(|| name.into(), |it| scene.side.name(it.id))
}

pub fn headline(scenes: &[Scene]) -> Phrase {
    last_done(scenes).then(narration::end_of_comparison(scenes))
}

/// What all sides have in common: the last thing that was done to them.
fn last_done(scenes: &[Scene]) -> Phrase {
    let (scene, side) = (&scenes[0], &scenes[0].side);
    let is_by_strategy = scenes.iter().all(|it| it.side.variant.strategy().is_some());
    let plan = side.run.plan();
    let own = (plan.events().iter()).filter(|it| it.group.is_none_or(|id| id == side.group));
    let done = own
        .map(|it| plan.event(it))
        .filter(|event| event.at <= scene.frame.at)
        .max_by_key(|event| event.at);
    let Some(event) = done else {
        let ways = say!(
            if is_by_strategy {
                "versus-strategies"
            } else {
                "versus-configurations"
            },
            n = scenes.len()
        );
        return ways.then(if scenes.iter().all(|it| it.side.is_untouched()) {
            say!("versus-invite")
        } else {
            Phrase::default()
        });
    };
    if let Some(said) = headline_of_several(scene, event) {
        return said.then(stall_in_deploy(scene, event));
    }
    let who = consumer_named(scene, event.action.consumer().unwrap_or_default());
    let topic = event.action.topic().unwrap_or_default();
    let said = match event.action {
        Action::Kill { .. } => say!("versus-kill", who = who),
        Action::Stop { .. } => say!("versus-stop", who = who),
        Action::Start { .. } => say!("versus-start", who = who),
        Action::Restart { .. } => say!("versus-restart", who = who),
        Action::RollingRestart { .. } => say!("versus-rolling-restart"),
        Action::Scale { to } => say!("versus-scale", n = to),
        Action::Stall { lasting, .. } => say!("versus-stall", who = who, time = duration(lasting)),
        Action::Disconnect { lasting, .. } => {
            say!("versus-disconnect", who = who, time = duration(lasting))
        }
        Action::AddPartitions { .. } => say!("versus-add-partitions", topic = topic),
        Action::CreateTopic(_) => say!("versus-create-topic", topic = topic),
        Action::DeleteTopic { .. } => say!("versus-delete-topic", topic = topic),
        Action::SetRate { rate, .. } => say!("versus-set-rate", topic = topic, n = rate),
    };
    said.then(stall_in_deploy(scene, event))
}

/// A consumer that hangs during a deploy, since that decides how it goes.
fn stall_in_deploy(scene: &Scene, last: &Event) -> Phrase {
    let is_restart = matches!(
        last.action,
        Action::Restart { .. } | Action::RollingRestart { .. }
    );
    let mut events = scene.side.run.scenario().events.iter();
    let stall = events.find_map(|it| match &it.action {
        Action::Stall { consumer, lasting }
            if is_restart && (it.at..it.at + lasting).contains(&last.at) =>
        {
            Some(say!(
                "versus-deploy-stall",
                who = consumer_named(scene, consumer),
                time = duration(*lasting)
            ))
        }
        _ => None,
    });
    stall.unwrap_or_default()
}
