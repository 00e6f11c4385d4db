# The 45-minute class. It leaves out protocol and groups, which no other lesson builds on.
version: 1
lessons:
  - basics
  - rebalance
  - range
  - roundrobin
  - sticky
  - stop-the-world
  - heartbeats
  - slow-consumer
  - static
  - commits
  - avoiding
