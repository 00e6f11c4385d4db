title: A backlog is read one partition after the other
duration: 20s
broker:
  group.initial.rebalance.delay.ms: 1000
  group.min.session.timeout.ms: 1000
topics:
  A: { partitions: 4, rate: 4, backlog: 400 }
groups:
  g:
    consumers: 1
    strategy: cooperative-sticky
    processing: 40ms
    commit: async
    config:
      heartbeat.interval.ms: 1000
      session.timeout.ms: 3500
      max.poll.records: 10
events:
  - { at: 4500ms, do: start, consumer: C2 }
