title: The container carries on when a cooperative rebalance refuses its commit
duration: 17s
broker:
  group.initial.rebalance.delay.ms: 1000
  group.min.session.timeout.ms: 1000
topics:
  A: { partitions: 4, backlog: 200 }
groups:
  g:
    client: spring
    consumers: 1
    strategy: cooperative-sticky
    processing: 70ms
    config:
      heartbeat.interval.ms: 1500
      session.timeout.ms: 5250
      max.poll.records: 10
events:
  - { at: 3.2s, do: start, consumer: C2 }
