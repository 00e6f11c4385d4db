title: Heartbeats go on during Setup and Cleanup
duration: 14s
broker:
  group.initial.rebalance.delay.ms: 1000
  group.min.session.timeout.ms: 1000
topics:
  A: { partitions: 4, rate: 12 }
groups:
  g:
    client: sarama
    consumers: 1
    warm_up: 1s
    wind_down: 2s
    config:
      heartbeat.interval.ms: 1500
      session.timeout.ms: 5250
events:
  - { at: 3.2s, do: start, consumer: C2 }
