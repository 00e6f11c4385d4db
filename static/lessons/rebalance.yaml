version: 1
id: rebalance
minutes: 3
scenario:
  topics:
    A: { partitions: 6, rate: 60 }
  groups:
    orders: { consumers: 2, strategy: range, config: { auto.offset.reset: earliest } }
  events:
    - { at: 20s, do: start, consumer: C3 }
    - { at: 40s, do: stop, consumer: C2 }
    - { at: 60s, do: kill, consumer: C3 }
    - { at: 120s, do: add_partitions, topic: A, count: 2 }
steps:
  - { name: steady, at: formed + 2s }
  - { name: join, at: event 1 }
  - { name: pause, at: join-completed after event 1 }
  - { name: shared, at: rebalance 1 }
  - { name: moves, show: change }
  - { name: leave, at: rebalance 2 }
  - { name: crash, at: rebalance 3 }
  - name: predict
    at: event 4
    answer: 2
    right_if: [rebalances = 3, rebalances = 4 and A-7.end < A-0.end, rebalances = 4 and A-7.end = A-0.end]
  - { name: new-partitions, at: rebalance 4 }
  - { name: takeaway, show: reads }
