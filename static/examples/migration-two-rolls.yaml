# The first roll adds the new strategy to every list; the second takes the old one away.
title: To CooperativeSticky in two rolls
topics:
  orders: { partitions: 4, rate: 40 }
groups:
  billing:
    consumers: 2
    strategy: range
events:
  - at: 20s
    do: rolling_restart
    down: 8s
    every: 20s
    set: { strategy: [cooperative-sticky, range] }
  - at: 60s
    do: rolling_restart
    down: 8s
    every: 20s
    set: { strategy: cooperative-sticky }
compare:
  - { title: From Range, strategy: range }
  - { title: From a strategy that the new list lacks, strategy: roundrobin }
