title: A static downgrade rebalances if the target is out of date
duration: 12s
broker:
  group.initial.rebalance.delay.ms: 500
  group.consumer.heartbeat.interval.ms: 1500
  group.consumer.min.heartbeat.interval.ms: 1500
  group.consumer.session.timeout.ms: 5250
  group.consumer.min.session.timeout.ms: 5250
  group.consumer.assignment.interval.ms: 12000
topics:
  A: { partitions: 6, rate: 12 }
groups:
  g:
    strategy: uniform
    static: true
    config:
      max.poll.records: 10
    consumers: 1
events:
  - { at: 0.7s, do: start, consumer: C2, set: { strategy: range, config: { session.timeout.ms: 6000, heartbeat.interval.ms: 1500 } } }
  - { at: 3.6s, do: restart, consumer: C1, down: 1s, set: { strategy: range, config: { session.timeout.ms: 6000, heartbeat.interval.ms: 1500 } } }
