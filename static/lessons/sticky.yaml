version: 1
id: sticky
minutes: 4
scenarios:
  four-partitions:
    topics:
      A: { partitions: 2, rate: 20 }
      B: { partitions: 2, rate: 20 }
    groups:
      orders: { consumers: 3, strategy: sticky }
    events:
      - { at: 20s, do: kill, consumer: C2 }
  fifty-consumers:
    topics:
      A: { partitions: 100, rate: 1000 }
    groups:
      orders: { consumers: 50, strategy: sticky }
    events:
      - { at: 20s, do: kill, consumer: C2 }
steps:
  - { name: crash, scenario: four-partitions, at: event 1 }
  - { name: keep, at: rebalance 1, show: algorithm, upto: kept }
  - { name: deal, show: algorithm }
  - { name: orphan, show: change }
  - name: predict-moves
    scenario: fifty-consumers
    at: event 1 + 25s
    show: group
    answer: 1
    right_if: [3/moves = 3/C2.held, 3/moved > 35 and 3/moved < 65, 3/moved > 80]
  - { name: moves, at: rebalance 1, compare: [range, roundrobin, sticky] }
  - name: predict-stops
    at: before expired
    show: group
    answer: 3
    right_if: [stopped.count = 0, stopped = gainers, stopped = consumers]
  - { name: stops, at: join-completed after expired, show: group }
  - { name: cooperative, show: group, set: { strategy: cooperative-sticky } }
  - { name: takeaway, at: rebalance 1, show: change, compare: [roundrobin, sticky, cooperative-sticky] }
