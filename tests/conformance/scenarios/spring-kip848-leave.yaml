title: Under KIP-848 the container commits and leaves as it stops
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
    client: spring
    consumers: 1
    strategy: uniform
    config:
      max.poll.records: 10
events:
  - { at: 2s, do: start, consumer: C2 }
  - { at: 7s, do: stop, consumer: C1 }
