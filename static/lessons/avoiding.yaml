version: 1
id: avoiding
minutes: 5
scenarios:
  burst:
    topics: &three-partitions
      A: { partitions: 3, rate: 50 }
    groups: &three-consumers
      orders:
        consumers: 3
        strategy: range
        processing: 50ms
        config: { max.poll.records: 20 }
    events:
      - &peak { at: 1m, do: set_rate, topic: A, rate: 150 }
      - { at: 6m, do: set_rate, topic: A, rate: 50 }
  capped:
    duration: 3m
    topics: *three-partitions
    groups: *three-consumers
    events:
      - *peak
      - { at: 2m, do: scale, to: 4 }
  scaling:
    duration: 4m
    # The groups form quickly, so that the charts show the scaling and not the start.
    broker: { group.initial.rebalance.delay.ms: 100 }
    topics:
      A: { partitions: 4, rate: 100 }
    groups:
      late: &scaled { consumers: 2, strategy: range, processing: 10ms, warm_up: 3s }
      early: *scaled
    events:
      - { at: 30s, do: scale, group: early, to: 4 }
      - { at: 60s, do: set_rate, topic: A, rate: 300 }
      - { at: 90s, do: scale, group: late, to: 4 }
  batches:
    duration: 2m
    topics:
      A: { partitions: 4, rate: 4, backlog: 2000 }
    groups:
      orders:
        consumers: [C1, { name: C2, processing: 100ms }]
        strategy: range
    events:
      - { at: 20s, do: start, consumer: C3 }
  deploy:
    topics:
      A: { partitions: 6, rate: 60 }
    groups:
      orders: { consumers: 3, strategy: range }
    events:
      - { at: 20s, do: rolling_restart, down: 8s, every: 30s }
steps:
  - { name: normal, scenario: burst, at: before event 1 }
  - name: predict
    at: event 2
    show: charts
    answer: 3
    right_if: [since_event < 8m, since_event >= 8m and since_event <= 30m, since_event > 30m]
  - { name: headroom, at: end, show: charts }
  - { name: partitions, scenario: capped, at: rebalance 1 }
  - { name: late, scenario: scaling, at: end, group: late, show: charts }
  - { name: early, group: early, show: charts }
  - name: batches
    scenario: batches
    at: end
    show: reads
    compare:
      - { title: default }
      - { title: small, config: { max.poll.records: 20 } }
  - { name: strategy, scenario: deploy, at: end, show: reads, compare: [range, cooperative-sticky] }
  - name: static
    show: costs
    compare: &memberships
      - { title: dynamic, static: false }
      - { title: static, static: true }
  - { name: takeaway, show: reads, compare: *memberships }
