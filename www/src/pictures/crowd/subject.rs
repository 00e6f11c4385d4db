//! One consumer or partition of a crowd, in words, with what can be done to it.

use rebalance_lab::model::{CompactSort, ConsumerId, Partition};
use rebalance_lab::playback::Move;
use ui::{Button, Icon, button, icon, icon_button, in_order};
use view::runs::census::{Look, Standing};
use view::runs::{Scene, Subject};
use view::text::{QuickAction, status};
use view::words::format::compact;
use view::words::{Key, Phrase, t};
use yew::prelude::*;

use super::signs::Sign;
use crate::pictures::{Gesture, Gestures};

/// Whom the card is about until someone is chosen: the last consumer that anything was done to,
/// or else the one that the sentence invites the user to kill.
pub fn suggested(Scene { side, frame, .. }: &Scene) -> Option<Subject> {
    let done = side
        .run
        .scenario()
        .events
        .iter()
        .filter(|it| it.at <= frame.at);
    let named = done
        .filter_map(|it| Some((it.at, it.action.consumer()?)))
        .max_by_key(|it| it.0);
    let last = named.and_then(|(_, name)| frame.consumers.iter().find(|it| *it.name == *name));
    let invited = || {
        let first = side.change(side.last_finished(frame.at).map(|_| 0)?);
        let readers = first.after.iter().filter(|(_, share)| !share.is_empty());
        Some(*readers.take(2).last()?.0)
    };
    let id = (last.map(|it| it.id).or_else(invited)).or(frame.consumers.first().map(|it| it.id));
    id.map(Subject::Consumer)
}

/// A glimpse lasts only while the pointer is on the picture, so it has no buttons.
pub fn card(
    scene: &Scene,
    subject: Subject,
    (gestures, is_glimpse): (Option<&Gestures>, bool),
    height: f64,
) -> Html {
    let is_followed = scene.followed == Some(subject);
    let mut buttons = match (gestures, subject) {
        (None, _) => Vec::new(),
        _ if is_glimpse => vec![html! { <p class="muted">{ t("crowd-follow") }</p> }],
        (Some(gestures), Subject::Consumer(id)) => deeds(gestures, scene, id),
        (Some(gestures), Subject::Partition(it)) => partition_deeds(gestures, scene, it),
    };
    buttons.extend(gestures.filter(|_| is_followed).map(unfollow));
    let told = format!("{}{}", gist(scene, subject).1, moves(scene, subject));
    html! {
        <div class={classes!("subject", is_followed.then_some("followed"), (height > 60.0).then_some("stacked"))} style={format!("height:{height}px")}>
            <div><p>{ subject.name(&scene.side) }</p><p title={told.clone()}>{ told }</p></div>
            { in_order(buttons) }
        </div>
    }
}

pub fn unfollow(gestures: &Gestures) -> Html {
    let stop = gestures.on(Gesture::Follow(None));
    icon_button(Icon::Close, "crowd-unfollow", stop)
        .class("icon quiet")
        .html()
}

/// Its sign, and how it stands in a few words.
pub fn gist(scene: &Scene, subject: Subject) -> (Sign, String) {
    let (census, lag) = (scene.census(), |lag| say!("crowd-lag", n = compact(lag)));
    let mut words = Vec::<Phrase>::new();
    let sign = match subject {
        Subject::Consumer(id) if let Some(place) = scene.place(id) => {
            let (consumer, load) = (&scene.frame.consumers[place], census.loads[place]);
            words.extend(match load.standing {
                Standing::Behind | Standing::Overloaded => Some(load.standing.word().into()),
                Standing::Fine => None,
                _ => Some(status::activity(consumer).into()),
            });
            if load.held > 0 {
                words.extend([say!("crowd-partitions", n = load.held), lag(load.lag)]);
            }
            Sign::Mark(load.standing)
        }
        Subject::Partition(it)
            if let Some((frame, look)) = scene
                .frame
                .partition(it)
                .zip(census.partition(it).map(|state| state.look())) =>
        {
            words.extend((look == Look::Unread).then(|| look.legend().word().into()));
            words.extend(
                frame
                    .owner
                    .map(|owner| say!("crowd-owner", who = scene.side.brief_name(owner))),
            );
            words.push(lag(frame.lag()));
            Sign::Square(look)
        }
        _ => {
            words.push(say!("crowd-absent"));
            Sign::Mark(Standing::Stopped)
        }
    };
    (
        sign,
        words
            .iter()
            .map(Phrase::to_string)
            .collect::<Vec<_>>()
            .join(" · "),
    )
}

/// What the rebalance on show did to it, as more of the gist.
fn moves(scene: &Scene, subject: Subject) -> String {
    let all = scene.census().change.iter().flat_map(|it| &it.moves);
    let told = |key: Key, other: &dyn Fn(&Move) -> Option<ConsumerId>| {
        let mut others: Vec<ConsumerId> = all.clone().filter_map(other).collect();
        let count = others.len();
        others.compact_sort();
        others.dedup();
        let who = match others[..] {
            [] => return String::new(),
            [only] => scene.side.brief_name(only).into(),
            [_, _] => scene.side.names(&others),
            _ => say!("crowd-consumers", n = others.len()),
        };
        format!(" · {}", say!(key, n = count, who = who))
    };
    match subject {
        Subject::Consumer(id) => {
            told("crowd-gained", &|it| (it.to == id).then_some(it.from))
                + &told("crowd-lost", &|it| (it.from == id).then_some(it.to))
        }
        Subject::Partition(own) => {
            told("crowd-came", &|it| (it.partition == own).then_some(it.from))
        }
    }
}

fn deeds(gestures: &Gestures, scene: &Scene, id: ConsumerId) -> Vec<Html> {
    let Some(consumer) = scene.frame.consumer(id) else {
        return Vec::new();
    };
    let name = &*consumer.name;
    let act = |action: QuickAction| quick_button(gestures, action, name);
    let [first, second] = match consumer.activity.is_running() {
        true => [
            act(QuickAction::Kill).class("danger").html(),
            act(QuickAction::Stop).html(),
        ],
        false => {
            let only = QuickAction::for_one_that_is_down(&scene.frame, id).map(act);
            [only.map(Button::html).unwrap_or_default(), Html::default()]
        }
    };
    let inspect = Button::showing(icon(Icon::More), gestures.on(Gesture::Inspect(id)));
    let inspect = inspect
        .class("icon")
        .name(say!("action-inspect", who = name));
    vec![first, second, inspect.tip(t("action-inspect.tip")).html()]
}

fn partition_deeds(gestures: &Gestures, scene: &Scene, partition: Partition) -> Vec<Html> {
    let owner = scene
        .consumer_of(Subject::Partition(partition))
        .map(|owner| {
            let name = &**scene.side.run.name(owner);
            let follow = gestures.on(Gesture::Follow(Some(Subject::Consumer(owner))));
            button("offsets-owner", follow)
                .name(say!("crowd-follow-owner", name = name))
                .html()
        });
    let topic = &scene.side.run.log().topic(partition.topic).name;
    let add = quick_button(gestures, QuickAction::AddPartition, topic);
    vec![owner.unwrap_or_default(), add.repeatable().html()]
}

fn quick_button(gestures: &Gestures, action: QuickAction, name: &str) -> Button {
    button(action.label(), gestures.on(Gesture::Act(action.on(name)))).name(action.named(name))
}
