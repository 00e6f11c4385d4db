title: Members keep their partitions through a short move of the coordinator
duration: 16s
broker:
  group.initial.rebalance.delay.ms: 1000
  group.min.session.timeout.ms: 1000
topics:
  A: { partitions: 4, rate: 12 }
groups:
  g:
    client: librdkafka
    consumers: 2
    config:
      heartbeat.interval.ms: 1500
      session.timeout.ms: 12000
events:
  - { at: 4s, do: move_coordinator, down: 5s }
