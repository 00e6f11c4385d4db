version: 1
id: static
minutes: 4
scenario:
  topics:
    A: { partitions: 8, rate: 80 }
  groups:
    orders: { consumers: 3, strategy: range, static: true }
  events:
    - { at: 20s, do: restart, consumer: C2, down: 15s }
    - { at: 60s, do: restart, consumer: C2, down: 70s }
steps:
  - { name: dynamic, at: rebalance 2, show: reads, set: { static: false } }
  - { name: instance-id, at: formed + 2s }
  - { name: away, at: exited + 5s }
  - name: predict-in-time
    at: before started by C2 after event 1
    answer: 1
    right_if: [rebalances = 0, rebalances = 1, rebalances = 2]
  - { name: in-time, at: positioned by C2 after event 1 }
  - name: predict-late
    at: exited after event 2
    answer: 2
    right_if: [unread = C2.held, moves = C2.held and unread.count = 0]
  - { name: expired, at: rebalance 1 }
  - { name: late, at: rebalance 2, show: change }
  - name: price
    at: end
    show: reads
    compare: &memberships
      - { title: dynamic, static: false }
      - { title: static, static: true }
  - { name: takeaway, at: before event 2, show: costs, compare: *memberships }
