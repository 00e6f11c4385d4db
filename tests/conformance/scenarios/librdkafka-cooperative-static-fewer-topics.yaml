title: A cooperative static member comes back with fewer topics, and reads the old ones until a join
duration: 19s
broker:
  group.initial.rebalance.delay.ms: 1000
  group.min.session.timeout.ms: 1000
topics:
  A: { partitions: 2, rate: 12 }
  B: { partitions: 2, rate: 12 }
groups:
  g:
    client: librdkafka
    consumers: 2
    strategy: cooperative-sticky
    static: true
    subscribe: [A, B]
    config:
      heartbeat.interval.ms: 1500
      session.timeout.ms: 5250
events:
  - { at: 4.3s, do: restart, consumer: C2, down: 2s, set: { subscribe: [A] } }
  - { at: 10.2s, do: start, consumer: C3 }
