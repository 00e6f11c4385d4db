//! What a finished rebalance came to.

use rebalance_lab::model::{ConsumerId, Partition};
use rebalance_lab::playback::{Change, Holdings};

use super::Phrase;
use super::format::words;
use crate::state::{Scene, Side};

/// The sentence that stays up after a rebalance.
pub fn summary(scene: &Scene) -> Phrase {
    let side = &scene.side;
    let Some(index) = side.last_finished(scene.frame.at) else {
        return Phrase::default();
    };
    let (change, strategy) = (side.change(index), side.rounds(index)[0].strategy.title());
    if change.before.is_empty() {
        return first_assignment(side, &change, strategy).then(invitation(scene, &change));
    }
    let outcome = match change.moves.len() {
        0 => explanation(side, &change),
        n if n > change.fewest_moves as usize => {
            let moved = say!(
                "verdict.moved-more",
                strategy = strategy,
                n = words(n),
                fewest = enough(change.fewest_moves)
            );
            news(side, &change).then(moved)
        }
        n => say!("verdict.moved", strategy = strategy, n = words(n))
            .then(explanation(side, &change)),
    };
    outcome.then(pause(&change))
}

/// The consumers that `from` has and `other` lacks.
fn only_in(from: &Holdings, other: &Holdings) -> Vec<ConsumerId> {
    from.keys()
        .copied()
        .filter(|id| !other.contains_key(id))
        .collect()
}

fn news(side: &Side, change: &Change) -> Phrase {
    let both = [
        ("verdict.gone", only_in(&change.before, &change.after)),
        ("verdict.joined", only_in(&change.after, &change.before)),
    ];
    let told = both.into_iter().filter(|(_, who)| !who.is_empty());
    told.map(|(key, who)| say!(key, who = side.names(&who)))
        .fold(Phrase::default(), Phrase::then)
}

fn enough(fewest: u32) -> Phrase {
    if fewest == 0 {
        say!("word.none")
    } else {
        words(fewest as usize)
    }
}

pub fn idle(change: &Change) -> Vec<ConsumerId> {
    change
        .after
        .iter()
        .filter(|(_, share)| share.is_empty())
        .map(|(id, _)| *id)
        .collect()
}

pub fn first_assignment(side: &Side, change: &Change, strategy: &str) -> Phrase {
    let readers: Vec<_> = change
        .after
        .iter()
        .filter(|(_, share)| !share.is_empty())
        .map(|(id, _)| *id)
        .collect();
    let (total, idle): (usize, _) = (change.after.values().map(Vec::len).sum(), idle(change));
    let is_even = change
        .after
        .values()
        .all(|share| share.len() * change.after.len() == total);
    let key = match idle.len() {
        _ if total == 0 => "verdict.first-nothing",
        0 if is_even && readers.len() > 1 => "verdict.first-even",
        0 => "verdict.first",
        _ if readers.len() == total => "verdict.first-spare",
        _ => "verdict.first-idle",
    };
    let each = words(total / readers.len().max(1));
    say!(
        key,
        who = side.names(&readers),
        n = words(total),
        each = each,
        idle = side.names(&idle),
        strategy = strategy
    )
}

fn invitation(scene: &Scene, change: &Change) -> Phrase {
    let readers = change.after.iter().filter(|(_, share)| !share.is_empty());
    match readers.take(2).last() {
        Some((victim, _)) if scene.side.run.scenario().events.is_empty() => {
            say!("verdict.invite", who = scene.side.name(*victim))
        }
        _ => Phrase::default(),
    }
}

/// Why these partitions moved, or why none did.
pub fn explanation(side: &Side, change: &Change) -> Phrase {
    let is_gone = |id: &ConsumerId| !change.after.contains_key(id);
    let gone = only_in(&change.before, &change.after);
    let new = only_in(&change.after, &change.before);
    let moved = |wanted: &dyn Fn(ConsumerId, ConsumerId) -> bool| -> Vec<Partition> {
        change
            .moves
            .iter()
            .filter(|it| wanted(it.from, it.to))
            .map(|it| it.partition)
            .collect()
    };
    let (orphans, welcomes) = (
        moved(&|from, _| is_gone(&from)),
        moved(&|_, to| new.contains(&to)),
    );
    let bystanders = moved(&|from, to| !is_gone(&from) && !new.contains(&to));
    let count = |holdings: &Holdings| holdings.values().map(Vec::len).sum::<usize>();
    let is_wasteful = change.moves.len() > change.fewest_moves as usize;
    let (key, who, partitions) = match change.moves.len() {
        0 if count(&change.after) > count(&change.before) => ("verdict.only-new", &new, &orphans),
        0 if count(&change.after) < count(&change.before) => {
            ("verdict.only-dropped", &new, &orphans)
        }
        0 if !gone.is_empty() => ("verdict.held-nothing", &gone, &orphans),
        0 if !new.is_empty() => ("verdict.newcomer-idle", &new, &orphans),
        0 => ("verdict.same", &new, &orphans),
        all if all == orphans.len() => ("verdict.only-orphans", &gone, &orphans),
        all if all == welcomes.len() => ("verdict.only-welcomes", &new, &welcomes),
        _ if is_wasteful && !bystanders.is_empty() => ("verdict.bystanders", &new, &bystanders),
        _ => ("verdict.balanced", &new, &orphans),
    };
    say!(
        key,
        who = side.names(who),
        partitions = side.partitions(partitions)
    )
}

pub fn pause(change: &Change) -> Phrase {
    let survivors = change
        .before
        .iter()
        .filter(|(id, share)| change.after.contains_key(id) && !share.is_empty());
    match (change.cost.stopped.len(), survivors.count()) {
        (_, 0) => Phrase::default(),
        (0, _) if change.cost.revoked == 0 => say!("verdict.nobody-paused"),
        (0, _) => say!("verdict.rest-read-on"),
        (stopped, all) if stopped >= all => say!("verdict.all-paused"),
        (stopped, _) => say!("verdict.some-paused", n = words(stopped)),
    }
}
