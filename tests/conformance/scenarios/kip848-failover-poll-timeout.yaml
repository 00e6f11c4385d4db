title: A commitSync that outlasts the poll interval makes its member leave after the outage
duration: 21s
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
      max.poll.interval.ms: 4000
events:
  - { at: 1s, do: start, consumer: C2, set: { commit: sync } }
  - { at: 5s, do: move_coordinator, down: 7s }
