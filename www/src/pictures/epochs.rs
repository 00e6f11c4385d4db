//! The coordinator under KIP-848: each member's epoch, what it has, and what it is meant to have.

use rebalance_lab::model::{Partition, Progress};
use rebalance_lab::sim::{Epochs, MemberFrame};
use ui::svg::{self, explained, group, path, rect, text, text_in};
use view::layout::names::Names;
use view::layout::{Point, Rect, bold, span, text_width};
use view::runs::{Form, Scene, Side};
use view::text::epochs::{Row, has_arrived, rows};
use view::words::Label;
use view::words::t;
use yew::prelude::*;

const HEADER: f64 = 20.0;
const ROW: f64 = 23.0;
const TALLEST_ROW: f64 = 30.0;
const KEY: f64 = 24.0;
const GAP: f64 = 2.0;

/// As many members as fit in `place`, and the height that they take.
pub(super) fn members(scene: &Scene, epochs: Epochs, place: Rect) -> (Html, f64) {
    let all: Vec<Row> = rows(&scene.frame).collect();
    let room = ((place.h - HEADER) / ROW).max(1.0) as usize;
    let is_behind = |row: &&Row| !has_arrived(row.member, epochs);
    // Of a crowd, those with something still to do come first.
    let shown: Vec<_> = if all.len() > room {
        let rest = all.iter().filter(|it| !is_behind(it));
        all.iter()
            .filter(is_behind)
            .chain(rest)
            .take(room - 1)
            .collect()
    } else {
        all.iter().collect()
    };
    let wholes = shown.iter().map(|row| row.who.whole_name(&scene.side));
    let names = Names::fitting(&scene.side, wholes.collect(), bold(14.0), place.w * 0.36);
    let has_key = place.h >= HEADER + ROW * all.len() as f64 + KEY;
    let for_rows = place.h - HEADER - if has_key { KEY } else { 0.0 };
    let pitch = (for_rows / all.len().max(1) as f64)
        .max(ROW)
        .min(TALLEST_ROW);
    let columns = Columns::new(&scene.side, &shown, names, place, pitch);
    let mut shapes = vec![columns.header(place.y)];
    let mut top = place.y + HEADER;
    for member in &shown {
        shapes.push(row(&scene.side, **member, epochs, &columns, top));
        top += pitch;
    }
    if has_key {
        let is_needed = all
            .iter()
            .any(|row| row.member.holding.assigned != row.member.target);
        shapes.extend(is_needed.then(|| key(Rect::new(place.x, top, place.w, KEY))));
        top += KEY;
    }
    if shown.len() < all.len() {
        let arrived = all.len() - all.iter().filter(is_behind).count();
        let words = say!("epochs-arrived", n = arrived, all = all.len()).to_string();
        shapes.push(text_in(
            "small",
            Rect::new(place.x, top, place.w, ROW),
            13.0,
            &words,
        ));
        top += ROW;
    }
    (group("members", shapes), top - place.y)
}

/// What the hatched and the dashed chips mean.
fn key(line: Rect) -> Html {
    const SWATCH: f64 = 21.0;
    let [give_up, get] = [t("epochs-to-give-up"), t("epochs-to-get")];
    let needs = |words| SWATCH + text_width(words, 13.0);
    let line = Rect {
        w: line.w.min(needs(give_up) + needs(get) + 14.0),
        ..line
    };
    let (left, right) = line.shared_by(needs(give_up), needs(get), 13.0);
    let entry = |look: &'static str, place: Rect, words| {
        let swatch = Rect::new(place.x, place.centre().y - 6.0, 16.0, 12.0);
        let label = Rect::new(place.x + SWATCH, place.y, place.w - SWATCH, place.h);
        group(
            "",
            [
                group(look, [rect("", swatch, 3.0)]),
                text_in("small", label, 13.0, words),
            ],
        )
    };
    group(
        "key",
        [
            entry("chip unread", left, give_up),
            entry("ghost", right, get),
        ],
    )
}

struct Columns {
    pitch: f64,
    names: Names,
    /// Of the partitions' names. `None` for their numbers alone.
    form: Option<Form>,
    left: f64,
    /// Where the epochs end.
    epoch: f64,
    has: f64,
    target: f64,
    width: f64,
}

impl Columns {
    fn new(side: &Side, rows: &[&Row], names: Names, place: Rect, pitch: f64) -> Self {
        let epochs = (rows.iter()).map(|row| text_width(&epoch_label(row.member), bold(14.0)));
        let beside_name = names.width + 8.0 + epochs.fold(19.0, f64::max);
        let epoch = place.x + beside_name.max(text_width(t("epochs-epoch"), 13.0) + 2.0);
        let has = epoch + 9.0;
        let width = (place.right() - has - 8.0) / 2.0;
        let has_room = |length| chips_width(side.most_held.max(1), length) <= width;
        let form = side.labels.fullest(has_room);
        let is_one_topic = side.run.log().topics().count() == 1;
        Self {
            pitch,
            names,
            form: (has_room(side.labels.length(form)) || !is_one_topic).then_some(form),
            left: place.x,
            epoch,
            has,
            target: place.right() - width,
            width,
        }
    }

    fn header(&self, top: f64) -> Html {
        let titles = [
            (
                with_tip!("epochs-epoch"),
                "small end",
                self.left,
                self.epoch - self.left,
            ),
            (
                with_tip!("epochs-has"),
                "small strong",
                self.has,
                self.width,
            ),
            (
                with_tip!("epochs-target"),
                "small strong",
                self.target,
                self.width,
            ),
        ];
        let title = |(label, class, x, width): (Label, _, _, _)| {
            explained(
                label.explanation().unwrap_or_default(),
                [text_in(
                    class,
                    Rect::new(x, top, width, HEADER),
                    13.0,
                    label.text(),
                )],
            )
        };
        group("", titles.map(title))
    }
}

fn epoch_label(member: &MemberFrame) -> String {
    match member.is_away {
        true => "−2".to_owned(),
        false => member.holding.epoch.to_string(),
    }
}

/// That of so many chips in a line, with labels of this length.
fn chips_width(count: usize, length: usize) -> f64 {
    span(count, length as f64 * 8.4 + 6.0, GAP)
}

fn row(side: &Side, Row { who, member }: Row, epochs: Epochs, columns: &Columns, top: f64) -> Html {
    let (holding, cell) = (&member.holding, |x, width| {
        Rect::new(x, top + 2.0, width, columns.pitch - 4.0)
    });
    let lags = holding.epoch < epochs.assignment || member.is_away;
    let held = holding.assigned.iter().map(|it| (*it, "chip"));
    let has: Vec<_> = held
        .chain(holding.revoking.iter().map(|it| (*it, "chip unread")))
        .collect();
    let look = |it: &Partition| {
        if holding.assigned.binary_search(it).is_ok() {
            "chip"
        } else {
            "ghost"
        }
    };
    let target: Vec<_> = member.target.iter().map(|it| (*it, look(it))).collect();
    let state = match holding.progress {
        _ if who.is_former => "epochs-state-former",
        _ if member.is_away => "epochs-state-away",
        Progress::Unrevoked => "epochs-state-unrevoked",
        Progress::Unreleased => "epochs-state-unreleased",
        _ => "epochs-state-stable",
    };
    let parts = [
        path(
            "rule",
            svg::line(
                Point::new(columns.left, top),
                Point::new(columns.target + columns.width, top),
            ),
        ),
        text(
            "name",
            cell(columns.left, 0.0).centre(),
            columns.names.label(&who.whole_name(side)),
        ),
        text(
            classes!("end", "figures", if lags { "alarm" } else { "strong" }),
            cell(columns.epoch, 0.0).centre(),
            epoch_label(member),
        ),
        share(side, &has, columns, cell(columns.has, columns.width)),
        share(side, &target, columns, cell(columns.target, columns.width)),
    ];
    let tip = say!(state, who = side.name(who.id)).to_string();
    explained(tip, [group(side.tone(who.id).class(), parts)])
}

/// A chip for each partition, with its name or, of one topic, its number. If they do not fit,
/// there is one for each look, with a count.
fn share(
    side: &Side,
    partitions: &[(Partition, &'static str)],
    columns: &Columns,
    place: Rect,
) -> Html {
    let label = |it: Partition| match columns.form {
        Some(form) => side.labels.in_form(it, form),
        None => it.number.to_string(),
    };
    let each = Vec::from_iter(partitions.iter().map(|(it, look)| (label(*it), *look)));
    let longest = each.iter().map(|(label, _)| label.len()).max();
    let chips = if chips_width(each.len(), longest.unwrap_or(0)) <= place.w {
        each
    } else {
        let count = |look| (partitions.iter().filter(|it| it.1 == look).count(), look);
        let counts = ["chip", "chip unread", "ghost"].map(count).into_iter();
        counts
            .filter(|it| it.0 > 0)
            .map(|(count, look)| (format!("×{count}"), look))
            .collect()
    };
    let mut x = place.x;
    let chip = |(label, look): (String, &'static str)| {
        let shape = Rect {
            x,
            w: chips_width(1, label.chars().count()),
            ..place
        };
        x += shape.w + GAP;
        group(
            look,
            [
                rect("", shape, 4.0),
                text("small middle", shape.centre(), label),
            ],
        )
    };
    group("share", chips.into_iter().map(chip))
}
