version: 1
id: range
minutes: 4
scenarios:
  one-topic:
    topics:
      A: { partitions: 7, rate: 70 }
    groups:
      orders: { consumers: 3, strategy: range }
  two-topics:
    topics:
      A: { partitions: 2, rate: 20 }
      B: { partitions: 2, rate: 20 }
    groups:
      orders: { consumers: 3, strategy: range }
steps:
  - { name: members, scenario: one-topic, show: algorithm, upto: members }
  - { name: partitions, show: algorithm, upto: partitions }
  - { name: first-block, show: algorithm, upto: 3 }
  - { name: blocks, show: algorithm }
  - name: predict
    scenario: two-topics
    show: algorithm
    upto: 2
    answer: 1
    right_if: [B-0.owner = C1, B-0.owner = C2, B-0.owner = C3]
  - { name: again, show: algorithm, upto: 3 }
  - { name: idle, at: formed + 2s }
  - { name: keys }
  - { name: joins, compare: [range, roundrobin] }
  - { name: takeaway }
