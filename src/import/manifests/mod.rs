//! Kubernetes manifests: how a group's pods are rolled out and scaled. Their names never leave here.

mod choice;
mod fields;
mod scaler;
mod workload;

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::lines::Line;
use super::reader::Log;
use super::{Basis, Expected, Place, Value};
use crate::scenario::tree::Node;
use fields::Fields;
pub(super) use fields::{field, text};
use scaler::Scaler;

/// Every group is tried against each.
const MOST_OBJECTS: usize = 2_000;

const HELM_WORDS: &[&str] = &[".Values", ".Release", ".Chart", "include \"", "toYaml"];

/// What the manifests state of one Deployment or StatefulSet, and of its autoscaler.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Manifest {
    values: Vec<(&'static str, Value, Basis)>,
    not_simulated: Vec<&'static str>,
}

impl Manifest {
    /// Under the keys of the assumptions, and written as those are.
    pub fn iter(&self) -> impl Iterator<Item = (&'static str, &Value, Basis)> {
        (self.values.iter()).map(|(key, value, basis)| (*key, value, *basis))
    }

    /// Kubernetes' and KEDA's names for the settings that would matter, but have no effect here.
    pub fn not_simulated(&self) -> &[&'static str] {
        &self.not_simulated
    }

    pub(super) fn get(&self, key: &str) -> Option<(&Value, Basis)> {
        let (_, value, basis) = self.iter().find(|(known, ..)| *known == key)?;
        Some((value, basis))
    }

    pub(super) fn count(&self, key: &str) -> Option<(u32, Basis)> {
        match self.get(key)? {
            (Value::Number(count), basis) => Some((u32::try_from(*count).ok()?, basis)),
            _ => None,
        }
    }

    fn set(&mut self, key: &'static str, value: Value, basis: Basis) {
        self.values.retain(|(known, ..)| *known != key);
        self.values.push((key, value, basis));
    }

    fn leave_out(&mut self, name: &'static str) {
        if !self.not_simulated.contains(&name) {
            self.not_simulated.push(name);
        }
    }

    fn overlay(&mut self, later: &Self) {
        for (key, value, basis) in later.iter() {
            self.set(key, value.clone(), basis);
        }
        for name in &later.not_simulated {
            self.leave_out(name);
        }
    }
}

/// What the manifests have for one group.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) enum Found {
    #[default]
    Nothing,
    One(Manifest),
    /// An autoscaler, without the workload that it scales.
    OnlyScaler(Manifest),
    /// This many could be the group's.
    Several(usize),
    OfOtherGroups,
    Template,
}

/// What Kubernetes knows an object by.
#[derive(Clone, Default)]
struct Identity {
    kind: String,
    name: String,
    namespace: Option<String>,
}

impl Identity {
    /// A file often leaves the namespace to `kubectl`.
    fn is(&self, other: &Self) -> bool {
        let namespaces = self.namespace.as_ref().zip(other.namespace.as_ref());
        self.kind == other.kind
            && self.name == other.name
            && namespaces.is_none_or(|(one, other)| one == other)
    }
}

/// A Deployment or a StatefulSet.
struct Workload {
    identity: Identity,
    stated: Manifest,
    /// Each text that has it, and its lines there.
    extents: Vec<(usize, RangeInclusive<u32>)>,
    is_template: bool,
}

#[derive(Default)]
pub(super) struct Manifests {
    workloads: Vec<Workload>,
    scalers: Vec<Scaler>,
    /// The first object whose values are yet to be filled in.
    pub template: Option<Place>,
}

impl Manifests {
    /// Takes one of the objects that were parsed from `lines`. Other kinds are passed over.
    pub fn take(&mut self, object: &Node, lines: &[Line], log: &mut Log) {
        let kind = field(object, "kind").and_then(text).unwrap_or_default();
        let mut fields = Fields::new(object, log.place(lines[0].number - 1));
        let place = fields.place(object);
        let is_workload = matches!(kind, "Deployment" | "StatefulSet");
        let scaler = match kind {
            _ if is_workload => None,
            "ScaledObject" => Some(Scaler::of_keda(&mut fields)),
            "HorizontalPodAutoscaler" => Some(Scaler::of_kubernetes(&mut fields)),
            _ => return,
        };
        if self.workloads.len() + self.scalers.len() >= MOST_OBJECTS {
            return log.refuse_at(place, Expected::FewerWorkloads(MOST_OBJECTS));
        }
        if is_workload {
            workload::read(&mut fields, kind);
        }
        let extent = fields.extent();
        let own_lines = lines.iter().skip(object.line as usize - 1);
        let mut own_lines = own_lines.take_while(|line| extent.contains(&line.number));
        let is_template = fields.has_placeholder || own_lines.any(is_helms);
        if is_template {
            self.template.get_or_insert(place);
        } else {
            for (place, expected) in fields.problems.drain(..) {
                log.refuse_at(place, expected);
            }
        }
        match scaler {
            Some(scaler) => self.scalers.push(Scaler {
                is_template,
                ..scaler
            }),
            None => self.add(Workload {
                identity: fields.identity(kind, "metadata.name"),
                stated: fields.stated,
                extents: vec![(place.source, extent)],
                is_template,
            }),
        }
    }

    /// A workload that is given again is laid over the first, as a patch is.
    fn add(&mut self, later: Workload) {
        let is_same = |known: &&mut Workload| {
            known.identity.is(&later.identity) && !later.identity.name.is_empty()
        };
        match self.workloads.iter_mut().find(is_same) {
            Some(known) if known.is_template => *known = later,
            Some(_) if later.is_template => {}
            Some(known) => {
                known.stated.overlay(&later.stated);
                known.extents.extend(later.extents);
            }
            None => self.workloads.push(later),
        }
    }

    pub fn scales_by_lag(&self) -> bool {
        (self.scalers.iter()).any(|scaler| !scaler.is_template && !scaler.triggers.is_empty())
    }

    /// The groups whose lag an autoscaler watches.
    pub fn groups(&self) -> impl Iterator<Item = &(String, Place)> {
        let triggers = self.scalers.iter().flat_map(|scaler| &scaler.triggers);
        triggers.filter_map(|trigger| trigger.group.as_ref())
    }

    /// Each text and line that gave a value.
    pub fn lines_read(&self) -> BTreeSet<(usize, u32)> {
        let usable = self.workloads.iter().filter(|it| !it.is_template);
        let values = usable.flat_map(|workload| workload.stated.iter());
        let places = values.filter_map(|(.., basis)| basis.place);
        places.map(|place| (place.source, place.line)).collect()
    }
}

/// Other programs' templates, such as Vault's, stand in rendered manifests too.
pub(super) fn is_helms(line: &Line) -> bool {
    let action = line.text.split_once("{{");
    action.is_some_and(|(before, inner)| {
        !before.trim_start().starts_with('#') && HELM_WORDS.iter().any(|it| inner.contains(it))
    })
}

/// Whether the line makes its document one of the kinds that are read here.
pub(super) fn names_a_kind(line: &Line) -> bool {
    let bare = line.text.replace([' ', '"', ','], "");
    let kind = bare.strip_prefix("kind:");
    matches!(kind, Some("Deployment" | "StatefulSet" | "ScaledObject"))
}
