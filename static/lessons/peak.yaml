version: 1
id: peak
minutes: 5
scenarios:
  unprepared:
    duration: 8m
    topics: &two-partitions
      A: { partitions: 2, rate: 30, keys: 3000 }
    groups: &two-consumers
      orders:
        consumers: 2
        strategy: range
        processing: 50ms
        commit: async
        warm_up: 5s
        config: { max.poll.records: 20, metadata.max.age.ms: 10s, auto.offset.reset: earliest }
    events:
      - &sale { at: 3m, do: set_rate, topic: A, rate: 90 }
      - &over { at: 8m, do: set_rate, topic: A, rate: 30 }
  hurried:
    duration: 11m
    topics: *two-partitions
    groups: *two-consumers
    events:
      - *sale
      - &late { at: 5m, do: scale, to: 6 }
      - { at: 6m, do: add_partitions, topic: A, count: 4 }
      - *over
  provisioned:
    duration: 11m
    topics:
      A: { partitions: 6, rate: 30, keys: 3000 }
    groups: *two-consumers
    events: [*sale, *late, *over]
  ready:
    duration: 11m
    topics: *two-partitions
    groups: *two-consumers
    events:
      - { at: 90s, do: add_partitions, topic: A, count: 4 }
      - { at: 2m, do: scale, to: 6 }
      - *sale
      - *over
steps:
  - { name: normal, scenario: unprepared, at: before event 1, show: group }
  - name: predict
    at: event 1
    show: group
    answer: 2
    right_if: [needed = 2, needed = 5, needed = 9]
  - { name: need, at: before event 2, show: charts }
  - { name: idle, scenario: hurried, at: before event 3, show: group }
  - { name: stuck, at: before event 4, show: group }
  - { name: disorder, at: end, show: charts, scale: sale }
  - { name: late, scenario: provisioned, at: end, show: charts, scale: sale }
  - { name: grow, scenario: ready, at: before event 2, show: group }
  - { name: scale, at: before event 3, show: group }
  - { name: ready, at: end, show: charts, scale: sale }
  - { name: takeaway, show: charts, scale: sale }
