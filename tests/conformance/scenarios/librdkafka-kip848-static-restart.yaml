title: Under KIP-848 a static member's partitions are kept for it
duration: 12s
broker:
  group.consumer.heartbeat.interval.ms: 1500
  group.consumer.min.heartbeat.interval.ms: 1500
  group.consumer.session.timeout.ms: 5250
  group.consumer.min.session.timeout.ms: 5250
  group.consumer.assignment.interval.ms: 0
topics:
  A: { partitions: 4, rate: 12 }
groups:
  g:
    client: librdkafka
    consumers: 1
    strategy: uniform
    static: true
events:
  - { at: 2.2s, do: start, consumer: C2 }
  - { at: 7s, do: restart, consumer: C2, down: 2s }
