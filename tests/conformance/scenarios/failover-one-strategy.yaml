title: A new coordinator knows only the elected strategy of each member
duration: 14s
broker:
  group.initial.rebalance.delay.ms: 500
  group.min.session.timeout.ms: 1000
topics:
  A: { partitions: 6, rate: 24 }
groups:
  g:
    consumers: 2
    strategy: [range, roundrobin]
    config:
      max.poll.records: 10
      heartbeat.interval.ms: 2000
      session.timeout.ms: 5500
events:
  - { at: 3s, do: move_coordinator, down: 3s }
  - { at: 10s, do: start, consumer: C3, set: { strategy: roundrobin } }
