//! A crowd now: a cell for each partition, a bar for each consumer, and one of them in words.

use std::rc::Rc;

use rebalance_lab::model::Partition;
use ui::Button;
use ui::svg::{self, group, path, text, text_in};
use view::layout::crowd::{Mosaic, Skyline};
use view::layout::{Point, Rect, fit_text};
use view::runs::census::{Legend, Lot, Standing, is_holder};
use view::runs::{Scene, Subject};
use web_sys::Element;
use yew::prelude::*;

use super::bars::{Bars, SCALE};
use super::{look, subject, swatch};
use crate::pictures::{Gesture, Gestures};

const HEAD: f64 = 26.0;
const NAMES: f64 = 18.0;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub scene: Scene,
    pub room: Rect,
    /// Without it nothing can be chosen.
    pub gestures: Option<Gestures>,
}

/// What the parts are drawn from.
struct View<'a> {
    scene: &'a Scene,
    gestures: Option<&'a Gestures>,
    /// It is outlined, and told of.
    spotted: Option<Subject>,
    point_at: Callback<Option<Subject>>,
}

#[component]
pub fn CrowdStage(
    Props {
        scene,
        room,
        gestures,
    }: &Props,
) -> Html {
    let pointed = use_state_eq(|| None::<Subject>);
    let setter = pointed.setter();
    let view = View {
        scene,
        gestures: gestures.as_ref(),
        spotted: pointed.or(scene.followed),
        point_at: Callback::from(move |subject| setter.set(subject)),
    };
    let (head, card) = if room.w < 480.0 {
        (50.0, 82.0)
    } else {
        (HEAD, 48.0)
    };
    let told = (view.spotted).or_else(|| subject::suggested(scene).filter(|_| gestures.is_some()));
    let card = if gestures.is_some() || told.is_some() {
        card
    } else {
        0.0
    };
    let pictures = room.h - HEAD - head - card - 10.0;
    let share = if scene.frame.consumers.len() > 350 {
        0.38
    } else {
        0.45
    };
    let upper = (pictures * share).round();
    let [partitions, mosaic] = partitions(&view, room.w, upper);
    let [consumers, skyline] = consumers(&view, room.w, (head + 8.0, pictures - upper));
    let is_glimpse = view.spotted.is_some() && view.spotted != scene.followed;
    html! {
        <div style={format!("width:{}px", svg::num(room.w))}>
            { partitions }{ mosaic }{ consumers }{ skyline }
            { told.map(|it| subject::card(scene, it, (view.gestures, is_glimpse), card)) }
        </div>
    }
}

/// The heading with its counts, and the mosaic.
fn partitions(view: &View, width: f64, height: f64) -> [Html; 2] {
    let (scene, lots) = (view.scene, lots(view.scene));
    let topics = || lots.chunk_by(|a, b| a.0.topic == b.0.topic);
    let counts: Vec<usize> = topics().map(<[_]>::len).collect();
    let mosaic = Mosaic::new(&counts, Rect::new(0.0, NAMES, width, height - NAMES));
    let count = |lot| lots.iter().filter(|it| it.1 == lot).count();
    let (unread, moved) = (count(Lot::Unread), count(Lot::Moved));
    // Scattered moves would colour every cell that stands for several, unless they are few.
    let quorum = if moved * mosaic.stride * 10 < lots.len() {
        1
    } else {
        mosaic.stride.div_ceil(2)
    };
    let marked = spotted_places(scene, view.spotted);
    let (mut outlines, mut spots) = ([const { String::new() }; 3], String::new());
    for (cell, places) in mosaic.cells() {
        outlines[lot_of_cell(&lots[places.clone()], quorum) as usize] += &svg::box_outline(cell);
        if marked
            .get(marked.partition_point(|it| *it < places.start))
            .is_some_and(|it| *it < places.end)
        {
            spots += &svg::box_outline(cell.inset(-0.5));
        }
    }
    let [of_unread, of_moved, of_kept] = outlines;
    let mut shapes = vec![
        group(look("kept"), [path("solid", of_kept)]),
        group(look("moved"), [path("solid", of_moved)]),
        group(look("unread"), [path("struck", of_unread)]),
        path("spot", spots),
    ];
    if mosaic.blocks.len() == counts.len() {
        shapes.extend(mosaic.blocks.iter().zip(topics()).map(|(block, topic)| {
            let name = scene
                .side
                .labels
                .brief_topic(&scene.frame.log.topic(topic[0].0.topic).name);
            let room = Rect::new(block.place.x, 0.0, block.place.w + mosaic.gap - 4.0, 14.0);
            // Less would be too little to go by.
            text_in(
                "small",
                room,
                13.0,
                if room.w >= 28.0 || name.len() <= 3 {
                    name
                } else {
                    ""
                },
            )
        }));
    }
    let note = (mosaic.stride > 1).then(|| say!("crowd-stride", n = mosaic.stride).to_string());
    let title = html! { <>{ say!("crowd-partitions", n = lots.len()).to_string() }<small>{ note }</small></> };
    let under = move |scene: &Scene, point| {
        let shared = self::lots(scene)
            .into_iter()
            .take(mosaic.at(point)?.end)
            .skip(mosaic.at(point)?.start);
        Some(Subject::Partition(shared.min_by_key(|it| it.1)?.0))
    };
    let label = say!("crowd-mosaic", unread = unread, moved = moved).to_string();
    [
        tallies(
            view,
            title,
            HEAD,
            &[(Legend::UNREAD, unread), (Legend::MOVED, moved)],
        ),
        svg::picture(
            width,
            height,
            label,
            shapes,
            pointable(view, width, Rc::new(under)),
        ),
    ]
}

fn lots(scene: &Scene) -> Vec<(Partition, Lot)> {
    let wanted = scene.census().wanted();
    wanted.map(|state| (state.partition, state.lot())).collect()
}

/// One unread partition marks its cell; so do `quorum` moved ones.
fn lot_of_cell(shared: &[(Partition, Lot)], quorum: usize) -> Lot {
    let count = |lot| shared.iter().filter(|it| it.1 == lot).count();
    match count(Lot::Unread) {
        0 if count(Lot::Moved) < quorum.min(shared.len()) => Lot::Kept,
        0 => Lot::Moved,
        _ => Lot::Unread,
    }
}

/// The heading with its counts, and the bars.
fn consumers(view: &View, width: f64, (head, height): (f64, f64)) -> [Html; 2] {
    let (scene, census) = (view.scene, view.scene.census());
    let has_names = census.loads.len() as f64 * 34.0 <= width;
    let room = Rect::new(
        SCALE,
        0.0,
        width - SCALE,
        height - if has_names { 16.0 } else { 0.0 },
    );
    let skyline = Skyline::new(census.loads.len(), room);
    fn bars(scene: &Scene, skyline: Skyline) -> Bars<'_> {
        let (census, most) = (scene.census(), scene.side.most_settled);
        Bars {
            skyline,
            loads: &census.loads,
            even: census.even,
            most,
        }
    }
    let spotted = view.spotted.and_then(|it| scene.consumer_of(it));
    let spotted = spotted
        .map(|id| scene.side.place(id))
        .filter(|it| *it < census.loads.len());
    let mut shapes = vec![bars(scene, skyline).draw(spotted)];
    for (place, consumer) in scene
        .frame
        .consumers
        .iter()
        .enumerate()
        .filter(|_| has_names)
    {
        let name = fit_text(&scene.side.brief_name(consumer.id), 13.0, skyline.pitch);
        shapes.push(text(
            "small middle",
            Point::new(skyline.slot(place).centre().x, height - 10.0),
            name,
        ));
    }
    let under = move |scene: &Scene, point| {
        let place = bars(scene, skyline).most_telling(skyline.near(point))?;
        Some(Subject::Consumer(scene.side.consumer(place)))
    };
    let title = say!("crowd-consumers", n = census.loads.len()).to_string();
    let counted = |standing: Standing| Some((standing.legend()?, census.count(standing)));
    let label = say!("crowd-skyline", even = census.even).to_string();
    [
        tallies(
            view,
            title.into(),
            head,
            &Vec::from_iter(Standing::TELLING.into_iter().filter_map(counted)),
        ),
        svg::picture(
            width,
            height,
            label,
            shapes,
            pointable(view, width, Rc::new(under)),
        ),
    ]
}

/// Each count is the legend for its sign, and opens the list of those that it counts.
fn tallies(view: &View, title: Html, height: f64, counts: &[(Legend, usize)]) -> Html {
    let loads = &view.scene.census().loads;
    let has_heavy_gains = loads
        .iter()
        .any(|it| it.standing == Standing::Overloaded && it.gained > 0);
    let heavy_gain = || {
        let shape = path("gain", svg::box_outline(Rect::new(0.0, 0.0, 10.0, 10.0)));
        html! { <svg class="swatch is-overloaded" width="10" height="10" aria-hidden="true">{ shape }</svg> }
    };
    let tally = |&(legend, count): &(Legend, usize)| {
        let name = legend.sign;
        let words = legend.counting(count);
        let (content, tip) = (
            html! { <>{ swatch(name) }{ (name == "moved" && has_heavy_gains).then(heavy_gain) }{ words }</> },
            legend.label.explanation().unwrap_or_default(),
        );
        let shown = match view.gestures {
            Some(gestures) => {
                let list = gestures.on(Gesture::Search(legend.word()));
                Button::showing(content, list)
                    .class("tally")
                    .tip(tip)
                    .html()
            }
            None => html! { <span class="tally" data-tip={tip}>{ content }</span> },
        };
        html! { <key={name}>{ shown }</> }
    };
    html! {
        <div class="tallies" style={format!("height:{height}px")}>
            <b>{ title }</b>
            <>{ for counts.iter().filter(|it| it.1 > 0).map(tally) }</>
        </div>
    }
}

type Under = Rc<dyn Fn(&Scene, Point) -> Option<Subject>>;

/// One control for a whole picture. The keyboard has the finder instead.
fn pointable(view: &View, width: f64, under: Under) -> Vec<Html> {
    let Some(gestures) = view.gestures.cloned() else {
        return Vec::new();
    };
    let scene = view.scene.clone();
    let find = Callback::from(move |event: MouseEvent| {
        // The page may be zoomed.
        let place = event
            .target_unchecked_into::<Element>()
            .get_bounding_client_rect();
        let (x, y) = (
            f64::from(event.client_x()) - place.x(),
            f64::from(event.client_y()) - place.y(),
        );
        under(
            &scene,
            Point::new(x * width / place.width(), y * width / place.width()),
        )
    });
    let (for_click, scene) = (find.clone(), view.scene.clone());
    let onclick = move |event| {
        let found = for_click.emit(event);
        gestures.report(Gesture::Follow(found.filter(|_| found != scene.followed)));
    };
    let onmousemove = view.point_at.reform(move |event| find.emit(event));
    let onmouseleave = view.point_at.reform(|_: MouseEvent| None);
    vec![html! { <div class="pointable" {onclick} {onmousemove} {onmouseleave} /> }]
}

/// Among the census's partitions: the spotted one, or those that the spotted consumer holds.
fn spotted_places(scene: &Scene, spotted: Option<Subject>) -> Vec<usize> {
    let lots = lots(scene);
    let place = |it: &_| lots.binary_search_by_key(it, |lot| lot.0).ok();
    match spotted {
        Some(Subject::Partition(it)) => Vec::from_iter(place(&it)),
        Some(Subject::Consumer(id)) => {
            let holder = scene.frame.consumer(id).filter(|it| is_holder(it));
            holder
                .iter()
                .flat_map(|it| it.owned.iter())
                .filter_map(place)
                .collect()
        }
        None => Vec::new(),
    }
}
