title: A third consumer joins, in two cooperative rounds
topics:
  A: { partitions: 6, rate: 60 }
groups:
  orders:
    consumers: 2
    strategy: cooperative-sticky
    commit_on_revoke: true
events:
  - { at: 20s, do: start, consumer: C3 }
