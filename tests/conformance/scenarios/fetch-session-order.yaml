title: Partitions that a member had before are read before those that it gains
duration: 11s
broker:
  group.initial.rebalance.delay.ms: 1000
  group.min.session.timeout.ms: 1000
topics:
  A: { partitions: 4, rate: 0, backlog: 400 }
groups:
  g:
    consumers: 2
    processing: 40ms
    config:
      heartbeat.interval.ms: 1000
      session.timeout.ms: 3500
      max.poll.records: 10
events:
  - { at: 4400ms, do: stop, consumer: C1 }
