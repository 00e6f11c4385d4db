//! A crowd now, to be explored: a square for each partition, a bar for each consumer, and one of
//! them in words.

use std::rc::Rc;

use ui::Button;
use ui::svg::{self, text};
use view::layout::crowd::Skyline;
use view::layout::{Point, Rect, bold, fit_text, text_width};
use view::runs::census::Standing;
use view::runs::{Scene, Subject};
use web_sys::Element;
use yew::prelude::*;

use super::bars::{Bars, SCALE};
use super::counts::Count;
use super::partitions::Partitions;
use super::signs::Sign;
use super::subject;
use crate::pictures::{Gesture, Gestures};

/// The height of a line of tallies.
const HEAD: f64 = 26.0;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub scene: Scene,
    pub room: Rect,
    pub gestures: Gestures,
}

/// What the parts are drawn from.
struct View<'a> {
    scene: &'a Scene,
    gestures: &'a Gestures,
    width: f64,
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
        gestures,
        width: room.w,
        spotted: pointed.or(scene.followed),
        point_at: Callback::from(move |subject| setter.set(subject)),
    };
    let is_narrow = room.w < 480.0;
    let card = if is_narrow { 82.0 } else { 48.0 };
    let least_lines = if is_narrow { 2.0 } else { 1.0 };
    // The squares keep their size. The bars give way when the tallies need another line.
    let for_squares = ((room.h - card - 2.0 * least_lines * HEAD) * 0.5).round();
    let (partitions, used) = partitions(&view, least_lines, for_squares);
    let consumers = consumers(&view, least_lines, room.h - card - used - 2.0);
    let told = view.spotted.or_else(|| subject::suggested(scene));
    let is_glimpse = view.spotted.is_some() && view.spotted != scene.followed;
    html! {
        <div style={format!("width:{}px", svg::num(room.w))}>
            { partitions }{ consumers }
            { told.map(|it| subject::card(scene, it, (Some(gestures), is_glimpse), card)) }
        </div>
    }
}

/// The tallies and the squares, and the height of both.
fn partitions(view: &View, least_lines: f64, height: f64) -> (Html, f64) {
    let partitions = Partitions::new(view.scene, Rect::new(0.0, 0.0, view.width, height));
    let (head, head_height) = tallies(view, partitions.title(), least_lines, &partitions.counts());
    let (mosaic, label) = (partitions.mosaic.clone(), partitions.description());
    let height = mosaic.extent().y + 4.0;
    let under = move |scene: &Scene, point| {
        let places = mosaic.at(point)?;
        let shared = scene.census().wanted().take(places.end).skip(places.start);
        let most_telling = shared.min_by_key(|state| state.look())?;
        Some(Subject::Partition(most_telling.partition))
    };
    let (shapes, control) = (
        partitions.draw(view.spotted),
        pointable(view, Rc::new(under)),
    );
    let picture = svg::picture(view.width, height, label, shapes, vec![control]);
    (html! { <>{ head }{ picture }</> }, head_height + height)
}

/// The tallies and the bars.
fn consumers(view: &View, least_lines: f64, height: f64) -> Html {
    let (scene, census, width) = (view.scene, view.scene.census(), view.width);
    let counted = |standing: Standing| {
        let count = census.count(standing);
        Some(Count::of_legend(
            Sign::Mark(standing),
            standing.legend()?,
            count,
        ))
    };
    let standings = Standing::TELLING.into_iter().filter_map(counted);
    let counts: Vec<Count> = (standings.filter(Count::is_any))
        .chain(Count::of_harm(scene))
        .collect();
    let (pods, consumers) = scene.headcount();
    let consumers = say!("crowd-consumers", n = consumers);
    let title = match pods {
        0 => consumers.to_string(),
        pods => say!("crowd-in-pods", consumers = consumers, n = pods).to_string(),
    };
    let (head, head_height) = tallies(view, title, least_lines, &counts);
    let height = (height - head_height).max(40.0);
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
    let spotted = spotted.and_then(|id| scene.place(id));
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
        Some(Subject::Consumer(scene.frame.consumers[place].id))
    };
    let label = say!("crowd-skyline", even = census.even).to_string();
    let controls = vec![pointable(view, Rc::new(under))];
    html! { <>{ head }{ svg::picture(width, height, label, shapes, controls) }</> }
}

/// A title and its counts, and their height. A count opens the list of those that it counts.
fn tallies(view: &View, title: String, least_lines: f64, counts: &[Count]) -> (Html, f64) {
    let (mut lines, mut filled) = (1.0, text_width(&title, bold(15.0)));
    for count in counts {
        filled += count.width();
        if filled > view.width {
            lines += 1.0;
            filled = count.width();
        }
    }
    let height = f64::max(lines, least_lines) * HEAD;
    let tally = |count: &Count| match count.query {
        Some(query) => {
            let list = Button::showing(count.content(), view.gestures.on(Gesture::Search(query)));
            let list = list.class("tally").tip(count.tip.unwrap_or_default());
            html! { <key={query}>{ list.html() }</> }
        }
        None => {
            html! { <span key={count.tip.unwrap_or_default()} class="tally" data-tip={count.tip}>{ count.content() }</span> }
        }
    };
    let head = html! {
        <div class="tallies" style={format!("min-height:{height}px")}>
            <b>{ title }</b>
            <>{ for counts.iter().map(tally) }</>
        </div>
    };
    (head, height)
}

type Under = Rc<dyn Fn(&Scene, Point) -> Option<Subject>>;

/// One control for a whole picture. The keyboard has the finder instead.
fn pointable(view: &View, under: Under) -> Html {
    let (gestures, width) = (view.gestures.clone(), view.width);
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
    html! { <div class="pointable" {onclick} {onmousemove} {onmouseleave} /> }
}
