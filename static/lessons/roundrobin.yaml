version: 1
id: roundrobin
minutes: 3
scenario:
  topics:
    A: { partitions: 2, rate: 20 }
    B: { partitions: 2, rate: 20 }
  groups:
    orders: { consumers: 3, strategy: roundrobin }
  events:
    - { at: 20s, do: kill, consumer: C2 }
steps:
  - { name: members, at: formed, show: algorithm, upto: members }
  - { name: partitions, show: algorithm, upto: partitions }
  - { name: first-round, show: algorithm, upto: 3 }
  - { name: second-round, show: algorithm }
  - { name: even, show: change, compare: [range, roundrobin] }
  - name: predict
    at: event 1
    answer: 3
    right_if: [moved = 1, moved = 2, moved = 3]
  - { name: moved, at: rebalance 1, show: change }
  - { name: why, show: algorithm }
  - { name: takeaway, show: change }
