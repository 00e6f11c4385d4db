title: close() waits half a minute for a deleted topic
duration: 38s
broker:
  group.initial.rebalance.delay.ms: 1000
  group.min.session.timeout.ms: 1000
topics:
  A: { partitions: 2, rate: 12 }
  B: 2
groups:
  g:
    consumers: 1
    config:
      heartbeat.interval.ms: 1000
      session.timeout.ms: 3500
      max.poll.records: 10
events:
  - { at: 4300ms, do: delete_topic, topic: B }
  - { at: 5500ms, do: stop, consumer: C1 }
