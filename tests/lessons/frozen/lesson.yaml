# Version 1, with every field. Never edit this: files like it must go on opening.
version: 1
id: every-field
title: Every field
about: One of each.
minutes: 7
code:
  - "while (true) {"
  - { text: "  consumer.poll(timeout);", runs: poll }
  - "}"
scenarios:
  crash:
    topics: { A: 2, B: 2 }
    groups:
      orders: { consumers: 3, strategy: roundrobin }
    events:
      - { at: 20s, do: kill, consumer: C2 }
    compare: [range, sticky]
  pair:
    topics: { A: 2 }
    groups:
      first: { consumers: 1 }
      second: { consumers: [X, Y] }
steps:
  - name: ask
    at: before event 1
    say: "{C2} holds {C2.holds}. How many will move?"
    detail: "`{}` is code, and [[rebalance|this]] a term."
    choices: [One, "{partitions.count}", Three]
    answer: 3
  - { at: rebalance 1, show: algorithm, upto: 2, say: "{^moved} {moved:moves|move}." }
  - { compare: true, say: "{1/moved} against {2/moved}." }
  - at: revoked by C1 after expired + 1s
    set: { config: { session.timeout.ms: 10000 } }
    compare: [{ title: Eager, strategy: sticky }, cooperative-sticky]
    show: reads
    say: "{session.timeout.ms}"
  - { scenario: pair, group: second, show: code, consumer: Y, say: "{Y} of {group}." }
