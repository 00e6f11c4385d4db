version: 1
id: unequal-shares
level: hard
minutes: 7
scenario:
  topics:
    A: { partitions: 3, rate: 30 }
    B: { partitions: 3, rate: 30 }
  groups:
    orders:
      strategy: roundrobin
      consumers:
        - { name: C1, owns: { A: [0, 2], B: [0, 1, 2] } }
        - { name: C2, subscribe: [A], owns: { A: [1] } }
  events:
    - { at: 20s, do: start, consumer: C3 }
steps:
  - { name: task, at: event 1, predict: rebalance 1 }
  - { name: answer, at: rebalance 1, compare: [roundrobin, sticky] }
