# Two groups read the same burst. A consumer handles 100 records a second.
title: Scaling on lag, or ahead of the burst
duration: 4m
topics:
  orders: { partitions: 4, rate: 100 }
groups:
  on-lag:
    consumers: 2
    strategy: range
    processing: 10ms
    warm_up: 3s
    autoscale: { min: 2, max: 4, lag_per_consumer: 1000, every: 15s }
  ahead:
    consumers: 2
    strategy: range
    processing: 10ms
    warm_up: 3s
events:
  - { at: 20s, do: scale, group: ahead, to: 4 }
  - { at: 45s, do: set_rate, topic: orders, rate: 300 }
  - { at: 135s, do: set_rate, topic: orders, rate: 100 }
