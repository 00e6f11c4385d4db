title: A disconnected member works through what it has fetched
duration: 12s
broker:
  group.initial.rebalance.delay.ms: 1000
  group.min.session.timeout.ms: 1000
topics:
  A: { partitions: 2, rate: 0, backlog: 400 }
groups:
  g:
    consumers: 2
    processing: 75ms
    config:
      heartbeat.interval.ms: 1000
      session.timeout.ms: 3500
      max.poll.records: 10
events:
  - { at: 3500ms, do: disconnect, consumer: C2, for: 10s }
