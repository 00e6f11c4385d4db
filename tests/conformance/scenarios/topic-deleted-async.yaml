title: commitAsync fails for a deleted topic, and holds nothing up
duration: 8s
broker:
  group.initial.rebalance.delay.ms: 1000
  group.min.session.timeout.ms: 1000
topics:
  A: { partitions: 2, rate: 12 }
  B: 2
groups:
  g:
    consumers: 1
    commit: async
    config:
      heartbeat.interval.ms: 1000
      session.timeout.ms: 3500
      max.poll.records: 10
events:
  # It is in a batch, so that its next commit comes before the news.
  - { at: 3900ms, do: stall, consumer: C1, for: 900ms }
  - { at: 4300ms, do: delete_topic, topic: B }
