title: A member that is behind learns of a deletion only from its next fetch
duration: 13s
broker:
  group.initial.rebalance.delay.ms: 1000
topics:
  A: { partitions: 1, backlog: 80 }
  B: 2
groups:
  g:
    consumers: 1
    processing: 100ms
    commit: async
    config:
      max.poll.records: 10
events:
  - { at: 4300ms, do: delete_topic, topic: B }
