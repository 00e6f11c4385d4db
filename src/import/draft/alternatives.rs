//! The configurations that a what-if compares.

use super::Draft;
use crate::model::Strategy;
use crate::model::time::{SECOND, write_millis};
use crate::scenario::{Settings, Variant};

impl Draft {
    /// The settings as they are, and then the usual remedies that the group does not have yet.
    pub(super) fn alternatives(&self) -> Vec<Variant> {
        let variant = |title: &str, set| Variant {
            title: Some(title.to_owned()),
            set,
        };
        let (config, mut all) = (&self.config, vec![variant("As it is", Settings::default())]);
        let is_classic = !config.strategies[0].is_server_side();
        if is_classic && !config.is_cooperative() {
            all.push(variant(
                "Cooperative",
                Settings::of_strategy(Strategy::CooperativeSticky),
            ));
        }
        if !config.is_static {
            let mut set = Settings::default();
            set.set("static", "true").expect("static is a flag");
            // Static ids help only if the session outlasts a restart.
            let session = (2 * self.operations.down).min(30 * 60 * SECOND);
            if is_classic && session > config.session_timeout {
                set.set("session.timeout.ms", &write_millis(session))
                    .expect("the broker allows 30 minutes");
            }
            all.push(variant("Static ids", set));
        }
        all.push(match config.strategies[0] {
            Strategy::Uniform => {
                variant("Server range", Settings::of_strategy(Strategy::ServerRange))
            }
            Strategy::ServerRange => variant("Uniform", Settings::of_strategy(Strategy::Uniform)),
            _ => variant("KIP-848", Settings::of_strategy(Strategy::Uniform)),
        });
        all
    }
}
