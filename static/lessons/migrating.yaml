version: 1
id: migrating
minutes: 6
scenarios:
  up: &up
    topics:
      A: { partitions: 6, rate: 60 }
    groups:
      orders: { consumers: 3, strategy: range }
    events:
      - { at: 20s, do: rolling_restart, down: 6s, every: 25s, set: { strategy: uniform } }
  back: &back
    topics:
      A: { partitions: 6, rate: 60 }
    groups:
      orders: { consumers: 3, strategy: uniform }
    events:
      - { at: 20s, do: rolling_restart, down: 6s, every: 25s, set: { strategy: range } }
  refused:
    <<: *up
    broker: { group.consumer.migration.policy: disabled }
    events:
      - { at: 20s, do: restart, consumer: C1, down: 6s, set: { strategy: uniform } }
  offline:
    <<: *up
    broker: { group.consumer.migration.policy: disabled }
    events:
      - { at: 20s, do: rolling_restart, down: 12s, every: 1s, set: { strategy: uniform } }
  one-way:
    <<: *back
    broker: { group.consumer.migration.policy: upgrade }
    duration: 3m
    events:
      - { at: 20s, do: rolling_restart, down: 6s, every: 25s, set: { strategy: range } }
      - { at: 100s, do: stop, consumer: C2 }
steps:
  - { name: classic, at: formed + 2s }
  - name: predict-join
    at: started by C1 after event 1
    answer: 2
    right_if: [leader.count = 1, leader.count = 0]
  - { name: converted, at: converted, show: protocol }
  - { name: eager, at: revoked by C2 after converted, show: protocol }
  - { name: moved, at: end, show: reads }
  - name: predict-back
    scenario: back
    at: formed + 2s
    answer: 2
    right_if: [since_event < 25s, since_event >= 50s]
  - { name: back, at: converted, show: protocol }
  - { name: refused, scenario: refused, at: failed + 1s }
  - { name: offline, scenario: offline, at: end, show: reads }
  - { name: takeaway, scenario: one-way, at: event 2 + 30s }
