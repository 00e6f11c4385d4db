title: With its defaults, Spring commits after each batch
duration: 17s
topics:
  A: { partitions: 4, rate: 12 }
groups:
  g:
    client: spring
    consumers: 1
    config:
      max.poll.records: 10
events:
  - { at: 4.5s, do: start, consumer: C2 }
  - { at: 11s, do: stop, consumer: C1 }
