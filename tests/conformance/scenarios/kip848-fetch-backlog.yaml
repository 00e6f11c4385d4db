title: A partition that a member gains waits for the fetch that it is reading
duration: 17s
broker:
  group.consumer.heartbeat.interval.ms: 1500
  group.consumer.min.heartbeat.interval.ms: 1500
  group.consumer.session.timeout.ms: 5250
  group.consumer.min.session.timeout.ms: 5250
  group.consumer.assignment.interval.ms: 0
topics:
  A: { partitions: 4, rate: 0, backlog: 200 }
groups:
  g:
    consumers: 1
    strategy: uniform
    processing: 90ms
    config:
      max.poll.records: 10
events:
  - { at: 2s, do: start, consumer: C2 }
  - { at: 6900ms, do: stop, consumer: C1 }
