title: commitSync waits a minute for a deleted topic
duration: 70s
broker:
  group.initial.rebalance.delay.ms: 1000
topics:
  A: { partitions: 1, backlog: 10 }
  B: 2
groups:
  g:
    consumers: 1
    processing: 500ms
    commit: sync
    config:
      max.poll.records: 10
events:
  - { at: 4300ms, do: delete_topic, topic: B }
