title: Committing each record leaves nothing to repeat
duration: 14s
broker:
  group.initial.rebalance.delay.ms: 1000
  group.min.session.timeout.ms: 1000
topics:
  A: { partitions: 2, rate: 4 }
groups:
  g:
    client: librdkafka
    consumers: 2
    commit: sync
    processing: 20ms
    config:
      heartbeat.interval.ms: 1500
      session.timeout.ms: 5250
events:
  - { at: 4.9s, do: kill, consumer: C2 }
