title: One of two consumers dies
topics:
  A: { partitions: 2, rate: 20 }
groups:
  orders: { consumers: 2, strategy: range }
events:
  - { at: 20s, do: kill, consumer: C2 }
