title: A rebalance cuts a batch short, after one more record from each other partition
duration: 8s
broker:
  group.initial.rebalance.delay.ms: 1000
  group.min.session.timeout.ms: 1000
topics:
  A: { partitions: 3, backlog: 60 }
groups:
  g:
    client: kafkajs
    consumers: 1
    processing: 900ms
    config:
      heartbeat.interval.ms: 1500
      session.timeout.ms: 5250
      max.poll.records: 10
events:
  - { at: 3.2s, do: start, consumer: C2 }
