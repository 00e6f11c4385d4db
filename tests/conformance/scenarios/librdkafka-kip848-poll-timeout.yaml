title: Under KIP-848 a stalled member leaves only after its next poll
duration: 16s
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
    config:
      max.poll.interval.ms: 2000
events:
  - { at: 2.2s, do: start, consumer: C2 }
  - { at: 6.3s, do: stall, consumer: C2, for: 3.9s }
