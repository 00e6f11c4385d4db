### Fields of the settings and the actions. A .help is shown under its field.

form-default = Default: { $value }.
form-unset = unset ({ $value })
form-not-whole = "{ $value }" is not a whole number
form-refused = { $label }: { $why }
form-new-settings = With other settings
form-group-named = Group { $name }
form-topics = Topics
form-topic = Topic
form-topic-summary =
    { $n ->
        [one] { $name }: { $n } partition, { $rate } a second
       *[other] { $name }: { $n } partitions, { $rate } a second
    }
form-consumer-summary = { $name }: subscription and settings
form-consumer-summary-own = { $name }: has its own settings
form-application = Every consumer's application
form-kafka = Every consumer's Kafka settings
form-broker = Broker
form-autoscaler = Autoscaler
form-scenario = Scenario
form-name = Name
form-title = Title
form-duration = Duration
    .help = Such as 3m. Without one, the run goes on until things settle.
form-seed = Seed
    .help = Chooses the random part of member ids.
form-consumers = Consumers
form-fresh = No committed offsets yet
    .help = A new group, so auto.offset.reset decides where it starts.
form-partitions = Partitions
form-rate = Records a second
form-backlog = Backlog
    .help = Records waiting at the start.
form-producer-delay = Producer delay
    .help = How long producers take to start using added partitions.
form-racks = Racks
    .help = Where each partition in turn has replicas, such as a, b, a+c.
form-down = Down for
form-every = One every
form-for = For
form-to = Consumers
form-count = How many more
form-autoscale = Scale on lag
form-min = At least
form-max = At most
form-lag-per-consumer = Lag for each consumer
form-checks-every = Checks every
form-cooldown = Waits before scaling down
form-add-topic = Add topic
form-remove-topic = Remove topic
form-add-group = Add group
form-remove-group = Remove this group

## What each setting does. Settings keep Kafka's spelling.

help-subscribe = Topic names, separated by commas; * is every topic.
help-pattern = Instead: every topic that matches a regular expression.
help-broker_pattern = Instead, under KIP-848: a regular expression that the broker matches.
help-assign = Instead: fixed partitions and no group, as in A: 0, 1; B: 0.
help-strategy = One or more of range, roundrobin, sticky and cooperative-sticky; or, for KIP-848, uniform or server-range.
help-processing = The time that one record takes.
help-commit = When offsets are committed: by the client's timer, after each batch, or before it.
help-commit_on_revoke = The rebalance listener commits what has been processed.
help-warm_up = Time to rebuild caches on being given partitions.
help-wind_down = Time spent in the listener on giving partitions up.
help-background = Threads that process records while the loop polls on. With auto-commit, a crash then loses records.
help-static = Use the consumer's name as its group.instance.id, so that a quick restart needs no rebalance.
help-partition-assignment-strategy = The strategies that it offers, best first.
help-session-timeout-ms = How long the coordinator waits for a heartbeat before removing a member.
help-heartbeat-interval-ms = How often heartbeats are sent, and so how soon members hear of a rebalance.
help-max-poll-interval-ms = The longest time between polls, after which the client leaves the group.
help-max-poll-records = The most records that one poll returns.
help-enable-auto-commit = Whether the client commits by itself.
help-auto-commit-interval-ms = How often poll() commits.
help-auto-offset-reset = Where to start in a partition that has no committed offset.
help-metadata-max-age-ms = How often the client looks for new partitions and topics.
help-group-instance-id = A static member's identity. A second process with the same one fences the first; under KIP-848, the second is refused.
help-client-id = The start of its member id, by which members are sorted. If unset, it is its name here, so a restart keeps the order. With one shared id, as Kafka's defaults give, a restart can swap shares.
help-client-rack = Its rack, so that it is given partitions with a replica there. To fetch from that replica, the brokers also need replica.selector.class.
help-group-protocol = classic, or consumer for KIP-848. Each refuses the settings of the other.
help-group-remote-assignor = KIP-848: the assignor that it asks the broker to run. The most requested one wins.
help-group-initial-rebalance-delay-ms = How long an empty group waits for more members.
help-group-min-session-timeout-ms = The shortest session timeout that a member may ask for.
help-group-max-session-timeout-ms = The longest session timeout that a member may ask for.
help-group-max-size = The most members that a group may have.
help-group-consumer-session-timeout-ms = KIP-848: how long the coordinator waits for a heartbeat before removing a member. Kafka can also set it for one group, by default within 45 to 60 s.
help-group-consumer-heartbeat-interval-ms = KIP-848: how often members heartbeat, and so how soon each takes its next step.
help-group-consumer-assignment-interval-ms = KIP-848: the least time between two target assignments, so that changes are batched.
help-group-consumer-max-size = KIP-848: the most members that a group may have.
help-group-consumer-assignors = KIP-848: the assignors on offer. The first is the default.
help-group-consumer-migration-policy = Which way a group with members may change its protocol: bidirectional, upgrade, downgrade or disabled.
help-group-consumer-min-session-timeout-ms = KIP-848: the shortest session timeout that the broker or a group may be given.
help-group-consumer-max-session-timeout-ms = KIP-848: the longest session timeout that the broker or a group may be given.
help-group-consumer-min-heartbeat-interval-ms = KIP-848: the shortest heartbeat interval that the broker or a group may be given.
help-group-consumer-max-heartbeat-interval-ms = KIP-848: the longest heartbeat interval that the broker or a group may be given.
