version: 1
id: rollout
minutes: 7
scenarios:
  deploy: &deploy
    topics:
      A: { partitions: 6, rate: 60 }
    groups:
      orders: { pods: { name: app, replicas: 3, start_up: 20s, pre_stop: 5s }, strategy: range }
    events:
      - { at: 20s, do: rollout }
  static:
    <<: *deploy
    groups:
      orders: { pods: { name: app, replicas: 3, start_up: 20s, pre_stop: 5s }, strategy: range, static: true }
  stateful:
    <<: *deploy
    groups:
      orders: { pods: { name: app, kind: statefulset, replicas: 3, start_up: 20s }, strategy: range, static: true }
  long-batch:
    topics:
      A: { partitions: 2, backlog: 200 }
    groups:
      orders:
        pods: { name: app, replicas: 2, start_up: 5s }
        strategy: range
        processing: 1s
        commit: sync
        config: { max.poll.records: 60 }
    events:
      - { at: 10s, do: stop, consumer: app-a2 }
steps:
  - { name: pods, at: formed + 2s }
  - name: predict-count
    at: event 1 + 2s
    answer: 3
    right_if: [rebalances = 1, rebalances = 3, rebalances = 6]
  - { name: count, at: end, show: reads }
  - { name: join, at: rebalance 1 }
  - { name: leave, at: rebalance 2 }
  - name: predict-static
    scenario: static
    at: event 1 + 2s
    answer: 2
    right_if: [unread.count = 0, unread.count > 0]
  - { name: ghost, at: exited + 12s }
  - { name: gaps, at: end, show: reads }
  - { name: stateful, scenario: stateful, at: end, show: reads }
  - { name: grace, scenario: long-batch, at: event 1 + 20s }
  - { name: takeaway, at: grace-over + 1s }
