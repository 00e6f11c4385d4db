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
  - { name: topic, at: start + 2s }
  - { name: partitions, at: start + 4s }
  - { name: offsets, at: before event 1, show: offsets }
  - { name: consumer, at: formed, show: offsets }
  - { name: commit, at: formed + 6s, show: offsets }
  - { name: lag, at: before event 2, show: offsets }
  - { name: group, at: rebalance after event 2, show: offsets }
  - { name: predict, at: before event 3, answer: 3 }
  - { name: idle, at: rebalance after event 3 }
  - { name: takeaway }
