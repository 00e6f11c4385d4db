version: 1
id: keys
minutes: 6
scenarios:
  steady:
    broker: &prompt { group.initial.rebalance.delay.ms: 0 }
    topics:
      A:
        partitions: 2
        rate: 0.5
        keys: [order-1, order-2, order-5, order-3, order-6, order-5, order-4, order-7, order-5, order-8]
    groups:
      orders: &slow
        consumers: 2
        strategy: range
        processing: 5s
        commit: sync
        config: { max.poll.records: 1, metadata.max.age.ms: 2s, auto.offset.reset: earliest }
    events:
      - { at: 21s, do: set_rate, topic: A, rate: 0 }
  countries:
    duration: 30s
    broker: *prompt
    topics:
      A: { partitions: 3, rate: 30, keys: { US: 4, DE: 1, FR: 1 } }
    groups:
      orders: { <<: *slow, consumers: 3, processing: 100ms }
  growth:
    broker: *prompt
    # The backlog ends with order-5's creation, and the next record is its cancellation.
    topics: &waiting
      A:
        partitions: 2
        backlog: 8
        keys: &orders [order-1, order-2, order-4, order-9, order-3, order-10, order-11, order-5, order-5]
    groups: &three
      orders: { <<: *slow, consumers: 3 }
    events:
      - { at: 6s, do: add_partitions, topic: A }
      - { at: 14s, do: set_rate, topic: A, rate: 1 }
      - { at: 15500ms, do: set_rate, topic: A, rate: 0 }
  drain:
    broker: *prompt
    topics: *waiting
    groups: *three
    events:
      - { at: 32s, do: add_partitions, topic: A }
      - { at: 40s, do: set_rate, topic: A, rate: 1 }
      - { at: 41500ms, do: set_rate, topic: A, rate: 0 }
  rewrite:
    broker: *prompt
    topics: *waiting
    groups:
      orders: { <<: *slow, consumers: 3, subscribe: [B] }
    events:
      - { at: 2s, do: create_topic, topic: B, partitions: 3, rate: 4, keys: *orders }
      - { at: 4100ms, do: set_rate, topic: B, rate: 0 }
      - { at: 14s, do: set_rate, topic: B, rate: 1 }
      - { at: 15s, do: set_rate, topic: B, rate: 0 }
steps:
  - { name: hash, scenario: steady, at: start + 6s, show: log, follow: &shipped { key: order-5, records: [created, paid, shipped] } }
  - { name: together, at: event 1, show: log, follow: *shipped }
  - { name: ordered, at: end, show: log, follow: *shipped }
  - { name: skew, scenario: countries, at: end, show: readers }
  - { name: created, scenario: growth, at: before event 1, show: log, follow: &cancelled { key: order-5, records: [created, cancelled] } }
  - name: predict
    at: before event 2
    show: log
    follow: *cancelled
    answer: 2
    right_if: [order-5.last = A-0, order-5.last != order-5.first, order-5.first != A-0]
  - { name: moved, at: event 3, show: log, follow: *cancelled }
  - { name: overtaken, at: event 3 + 5s, show: log, follow: *cancelled }
  - { name: harm, at: end, show: log, follow: *cancelled }
  - { name: drain, scenario: drain, at: before event 1, show: log, follow: *cancelled }
  - { name: drained, at: end, show: log, follow: *cancelled }
  - { name: rewrite, scenario: rewrite, at: event 2, show: log, follow: *cancelled }
  - { name: rewritten, at: end, show: log, follow: *cancelled }
  - { name: takeaway, show: log, follow: *cancelled }
