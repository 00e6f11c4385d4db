version: 1
id: stop-the-world
minutes: 5
scenario:
  topics:
    A: { partitions: 6, rate: 60 }
  groups:
    # Fast enough that C2 clears its backlog at once, and is not late for the first round.
    orders: { consumers: 2, strategy: sticky, processing: 1us }
  events:
    - { at: 19s, do: stall, consumer: C2, for: 20s }
    - { at: 20s, do: start, consumer: C3 }
steps:
  - { name: join, at: event 2 }
  - name: predict-eager
    answer: 3
    right_if: [C1.holds = C1.held, C1.holds = C1.gets, C1.holds.count = 0]
  - { name: eager, at: join-sent by C1 after event 2 }
  - { name: wait, at: before resumed }
  - { name: back, at: rebalance 1, show: change }
  - name: predict-cooperative
    at: event 2
    set: &cooperative { strategy: cooperative-sticky }
    answer: 2
    right_if: [2/C1.holds.count = 0, 2/unread = 2/C2.holds and 2/C1.holds = 2/C1.held]
  - { name: cooperative, at: before resumed, show: stage, compare: [sticky, cooperative-sticky] }
  - { name: first-round, at: gathering after stable after event 2, set: *cooperative }
  - { name: second-round, at: rebalance 1, set: *cooperative }
  - { name: both, at: end, show: reads, compare: [sticky, cooperative-sticky] }
  - name: predict-barrier
    at: event 2
    set: &kip-848 { strategy: uniform }
    answer: 2
    right_if: [C3.holds.count = 0, C3.holds.count > 0 and C2.revoking.count > 0]
  - { name: no-barrier, at: before resumed, set: *kip-848 }
  - { name: takeaway, at: before resumed, show: group, compare: [sticky, cooperative-sticky, uniform] }
