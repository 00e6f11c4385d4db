//! Changes to a scenario that keep the rest of it whole.

use super::{
    ConsumerSpec, GroupSpec, Plan, Problems, Scenario, Settings, Variant, next_consumer_name,
};
use crate::model::{SortedSet, Strategy};
use crate::problem::{Path, Segment};

impl Scenario {
    /// Lays settings over every consumer that starts at time 0. See [`overlay_group`](Self::overlay_group).
    pub fn overlay(&mut self, set: &Settings) {
        (0..self.groups.len()).for_each(|group| self.overlay_group(group, set));
    }

    /// One side of a comparison: this scenario under other settings.
    pub fn with(&self, set: &Settings) -> Self {
        let mut scenario = self.clone();
        scenario.compare.clear();
        scenario.overlay(set);
        scenario
    }

    /// Checks the scenario, leaving out the events that no longer apply after an edit to how it
    /// starts. Also says how many those were. A starting assignment that no longer fits goes too.
    #[doc(hidden)]
    pub fn plan_without_stale_events(mut self) -> Result<(Plan, usize), Problems> {
        let all = self.events.len();
        loop {
            let problems = match Plan::new(self.clone()) {
                Ok(plan) => return Ok((plan, all - self.events.len())),
                Err(problems) => problems,
            };
            let has_owners = self.groups.iter().any(|it| !it.owned.is_empty());
            if has_owners
                && problems
                    .0
                    .iter()
                    .all(|it| is_in_starting_assignment(&it.path))
            {
                self.groups.iter_mut().for_each(|it| it.owned.clear());
                continue;
            }

            let stale: Option<Vec<usize>> = problems
                .0
                .iter()
                .map(|it| it.path.index_in("events"))
                .collect();
            let stale = stale.ok_or(problems)?;
            let mut indices = 0..;
            self.events
                .retain(|_| indices.next().is_some_and(|index| !stale.contains(&index)));
        }
    }
}

fn is_in_starting_assignment(path: &Path) -> bool {
    matches!(path.segments(), [.., Segment::Index(_), Segment::Name(field)] if **field == *"owns")
}

impl GroupSpec {
    /// Lays settings over the group's, and over each consumer's own.
    pub fn overlay(&mut self, set: &Settings) {
        let own = self.consumers.iter_mut().map(|it| &mut it.settings);
        for settings in own.chain([&mut self.settings]) {
            settings.give_way_to(set);
            settings.give_way_on_protocol(set);
            if let Some(protocol) = set.protocol() {
                settings.switch_to(protocol);
            }
        }
        self.settings.overlay(set);
    }

    /// Drops the last consumers, or adds new ones. The starting assignment then no longer fits.
    /// With pods, it is they that are counted.
    pub fn resize(&mut self, count: u32) {
        if let Some(pods) = &mut self.pods {
            pods.replicas = count;
            return;
        }
        if self.consumers.len() != count as usize {
            self.owned.clear();
        }
        self.consumers.truncate(count as usize);
        let mut names: SortedSet<_> = self.consumers.iter().map(|it| it.name.clone()).collect();
        while self.consumers.len() < count as usize {
            let name = next_consumer_name(self.prefix(), names.len(), |name| names.contains(name));
            names.insert(name.clone());
            self.consumers.push(ConsumerSpec {
                name,
                settings: Settings::default(),
            });
        }
    }
}

impl Variant {
    pub fn of_strategy(strategy: Strategy) -> Self {
        Self {
            title: None,
            set: Settings::of_strategy(strategy),
        }
    }

    /// The one strategy that it chooses, if it does.
    pub fn strategy(&self) -> Option<Strategy> {
        self.set.get("strategy")?.parse().ok()
    }

    /// Its title, or else its settings.
    pub fn label(&self) -> String {
        let settings = self.set.iter().map(|(key, value)| match self.strategy() {
            Some(strategy) if key.name == "strategy" && strategy.is_server_side() => {
                format!("KIP-848 {}", strategy.name())
            }
            Some(strategy) if key.name == "strategy" => strategy.title().to_owned(),
            _ => format!("{}: {value}", key.name),
        });
        match &self.title {
            Some(title) => title.clone(),
            None if self.set.is_empty() => "Unchanged".to_owned(),
            None => settings.collect::<Vec<_>>().join(", "),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn scenario() -> Scenario {
        let text = "
topics: { A: 2 }
groups: { orders: { consumers: [{ name: C1, owns: { A: 0 } }, { name: C2, owns: { A: 1 } }] } }
events: [{ at: 20s, do: kill, consumer: C2 }, { at: 10s, do: stop, consumer: C1 }]
";
        Plan::read(text).unwrap().scenario().clone()
    }

    #[test]
    fn only_the_events_that_no_longer_apply_are_left_out() {
        let mut scenario = scenario();
        scenario.groups[0].resize(1);
        let (plan, dropped) = scenario.plan_without_stale_events().unwrap();
        let kept = plan.scenario().events.iter().map(|event| event.at);
        assert_eq!((kept.collect(), dropped), (vec![10_000], 1));
    }

    #[test]
    fn a_starting_assignment_that_no_longer_fits_goes() {
        let mut scenario = scenario();
        scenario.topics[0].partitions = 3;
        let (plan, dropped) = scenario.plan_without_stale_events().unwrap();
        assert!(plan.scenario().groups[0].owned.is_empty());
        assert_eq!(dropped, 0);
    }

    #[test]
    fn a_problem_elsewhere_is_still_refused() {
        let mut scenario = scenario();
        scenario.groups[0].name = String::new();
        let problems = scenario.plan_without_stale_events().unwrap_err();
        assert_eq!(problems.0[0].path, Path::from("groups").field(""));
    }
}
