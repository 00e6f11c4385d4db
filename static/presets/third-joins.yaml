title: A third consumer joins two
topics:
  A: { partitions: 6, rate: 60 }
groups:
  orders: { consumers: 2, strategy: range }
events:
  - { at: 20s, do: start, consumer: C3 }
