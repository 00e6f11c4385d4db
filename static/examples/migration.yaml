# A joiner must offer a strategy that every member lists. Kafka's default list has both.
title: To CooperativeSticky in one roll
topics:
  orders: { partitions: 6, rate: 60 }
groups:
  billing:
    consumers: 3
    strategy: range
events:
  - { at: 20s, do: rolling_restart, down: 8s, every: 20s, set: { strategy: cooperative-sticky } }
compare:
  - { title: From Range alone, strategy: range }
  - { title: From Kafka's default list, strategy: [range, cooperative-sticky] }
