//! The stage: records on their way from the producer, through partitions, to consumers.

mod buttons;
mod cards;
mod chips;
mod coordinator;
mod dots;
mod flow;
mod legend;
mod messages;
mod pods;
mod protocols;
mod tile;
mod topics;
mod tray;
mod workings;

pub use legend::shared_key;

use rebalance_lab::model::ConsumerId;
use ui::svg;
use ui::{Download, in_order, later};
use view::Shared;
use view::layout::stage::{Cast, Detail, PodCount, Spec, Stage};
use view::layout::tiles::Tile;
use view::layout::{bold, text_width};
use view::runs::census::is_holder;
use view::runs::dots::Dots;
use view::runs::{Form, Scene, Show};
use view::words::t;
use yew::prelude::*;

use super::moving::moving;
use super::{Gestures, crowd};

/// A scene, and how it is to be put on the stage.
#[derive(Clone, Copy)]
pub struct Staging<'a> {
    pub show: &'a Shared<Show>,
    pub scene: &'a Scene,
    pub cast: Cast,
    /// Without it there are no buttons.
    pub gestures: Option<&'a Gestures>,
    /// The consumer whose Kill button stands out.
    pub invited: Option<ConsumerId>,
}

impl<'a> Staging<'a> {
    /// Only to be looked at.
    pub fn of(show: &'a Shared<Show>, scene: &'a Scene, cast: Cast) -> Self {
        Self {
            show,
            scene,
            cast,
            gestures: None,
            invited: None,
        }
    }
}

/// What each part of the stage is drawn from, and into.
struct Canvas<'a> {
    staging: Staging<'a>,
    scene: &'a Scene,
    layout: &'a Stage,
    /// How partitions are named.
    form: Form,
    dots: Dots,
    /// HTML that lies over the shapes.
    overlay: Vec<Html>,
}

impl<'a> Canvas<'a> {
    fn new(staging: Staging<'a>, (layout, form): &'a (Stage, Form)) -> Self {
        let dots = match layout.detail {
            Detail::Dots => Dots::of(staging.scene, staging.show.scale()),
            Detail::Squares | Detail::Crowd => Dots::default(),
        };
        Self {
            staging,
            scene: staging.scene,
            layout,
            form: *form,
            dots,
            overlay: Vec::new(),
        }
    }

    fn tile_parts(&self, place: usize) -> Tile {
        let (scale, labels) = (self.staging.show.scale(), &self.scene.side.labels);
        let (tile, has_offsets) = (self.layout.tile(place), self.staging.cast.offsets);
        Tile::within(
            tile,
            labels.length(self.form),
            has_offsets,
            scale.records * scale.pile as u64,
        )
    }
}

pub fn stage(staging: Staging, width: f64, height: f64) -> Html {
    let scene = staging.scene;
    let laid_out = lay_out(staging, width, height);
    let (canvas, layout) = (&mut Canvas::new(staging, &laid_out), &laid_out.0);
    let parts: &[fn(&mut Canvas) -> Html] = match layout.detail {
        Detail::Crowd => &[coordinator::draw, workings::draw],
        _ => &[
            legend::draw,
            flow::ways,
            topics::draw,
            cards::draw,
            coordinator::draw,
            workings::draw,
        ],
    };
    let (show, cast, for_motion) = (staging.show.clone(), staging.cast, laid_out.clone());
    let motion = moving(scene, move |scene| {
        in_motion(Staging::of(&show, &scene, cast), &for_motion, width)
    });
    let (mut shapes, mut overlay) = (Vec::new(), vec![motion]);
    for draw in parts {
        shapes.push(draw(canvas));
        overlay.push(in_order(canvas.overlay.drain(..)));
    }
    let picture = |label| svg::picture(width, layout.height, t(label).to_owned(), shapes, overlay);
    if layout.detail != Detail::Crowd {
        return picture("picture-stage");
    }
    html! {
        <div class="layers">
            <div style={format!("padding-top:{}px", svg::num(layout.body.y))}>
                { later(Download::Rest, crowd::stage(scene, layout.body, staging.gestures)) }
            </div>
            { picture("stage-coordinator") }
        </div>
    }
}

/// A layer of its own, so that the browser need not paint the rest again.
fn in_motion(staging: Staging, laid_out: &(Stage, Form), width: f64) -> Html {
    let canvas = &Canvas::new(staging, laid_out);
    let shapes = [flow::travellers, chips::draw, messages::draw].map(|draw| draw(canvas));
    let (width, height) = (svg::num(width), svg::num(canvas.layout.height));
    html! { <svg class="in-motion" {width} {height} aria-hidden="true">{ for shapes }</svg> }
}

fn spec(staging: Staging, width: f64, height: f64) -> Spec {
    let Scene { side, frame, .. } = staging.scene;
    let topics = (frame.partitions).chunk_by(|a, b| a.partition.topic == b.partition.topic);
    let named = frame.consumers.iter().filter(|_| !side.is_crowd);
    let names = named.map(|it| text_width(side.own_part(&it.name), bold(14.0)));
    let pods = side.pods().filter(|_| !side.is_crowd).map(|it| PodCount {
        threads: it.threads as usize,
        on_show: frame.pods.len(),
    });
    Spec {
        width,
        height,
        topics: topics.map(<[_]>::len).collect(),
        consumers: pods.map_or(frame.consumers.len(), |_| side.most_on_show),
        pods,
        most_held: most_held(staging.scene),
        label_length: side.labels.longest,
        name_width: names.fold(0.0, f64::max),
        cast: staging.cast,
        has_buttons: staging.gestures.is_some(),
        is_crowd: side.is_crowd,
        has_epochs: frame.epochs.is_some(),
        has_tags: side.lineage.is_mixed(),
        is_tight: false,
    }
}

/// Now, and at either end of the rebalance on show, so that cards keep their size through it.
fn most_held(Scene { side, frame, .. }: &Scene) -> usize {
    if side.is_crowd {
        return 0;
    }
    let change = side.current(frame.at).map(|episode| side.change(episode));
    let shares = change
        .iter()
        .flat_map(|it| it.before.values().chain(it.after.values()));
    let now = frame.consumers.iter().filter(|it| is_holder(it));
    (shares.map(Vec::len).chain(now.map(|it| it.owned.len()))).fold(1, usize::max)
}

/// With the fullest names that cost the picture nothing.
fn lay_out(staging: Staging, width: f64, height: f64) -> Shared<(Stage, Form)> {
    let (side, spec) = (&staging.scene.side, spec(staging, width, height));
    let with = |label_length| Spec {
        label_length,
        ..spec.clone()
    };
    side.memo(spec.clone(), || {
        let labels = &side.labels;
        let plain = Stage::new(&spec);
        let form = labels.fullest(|length| {
            let stage = Stage::new(&with(length));
            let is_no_taller = stage.height <= plain.height.max(height) + 0.5;
            stage.has_room_for_label(length)
                && stage.card.has_labels == plain.card.has_labels
                && is_no_taller
        });
        (Stage::new(&with(labels.length(form))), form)
    })
}
