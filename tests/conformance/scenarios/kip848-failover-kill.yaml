title: A crash during the outage is noticed a full session after the load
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
      auto.commit.interval.ms: 2000
events:
  - { at: 1s, do: start, consumer: C2 }
  - { at: 6s, do: move_coordinator, down: 5s }
  - { at: 9s, do: kill, consumer: C2 }
