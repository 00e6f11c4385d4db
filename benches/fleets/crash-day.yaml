duration: 24h
topics: { t: { partitions: 3000, rate: 30000 } }
groups: { g: { consumers: 300 } }
events: [{ at: 30m, do: kill, consumer: C2 }]
