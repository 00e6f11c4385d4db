version: 1
id: heartbeats
minutes: 4
scenarios:
  crash:
    topics: &topics
      A: { partitions: 3, rate: 30 }
    groups: &groups
      orders: { consumers: 3, strategy: range }
    events:
      - { at: 18.2s, do: kill, consumer: C2 }
  stop:
    topics: *topics
    groups: *groups
    events:
      - { at: 18.2s, do: stop, consumer: C2 }
  outage:
    duration: 1m
    topics: *topics
    groups: *groups
    events:
      - { at: 18.2s, do: disconnect, consumer: C2, for: 15s }
steps:
  - { name: beats, scenario: crash, at: formed }
  - { name: session, at: before event 1 }
  - { name: predict, at: event 1, answer: 3 }
  - { name: expired, at: expired }
  - { name: taken-over, at: rebalance 1, show: reads }
  - { name: stop, scenario: stop, at: leave-sent, show: messages }
  - { name: quick, at: rebalance 1, show: reads }
  - { name: predict-outage, scenario: outage, at: event 1, set: &short { config: { session.timeout.ms: 10000 } }, answer: 2 }
  - name: outage
    at: end
    show: reads
    compare: &timeouts
      - { title: default }
      - { title: short, <<: *short }
  - { name: takeaway, show: costs, compare: *timeouts }
