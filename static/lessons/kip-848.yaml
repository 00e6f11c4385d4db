version: 1
id: kip-848
minutes: 6
scenarios:
  join:
    topics:
      A: { partitions: 6, rate: 60 }
    groups:
      orders: { consumers: 2, strategy: uniform }
    events:
      - { at: 22s, do: start, consumer: C3 }
      - { at: 41s, do: kill, consumer: C2 }
  quick: &deploy
    topics:
      A: { partitions: 4, rate: 40 }
    groups:
      orders:
        consumers:
          - { name: C1, owns: { A: [0] } }
          - { name: C2, owns: { A: [1] } }
          - { name: C3, owns: { A: [2, 3] } }
    events:
      - { at: 14s, do: rolling_restart, down: 8s, every: 20s }
  slow:
    <<: *deploy
    events:
      - { at: 12s, do: stall, consumer: C3, for: 40s }
      - { at: 14s, do: rolling_restart, down: 8s, every: 20s }
  stuck:
    topics:
      A: { partitions: 6, rate: 60 }
    groups:
      orders: { consumers: 2, strategy: uniform }
    events:
      - { at: 19s, do: stall, consumer: C2, for: 20s }
      - { at: 22s, do: start, consumer: C3 }
steps:
  - { name: table, at: formed + 2s }
  - name: predict-told
    at: event 1
    answer: 2
    right_if: [C1.revoking.count > 0, C1.epoch < generation and C1.revoking.count = 0, awaited.count > 0]
  - { name: target, at: target-assigned after event 1 + 1s, show: protocol }
  - { name: told, at: must-revoke by C1 after event 1 + 3ms, show: protocol }
  - { name: let-go, at: advanced by C1 after event 1, show: protocol }
  - { name: handed, at: rebalance 1, show: protocol }
  - { name: messages, show: messages }
  - name: predict-crash
    at: event 2
    answer: 2
    right_if: [since_event <= 10s, since_event > 40s]
  - { name: crash, at: rebalance 2 }
  - { name: slow, scenario: slow, at: end, show: reads, compare: &all [sticky, cooperative-sticky, uniform] }
  - { name: quick, scenario: quick, at: end, show: reads, compare: *all }
  - { name: takeaway, scenario: stuck, at: before resumed }
