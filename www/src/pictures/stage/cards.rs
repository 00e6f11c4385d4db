//! The stage's consumers, in the outline of their group.

use rebalance_lab::model::{Client, GroupState, Partition};
use rebalance_lab::sim::{Activity, ConsumerFrame};
use ui::svg::{self, explained, group, partial_path, path, placed, rect, text, text_in};
use view::layout::{Font, Point, Rect, bold, fit_text, text_width};
use view::text::QuickAction;
use view::text::status::{self, Pace};
use view::words::t;
use yew::prelude::*;

use super::buttons::CardButtons;
use super::{Canvas, chips, dots, pods, protocols, tray};
use crate::pictures::names::names_of;

pub(super) fn draw(canvas: &mut Canvas) -> Html {
    let (scene, layout) = (canvas.scene, canvas.layout);
    let consumers = &scene.frame.consumers;
    let room = layout.card.name.map_or(f64::MAX, |place| place.w);
    let labels = (scene.side).memo((room, consumers.len()), || {
        let ids = Vec::from_iter(consumers.iter().map(|it| it.id));
        names_of(&scene.side, &ids, bold(13.0), room)
    });
    let mut cards = Vec::new();
    for (index, consumer) in consumers.iter().enumerate() {
        let corner = layout.card_at(index).point(0.0, 0.0);
        let pace = status::pace(scene, consumer, foretells(canvas));
        let tone = scene.side.tone(consumer.id).class();
        let class = classes!(
            "consumer",
            "travels",
            tone,
            Mood::of(consumer, pace).class()
        );
        let name = match scene.side.pods() {
            Some(_) => scene.side.own_part(&consumer.name),
            None => labels.label(&consumer.name),
        };
        let parts = card(canvas, index, name, pace);
        cards.push(placed(consumer.id.0.to_string(), class, corner, parts));
        let buttons = canvas.staging.gestures.zip(layout.card.buttons);
        canvas.overlay.extend(buttons.map(|(gestures, places)| html! {
            <CardButtons id={consumer.id} name={consumer.name.clone()} {corner} {places} gestures={gestures.clone()}
                when_down={QuickAction::for_one_that_is_down(&scene.frame, consumer.id)}
                is_running={consumer.activity.is_running()} is_invited={canvas.staging.invited == Some(consumer.id)} />
        }));
    }
    group("", [outline(canvas), pods::draw(canvas), group("", cards)])
}

/// Whether it may show a deadline that is going to be missed.
fn foretells(canvas: &Canvas) -> bool {
    canvas.staging.cast.coordinator && canvas.staging.cast.waits
}

/// Not while a lesson may be asking who leads.
fn is_about_roles(canvas: &Canvas) -> bool {
    canvas.staging.cast.states && canvas.staging.cast.waits
}

fn outline(canvas: &Canvas) -> Html {
    let Some(place) = canvas.layout.group else {
        return Html::default();
    };
    let name = canvas.scene.side.group_name();
    let key = canvas.layout.key.filter(|key| key.overlaps(place));
    let tag_room = protocols::room_for_group(canvas.scene);
    let room = key.map_or(place.right(), |key| key.x + 20.0) - place.x - 50.0 - tag_room;
    let mut consumers = canvas.scene.frame.consumers.iter();
    let title = match consumers.all(|it| it.config.is_manual()) {
        true => say!("stage-group.manual", name = name),
        false => match status::shared_client(&canvas.scene.frame) {
            Some(Client::Java) | None => say!("stage-group", name = name),
            Some(client) => say!(
                "stage-group.with-client",
                name = name,
                client = status::client_name(client)
            ),
        },
    };
    let title = fit_text(&title.to_string(), 14.0, room);
    let label = Rect::new(
        place.x + 16.0,
        place.bottom() - 9.0,
        text_width(&title, 14.0) + 10.0,
        18.0,
    );
    let words = [
        rect("backing", label, 0.0),
        text("strong middle", label.centre(), title),
    ];
    group(
        "",
        [
            rect("group-outline", place, 14.0),
            explained(t("term-consumer-group"), words),
            protocols::of_group(canvas.scene, label).unwrap_or_default(),
        ],
    )
}

#[derive(Clone, Copy, PartialEq)]
enum Mood {
    Fine,
    Waiting,
    Strained,
    Troubled,
    Stopped,
    Crashed,
}

impl Mood {
    fn of(consumer: &ConsumerFrame, pace: Option<Pace>) -> Self {
        match consumer.activity {
            Activity::Stopped(_) | Activity::Starting => Self::Stopped,
            activity if !activity.is_running() => Self::Crashed,
            Activity::Stalled
            | Activity::RetryingCommit
            | Activity::AwaitingCoordinator
            | Activity::Disconnected
            | Activity::Evicted => Self::Troubled,
            _ if pace.is_some_and(Pace::is_trouble) => Self::Strained,
            Activity::Joining | Activity::Idle => Self::Waiting,
            _ => Self::Fine,
        }
    }

    fn is_alarming(self) -> bool {
        matches!(self, Self::Strained | Self::Troubled | Self::Crashed)
    }

    fn class(self) -> &'static str {
        [
            "",
            "waiting",
            "strained",
            "troubled",
            "down",
            "down crashed",
        ][self as usize]
    }
}

fn card(canvas: &Canvas, index: usize, name: &str, pace: Option<Pace>) -> Vec<Html> {
    let (scene, card) = (canvas.scene, &canvas.layout.card);
    let consumer = &scene.frame.consumers[index];
    let Rect { w, h, .. } = canvas.layout.card_at(index);
    let line = |class, place: Option<Rect>, font: Font, words: &str| {
        let drawn = place.map(|place| text_in(class, place, font, words));
        drawn.unwrap_or_default()
    };
    let room = (card.status.or(card.in_place_of_chips)).map_or(0.0, |place| place.w);
    let names_cause = canvas.staging.cast.waits;
    let mut words = pace.into_iter().flat_map(|it| it.words(names_cause));
    let activity = words.find(|word| text_width(word, bold(13.0)) <= room);
    let activity = activity.unwrap_or_else(|| status::activity(consumer));
    // Where the protocol is the subject, who leads must show even without a line for remarks.
    let leads = is_about_roles(canvas)
        && card.remark.is_none()
        && consumer.is_leader
        && consumer.is_entitled;
    let with_role = leads.then(|| {
        let both = say!("status-leader.beside", status = activity).to_string();
        match text_width(&both, 13.0) <= room {
            true => both,
            false if Mood::of(consumer, pace).is_alarming() => activity.to_owned(),
            false => t("status-leader").to_owned(),
        }
    });
    let font = match Mood::of(consumer, pace).is_alarming() {
        true => bold(15.0),
        false => 15.0.into(),
    };
    let remark = remark(canvas, consumer, pace);
    // Alone beside the ring, it is level with the name.
    let status = card.status.map(|place| match card.remark {
        Some(_) if remark.is_empty() => place.moved_by(Point::new(0.0, place.h / 2.0)),
        _ => place,
    });
    let kept = status::kept_for(scene, consumer);
    let held = match kept.len() {
        1.. if card.chips.is_some() => String::new(),
        count @ 1.. if consumer.activity.is_running() => say!("stage-holds", n = count).to_string(),
        _ => activity.to_owned(),
    };
    let is_reader = consumer.activity.is_running() && !consumer.owned.is_empty();
    let tray = card.tray.zip(canvas.dots.trays.get(index));
    let tray = tray.map(|(place, dots)| tray::draw(&scene.side, place, dots, is_reader));
    vec![
        rect("card", Rect::new(0.0, 0.0, w, h), (w / 10.0).min(10.0)),
        (card.ring.map(|place| ring(canvas, consumer, place))).unwrap_or_default(),
        line(
            "name middle",
            card.ring.filter(|_| card.name.is_none()),
            bold(13.0),
            name,
        ),
        line("name", card.name, bold(14.0), name),
        line(
            "status",
            status,
            font,
            with_role.as_deref().unwrap_or(activity),
        ),
        line("small", card.remark, 13.0.into(), &remark),
        line("small status", card.in_place_of_chips, bold(13.0), &held),
        batch(canvas, consumer, &remark).unwrap_or_default(),
        ghosts(canvas, consumer, &kept),
        tray.unwrap_or_default(),
        (card
            .tag
            .and_then(|place| protocols::of_card(scene, consumer, place)))
        .unwrap_or_default(),
    ]
}

/// Nothing, unless it fits whole.
fn remark(canvas: &Canvas, consumer: &ConsumerFrame, pace: Option<Pace>) -> String {
    let (scene, Some(place)) = (canvas.scene, canvas.layout.card.remark) else {
        return String::new();
    };
    let marks_leader =
        is_about_roles(canvas) || scene.frame.state == GroupState::CompletingRebalance;
    let detail = status::detail(consumer, scene.frame.at, marks_leader);
    let why = pace.and_then(|pace| pace.remark(&scene.side));
    let is_mixed = status::shared_client(&scene.frame).is_none();
    let detail = match detail.is_empty() && is_mixed {
        true => status::client_name(consumer.config.client).to_owned(),
        false => detail,
    };
    let mut remarks = why.into_iter().chain([detail]);
    remarks
        .find(|words| text_width(words, 13.0) <= place.w)
        .unwrap_or_default()
}

/// Outlines of what is kept for a consumer that is down, or what it only believes it holds.
fn ghosts(canvas: &Canvas, consumer: &ConsumerFrame, kept: &[Partition]) -> Html {
    let (scene, card) = (canvas.scene, &canvas.layout.card);
    let ghosts = kept.iter().enumerate().filter_map(|(slot, &partition)| {
        let is_held = scene.frame.partition(partition)?.owner == Some(consumer.id);
        let place = card.chips?.at(slot).inset(0.75);
        (!is_held).then(|| {
            let label = chips::label(canvas, partition, place.centre());
            group(
                "ghost",
                [rect("", place, place.h / 4.0)].into_iter().chain(label),
            )
        })
    });
    group("", ghosts)
}

/// At the ring's foot, for those who cannot read the status from where they sit.
fn badge(consumer: &ConsumerFrame, ring: Rect) -> Option<Html> {
    let at = ring.point(0.9, 0.86);
    let bar = |x: f64| {
        svg::line(
            Point::new(at.x + x, at.y - 3.0),
            Point::new(at.x + x, at.y + 3.0),
        )
    };
    let (class, sign) = match consumer.activity {
        _ if ring.w < 30.0 => return None,
        Activity::Killed(_) | Activity::Failed(_) => ("badge alarming", dots::cross(at, 7.5)),
        Activity::Stalled | Activity::RetryingCommit | Activity::AwaitingCoordinator => {
            ("badge alarming", bar(-2.2) + &bar(2.2))
        }
        Activity::Joining if consumer.generation.is_some() => ("badge", bar(-2.2) + &bar(2.2)),
        _ => return None,
    };
    Some(group(
        class,
        [path("disc", svg::circle(at, 8.5)), path("sign", sign)],
    ))
}

/// The session timer, which each heartbeat refills.
fn ring(canvas: &Canvas, consumer: &ConsumerFrame, place: Rect) -> Html {
    let (now, centre, radius) = (canvas.scene.frame.at, place.centre(), place.w / 2.0 - 2.0);
    let session = consumer.session.map(|timer| status::share_left(timer, now));
    let is_held = consumer.is_entitled && consumer.member_id.is_some();
    let since_heard =
        (consumer.session).map(|timer| canvas.scene.time - (timer.ends - timer.length) as f64);
    let pulse = since_heard.filter(|since| (60.0..660.0).contains(since) && is_held).map(|since| {
        let share = (since - 60.0) / 600.0;
        html! { <g opacity={svg::num(0.6 * (1.0 - share))}>{ path("pulse", svg::circle(centre, radius * (1.0 + 0.35 * share))) }</g> }
    });
    let left = session.unwrap_or(if is_held { 1.0 } else { 0.0 });
    let parts = [
        pulse.unwrap_or_default(),
        path("dial", svg::circle(centre, radius)),
        partial_path("timer", svg::circle(centre, radius), left, None),
        badge(consumer, place).unwrap_or_default(),
    ];
    explained(t("stage-ring"), parts)
}

/// A long batch as a bar that fills up, with the part that will come after the poll deadline marked.
fn batch(canvas: &Canvas, consumer: &ConsumerFrame, remark: &str) -> Option<Html> {
    let card = &canvas.layout.card;
    let batch = status::long_batch(consumer, canvas.scene.frame.at)?;
    let line = card.remark.or(card.status)?;
    // The count grows, and the bar must not shrink with it.
    let taken = (text_width(remark, 13.0) + 8.0).max(80.0);
    let bar = match card.remark.is_some() && line.w - taken >= 44.0 {
        true => Rect::new(
            line.x + taken,
            line.centre().y - 4.0,
            line.w - taken - 3.0,
            8.0,
        ),
        false => Rect::new(line.x, line.bottom(), line.w, 3.5),
    };
    let part =
        |from: f64, to: f64| Rect::new(bar.x + bar.w * from, bar.y, bar.w * (to - from), bar.h);
    let late = batch.in_time.filter(|_| foretells(canvas));
    let parts = [
        Some(rect("track", part(0.0, 1.0), 2.5)),
        late.map(|from| rect("too-late", part(from, 1.0), 2.5)),
        Some(rect("solid", part(0.0, batch.finished), 2.5)),
        late.map(|from| {
            rect(
                "too-late",
                Rect::around(part(from, from).centre(), 3.0, bar.h + 6.0),
                1.0,
            )
        }),
    ];
    Some(explained(
        t("status-batch.tip"),
        parts.into_iter().flatten(),
    ))
}
