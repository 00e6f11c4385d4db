# Auto-commit commits what poll() has returned, even if it still waits in a queue.
title: Background threads lose records
topics:
  orders: { partitions: 2, rate: 10, backlog: 3000 }
groups:
  billing:
    consumers: 2
    strategy: range
    processing: 20ms
    background: 1
    config:
      max.poll.records: 100
      session.timeout.ms: 10000
events:
  - { at: 21s, do: kill, consumer: C2 }
compare:
  - { title: In the poll loop, background: 0 }
  - { title: On a background thread, background: 1 }
