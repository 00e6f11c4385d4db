//! The stage's consumers, in the outline of their group.

use rebalance_lab::model::{GroupState, Partition};
use rebalance_lab::sim::{Activity, ConsumerFrame};
use ui::svg::{self, explained, group, partial_path, path, placed, rect, text, text_in};
use view::layout::cards::tray_parts;
use view::layout::tiles::Heap;
use view::layout::{Font, Point, Rect, bold, fit_text, text_width};
use view::runs::census::is_holder;
use view::runs::dots::{Dot, Tray};
use view::text::status::{self, Pace};
use view::text::records;
use view::words::t;
use yew::prelude::*;

use super::buttons::CardButtons;
use super::{Canvas, dots};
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
        let corner = layout.cards.at(index).point(0.0, 0.0);
        let pace = status::pace(scene, consumer, foretells(canvas));
        let tone = scene.side.tone(consumer.id).class();
        let class = classes!("consumer", "travels", tone, mood(consumer, pace));
        let parts = card(canvas, index, labels.label(&consumer.name), pace);
        cards.push(placed(consumer.id.0.to_string(), class, corner, parts));
        let buttons = canvas.staging.gestures.zip(layout.card.buttons);
        canvas.overlay.extend(buttons.map(|(gestures, places)| html! {
            <CardButtons id={consumer.id} name={consumer.name.clone()} {corner} {places} gestures={gestures.clone()}
                is_running={consumer.activity.is_running()} is_invited={canvas.staging.invited == Some(consumer.id)} />
        }));
    }
    group("", [outline(canvas), group("", cards)])
}

/// Whether it may show a deadline that is going to be missed.
fn foretells(canvas: &Canvas) -> bool {
    canvas.staging.cast.coordinator && canvas.staging.cast.waits
}

fn outline(canvas: &Canvas) -> Html {
    let Some(place) = canvas.layout.group else {
        return Html::default();
    };
    let name = canvas.scene.side.group_name();
    let key = canvas.layout.key.filter(|key| key.overlaps(place));
    let room = key.map_or(place.right(), |key| key.x + 20.0) - place.x - 50.0;
    let title = fit_text(&say!("stage-group", name = name).to_string(), 14.0, room);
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
        ],
    )
}

fn mood(consumer: &ConsumerFrame, pace: Option<Pace>) -> &'static str {
    match consumer.activity {
        Activity::Stopped(_) => "down",
        activity if !activity.is_running() => "down crashed",
        Activity::Stalled
        | Activity::RetryingCommit
        | Activity::Disconnected
        | Activity::Evicted => "troubled",
        Activity::Joining | Activity::Idle => "waiting",
        _ if matches!(pace, Some(Pace::TooSlow | Pace::TooLate)) => "strained",
        _ => "",
    }
}

fn card(canvas: &Canvas, index: usize, name: &str, pace: Option<Pace>) -> Vec<Html> {
    let (scene, card) = (canvas.scene, &canvas.layout.card);
    let consumer = &scene.frame.consumers[index];
    let Rect { w, h, .. } = canvas.layout.cards.cell;
    let room = card
        .status
        .or(card.in_place_of_chips)
        .map_or(0.0, |place| place.w);
    let mut words = pace.into_iter().flat_map(Pace::words);
    let activity = words.find(|word| text_width(word, bold(13.0)) <= room);
    let activity = activity.unwrap_or_else(|| status::activity(consumer));
    let line = |class, place: Option<Rect>, font: Font, words: &str| {
        place
            .map(|place| text_in(class, place, font, words))
            .unwrap_or_default()
    };
    let is_alarming = matches!(
        mood(consumer, pace),
        "down crashed" | "troubled" | "strained"
    );
    let font = if is_alarming { bold(14.0) } else { 14.0.into() };
    let marks_leader =
        canvas.staging.cast.states || scene.frame.state == GroupState::CompletingRebalance;
    let remark = card
        .remark
        .map(|_| status::detail(consumer, scene.frame.at, marks_leader));
    let fits = |words: &String| {
        card.remark
            .is_some_and(|it| text_width(words, 13.0) <= it.w)
    };
    let remark = remark.filter(fits).unwrap_or_default();
    // Alone beside the ring, it is level with the name.
    let status = card.status.map(|place| match card.remark {
        Some(_) if remark.is_empty() => place.moved_by(Point::new(0.0, place.h / 2.0)),
        _ => place,
    });
    let held = match consumer.owned.len() {
        count @ 1.. if card.chips.is_none() && consumer.activity.is_running() => {
            say!("stage-holds", n = count).to_string()
        }
        _ if card.chips.is_some()
            && consumer.owned.iter().any(|it| keeps(canvas, consumer, *it)) =>
        {
            String::new()
        }
        _ => activity.to_owned(),
    };
    let is_reader = consumer.activity.is_running() && !consumer.owned.is_empty();
    let in_ring = card.ring.filter(|_| card.name.is_none());
    let tray = card.tray.zip(canvas.dots.trays.get(index));
    vec![
        rect("card", Rect::new(0.0, 0.0, w, h), (w / 10.0).min(10.0)),
        card.ring
            .map(|place| ring(canvas, consumer, place))
            .unwrap_or_default(),
        line("name middle", in_ring, bold(13.0), name),
        line("name", card.name, bold(14.0), name),
        line("status", status, font, activity),
        line("small", card.remark, 13.0.into(), &remark),
        line("small status", card.in_place_of_chips, 13.0.into(), &held),
        batch(canvas, consumer, &remark).unwrap_or_default(),
        ghosts(canvas, consumer),
        tray.map(|(place, dots)| self::tray(canvas, place, dots, is_reader))
            .unwrap_or_default(),
    ]
}

/// Whether it is still drawn with a partition, as it is until a consumer that is gone has an heir.
fn keeps(canvas: &Canvas, consumer: &ConsumerFrame, partition: Partition) -> bool {
    let now = canvas.scene.frame.partition(partition);
    now.is_some_and(|it| is_holder(consumer) || (it.owner.is_none() && consumer.config.is_manual()))
}

/// Outlines of what is kept for a consumer that is down, or what it only believes it holds.
fn ghosts(canvas: &Canvas, consumer: &ConsumerFrame) -> Html {
    let (scene, card) = (canvas.scene, &canvas.layout.card);
    let ghosts = consumer
        .owned
        .iter()
        .enumerate()
        .filter_map(|(slot, &partition)| {
            let is_held = scene.frame.partition(partition)?.owner == Some(consumer.id);
            let place = (card.chips?.at(slot)).inset(0.75);
            let name = || scene.side.labels.in_form(partition, canvas.form);
            (!is_held && keeps(canvas, consumer, partition)).then(|| {
                let label = (card.has_labels).then(|| text("middle", place.centre(), name()));
                group(
                    "ghost",
                    [rect("", place, place.h / 4.0)].into_iter().chain(label),
                )
            })
        });
    group("", ghosts)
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
    ];
    explained(t("stage-ring"), parts)
}

/// A long batch as a bar that fills up, with the part that will come after the poll deadline marked.
fn batch(canvas: &Canvas, consumer: &ConsumerFrame, remark: &str) -> Option<Html> {
    let card = &canvas.layout.card;
    let batch = status::long_batch(consumer, canvas.scene.frame.at)?;
    let line = card.remark.or(card.status)?;
    // The count grows, and the bar must not shrink with it.
    let taken = if remark.is_empty() { 0.0 } else { 122.0 };
    let bar = match card.remark.is_some() && line.w - taken >= 50.0 {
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

fn tray(canvas: &Canvas, place: Rect, tray: &Tray, is_in_use: bool) -> Html {
    let (line, floor) = tray_parts(place);
    let heap = Heap::in_a_row(floor, tray.dots.len());
    let shown = if tray.dots.len() > heap.room {
        heap.room - 1
    } else {
        heap.room
    };
    let mut dots =
        (tray.dots.iter().take(shown).enumerate()).map(|(index, dot)| (heap.at(index), *dot));
    let more = (tray.dots.len() > heap.room).then(|| text("name middle", heap.at(shown), "+"));
    let is_repeating = tray.dots.iter().any(|dot| *dot != Dot::Fresh);
    let class = classes!(
        "small",
        (tray.is_stranded || is_repeating).then_some("strong")
    );
    let caption = line
        .filter(|_| is_in_use || tray.records > 0)
        .and_then(|line| {
            let mut captions = records::tray_captions(tray, is_repeating);
            let fitting = captions.find(|words| text_width(words, 13.0) <= line.w)?;
            Some(text(class, line.point(0.0, 0.5), fitting))
        });
    let parts = [
        rect(
            classes!("tray", tray.is_stranded.then_some("stranded")),
            place,
            6.0,
        ),
        caption.unwrap_or_default(),
        dots::draw(&canvas.scene.side, heap.pitch * 0.74, &mut dots),
        more.unwrap_or_default(),
    ];
    explained(t("stage-tray.tip"), parts)
}
