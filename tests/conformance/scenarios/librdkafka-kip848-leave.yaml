title: Under KIP-848 a member commits and leaves as it closes
duration: 11s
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
    strategy: server-range
events:
  - { at: 2.2s, do: start, consumer: C2 }
  - { at: 7s, do: stop, consumer: C1 }
