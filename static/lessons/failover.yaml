version: 1
id: failover
minutes: 4
scenarios:
  quiet: &quiet
    topics:
      A: { partitions: 3, rate: 30 }
    groups:
      orders: { consumers: 3, strategy: range }
    events:
      - { at: 20s, do: move_coordinator, down: 10s }
  sync:
    <<: *quiet
    groups:
      orders: { consumers: 3, strategy: range, commit: sync }
  crash:
    <<: *quiet
    events:
      - { at: 20s, do: kill, consumer: C2 }
      - { at: 55s, do: move_coordinator, down: 5s }
steps:
  - name: predict-read
    at: formed + 2s
    answer: 1
    right_if: [longest_wait < 1s, longest_wait >= 1s]
  - { name: read-on, at: coordinator-lost + 8s }
  - { name: back, at: coordinator-back + 1s }
  - { name: sync, scenario: sync, at: coordinator-lost + 8s }
  - name: predict-crash
    scenario: crash
    at: before coordinator-lost
    answer: 2
    right_if: [longest_gap < 60s, longest_gap >= 80s]
  - { name: takeaway, at: end, show: reads }
