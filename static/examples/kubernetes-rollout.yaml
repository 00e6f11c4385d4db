title: A Kubernetes rollout
topics:
  orders: { partitions: 12, rate: 120 }
groups:
  checkout:
    pods: { replicas: 4, threads: 2, start_up: 30s, pre_stop: 5s }
    strategy: cooperative-sticky
events:
  - { at: 20s, do: rollout }
