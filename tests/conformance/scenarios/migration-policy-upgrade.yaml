title: A group that may not downgrade gets no new target from its classic members
duration: 14s
broker:
  group.initial.rebalance.delay.ms: 500
  group.consumer.heartbeat.interval.ms: 1500
  group.consumer.min.heartbeat.interval.ms: 1500
  group.consumer.session.timeout.ms: 5250
  group.consumer.min.session.timeout.ms: 5250
  group.consumer.assignment.interval.ms: 0
  group.consumer.migration.policy: upgrade
topics:
  A: { partitions: 6, rate: 12 }
groups:
  g:
    strategy: range
    config:
      max.poll.records: 10
      metadata.max.age.ms: 2000
      session.timeout.ms: 6000
      heartbeat.interval.ms: 1500
    consumers: 1
events:
  - { at: 1s, do: start, consumer: C2, set: { strategy: uniform } }
  - { at: 4.4s, do: stop, consumer: C2 }
  - { at: 7s, do: add_partitions, topic: A }
