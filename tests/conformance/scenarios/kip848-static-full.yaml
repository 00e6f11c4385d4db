title: A static member comes back to a full group
duration: 9s
broker:
  group.consumer.heartbeat.interval.ms: 1500
  group.consumer.min.heartbeat.interval.ms: 1500
  group.consumer.session.timeout.ms: 5250
  group.consumer.min.session.timeout.ms: 5250
  group.consumer.assignment.interval.ms: 0
  group.consumer.max.size: 2
topics:
  A: { partitions: 4, rate: 8 }
groups:
  g:
    consumers: 1
    strategy: uniform
    static: true
    config:
      max.poll.records: 10
events:
  - { at: 2s, do: start, consumer: C2 }
  - { at: 5s, do: restart, consumer: C2, down: 1s }
  - { at: 7500ms, do: start, consumer: C3 }
