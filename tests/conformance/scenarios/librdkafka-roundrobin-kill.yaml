title: After a crash, everything since the timer's last commit is repeated
duration: 17s
broker:
  group.initial.rebalance.delay.ms: 1000
  group.min.session.timeout.ms: 1000
topics:
  A: { partitions: 3, rate: 12 }
  B: { partitions: 2, rate: 8 }
groups:
  g:
    client: librdkafka
    consumers: 3
    strategy: roundrobin
    config:
      heartbeat.interval.ms: 1500
      session.timeout.ms: 5250
events:
  - { at: 7.3s, do: kill, consumer: C2 }
