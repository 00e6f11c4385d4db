title: The classroom group loses C2
topics:
  A: { partitions: 2, rate: 20 }
  B: { partitions: 2, rate: 20 }
groups:
  orders: { consumers: 3, strategy: roundrobin }
events:
  - { at: 20s, do: kill, consumer: C2 }
