version: 1
id: commits
minutes: 5
code:
  - "consumer.subscribe(topics, new ConsumerRebalanceListener() {"
  - "  public void onPartitionsAssigned("
  - "      Collection<TopicPartition> added) {"
  - { text: "    cache.load(added);", runs: assigned }
  - "  }"
  - "  public void onPartitionsRevoked("
  - "      Collection<TopicPartition> leaving) {"
  - { text: "    cache.drop(leaving);", runs: revoked }
  - { text: "    consumer.commitSync();", runs: commit-on-revoke }
  - "  }"
  - "});"
  - "while (running) {"
  - { text: "  var records = consumer.poll(Duration.ofMillis(100));", runs: poll }
  - { text: "  for (var record : records) process(record);", runs: process }
  - { text: "  consumer.commitAsync();", runs: commit }
  - "}"
scenarios:
  crash:
    topics:
      A: { partitions: 2, rate: 10, backlog: 3000 }
    groups:
      orders:
        consumers: 2
        strategy: range
        processing: 20ms
        config: { max.poll.records: 100 }
    events:
      - { at: 17s, do: kill, consumer: C2 }
  caches:
    broker: { group.initial.rebalance.delay.ms: 100 }
    topics:
      A: { partitions: 6, rate: 600 }
    groups:
      orders: { consumers: 2, strategy: range, warm_up: 5s }
    events:
      - { at: 40s, do: start, consumer: C3 }
  loop:
    topics:
      A: { partitions: 2, rate: 10, backlog: 2000 }
    groups:
      orders:
        consumers: 1
        strategy: range
        processing: 20ms
        commit: async
        commit_on_revoke: true
        warm_up: 2s
        config: { max.poll.records: 100 }
    events:
      - { at: 10s, do: start, consumer: C2 }
steps:
  - { name: bookmark, scenario: crash, at: before event 1, show: log }
  - name: predict
    at: event 1
    show: group
    answer: 2
    right_if: [skipped > 0, duplicates > 0 and skipped = 0, duplicates = 0 and skipped = 0]
  - { name: duplicates, at: rebalance 1 + 3s, show: group }
  - name: loss
    at: end
    show: group
    compare:
      - { title: auto }
      - { title: before, commit: before-processing }
      - { title: background, background: 1 }
  - { name: caches, scenario: caches, at: end, show: charts }
  - { name: assigned, scenario: loop, at: assigned by C1, show: code }
  - { name: poll, at: before positioned by C1, show: code }
  - { name: process, at: positioned by C1 + 1s, show: code }
  - { name: async, at: positioned by C1 + 2s, show: code }
  - { name: revoked, at: revoked by C1 after event 1, show: code }
  - { name: takeaway, at: rebalance 1 + 3s, show: code }
