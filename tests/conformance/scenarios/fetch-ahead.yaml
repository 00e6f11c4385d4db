title: Records that arrive during a long batch miss the fetch that was sent before it
duration: 14700ms
broker:
  group.initial.rebalance.delay.ms: 1000
  group.min.session.timeout.ms: 1000
topics:
  A: { partitions: 1, rate: 2 }
groups:
  g:
    consumers: 1
    processing: 1s
    commit: sync
    config:
      heartbeat.interval.ms: 1000
      session.timeout.ms: 3500
      max.poll.interval.ms: 4500
