title: A batch that outlasts the poll interval cannot be committed
duration: 14s
broker:
  group.initial.rebalance.delay.ms: 1000
  group.min.session.timeout.ms: 1000
topics:
  A: { partitions: 1, backlog: 30 }
groups:
  g:
    client: spring
    consumers: 1
    processing: 500ms
    config:
      heartbeat.interval.ms: 1500
      session.timeout.ms: 5250
      max.poll.records: 10
      max.poll.interval.ms: 3000
