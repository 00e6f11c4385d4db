title: A fetch holds 1 MiB of each partition
duration: 34s
broker:
  group.initial.rebalance.delay.ms: 1000
  group.min.session.timeout.ms: 1000
topics:
  A: { partitions: 2, rate: 0, backlog: 3000 }
groups:
  g:
    consumers: 1
    processing: 25ms
    commit: sync
    config:
      heartbeat.interval.ms: 1000
      session.timeout.ms: 3500
      max.poll.records: 100
