title: A crash during the outage is noticed a full session after the load
duration: 22s
broker:
  group.initial.rebalance.delay.ms: 500
  group.min.session.timeout.ms: 1000
topics:
  A: { partitions: 6, rate: 24 }
groups:
  g:
    consumers: 2
    strategy: range
    config:
      max.poll.records: 10
      heartbeat.interval.ms: 2000
      session.timeout.ms: 5500
      auto.commit.interval.ms: 2000
events:
  - { at: 4s, do: move_coordinator, down: 6s }
  - { at: 8s, do: kill, consumer: C2 }
