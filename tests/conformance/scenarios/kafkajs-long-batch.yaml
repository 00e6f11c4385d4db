title: Heartbeats between records keep the session through a long batch
duration: 13s
broker:
  group.initial.rebalance.delay.ms: 1000
  group.min.session.timeout.ms: 1000
topics:
  A: { partitions: 1, backlog: 12 }
groups:
  g:
    client: kafkajs
    consumers: 1
    processing: 800ms
    config:
      heartbeat.interval.ms: 1500
      session.timeout.ms: 5250
      max.poll.records: 10
