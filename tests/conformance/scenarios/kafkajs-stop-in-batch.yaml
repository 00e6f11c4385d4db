title: Stopping finishes the record, and not the batch
duration: 11s
broker:
  group.initial.rebalance.delay.ms: 1000
  group.min.session.timeout.ms: 1000
topics:
  A: { partitions: 2, backlog: 40 }
groups:
  g:
    client: kafkajs
    consumers: [{ name: C1, processing: 1ms }, C2]
    processing: 600ms
    config:
      heartbeat.interval.ms: 1500
      session.timeout.ms: 5250
      max.poll.records: 10
events:
  - { at: 4.15s, do: stop, consumer: C2 }
