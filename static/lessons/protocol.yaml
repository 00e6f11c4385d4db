version: 1
id: protocol
minutes: 5
scenario:
  topics:
    A: { partitions: 6, rate: 60 }
  groups:
    orders: { consumers: 2, strategy: range }
  events:
    - { at: 20s, do: start, consumer: C3 }
    - { at: 40s, do: stop, consumer: C1 }
steps:
  - { name: coordinator, at: formed + 1s, show: protocol }
  - { name: join, at: gathering after event 1, show: messages }
  - { name: told, at: told after event 1, show: messages }
  - { name: rejoin, at: join-sent by C1 after event 1, show: messages }
  - name: predict
    show: protocol
    answer: 2
    right_if: [leader.count = 0, leader.count = 1, leader.count > 1]
  - { name: leader, at: join-completed after event 1, show: protocol }
  - { name: sync, at: sync-sent after event 1, show: messages }
  - { name: stable, at: assigned after event 1, show: messages }
  - { name: generation, at: rebalance 1, show: protocol }
  - { name: new-leader, at: rebalance 2, show: protocol }
  - { name: takeaway, show: messages }
