# Even partitions are in the east and odd ones in the west. Range gives each consumer those in its rack.
title: Range follows client.rack
topics:
  orders: { partitions: 6, rate: 60, racks: [east, west] }
groups:
  billing:
    strategy: range
    consumers:
      - { name: C1, config: { client.rack: west } }
      - { name: C2, config: { client.rack: east } }
