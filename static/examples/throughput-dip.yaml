# A consumer rebuilds its caches whenever it is given partitions. Eager members are given all anew.
title: Throughput dips when a consumer joins
topics:
  orders: { partitions: 6, rate: 1000 }
groups:
  billing:
    consumers: 2
    strategy: range
    warm_up: 5s
events:
  - { at: 40s, do: start, consumer: C3 }
compare:
  - { title: Eager (Range), strategy: range }
  - { title: CooperativeSticky, strategy: cooperative-sticky }
