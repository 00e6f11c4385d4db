title: A crash repeats the batch so far
duration: 17s
broker:
  group.initial.rebalance.delay.ms: 1000
  group.min.session.timeout.ms: 1000
topics:
  A: { partitions: 2, backlog: 80 }
groups:
  g:
    client: kafkajs
    consumers: [{ name: C1, processing: 1ms }, C2]
    processing: 100ms
    config:
      heartbeat.interval.ms: 1500
      session.timeout.ms: 5250
      max.poll.records: 40
events:
  - { at: 5.8s, do: kill, consumer: C2 }
