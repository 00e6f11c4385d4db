//! A client's defaults give way to whatever a scenario states, in any layer and any order.

use super::{Plan, Scenario, Settings};
use crate::model::{AutoCommit, BatchSize, Client, CommitMode, ConsumerConfig, Protocol, Strategy};

impl ConsumerConfig {
    /// Remembers that `key` has just been set, and takes all that is not set from the client.
    pub(super) fn follow_client(&mut self, key: &str) {
        let stated = &mut self.stated;
        match key {
            "strategy" | "partition.assignment.strategy" => stated.strategies = true,
            "session.timeout.ms" => stated.session_timeout = true,
            "max.poll.interval.ms" => stated.max_poll_interval = true,
            "auto.commit.interval.ms" => stated.auto_commit_interval = true,
            "metadata.max.age.ms" => stated.metadata_max_age = true,
            "max.poll.records" => stated.max_poll_records = Some(self.max_poll_records),
            "commit" | "enable.auto.commit" => stated.commit = Some(self.commit),
            _ => {}
        }
        if self.client != Client::Java || key == "client" {
            self.take_clients_defaults();
        }
    }

    fn take_clients_defaults(&mut self) {
        let (stated, profile) = (self.stated, self.client.profile());
        if !stated.strategies && self.protocol == Protocol::Classic {
            self.strategies = profile.strategies.to_vec();
        }
        #[rustfmt::skip]
        let times = [
            (stated.session_timeout, &mut self.session_timeout, profile.session_timeout),
            (stated.max_poll_interval, &mut self.max_poll_interval, profile.rebalance_timeout),
            (stated.auto_commit_interval, &mut self.auto_commit_interval, profile.auto_commit_interval),
            (stated.metadata_max_age, &mut self.metadata_max_age, profile.metadata_max_age),
        ];
        for (is_stated, time, default) in times {
            if !is_stated {
                *time = default;
            }
        }
        self.max_poll_records = match profile.batch {
            BatchSize::MaxPollRecords(default) => stated.max_poll_records.unwrap_or(default),
            BatchSize::AskedByApplication => self.batch,
            BatchSize::One => 1,
        };
        self.commit = match (stated.commit, profile.auto_commit) {
            (Some(CommitMode::Auto), AutoCommit::AfterBatch) => CommitMode::Sync,
            (stated, _) => stated.unwrap_or(profile.commit),
        };
    }
}

impl Scenario {
    /// Whether its clients can be switched to the strategy. Only such strategies can be compared.
    pub fn offers(&self, strategy: Strategy) -> bool {
        self.layers().all(|layer| layer.get("client").is_none())
            || Plan::new(self.with(&Settings::of_strategy(strategy))).is_ok()
    }
}
