//! What has been typed on the sizing page, and the workload that it gives.

use rebalance_lab::scenario::Problems;
use rebalance_lab::sizing::Workload;
use view::Inputs;

use crate::controls::Step;
use crate::fields::Fields;

const DEFAULTS: [(&str, &str); 8] = [
    ("rate", "50"),
    ("processing", "50ms"),
    ("p90", "120ms"),
    ("peak", "3x"),
    ("burst-for", "5m"),
    ("max-delay", "1m"),
    ("brokers", "6"),
    ("replication-factor", "3"),
];

pub enum Change {
    /// New text for the input of this name.
    Type(&'static str, String),
    Step(Step),
    /// This many partitions, and as many consumers.
    TryPartitions(u64),
}

pub fn apply(fields: &mut Fields, change: Change) {
    let resets_consumers = matches!(change, Change::TryPartitions(_));
    let (name, text) = match change {
        Change::Type(name, text) => (name, text),
        Change::Step(step) => (step.name, step.applied_to(&fields.typed).to_string()),
        Change::TryPartitions(count) => ("partitions", count.to_string()),
    };
    let is_valid = |inputs: &Inputs| workload(inputs).is_ok();
    fields.edit(is_valid, |inputs| {
        if resets_consumers {
            inputs.set("consumers", None);
        }
        inputs.set(name, Some(text.clone()));
    });
}

pub fn text<'a>(inputs: &'a Inputs, name: &str) -> &'a str {
    let default = DEFAULTS.iter().find(|(known, _)| *known == name);
    inputs
        .get(name)
        .or(default.map(|(_, text)| *text))
        .unwrap_or_default()
}

/// One field takes the peak as a rate or as a multiple. Left empty, it means that there is none.
pub fn workload(inputs: &Inputs) -> Result<Workload, Problems> {
    let peak = text(inputs, "peak").trim();
    let is_multiple = peak.ends_with(['x', 'X', '×']);
    Workload::read(&|name| match name {
        "peak" | "burst" => (is_multiple == (name == "burst")).then(|| peak.to_owned()),
        "burst-for" | "max-delay" if peak.is_empty() => None,
        _ => Some(text(inputs, name).to_owned()),
    })
}
