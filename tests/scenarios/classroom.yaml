title: A consumer dies
topics:
  A: 2
  B: 2
groups:
  orders:
    consumers: 3
    strategy: sticky
events:
  - { at: 30s, do: kill, consumer: C2 }
