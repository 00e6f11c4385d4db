# 500 records of 100 ms take 50 s, and the consumer has 30 s between polls.
title: A batch outlasts the poll interval
duration: 3m
topics:
  jobs: { partitions: 2, backlog: 2000 }
groups:
  workers:
    consumers: 2
    strategy: range
    processing: 100ms
    commit: sync
    config:
      max.poll.interval.ms: 30000
compare:
  - { title: 500 records a poll, config: { max.poll.records: 500 } }
  - { title: 100 records a poll, config: { max.poll.records: 100 } }
