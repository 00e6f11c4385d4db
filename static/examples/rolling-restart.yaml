# Each dynamic member costs one rebalance when it leaves and one when it returns.
# Each client id is its consumer's name, so each gets its old share back. With one shared client.id, shares can swap.
title: A rolling restart, dynamic and static
topics:
  orders: { partitions: 6, rate: 60 }
groups:
  billing:
    consumers: 3
    strategy: range
events:
  - { at: 20s, do: rolling_restart, down: 8s, every: 20s }
compare:
  - { title: Dynamic members, static: false }
  - { title: Static members, static: true }
