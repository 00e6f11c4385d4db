title: After a deletion, the leader rejoins only when its poll interval is over
duration: 21s
broker:
  group.initial.rebalance.delay.ms: 1000
  group.min.session.timeout.ms: 1000
topics:
  A: { partitions: 2, rate: 12 }
  B: 2
groups:
  g:
    consumers: 2
    config:
      heartbeat.interval.ms: 3000
      session.timeout.ms: 10000
      max.poll.records: 10
      # The follower gives up well after the new generation, and clear of its heartbeats.
      max.poll.interval.ms: 5200
events:
  - { at: 4300ms, do: delete_topic, topic: B }
