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
        Action::Restart { .. } => "import.deploy-headline",
        Action::Kill { .. } => "import.crash-headline",
        Action::Start { .. } => "import.scale-headline",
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
                "versus.strategies"
            } else {
                "versus.configurations"
            },
            n = view::words::format::words(scenes.len())
        );
        return ways.then(if scenes.iter().all(|it| it.side.is_untouched()) {
            say!("versus.invite")
        } else {
            Phrase::default()
        });
    };
    if let Some(said) = headline_of_several(scene, event) {
        return said.then(stall_in_deploy(scene, event));
    }
    let who = consumer_named(scene, event.action.consumer().unwrap_or_default());
    let amount = match &event.action {
        Action::Scale { to } => to.to_string(),
        Action::SetRate { rate, .. } => rate.to_string(),
        Action::Stall { lasting, .. } | Action::Disconnect { lasting, .. } => duration(*lasting),
        _ => String::new(),
    };
    say!(
        format!("versus.{}", event.action.name()),
        who = who,
        topic = event.action.topic().unwrap_or_default(),
        amount = amount
    )
    .then(stall_in_deploy(scene, event))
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
                "import.deploy-stall",
                who = consumer_named(scene, consumer),
                time = duration(*lasting)
            ))
        }
        _ => None,
    });
    stall.unwrap_or_default()
}
