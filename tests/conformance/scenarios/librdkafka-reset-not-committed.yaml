title: A position after a reset is not committed, so a crash skips what comes next
duration: 16s
broker:
  group.initial.rebalance.delay.ms: 1000
  group.min.session.timeout.ms: 1000
topics:
  A: 2
groups:
  g:
    client: librdkafka
    consumers: 2
    fresh: true
    config:
      heartbeat.interval.ms: 1500
      session.timeout.ms: 5250
      auto.commit.interval.ms: 1000
events:
  - { at: 4.3s, do: kill, consumer: C2 }
  - { at: 5s, do: set_rate, topic: A, rate: 12 }
