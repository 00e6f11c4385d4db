//! What the engine's states, strategies and pictures are called, and what they mean.

use rebalance_lab::lesson::Picture;
use rebalance_lab::model::{GroupState, Strategy};
use rebalance_lab::sim::ConsumerFrame;

use crate::layout::{bold, fit_text, text_width};
use crate::runs::Scene;
use crate::words::t;

pub fn meaning_of_state(state: GroupState) -> Option<&'static str> {
    Some(t(match state {
        GroupState::Empty => "term-Empty",
        GroupState::PreparingRebalance => "term-PreparingRebalance",
        GroupState::CompletingRebalance => "term-CompletingRebalance",
        GroupState::Stable => "term-Stable",
        GroupState::Assigning => "term-Assigning",
        GroupState::Reconciling => "term-Reconciling",
        _ => return None,
    }))
}

/// Nothing is known of a custom one.
pub fn meaning_of_strategy(strategy: Strategy) -> Option<&'static str> {
    Some(t(match strategy {
        Strategy::Range => "term-Range",
        Strategy::RoundRobin => "term-RoundRobin",
        Strategy::Sticky => "term-Sticky",
        Strategy::CooperativeSticky => "term-CooperativeSticky",
        Strategy::Uniform | Strategy::ServerRange => "term-KIP-848",
        _ => return None,
    }))
}

/// One line that sums it up.
pub fn motto(strategy: Strategy) -> &'static str {
    t(match strategy {
        Strategy::Range => "motto-range",
        Strategy::RoundRobin => "motto-roundrobin",
        Strategy::Sticky => "motto-sticky",
        Strategy::CooperativeSticky => "motto-cooperative-sticky",
        Strategy::Uniform => "motto-uniform",
        Strategy::ServerRange => "motto-server-range",
        _ => "motto-custom",
    })
}

pub fn picture(picture: Picture) -> &'static str {
    t(match picture {
        Picture::Stage => "view-stage",
        Picture::Offsets => "view-offsets",
        Picture::Change => "view-change",
        Picture::Reads => "view-reads",
        Picture::Charts => "view-charts",
        Picture::Messages => "view-messages",
        Picture::Costs => "view-costs",
        Picture::Algorithm => "view-algorithm",
        Picture::Code => "view-code",
        Picture::Group => "view-group",
        Picture::Log => "view-log",
        Picture::Readers => "view-readers",
        Picture::Protocol => "view-protocol",
        Picture::Producer => "view-producer",
        Picture::Topic => "view-topic",
    })
}

/// A label for each consumer of the frame that fits a width: all in full if they can be, and no
/// two alike.
pub fn on_cards(scene: &Scene, width: f64) -> Vec<String> {
    let (consumers, font) = (&scene.frame.consumers, bold(14.0));
    // A label is set a little smaller before it is cut.
    let fits = |name: &str| text_width(name, bold(13.0)) <= width;
    let are_whole = consumers.iter().all(|it| fits(&it.name));
    let label = |consumer: &ConsumerFrame| match scene.side.brief_name(consumer.id) {
        _ if are_whole => consumer.name.to_string(),
        brief if fits(&brief) => brief,
        brief => fit_text(&brief, bold(13.0), width),
    };
    let labels: Vec<String> = consumers.iter().map(label).collect();
    let distinct = labels.iter().enumerate().map(|(place, label)| {
        if labels.iter().filter(|other| *other == label).count() == 1 {
            return label.clone();
        }
        let number = format!(" #{}", place + 1);
        fit_text(
            &consumers[place].name,
            font,
            width - text_width(&number, font),
        ) + &number
    });
    distinct.collect()
}
