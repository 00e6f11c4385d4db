title: The position after a reset is committed before any record comes
duration: 16s
broker:
  group.initial.rebalance.delay.ms: 1000
  group.min.session.timeout.ms: 1000
topics:
  A: 2
groups:
  g:
    client: spring
    consumers: 2
    fresh: true
    config:
      heartbeat.interval.ms: 1500
      session.timeout.ms: 5250
      max.poll.records: 10
events:
  - { at: 4.3s, do: kill, consumer: C2 }
  - { at: 5s, do: set_rate, topic: A, rate: 12 }
