title: The classroom group
topics:
  A: { partitions: 2, rate: 20 }
  B: { partitions: 2, rate: 20 }
groups:
  orders: { consumers: 3, strategy: range }
