//! One chip for each partition, which travels between its tile and its owner's card.

use rebalance_lab::model::{ConsumerId, Partition};
use rebalance_lab::sim::PartitionFrame;
use ui::svg::{group, placed, rect, text};
use view::layout::stage::Detail;
use view::layout::{Point, Rect};
use yew::prelude::*;

use super::Canvas;
use crate::pictures::before_after::{reveal, travelled};

pub(super) fn draw(canvas: &Canvas) -> Html {
    let (scene, layout) = (canvas.scene, canvas.layout);
    let Some(grid) = layout.card.chips else {
        return Html::default();
    };
    let shape = Rect::around(Point::default(), grid.cell.w, grid.cell.h);
    let handing = Handing::now(canvas);
    let partitions = scene.frame.partitions.iter().enumerate();
    let chips = partitions
        .filter(|(_, it)| it.is_wanted)
        .map(|(place, it)| {
            let tile = layout.tile(place);
            let home = match layout.detail {
                Detail::Dots => Point::new(tile.centre().x, tile.bottom() - shape.h / 2.0),
                _ => tile.centre(),
            };
            let tone = |owner| scene.side.tone(owner).class();
            let arriving = handing.as_ref().and_then(|handing| handing.of(canvas, it));
            let (class, at) = match (arriving, held(canvas, it)) {
                // The playhead moves it, so that it keeps in step with before and after.
                (Some((owner, slot, share)), _) => {
                    let class = classes!("unread", tone(owner), (share < 0.02).then_some("gone"));
                    (class, home.towards(slot.centre(), share))
                }
                (None, Some((owner, slot))) => {
                    let unread = (!it.is_read).then_some("unread");
                    (classes!("travels", tone(owner), unread), slot.centre())
                }
                (None, None) => (classes!("travels", "gone"), home),
            };
            let label = label(canvas, it.partition, Point::default());
            let key = format!("{}-{}", it.partition.topic.0, it.partition.number);
            let parts = [rect("", shape, shape.h / 4.0)].into_iter().chain(label);
            placed(key, classes!("chip", class), at, parts)
        });
    group("", chips)
}

pub(super) fn label(canvas: &Canvas, partition: Partition, at: Point) -> Option<Html> {
    let card = &canvas.layout.card;
    let words = match card.has_labels {
        true => canvas.scene.side.labels.in_form(partition, canvas.form),
        false if card.has_numbers => partition.number.to_string(),
        false => return None,
    };
    Some(text("middle", at, words))
}

fn slot(
    canvas: &Canvas,
    owner: ConsumerId,
    share: &[Partition],
    partition: Partition,
) -> Option<Rect> {
    let card = canvas.scene.place(owner)?;
    canvas
        .layout
        .chip(card, share.binary_search(&partition).ok()?)
}

fn held(canvas: &Canvas, partition: &PartitionFrame) -> Option<(ConsumerId, Rect)> {
    let owner = canvas.scene.frame.consumer(partition.owner?)?;
    Some((
        owner.id,
        slot(canvas, owner.id, &owner.owned, partition.partition)?,
    ))
}

/// The end of a rebalance, in which partitions are given out.
struct Handing {
    episode: usize,
    share: f64,
}

impl Handing {
    fn now(canvas: &Canvas) -> Option<Self> {
        let (side, at) = (&canvas.scene.side, canvas.scene.frame.at);
        let episode = side.current(at)?;
        side.episodes[episode].reveal.contains(&at).then(|| Self {
            episode,
            share: travelled(reveal(canvas.staging.show, canvas.scene, episode)),
        })
    }

    /// Its next owner, its place there and how far it has come, unless that owner reads it already.
    fn of(&self, canvas: &Canvas, now: &PartitionFrame) -> Option<(ConsumerId, Rect, f64)> {
        let (side, partition) = (&canvas.scene.side, now.partition);
        let (change, begun) = (
            side.change(self.episode),
            side.episodes[self.episode].reveal.start,
        );
        let (owner, share) = (change.after.iter()).find(|(_, share)| share.contains(&partition))?;
        let is_running = canvas.scene.frame.consumer(*owner)?.activity.is_running();
        let before = side.memo(begun, || {
            side.run.frame(side.group, begun.saturating_sub(1))
        });
        let was_held = before
            .partition(partition)
            .is_some_and(|it| it.owner == Some(*owner));
        let slot = slot(canvas, *owner, share, partition)?;
        let is_free = !now.is_read && now.owner.is_none_or(|holder| holder == *owner);
        (is_running && is_free && !was_held).then_some((*owner, slot, self.share))
    }
}
