title: The heartbeat thread is slow to fetch metadata, and just misses a poll
duration: 30s
broker:
  group.initial.rebalance.delay.ms: 1000
  group.min.session.timeout.ms: 1000
topics:
  A: { partitions: 1, backlog: 200 }
groups:
  g:
    consumers: 1
    strategy: cooperative-sticky
    processing: 500ms
    config:
      heartbeat.interval.ms: 1000
      session.timeout.ms: 3500
      max.poll.records: 10
      metadata.max.age.ms: 3000
events:
  - { at: 4500ms, do: add_partitions, topic: A, count: 1 }
