title: With its defaults, KafkaJS deals partitions in turn
duration: 17s
topics:
  A: { partitions: 4, rate: 12 }
groups:
  g:
    client: kafkajs
    consumers: 1
events:
  - { at: 4.5s, do: start, consumer: C2 }
  - { at: 11s, do: stop, consumer: C1 }
