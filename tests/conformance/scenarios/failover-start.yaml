title: A consumer that starts during the outage joins after it
duration: 16s
broker:
  group.initial.rebalance.delay.ms: 500
  group.min.session.timeout.ms: 1000
topics:
  A: { partitions: 6, rate: 24 }
groups:
  g:
    consumers: 1
    strategy: range
    config:
      max.poll.records: 10
      heartbeat.interval.ms: 2000
      session.timeout.ms: 5500
events:
  - { at: 3s, do: move_coordinator, down: 5s }
  - { at: 5s, do: start, consumer: C2 }
