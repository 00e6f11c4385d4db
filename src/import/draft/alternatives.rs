//! The configurations that a what-if compares.

use super::{Draft, Note};
use crate::import::advice::{Application, Obstacle, Syntax, obstacle};
use crate::model::{BrokerConfig, Strategy};
use crate::scenario::{Settings, Variant};

impl Draft {
    /// Whom the advice on this group is for.
    pub fn application(&self) -> Application {
        Application {
            syntax: Syntax::of(self.client(), self.dialect(), self.has_binder),
            is_chosen: true,
            has_own_assignor: self.notes.contains(&Note::CustomAssignor),
        }
    }

    /// The usual remedies that a what-if leaves out because the client, real or simulated, cannot
    /// have them, by title.
    pub fn left_out_alternatives(&self) -> Vec<(&'static str, Obstacle)> {
        let remedies = self.remedies().into_iter();
        remedies
            .filter_map(|(title, set)| Some((title, self.obstacle_to(&set)?)))
            .collect()
    }

    /// The settings as they are, and then the remedies that the client can have.
    pub(super) fn alternatives(&self) -> Vec<Variant> {
        let mut all = self.remedies();
        all.retain(|(_, set)| self.obstacle_to(set).is_none());
        all.insert(0, ("As it is", Settings::default()));
        let variant = |(title, set): (&str, _)| Variant {
            title: Some(title.to_owned()),
            set,
        };
        all.into_iter().map(variant).collect()
    }

    fn obstacle_to(&self, set: &Settings) -> Option<Obstacle> {
        let changed = set.apply(self.config.clone());
        let lacked = (changed.strategies.iter()).find(|strategy| !changed.client.has(**strategy));
        obstacle(&self.config, &changed, self.application())
            .or(lacked.map(|strategy| Obstacle::NotSimulated(*strategy)))
    }

    /// The usual ones that the group does not have yet.
    fn remedies(&self) -> Vec<(&'static str, Settings)> {
        let (config, mut all) = (&self.config, Vec::new());
        if !config.strategies[0].is_server_side() && !config.is_cooperative() {
            let set = Settings::of_strategy(Strategy::CooperativeSticky);
            all.push(("Cooperative", self.made_to_start(set)));
        }
        if self.is_deployment() && config.is_static {
            let mut set = Settings::default();
            set.set("static", "false").expect("static is a flag");
            all.push(("No static ids", set));
        }
        if !self.is_deployment() && !config.is_static {
            all.push(("Static ids", self.made_to_start(self.static_ids())));
        }
        all.push(match config.strategies[0] {
            Strategy::Uniform => ("Server range", Settings::of_strategy(Strategy::ServerRange)),
            Strategy::ServerRange => ("Uniform", Settings::of_strategy(Strategy::Uniform)),
            _ => ("KIP-848", Settings::of_strategy(Strategy::Uniform)),
        });
        all
    }

    /// They help only if the session outlasts a restart.
    fn static_ids(&self) -> Settings {
        let mut set = Settings::default();
        set.set("static", "true").expect("static is a flag");
        let session = (2 * self.operations.down).min(BrokerConfig::default().max_session_timeout);
        if !self.config.strategies[0].is_server_side() && session > self.config.session_timeout {
            set.set("session.timeout.ms", &session.to_string())
                .expect("it is a positive time");
        }
        set
    }

    /// librdkafka needs a poll interval as long as its session timeout.
    fn made_to_start(&self, mut set: Settings) -> Settings {
        if self.obstacle_to(&set) == Some(Obstacle::SessionAbovePollInterval) {
            let session = set.apply(self.config.clone()).session_timeout;
            set.set("max.poll.interval.ms", &session.to_string())
                .expect("both take the same times");
        }
        set
    }
}
