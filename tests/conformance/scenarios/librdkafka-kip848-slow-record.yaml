title: Under KIP-848 a revocation waits for the record in hand
duration: 12s
broker:
  group.consumer.heartbeat.interval.ms: 1500
  group.consumer.min.heartbeat.interval.ms: 1500
  group.consumer.session.timeout.ms: 5250
  group.consumer.min.session.timeout.ms: 5250
  group.consumer.assignment.interval.ms: 0
topics:
  A: { partitions: 2, backlog: 20 }
groups:
  g:
    client: librdkafka
    consumers: 1
    strategy: server-range
    processing: 5.2s
events:
  - { at: 0.7s, do: start, consumer: C2 }
