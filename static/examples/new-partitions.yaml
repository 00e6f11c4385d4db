# Producers use the new partitions at once. The leader sees them at its next metadata refresh.
title: New partitions skip records under latest
topics:
  orders: { partitions: 2, rate: 20 }
groups:
  billing:
    consumers: 2
    strategy: range
events:
  - { at: 30s, do: add_partitions, topic: orders, count: 2 }
compare:
  - { title: Reset to latest, config: { auto.offset.reset: latest } }
  - { title: Reset to earliest, config: { auto.offset.reset: earliest } }
