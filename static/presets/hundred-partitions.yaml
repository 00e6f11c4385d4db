title: 100 partitions over 20 consumers
topics:
  A: { partitions: 100, rate: 1000 }
groups:
  orders: { consumers: 20, strategy: range }
