//! The stage's consumers.

use rebalance_lab::sim::{Activity, ConsumerFrame};
use ui::svg::{self, explained, group, partial_path, path, placed, rect, text, text_in};
use ui::{Button, Icon, button, icon};
use view::layout::cards::Card;
use view::layout::stage::Detail;
use view::layout::{Point, Rect, bold, letters, text_width};
use view::text::{QuickAction, status};
use view::words::t;
use yew::prelude::*;

use super::stage::Canvas;
use super::{Gesture, Gestures};

pub(super) fn draw(canvas: &mut Canvas) -> Html {
    let (scene, layout) = (canvas.scene, canvas.layout);
    let cards = scene
        .frame
        .consumers
        .iter()
        .enumerate()
        .map(|(index, consumer)| {
            let place = layout.cards.at(index);
            let local = Rect {
                x: 0.0,
                y: 0.0,
                ..place
            };
            let parts = match layout.detail {
                Detail::Chips => full_card(canvas, consumer, local),
                _ => small_card(canvas, consumer, local),
            };
            if let Some(gestures) = canvas.gestures {
                let buttons = buttons(gestures, consumer, layout.detail, place);
                canvas
                    .controls
                    .push(html! { <div class="controls">{ for buttons }</div> });
            }
            let class = classes!(
                "consumer",
                "travels",
                scene.side.tone(consumer.id).class(),
                mood(consumer)
            );
            placed(
                consumer.id.0.to_string(),
                class,
                place.point(0.0, 0.0),
                parts,
            )
        });
    let cards: Vec<Html> = cards.collect();
    group("", cards)
}

fn mood(consumer: &ConsumerFrame) -> &'static str {
    match consumer.activity {
        activity if !activity.is_running() => "down",
        Activity::Stalled
        | Activity::RetryingCommit
        | Activity::Disconnected
        | Activity::Evicted => "troubled",
        Activity::Joining => "waiting",
        _ => "",
    }
}

fn has_short_name(consumer: &ConsumerFrame, ring: Rect) -> bool {
    text_width(&consumer.name, 13.0) <= ring.w - 9.0
}

fn full_card(canvas: &Canvas, consumer: &ConsumerFrame, place: Rect) -> Vec<Html> {
    let card = Card::within(place, canvas.gestures.is_some());
    let (activity, detail) = (
        status::activity(consumer),
        status::detail(consumer, canvas.scene.frame.at),
    );
    let name = match text_width(&consumer.name, bold(14.0)) <= card.text.w {
        true => consumer.name.to_string(),
        false => canvas.scene.side.brief_name(consumer.id),
    };
    let mut lines = vec![("name", &*name), ("status", activity), ("small", &detail)];
    lines.retain(|&(class, words)| match class {
        "name" => !has_short_name(consumer, card.ring) && card.text.w > 60.0,
        "status" => card.status.is_none(),
        _ if card.status.is_some() && !consumer.activity.is_running() => false,
        _ => !words.is_empty() && text_width(words, 13.0) <= card.text.w,
    });
    let mut parts = vec![
        rect("card", place, 10.0),
        ring(canvas, consumer, card.ring),
        group("", ghosts(canvas, consumer)),
    ];
    let status_font = if mood(consumer) == "troubled" {
        bold(14.0)
    } else {
        14.0.into()
    };
    let pitch = if lines.len() > 2 { 15.5 } else { 19.0 };
    for (index, &(class, words)) in lines.iter().enumerate() {
        let shift = (index as f64 - (lines.len() - 1) as f64 / 2.0) * pitch;
        parts.push(text_in(
            class,
            Rect {
                y: card.text.y + shift,
                ..card.text
            },
            match class {
                "name" => bold(14.0),
                "status" => status_font,
                _ => 13.0.into(),
            },
            words,
        ));
    }
    parts.extend(
        card.status
            .map(|place| text_in("status", place, status_font, activity)),
    );
    parts
}

/// Outlines of what a consumer held when it died, or still believes it holds.
fn ghosts(canvas: &Canvas, consumer: &ConsumerFrame) -> Vec<Html> {
    let (frame, Some(grid)) = (&canvas.scene.frame, canvas.layout.chips) else {
        return Vec::new();
    };
    let is_elsewhere = |partition| {
        frame
            .partition(partition)
            .is_some_and(|it| it.owner != Some(consumer.id))
    };
    let slots = consumer
        .owned
        .iter()
        .enumerate()
        .filter(|(_, partition)| is_elsewhere(**partition));
    let ghosts = slots.map(|(slot, partition)| {
        let label = (canvas.layout.detail == Detail::Chips)
            .then(|| canvas.scene.side.labels.short(*partition));
        let label = label.map(|label| text("middle", grid.at(slot).centre(), label));
        group(
            "ghost",
            [rect("", grid.at(slot).inset(0.75), grid.cell.h / 4.5)]
                .into_iter()
                .chain(label),
        )
    });
    ghosts.collect()
}

/// The session timer, which each heartbeat refills; and inside it the poll timer, once that runs.
fn ring(canvas: &Canvas, consumer: &ConsumerFrame, place: Rect) -> Html {
    let (now, centre, radius) = (canvas.scene.frame.at, place.centre(), place.w / 2.0 - 2.0);
    let session = consumer.session.map(|timer| status::share_left(timer, now));
    let is_held = consumer.is_entitled && consumer.member_id.is_some();
    let since_heard = consumer
        .session
        .map(|timer| canvas.scene.time - (timer.ends - timer.length) as f64);
    let pulse = since_heard.filter(|since| (60.0..660.0).contains(since) && is_held).map(|since| {
        let share = (since - 60.0) / 600.0;
        html! { <g opacity={svg::num(0.6 * (1.0 - share))}>{ path("pulse", svg::circle(centre, radius + 7.0 * share)) }</g> }
    });
    let poll = consumer
        .poll
        .filter(|poll| status::is_overdue(poll, now))
        .map(|poll| {
            partial_path(
                "poll-timer",
                svg::circle(centre, radius + 4.5),
                status::share_left(poll, now),
                None,
            )
        });
    let parts = [
        pulse.unwrap_or_default(),
        path("dial", svg::circle(centre, radius)),
        partial_path(
            "timer",
            svg::circle(centre, radius),
            session.unwrap_or(if is_held { 1.0 } else { 0.0 }),
            None,
        ),
        poll.unwrap_or_default(),
        text_in(
            "name middle",
            place.inset(3.0),
            bold(13.0),
            &if has_short_name(consumer, place) {
                consumer.name.to_string()
            } else {
                tail(&consumer.name)
            },
        ),
    ];
    explained(t("stage-ring"), parts)
}

/// The end of a long name, which is where replicas of one service differ.
fn tail(name: &str) -> String {
    let letters = letters(name);
    let mut words = letters.rsplit(|letter| !letter.starts_with(char::is_alphanumeric));
    let last_word = words.find(|word| !word.is_empty()).unwrap_or(&letters);
    last_word[last_word.len().saturating_sub(2)..].concat()
}

fn small_card(canvas: &Canvas, consumer: &ConsumerFrame, place: Rect) -> Vec<Html> {
    let dial = Rect::around(Point::new(23.0, place.h / 2.0), 38.0, 38.0);
    let mut parts = vec![
        rect("card", place, 8.0),
        ring(canvas, consumer, dial),
        group("", ghosts(canvas, consumer)),
    ];
    let note = match consumer.owned.len() {
        _ if !consumer.activity.is_running() && canvas.layout.chips.is_none() => {
            status::activity(consumer).to_owned()
        }
        0 => status::activity(consumer).to_owned(),
        count if canvas.layout.chips.is_none() => say!("stage-holds", n = count).to_string(),
        _ => String::new(),
    };
    parts.push(text_in(
        "small",
        Rect::new(45.0, 5.0, place.w - 47.0, 16.0),
        13.0,
        &note,
    ));
    parts
}

fn buttons(
    gestures: &Gestures,
    consumer: &ConsumerFrame,
    detail: Detail,
    place: Rect,
) -> Vec<Html> {
    let (id, name) = (consumer.id, consumer.name.to_string());
    let inspect = |content: Html, class, place: Rect| {
        let open = Button::showing(content, gestures.on(Gesture::Inspect(id))).class(class);
        open.name(say!("action-inspect", who = &*name))
            .tip(t("action-inspect.tip"))
            .style(svg::over(place))
            .html()
    };
    let (row, gap, class) = match detail {
        Detail::Chips => (Card::within(place, true).buttons, 5.0, "snug"),
        _ => (
            Rect::new(place.x + 44.0, place.bottom() - 29.0, place.w - 48.0, 24.0),
            3.0,
            "snug tiny",
        ),
    };
    let has_more = detail == Detail::Chips && row.w >= 132.0;
    let main = if has_more {
        Rect {
            w: row.w - row.w.min(170.0) * 0.24 - gap,
            ..row
        }
    } else {
        row
    };
    let act = |action: QuickAction, class, place: Rect| {
        button(action.label(), gestures.on(Gesture::Act(action.on(&name))))
            .class(class)
            .name(action.named(&name))
            .fitted_over(
                place,
                if detail == Detail::Chips { 14.0 } else { 13.0 },
                action.label().text(),
            )
            .html()
    };
    let needs = |action: QuickAction| text_width(action.label().text(), 14.0) + 16.0;
    let (kill, stop) = main.shared_by(needs(QuickAction::Kill), needs(QuickAction::Stop), gap);
    let mut buttons = if consumer.activity.is_running() {
        let danger = if detail == Detail::Chips {
            "snug danger"
        } else {
            "snug tiny danger"
        };
        vec![
            act(QuickAction::Kill, danger, kill),
            act(QuickAction::Stop, class, stop),
        ]
    } else {
        vec![act(QuickAction::Restart, class, main), Html::default()]
    };
    buttons.push(match detail {
        _ if has_more => inspect(
            icon(Icon::More),
            "snug",
            Rect::new(
                main.right() + gap,
                row.y,
                row.right() - main.right() - gap,
                row.h,
            ),
        ),
        Detail::Chips => inspect(
            icon(Icon::More),
            "snug",
            Rect::new(row.right() - 24.0, row.y - 28.0, 24.0, 24.0),
        ),
        _ => inspect(Html::default(), "invisible", Rect { w: 43.0, ..place }),
    });
    buttons
}
