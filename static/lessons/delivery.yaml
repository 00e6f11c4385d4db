version: 1
id: delivery
minutes: 4
code:
  - "while (running) {"
  - { text: "  var records = consumer.poll(Duration.ofMillis(100));", runs: poll }
  - "  for (var record : records) {"
  - "    db.transaction(() -> {"
  - "      // A second insert of the same id does nothing."
  - "      if (db.insertIfNew(paymentId(record)))"
  - { text: "        db.addToBalance(record);", runs: process }
  - "    });"
  - "  }"
  - { text: "  consumer.commitSync();", runs: commit }
  - "}"
scenario:
  duration: 75s
  topics:
    A: { partitions: 2, rate: 10, backlog: 1200 }
  groups:
    orders:
      consumers: 2
      strategy: range
      processing: 50ms
      commit: sync
      config: { max.poll.records: 100 }
  events:
    - { at: 14s, do: kill, consumer: C2 }
steps:
  - { name: two-acts, at: before event 1, show: group }
  - name: predict
    at: before event 1
    show: group
    set: &first { commit: before-processing }
    answer: 1
    right_if: [skipped > 0, skipped = 0 and duplicates = 0]
  - { name: at-most-once, at: end, show: group, set: *first }
  - { name: commit-after, at: event 1, show: group }
  - { name: at-least-once, at: end, show: group }
  - { name: idempotent, show: code }
  - name: takeaway
    show: costs
    compare:
      - { title: first, commit: before-processing }
      - { title: after, commit: sync }
