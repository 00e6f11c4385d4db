title: Under KIP-848 a crashed member's partitions wait for its session to end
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
      auto.commit.interval.ms: 2000
events:
  - { at: 2.2s, do: start, consumer: C2 }
  - { at: 7.5s, do: kill, consumer: C2 }
