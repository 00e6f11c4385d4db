# A static member keeps its partitions for one session timeout, 45 s.
title: A static member is back in time, then late
topics:
  orders: { partitions: 8, rate: 80 }
groups:
  billing:
    consumers: 3
    strategy: range
    static: true
events:
  - { at: 20s, do: restart, consumer: C2, down: 15s }
  - { at: 60s, do: restart, consumer: C2, down: 70s }
