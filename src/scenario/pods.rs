//! A group that runs as the pods of a Deployment or a StatefulSet, and what those are called.

use std::fmt;
use std::str::FromStr;

use super::{limits, values};
use crate::model::Millis;
use crate::model::time::SECOND;
use crate::problem::Flaw;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pods {
    pub kind: Workload,
    /// What the pods' names begin with, in place of the group's.
    pub name: Option<String>,
    pub replicas: u32,
    /// Consumers in each pod.
    pub threads: u32,
    /// From its creation until its consumers start.
    pub start_up: Millis,
    /// From then until its readiness probe passes.
    pub ready_after: Millis,
    /// From then until a rollout counts it as available.
    pub min_ready: Millis,
    pub max_surge: Option<Portion>,
    pub max_unavailable: Option<Portion>,
    /// A Deployment ends all old pods before it makes a new one.
    pub recreate: bool,
    /// A StatefulSet does not wait for one pod before it makes or ends the next.
    pub parallel: bool,
    pub grace: Millis,
    pub pre_stop: Millis,
}

impl Default for Pods {
    fn default() -> Self {
        Self {
            kind: Workload::Deployment,
            name: None,
            replicas: 1,
            threads: 1,
            start_up: 0,
            ready_after: 0,
            min_ready: 0,
            max_surge: None,
            max_unavailable: None,
            recreate: false,
            parallel: false,
            grace: 30 * SECOND,
            pre_stop: 0,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Workload {
    Deployment,
    StatefulSet,
}

impl Workload {
    pub const NAMES: &[&str] = &["deployment", "statefulset"];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }
}

impl FromStr for Workload {
    type Err = Flaw;

    fn from_str(text: &str) -> Result<Self, Flaw> {
        let place = values::choice(Flaw::UnknownWorkload, text, Self::NAMES)?;
        Ok([Self::Deployment, Self::StatefulSet][place])
    }
}

/// Some of the replicas.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Portion {
    Count(u32),
    Percent(u32),
}

impl Portion {
    const USUAL: Self = Self::Percent(25);

    fn hundredths_of(self, replicas: u32) -> u32 {
        match self {
            Self::Count(count) => count * 100,
            Self::Percent(percent) => percent * replicas,
        }
    }

    pub(super) fn is_zero(self) -> bool {
        self.hundredths_of(1) == 0
    }
}

impl FromStr for Portion {
    type Err = Flaw;

    fn from_str(text: &str) -> Result<Self, Flaw> {
        let number = |digits| match values::count(digits, 0, limits::CONSUMERS.into()) {
            Ok(number) => Ok(number as u32),
            Err(_) => Err(Flaw::NotAPortion(text.into())),
        };
        match text.trim().strip_suffix('%') {
            Some(digits) => number(digits).map(Self::Percent),
            None => number(text).map(Self::Count),
        }
    }
}

impl fmt::Display for Portion {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Count(count) => write!(out, "{count}"),
            Self::Percent(percent) => write!(out, "{percent}%"),
        }
    }
}

impl Pods {
    /// From the start of its consumers until a rollout counts on it.
    pub fn until_available(&self) -> Millis {
        self.ready_after + self.min_ready
    }

    /// How many pods more than `replicas` a rollout may have.
    pub fn surge(&self, replicas: u32) -> u32 {
        if self.kind == Workload::StatefulSet || self.recreate {
            return 0;
        }
        let surge = self.max_surge.unwrap_or(Portion::USUAL);
        surge.hundredths_of(replicas).div_ceil(100)
    }

    /// How many of `replicas` a rollout may leave unavailable.
    pub fn unavailable(&self, replicas: u32) -> u32 {
        let share = |usual| (self.max_unavailable.unwrap_or(usual)).hundredths_of(replicas);
        let count = match self.kind {
            Workload::StatefulSet => share(Portion::Count(1)).div_ceil(100),
            Workload::Deployment if self.recreate => replicas,
            Workload::Deployment => share(Portion::USUAL) / 100,
        };
        // With neither, a rollout could never begin.
        count
            .max(u32::from(self.surge(replicas) == 0))
            .min(replicas)
    }

    /// The name of the pod that a revision makes as its `number`th, from 0. Kubernetes gives a
    /// Deployment's pod a hash of its revision and five random letters. Here they can be foretold.
    pub fn pod_name(&self, group: &str, revision: usize, number: u32) -> String {
        let stem = self.name.as_deref().unwrap_or(group);
        match self.kind {
            Workload::StatefulSet => format!("{stem}-{number}"),
            Workload::Deployment => format!("{stem}-{}{}", letters(revision), number + 1),
        }
    }

    pub fn consumer_name(&self, pod: &str, thread: u32) -> String {
        match self.threads {
            1 => pod.to_owned(),
            _ => format!("{pod}-{thread}"),
        }
    }

    /// Whether a pod of the first `revisions`, or one of its consumers, could have this name.
    pub(super) fn could_name(&self, group: &str, revisions: usize, name: &str) -> bool {
        let stem = self.name.as_deref().unwrap_or(group);
        let own = name.strip_prefix(stem).unwrap_or_default();
        let mut numbers = own.split(|it: char| !it.is_ascii_digit());
        let Some(shown) = numbers.find_map(|digits| digits.parse::<u16>().ok()) else {
            return false;
        };
        let thread = numbers.next().and_then(|digits| digits.parse().ok());
        let number = shown.saturating_sub((self.kind == Workload::Deployment).into());
        (0..revisions).any(|revision| {
            let pod = self.pod_name(group, revision, number.into());
            match thread {
                Some(thread) => thread < self.threads && self.consumer_name(&pod, thread) == name,
                None => pod == name,
            }
        })
    }
}

/// a to z, and then aa.
fn letters(number: usize) -> String {
    let mut text = (number / 26).checked_sub(1).map_or(String::new(), letters);
    text.push(char::from(b'a' + (number % 26) as u8));
    text
}
