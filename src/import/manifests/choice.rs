//! Which of the workloads runs a group.

use super::scaler::{Scaler, Trigger};
use super::{Found, Identity, Manifest, Manifests, Workload};
use crate::import::settings::Config;
use crate::import::{Origin, Place, Value};

/// A workload, which may be known only from its autoscaler.
struct Candidate<'a> {
    identity: &'a Identity,
    workload: Option<&'a Workload>,
    scalers: Vec<&'a Scaler>,
}

/// What ties a workload to a group, the weakest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Tie {
    None,
    /// It has a Kafka trigger that names no group.
    Trigger,
    SimilarName,
    HasItsSettings,
    SameName,
    NamesIt,
}

impl Manifests {
    /// What there is for each of the groups, given by name and settings.
    pub fn find(&self, groups: &[(&str, &Config)]) -> Vec<Found> {
        let candidates = self.candidates();
        let is_taken = |candidate: &Candidate| {
            candidate.triggers().any(|it| it.group.is_some())
                || groups.iter().any(|it| candidate.tie(*it) >= Tie::SameName)
        };
        let taken: Vec<bool> = candidates.iter().map(is_taken).collect();
        let find = |group: &(&str, &Config)| {
            let ties = candidates.iter().map(|it| (it.tie(*group), it));
            let open = (ties.zip(&taken)).filter(|((tie, _), taken)| match tie {
                Tie::SameName | Tie::NamesIt => true,
                _ => !**taken,
            });
            let mut open: Vec<_> = open.map(|(tied, _)| tied).collect();
            let strongest = open.iter().map(|(tie, _)| *tie).max();
            open.retain(|(tie, _)| Some(*tie) == strongest);
            match open[..] {
                [(_, only)] => only.found(*group),
                [] if candidates.is_empty() => Found::Nothing,
                _ if self.template.is_some() => Found::Template,
                [] => Found::OfOtherGroups,
                _ => Found::Several(open.len()),
            }
        };
        groups.iter().map(find).collect()
    }

    fn candidates(&self) -> Vec<Candidate<'_>> {
        let candidate = |identity, workload| Candidate {
            identity,
            workload,
            scalers: Vec::new(),
        };
        let workloads = self.workloads.iter();
        let mut all: Vec<_> = workloads
            .map(|it| candidate(&it.identity, Some(it)))
            .collect();
        for scaler in &self.scalers {
            let target = &scaler.target;
            let is_missing = all.iter().all(|it| !it.identity.is(target));
            let is_simulated = matches!(&*target.kind, "Deployment" | "StatefulSet");
            if is_missing && is_simulated && !scaler.triggers.is_empty() {
                all.push(candidate(target, None));
            }
            for scaled in all.iter_mut().filter(|it| it.identity.is(target)) {
                scaled.scalers.push(scaler);
            }
        }
        all
    }
}

fn watches(trigger: &Trigger, (name, config): (&str, &Config)) -> bool {
    let watched = trigger.group.as_ref().map(|(group, _)| group.as_str());
    watched.is_some_and(|watched| watched == name || Some(watched) == config.group())
}

impl Candidate<'_> {
    fn triggers(&self) -> impl DoubleEndedIterator<Item = &Trigger> {
        self.scalers.iter().flat_map(|scaler| &scaler.triggers)
    }

    fn holds(&self, place: Option<Place>) -> bool {
        let mut extents = self.workload.iter().flat_map(|it| &it.extents);
        place.is_some_and(|place| {
            extents.any(|(source, lines)| *source == place.source && lines.contains(&place.line))
        })
    }

    fn tie(&self, group @ (name, config): (&str, &Config)) -> Tie {
        let own = &*self.identity.name;
        let holds_its_name = config
            .basis("group.id")
            .is_some_and(|it| self.holds(it.place));
        if holds_its_name || self.triggers().any(|it| watches(it, group)) {
            Tie::NamesIt
        } else if own == name {
            Tie::SameName
        } else if config.settings.iter().any(|it| self.holds(it.basis.place)) {
            Tie::HasItsSettings
        } else if !own.is_empty() && (own.contains(name) || name.contains(own)) {
            Tie::SimilarName
        } else if self.triggers().next().is_some() {
            Tie::Trigger
        } else {
            Tie::None
        }
    }

    fn found(&self, group: (&str, &Config)) -> Found {
        let has_template = self.scalers.iter().any(|scaler| scaler.is_template);
        if has_template || self.workload.is_some_and(|it| it.is_template) {
            return Found::Template;
        }
        let mut manifest = Manifest::default();
        let kind = Value::Text(self.identity.kind.to_ascii_lowercase());
        manifest.set("kind", kind, Origin::Assumed.into());
        if let Some(workload) = self.workload {
            manifest.overlay(&workload.stated);
        }
        let own = self.triggers().rfind(|it| watches(it, group));
        match own.or_else(|| self.triggers().rfind(|it| it.group.is_none())) {
            Some(trigger) => manifest.overlay(&trigger.stated),
            None => (self.scalers.iter()).for_each(|scaler| manifest.leave_out(scaler.name)),
        }
        match self.workload {
            Some(_) => Found::One(manifest),
            None => Found::OnlyScaler(manifest),
        }
    }
}
