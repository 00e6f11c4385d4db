version: 1
id: clients
minutes: 6
scenarios:
  crash:
    duration: 2m
    topics:
      A: { partitions: 2, backlog: 16 }
    groups:
      orders: { consumers: 2, strategy: roundrobin, processing: 6s }
    events:
      - { at: 26s, do: kill, consumer: C2 }
  slow:
    duration: 4m
    topics:
      A: { partitions: 2, backlog: 4 }
    groups:
      orders: { consumers: 2, client: kafkajs, processing: 50s }
steps:
  - { name: same, at: before event 1, show: group }
  - { name: java, at: end, show: reads }
  - name: predict-crash
    at: before event 1
    show: group
    set: &librdkafka { client: librdkafka }
    answer: 2
    right_if: [skipped = 0, skipped = 1]
  - { name: lost, at: end, show: group, set: *librdkafka }
  - name: store
    show: costs
    compare:
      - { title: default, client: librdkafka }
      - { title: by-hand, client: librdkafka, config: { enable.auto.offset.store: false } }
  - name: others
    show: costs
    compare:
      - { title: spring, client: spring }
      - { title: kafkajs, client: kafkajs }
      - { title: sarama, client: sarama }
  - name: predict-slow
    scenario: slow
    at: formed + 20s
    answer: 2
    right_if: [expiries = 0, expiries > 0]
  - { name: silent, at: expired + 5s }
  - { name: takeaway, at: end, show: reads }
