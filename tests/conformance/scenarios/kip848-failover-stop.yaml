title: A member that closes during the outage cannot leave, and its commits fail
duration: 22s
broker:
  group.consumer.heartbeat.interval.ms: 2000
  group.consumer.min.heartbeat.interval.ms: 2000
  group.consumer.session.timeout.ms: 5500
  group.consumer.min.session.timeout.ms: 5500
  group.consumer.assignment.interval.ms: 0
topics:
  A: { partitions: 6, rate: 24 }
groups:
  g:
    consumers: 1
    strategy: uniform
    config:
      max.poll.records: 10
events:
  - { at: 1s, do: start, consumer: C2, set: { commit: async } }
  - { at: 5s, do: move_coordinator, down: 5s }
  - { at: 7s, do: stop, consumer: C2 }
