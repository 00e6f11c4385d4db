title: A static leader restarts before it sees a new partition
topics:
  A: 2
groups:
  orders:
    consumers: 2
    static: true
events:
  - { at: 15s, do: add_partitions, topic: A, count: 1 }
  - { at: 20s, do: restart, consumer: C1, down: 5s }
