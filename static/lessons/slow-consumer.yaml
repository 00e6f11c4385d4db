version: 1
id: slow-consumer
minutes: 4
scenario:
  duration: 15m
  topics:
    A: { partitions: 2, rate: 1, backlog: 1200 }
  groups:
    orders:
      consumers: [C1, { name: C2, processing: 800ms }]
      strategy: range
      processing: 20ms
      commit: sync
steps:
  - { name: poll, at: formed + 4s, show: group }
  - { name: slow, at: formed + 1m, show: group }
  - name: predict
    at: formed + 2m
    answer: 2
    right_if: [C2.in_hand = 0, C2.in_hand > 0]
  - { name: leaves, at: removed }
  - { name: taken-over, at: rebalance 1 }
  - { name: refused, at: commit-refused by C2, show: messages }
  - { name: loop, at: end, show: reads, set: &all-slow { processing: 800ms } }
  - name: smaller
    show: reads
    set: *all-slow
    compare: &batches
      - { title: default }
      - { title: small, config: { max.poll.records: 100 } }
  - { name: takeaway, show: costs, set: *all-slow, compare: *batches }
