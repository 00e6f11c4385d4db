title: A poll interval that runs out during the outage counts only if it still lasts at the end
duration: 18s
broker:
  group.initial.rebalance.delay.ms: 500
  group.min.session.timeout.ms: 1000
topics:
  A: { partitions: 6, rate: 24 }
groups:
  g:
    consumers: 2
    strategy: range
    static: true
    config:
      max.poll.records: 10
      heartbeat.interval.ms: 2000
      session.timeout.ms: 5500
      auto.commit.interval.ms: 2000
      max.poll.interval.ms: 4000
events:
  - { at: 3s, do: move_coordinator, down: 8s }
  - { at: 3.5s, do: stall, consumer: C1, for: 5s }
  - { at: 4s, do: stall, consumer: C2, for: 11s }
