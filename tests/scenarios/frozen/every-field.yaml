# Never edit this: it stands for files that people have saved.
version: 1
title: Every field
seed: 7
duration: 4m
broker:
  group.initial.rebalance.delay.ms: 0
  group.min.session.timeout.ms: 1000
  group.max.session.timeout.ms: 60000
  group.max.size: 9
topics:
  A: { partitions: 4, rate: 20.5, backlog: 100, producer_delay: 2s, racks: [east, [east, west]] }
  B: 2
groups:
  g:
    subscribe: [A, B]
    consumers: [C1, { name: C2, pattern: "[AC]", static: true }]
    strategy: sticky
    processing: 500us
    commit: sync
    commit_on_revoke: true
    warm_up: 1s
    wind_down: 500ms
    fresh: true
    config:
      session.timeout.ms: 10000
      heartbeat.interval.ms: 1000
      max.poll.interval.ms: 30000
      max.poll.records: 50
      auto.offset.reset: by_duration:PT1M
      metadata.max.age.ms: 20000
      client.rack: east
      group.protocol: classic
  h:
    consumers: [{ name: M, assign: { B: [0, 1] } }]
    background: 2
    autoscale: { min: 1, max: 2, lag_per_consumer: 500, every: 30s, cooldown: 1m }
    config:
      partition.assignment.strategy: range, roundrobin
      enable.auto.commit: true
      auto.commit.interval.ms: 1000
      group.instance.id: m
      client.id: m
events:
  - { at: 10s, do: kill, consumer: C1 }
  - { at: 25s, do: start, consumer: C1, set: { commit: async } }
  - { at: 35s, do: stop, consumer: M }
  - { at: 40s, do: restart, group: g, consumer: C2, down: 2s, set: { processing: 2ms } }
  - { at: 50s, do: rolling_restart, group: g, down: 4s, every: 10s, set: { warm_up: 0s } }
  - { at: 80s, do: scale, group: g, to: 3 }
  - { at: 90s, do: stall, consumer: C1, for: 5s }
  - { at: 100s, do: disconnect, consumer: C3, for: 15s }
  - { at: 130s, do: add_partitions, topic: A, count: 2 }
  - { at: 150s, do: create_topic, topic: C, partitions: 1, rate: 1 }
  - { at: 170s, do: set_rate, topic: A, rate: 5 }
  - { at: 190s, do: delete_topic, topic: C }
compare:
  - range
  - { title: Static, static: true }
