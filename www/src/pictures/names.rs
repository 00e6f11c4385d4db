//! The names at the start of a picture's rows.

use rebalance_lab::model::{ConsumerId, Partition};
use ui::svg::{explained, text};
use view::layout::names::Names;
use view::layout::{Font, Point};
use view::runs::{Form, Side};
use yew::prelude::*;

pub(super) fn names_of(side: &Side, consumers: &[ConsumerId], font: Font, room: f64) -> Names {
    let wholes = consumers.iter().map(|id| side.run.name(*id).to_string());
    Names::fitting(side, wholes.collect(), font, room)
}

pub(super) fn consumer_name(class: &'static str, at: Point, names: &Names, whole: &str) -> Html {
    named(class, at, names.label(whole), whole)
}

pub(super) fn partition_name(
    class: &'static str,
    at: Point,
    side: &Side,
    partition: Partition,
    form: Form,
) -> Html {
    let label = side.labels.in_form(partition, form);
    named(class, at, &label, &side.labels.full(partition))
}

/// A label that is not the whole name has that as its tooltip.
fn named(class: &'static str, at: Point, label: &str, whole: &str) -> Html {
    let label_text = text(class, at, label);
    match label == whole {
        true => label_text,
        false => explained(whole.to_owned(), [label_text]),
    }
}
