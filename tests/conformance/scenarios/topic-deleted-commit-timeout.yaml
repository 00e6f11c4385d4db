title: After a deletion, the leader rejoins only when its poll interval is over
duration: 17s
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
      heartbeat.interval.ms: 1000
      session.timeout.ms: 3500
      max.poll.records: 10
      max.poll.interval.ms: 4000
events:
  - { at: 4300ms, do: delete_topic, topic: B }
