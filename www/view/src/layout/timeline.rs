//! The who-reads timeline, on the story's warped axis.

use rebalance_lab::model::{ConsumerId, Millis, Partition};
use rebalance_lab::playback::{History, Pace};

use super::{Rect, fit_text, text_width};

/// With more partitions than this, the rows are a sample of them.
const MOST_ROWS: usize = 100;

/// So that one long name does not take the room of all the other labels.
const WIDEST_LABEL: f64 = 260.0;

/// Maps times to pixels.
#[derive(Clone, Copy)]
pub struct Axis<'a> {
    pub pace: &'a Pace,
    pub horizon: f64,
    pub left: f64,
    pub width: f64,
}

impl Axis<'_> {
    pub fn x(&self, time: f64) -> f64 {
        self.left + self.width * self.pace.position(time.min(self.horizon), self.horizon)
    }

    pub fn stretch(&self, row: Rect, start: Millis, end: Millis) -> Rect {
        let (left, right) = (self.x(start as f64), self.x(end as f64));
        Rect::new(left, row.y, right - left, row.h)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub partition: Partition,
    pub place: Rect,
    /// The part in which the partition exists.
    pub life: Rect,
    pub spans: Vec<(ConsumerId, Rect)>,
}

/// `lives` has each partition with the times of its creation and deletion.
pub fn rows(
    history: &History,
    lives: &[(Partition, Millis, Millis)],
    axis: Axis,
    top: f64,
    room: f64,
) -> Vec<Row> {
    // Odd, since a round stride would fall in step with a round-robin deal and show one owner.
    let stride = lives.len().div_ceil(MOST_ROWS) | 1;
    let count = lives.len().div_ceil(stride).max(1) as f64;
    let pitch = (room / count)
        .max(if count <= 12.0 {
            17.0
        } else {
            (100.0 / count).ceil()
        })
        .min(44.0)
        .floor();
    let gap = (pitch / 8.0).floor();
    let rows =
        lives
            .iter()
            .step_by(stride)
            .enumerate()
            .map(|(index, &(partition, created, deleted))| {
                let place = Rect::new(
                    axis.left,
                    top + index as f64 * pitch,
                    axis.width,
                    pitch - gap,
                );
                let spans = history
                    .spans(partition)
                    .map(|it| (it.consumer, axis.stretch(place, it.start, it.end)));
                Row {
                    partition,
                    place,
                    life: axis.stretch(place, created, deleted),
                    spans: spans.collect(),
                }
            });
    rows.collect()
}

/// Keeps labels, in order of importance, while they have room. Each is centred on its `x` as far
/// as the edges allow; the result has the centres.
pub fn spread(labels: Vec<(f64, String)>, left: f64, right: f64) -> Vec<(f64, String)> {
    let mut kept: Vec<(f64, String)> = Vec::new();
    let half = |text: &str| text_width(text, 13.0) / 2.0;
    for (x, text) in labels {
        let text = fit_text(&text, 13.0, WIDEST_LABEL.min(right - left));
        let x = x.min(right - half(&text)).max(left + half(&text));
        if kept
            .iter()
            .all(|(other, words)| (x - other).abs() > half(&text) + half(words) + 10.0)
        {
            kept.push((x, text));
        }
    }
    kept
}

/// A round number, at least `value`, for the top of a chart.
pub fn round_up(value: f64) -> f64 {
    let magnitude = 10_f64.powi(value.max(1.0).log10().floor() as i32);
    let steps = [1.0, 1.5, 2.0, 3.0, 5.0, 8.0, 10.0]
        .into_iter()
        .map(|step| (step * magnitude).ceil());
    steps.into_iter().find(|top| *top >= value).unwrap_or(value)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_label_gives_way_to_a_more_important_one_and_stays_inside() {
        let labels = [(100.0, "C2 killed"), (120.0, "too close"), (499.0, "edge")];
        let kept = spread(
            labels.map(|(x, text)| (x, text.to_owned())).to_vec(),
            0.0,
            500.0,
        );
        assert_eq!(
            kept.iter()
                .map(|(_, text)| text.as_str())
                .collect::<Vec<_>>(),
            ["C2 killed", "edge"]
        );
        assert!(kept[1].0 + text_width("edge", 13.0) / 2.0 <= 500.0);
    }

    #[test]
    fn chart_tops_are_round() {
        assert_eq!(
            [0.0, 42.0, 1000.0, 1001.0].map(round_up),
            [1.0, 50.0, 1000.0, 1500.0]
        );
    }
}
