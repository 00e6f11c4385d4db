title: A full classic group refuses a static member that comes back
duration: 10s
broker:
  group.initial.rebalance.delay.ms: 1000
  group.min.session.timeout.ms: 1000
  group.max.size: 2
topics:
  A: { partitions: 4, rate: 8 }
groups:
  g:
    consumers: 2
    static: true
    config:
      heartbeat.interval.ms: 1000
      session.timeout.ms: 3500
      max.poll.records: 10
events:
  - { at: 3500ms, do: restart, consumer: C2, down: 1s }
