# Range divides each topic separately, and the first consumer gets every remainder.
title: Two topics, two consumers, one idle
topics:
  A: { partitions: 1, rate: 10 }
  B: { partitions: 1, rate: 10 }
groups:
  billing:
    consumers: 2
    strategy: range
compare:
  - { title: Range, strategy: range }
  - { title: RoundRobin, strategy: roundrobin }
