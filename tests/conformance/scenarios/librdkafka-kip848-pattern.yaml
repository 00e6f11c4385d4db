title: Under KIP-848 the broker matches every pattern
duration: 10s
broker:
  group.consumer.heartbeat.interval.ms: 1500
  group.consumer.min.heartbeat.interval.ms: 1500
  group.consumer.session.timeout.ms: 5250
  group.consumer.min.session.timeout.ms: 5250
  group.consumer.assignment.interval.ms: 0
topics:
  A: { partitions: 2, rate: 12 }
groups:
  g:
    client: librdkafka
    consumers: 1
    strategy: uniform
    pattern: '[AB]'
    config:
      auto.offset.reset: earliest
events:
  - { at: 3.7s, do: create_topic, topic: B, partitions: 2, rate: 4 }
