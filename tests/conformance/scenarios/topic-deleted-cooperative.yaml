title: A cooperative leader reads on while it retries its commit for a deleted topic
duration: 12s
broker:
  group.initial.rebalance.delay.ms: 1000
topics:
  A: { partitions: 2, rate: 12 }
  B: 2
groups:
  g:
    consumers: 1
    strategy: cooperative-sticky
    config:
      max.poll.records: 10
      max.poll.interval.ms: 4000
events:
  - { at: 4300ms, do: delete_topic, topic: B }
