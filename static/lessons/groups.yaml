version: 1
id: groups
minutes: 5
scenarios:
  two-groups:
    topics:
      eu-sales: { partitions: 4, rate: 40 }
    groups:
      billing: { consumers: [C1, C2], subscribe: [eu-sales], strategy: range }
      audit:
        consumers: [C3, C4]
        pattern: ".*-sales"
        strategy: range
        config: { auto.offset.reset: earliest }
    events:
      - { at: 30s, do: stop, consumer: C2 }
      - { at: 60s, do: create_topic, topic: us-sales, partitions: 2, rate: 20 }
  assign:
    duration: 10m
    topics:
      A: { partitions: 4, rate: 40 }
    groups:
      orders:
        consumers:
          - { name: C1, assign: { A: [0, 1] } }
          - { name: C2, assign: { A: [2, 3] } }
    events:
      - { at: 22s, do: kill, consumer: C2 }
steps:
  - { name: first, scenario: two-groups, at: formed + 8s, group: billing, show: group }
  - name: predict-share
    group: audit
    beside: billing
    show: group
    answer: 3
    right_if:
      - processed < 100
      - processed >= 100 and processed < 1190
      - processed >= 1190 and 2/processed >= 1190
  - { name: everything, at: before event 1, group: audit, beside: billing, show: log }
  - { name: one-rebalances, at: join-completed after event 1, group: billing, beside: audit, show: group }
  - { name: other-reads-on, at: before event 2, group: billing, beside: audit, show: reads }
  - { name: pattern, at: event 2 + 20s, group: audit, beside: billing, show: stage }
  - { name: matched, at: rebalance 1, group: audit, beside: billing, show: stage }
  - { name: assign, scenario: assign, at: before event 1 }
  - name: predict-assign
    at: event 1
    answer: 3
    right_if:
      - A-2.unread_time < 1s
      - A-2.unread_time >= 1s and unread.count = 0
      - A-2.unread_time = since_event
  - { name: nobody, at: end }
  - { name: takeaway, show: reads }
