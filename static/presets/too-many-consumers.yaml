title: More consumers than partitions
topics:
  A: { partitions: 3, rate: 30 }
groups:
  orders: { consumers: 5, strategy: range }
