title: A busy member finds a new topic for its pattern
duration: 18s
broker:
  group.initial.rebalance.delay.ms: 1000
  group.min.session.timeout.ms: 1000
topics:
  A1: { partitions: 1, backlog: 200 }
groups:
  g:
    consumers: 1
    pattern: 'A.*'
    processing: 500ms
    config:
      heartbeat.interval.ms: 1000
      session.timeout.ms: 3500
      max.poll.records: 10
      metadata.max.age.ms: 3000
events:
  - { at: 4500ms, do: create_topic, topic: A2, partitions: 1 }
