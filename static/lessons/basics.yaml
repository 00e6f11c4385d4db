version: 1
id: basics
minutes: 4
scenario:
  topics:
    A: { partitions: 3, rate: 15 }
  groups:
    orders:
      consumers: 0
      strategy: range
      processing: 100ms
      commit: sync
      config: { max.poll.records: 5 }
  events:
    - { at: 8s, do: start, consumer: C1 }
    - { at: 40s, do: scale, to: 3 }
    - { at: 90s, do: start, consumer: C4 }
steps:
  - { name: topic, at: start + 2s, show: log }
  - { name: partitions, at: start + 3s, show: log }
  - { name: offsets, at: before event 1, show: log }
  - { name: consumer, at: formed, show: group }
  - { name: commit, at: formed + 6s, show: log }
  - { name: lag, at: before event 2, show: log }
  - { name: group, at: rebalance after event 2, show: group }
  - name: predict
    at: before event 3
    show: group
    answer: 3
    right_if: [C4.holds = partitions, C4.holds.count = 1, C4.holds.count = 0]
  - { name: idle, at: rebalance after event 3, show: group }
  - { name: takeaway, show: group }
