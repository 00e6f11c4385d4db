title: A handler may outlast the session, but not the rebalance timeout
duration: 19s
broker:
  group.initial.rebalance.delay.ms: 1000
  group.min.session.timeout.ms: 1000
topics:
  A: { partitions: 2, backlog: 8 }
groups:
  g:
    client: sarama
    consumers: 1
    processing: 12850ms
    config:
      heartbeat.interval.ms: 1500
      session.timeout.ms: 5250
      max.poll.interval.ms: 6000
events:
  - { at: 1.7s, do: start, consumer: C2, set: { processing: 1ms } }
