title: The heartbeat thread fetches metadata in time for the next poll
duration: 13s
broker:
  group.initial.rebalance.delay.ms: 1000
  group.min.session.timeout.ms: 1000
topics:
  A: { partitions: 1, backlog: 200 }
groups:
  g:
    consumers: 1
    processing: 500ms
    config:
      heartbeat.interval.ms: 1000
      session.timeout.ms: 3500
      max.poll.records: 10
      metadata.max.age.ms: 2300
events:
  - { at: 3500ms, do: add_partitions, topic: A, count: 1 }
