title: An outage that outlasts the session changes no epoch, whatever the commit mode
duration: 25s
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
  - { at: 0.7s, do: start, consumer: C2, set: { commit: sync } }
  - { at: 5.4s, do: start, consumer: C3, set: { commit: async } }
  - { at: 11s, do: move_coordinator, down: 7s }
