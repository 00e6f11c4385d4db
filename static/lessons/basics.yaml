version: 1
id: basics
minutes: 4
scenarios:
  first-orders:
    duration: 12s
    topics:
      orders: { partitions: 1, rate: 0.5, keys: [order-1, order-2, order-3, order-4, order-5, order-6] }
    groups:
      billing: { consumers: 0 }
  busy:
    topics:
      orders: { partitions: 3, rate: 15 }
    groups:
      billing:
        consumers: 0
        strategy: range
        processing: 100ms
        commit: sync
        config: { max.poll.records: 20 }
    events:
      - { at: 8s, do: start, consumer: C1 }
      - { at: 60s, do: scale, to: 3 }
      - { at: 130s, do: start, consumer: C4 }
steps:
  - { name: producer, scenario: first-orders, at: start + 1s, show: producer }
  - { name: record, at: start + 3s, show: producer }
  - { name: topic, at: start + 9s, show: topic }
  - { name: partitions, scenario: busy, at: start + 7s, show: readers }
  - { name: offsets, at: before event 1, show: log }
  - { name: consumer, at: formed + 3s, show: readers }
  - { name: behind, at: before event 2, show: readers }
  - { name: commit, show: log }
  - { name: group, at: rebalance after event 2 + 7s, show: group }
  - name: predict
    at: before event 3
    show: group
    answer: 3
    right_if: [C4.holds = partitions, C4.holds.count = 1, C4.holds.count = 0]
  - { name: idle, at: rebalance after event 3 + 4s, show: group }
  - { name: takeaway, show: group }
