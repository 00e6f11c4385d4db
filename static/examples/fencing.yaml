# C3 starts with the group.instance.id that C2 is using. Under the classic protocol, the newcomer wins.
title: Two processes share one static id
topics:
  orders: { partitions: 4, rate: 40 }
groups:
  billing:
    consumers: 2
    strategy: range
    static: true
events:
  - { at: 25s, do: start, consumer: C3, set: { config: { group.instance.id: C2 } } }
