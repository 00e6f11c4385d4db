title: With its defaults, Sarama uses range and has a session of ten seconds
duration: 26s
topics:
  A: { partitions: 4, rate: 12 }
groups:
  g:
    client: sarama
    consumers: 1
events:
  - { at: 4.5s, do: start, consumer: C2 }
  - { at: 10.5s, do: kill, consumer: C1 }
