title: A handler that outlasts the session loses it, and never commits
duration: 22s
broker:
  group.initial.rebalance.delay.ms: 1000
  group.min.session.timeout.ms: 1000
topics:
  A: { partitions: 1, backlog: 4 }
groups:
  g:
    client: kafkajs
    consumers: 1
    processing: 7s
    config:
      heartbeat.interval.ms: 1500
      session.timeout.ms: 5250
      max.poll.records: 1
