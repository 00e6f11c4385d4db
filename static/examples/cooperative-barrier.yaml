# C1 reads on while C2 holds the barrier, but cannot commit. Then one of its partitions moves.
title: A stalled member holds the barrier
topics:
  orders: { partitions: 6, rate: 60 }
groups:
  billing:
    consumers: 2
    strategy: cooperative-sticky
events:
  - { at: 20s, do: stall, consumer: C2, for: 25s }
  - { at: 22s, do: start, consumer: C3 }
compare:
  - { title: Auto-commit only, commit_on_revoke: false }
  - { title: Commit on revoke, commit_on_revoke: true }
