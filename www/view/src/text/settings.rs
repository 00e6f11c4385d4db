//! What each setting does.

use crate::words::Phrase;

/// By the setting's name, as a scenario spells it.
#[rustfmt::skip]
pub fn help(setting: &str) -> Option<Phrase> {
    Some(say!(match setting {
        "client" => "help-client",
        "batch" => "help-batch",
        "enable.auto.offset.store" => "help-enable-auto-offset-store",
        "subscribe" => "help-subscribe",
        "pattern" => "help-pattern",
        "broker_pattern" => "help-broker_pattern",
        "assign" => "help-assign",
        "strategy" => "help-strategy",
        "processing" => "help-processing",
        "commit" => "help-commit",
        "commit_on_revoke" => "help-commit_on_revoke",
        "warm_up" => "help-warm_up",
        "wind_down" => "help-wind_down",
        "background" => "help-background",
        "static" => "help-static",
        "partition.assignment.strategy" => "help-partition-assignment-strategy",
        "session.timeout.ms" => "help-session-timeout-ms",
        "heartbeat.interval.ms" => "help-heartbeat-interval-ms",
        "max.poll.interval.ms" => "help-max-poll-interval-ms",
        "max.poll.records" => "help-max-poll-records",
        "enable.auto.commit" => "help-enable-auto-commit",
        "auto.commit.interval.ms" => "help-auto-commit-interval-ms",
        "auto.offset.reset" => "help-auto-offset-reset",
        "metadata.max.age.ms" => "help-metadata-max-age-ms",
        "group.instance.id" => "help-group-instance-id",
        "client.id" => "help-client-id",
        "client.rack" => "help-client-rack",
        "group.protocol" => "help-group-protocol",
        "group.remote.assignor" => "help-group-remote-assignor",
        "group.initial.rebalance.delay.ms" => "help-group-initial-rebalance-delay-ms",
        "group.min.session.timeout.ms" => "help-group-min-session-timeout-ms",
        "group.max.session.timeout.ms" => "help-group-max-session-timeout-ms",
        "group.max.size" => "help-group-max-size",
        "group.consumer.session.timeout.ms" => "help-group-consumer-session-timeout-ms",
        "group.consumer.heartbeat.interval.ms" => "help-group-consumer-heartbeat-interval-ms",
        "group.consumer.assignment.interval.ms" => "help-group-consumer-assignment-interval-ms",
        "group.consumer.max.size" => "help-group-consumer-max-size",
        "group.consumer.assignors" => "help-group-consumer-assignors",
        "group.consumer.migration.policy" => "help-group-consumer-migration-policy",
        "group.consumer.min.session.timeout.ms" => "help-group-consumer-min-session-timeout-ms",
        "group.consumer.max.session.timeout.ms" => "help-group-consumer-max-session-timeout-ms",
        "group.consumer.min.heartbeat.interval.ms" => "help-group-consumer-min-heartbeat-interval-ms",
        "group.consumer.max.heartbeat.interval.ms" => "help-group-consumer-max-heartbeat-interval-ms",
        "kind" => "help-pods-kind",
        "name" => "help-pods-name",
        "replicas" => "help-pods-replicas",
        "threads" => "help-pods-threads",
        "start_up" => "help-pods-start_up",
        "ready_after" => "help-pods-ready_after",
        "min_ready" => "help-pods-min_ready",
        "max_surge" => "help-pods-max_surge",
        "max_unavailable" => "help-pods-max_unavailable",
        "recreate" => "help-pods-recreate",
        "parallel" => "help-pods-parallel",
        "grace" => "help-pods-grace",
        "pre_stop" => "help-pods-pre_stop",
        _ => return None,
    }))
}

#[test]
fn every_setting_has_help() {
    use rebalance_lab::scenario::{BROKER_KEYS, CONSUMER_KEYS, POD_KEYS};

    let of_consumers = CONSUMER_KEYS.iter().map(|key| key.name);
    let of_pods = POD_KEYS.iter().map(|key| key.name);
    for name in of_consumers
        .chain(of_pods)
        .chain(BROKER_KEYS.iter().map(|key| key.name))
    {
        assert!(help(name).is_some(), "{name}");
    }
}
