title: A slow consumer leaves, works on, and fails to commit
topics:
  A: { partitions: 2, backlog: 1000 }
groups:
  orders:
    consumers: [C1, { name: C2, processing: 40ms }]
    commit: sync
    config: { max.poll.interval.ms: 8000 }
