# With assign() there is no membership, so nobody takes over for C2.
title: Manual assignment never rebalances
topics:
  orders: { partitions: 4, rate: 40 }
groups:
  billing:
    consumers:
      - { name: C1, assign: { orders: [0, 1] } }
      - { name: C2, assign: { orders: [2, 3] } }
events:
  - { at: 22s, do: kill, consumer: C2 }
  - { at: 90s, do: start, consumer: C2 }
