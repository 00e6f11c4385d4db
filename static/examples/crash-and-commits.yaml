# C2 dies in the middle of a batch. Its successor starts from the committed offset.
title: A crash repeats records, or loses them
topics:
  orders: { partitions: 2, rate: 10, backlog: 3000 }
groups:
  billing:
    consumers: 2
    strategy: range
    processing: 20ms
    config:
      max.poll.records: 100
      session.timeout.ms: 10000
events:
  - { at: 21s, do: kill, consumer: C2 }
compare:
  - { title: Auto-commit, commit: auto }
  - { title: Commit before processing, commit: before-processing }
